//! Proofs that hold for every order of picking things up.
//!
//! A proof is a relay of bounds. Each *leg* is for a body that holds some names for certain, and may
//! hold some more. It is bounded with the doors of the first gone, with each block of the others'
//! doors both there and not, and under the profile that has all of their moves. A leg that may
//! touch a pickup of any other name hands its bodies to a further leg. An unlock that changes arcs
//! is never merely maybe held, because it can also take a way away.

use std::collections::BTreeMap;
use std::sync::Arc;

use hangtime::{Character, Groups, Influence, Level, Place, Rect, Unknown};

use super::game::{Game, SiteId};
use crate::bound::{Bodies, Bound, Change, Leeway, Leg, Reach};
use crate::model::Doubt;
use crate::model::tolerances::{FOCUSED_PROOF_CELLS, LOCAL_PROOF_SHARE, MAX_LEGS};
use crate::questions::schedule::Strength;
use crate::questions::uncertainty::leeways;

/// What a proof is about.
#[derive(Clone, Copy)]
pub(super) struct Premise {
    pub start: Character,
    pub held: Groups,
    /// These are never held, as if their pickups gave nothing.
    pub without: Groups,
    /// Whether the body must also keep clear of those pickups.
    pub avoids: bool,
    /// Whether all that is asked is if the attempt may end.
    pub seeks_an_end: bool,
}

/// How a proof keeps track of what is held. Each is sound, and closer than the one before.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Tracking {
    /// These names may be held from the start, which saves a leg for each.
    Assuming(Groups),
    /// A name may be held only after one of its pickups.
    Layered,
    /// Each set of names has a leg of its own.
    Exact,
}

/// What a proof does not rule out.
#[derive(Clone)]
pub(super) struct Allowed {
    pub sites: Vec<bool>,
    pub spots: Vec<bool>,
    /// Whether the body may win or die.
    pub may_end: bool,
    /// The sites that are allowed in the level as it was read.
    pub sites_as_read: Vec<bool>,
    /// Why less than usual is ruled out there.
    pub doubt: Option<Doubt>,
    /// By unknown: whether the body may meet it.
    pub unknowns: Vec<bool>,
    /// An exit that the body may take, and that leads nowhere known.
    pub lost_exit: Option<SiteId>,
}

impl Allowed {
    /// Everything, or nothing.
    pub fn new(game: &Game, is_allowed: bool) -> Self {
        let sites = vec![is_allowed; game.sites.len()];
        Self {
            sites_as_read: sites.clone(),
            sites,
            spots: vec![is_allowed; game.map.spots.len()],
            may_end: is_allowed,
            doubt: None,
            unknowns: vec![is_allowed; game.level.unknowns.len()],
            lost_exit: None,
        }
    }

    /// Keeps what a closer proof of the same premise allows too.
    pub fn narrow(&mut self, closer: Self) {
        let keep = |own: &mut [bool], other: &[bool]| {
            own.iter_mut().zip(other).for_each(|(own, other)| *own &= other);
        };
        keep(&mut self.sites, &closer.sites);
        keep(&mut self.spots, &closer.spots);
        keep(&mut self.sites_as_read, &closer.sites_as_read);
        keep(&mut self.unknowns, &closer.unknowns);
        self.may_end &= closer.may_end;
        (self.doubt, self.lost_exit) = (closer.doubt, closer.lost_exit);
    }

    fn widen(&mut self, other: &Self) {
        let own = self.sites.iter_mut().chain(&mut self.spots);
        own.zip(other.sites.iter().chain(&other.spots)).for_each(|(own, other)| *own |= other);
        self.may_end |= other.may_end;
    }
}

/// What a body holds on one leg. Legs sort so that each comes after all that lead to it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Holding {
    count: usize,
    certain: Groups,
    maybe: Groups,
}

impl Holding {
    fn new(certain: Groups, maybe: Groups) -> Self {
        Self { count: (certain | maybe).len(), certain, maybe: maybe - certain }
    }

    fn all(self) -> Groups {
        self.certain | self.maybe
    }
}

pub(super) struct Prover<'a> {
    pub game: &'a Game<'a>,
    pub premise: Premise,
    pub strength: Strength,
    pub tracking: Tracking,
    /// The areas that a close proof is for. With none, it is for the whole world.
    pub focus: &'a [Rect],
}

impl Prover<'_> {
    /// What the body may do in the level as read, and in every way that the game may differ.
    pub fn prove(&self) -> Allowed {
        let (game, margin) = (self.game, self.game.options.margin_px());
        let mut allowed = self.relay(&Leeway::default(), Groups::NONE);
        allowed.sites_as_read = allowed.sites.clone();
        // If the body meets no unknown, nothing changes. Otherwise one may lead it to any other.
        let meets_any =
            margin > 0.0 || allowed.unknowns.contains(&true) || !game.not_given.is_empty();
        let is_answered = self.premise.seeks_an_end && allowed.may_end;
        if meets_any && !is_answered && allowed.lost_exit.is_none() {
            let mut leeways = leeways(&Vec::from_iter(&game.level.unknowns), margin);
            if !game.not_given.is_empty() && leeways.iter().all(|it| !it.absent.is_empty()) {
                leeways.push(Leeway::default());
            }
            for leeway in leeways {
                let supposed = self.relay(&leeway, game.not_given);
                // A layer is not art if the body would have nothing to stand on without it.
                if leeway.absent.is_empty() || supposed.spots.contains(&true) {
                    allowed.widen(&supposed);
                    allowed.may_end |= self.may_get_away(&supposed);
                    allowed.lost_exit = allowed.lost_exit.or(supposed.lost_exit);
                }
            }
        }
        if allowed.lost_exit.is_some() {
            allowed.widen(&Allowed::new(game, true));
        }
        allowed
    }

    fn may_get_away(&self, supposed: &Allowed) -> bool {
        self.game.level.unknowns.iter().zip(&supposed.unknowns).any(|(unknown, &is_met)| {
            is_met
                && matches!(
                    unknown.influence,
                    Influence::Door | Influence::Portal | Influence::Roams
                )
        })
    }

    /// `granted` are names that the game may give at any time.
    fn relay(&self, leeway: &Leeway, granted: Groups) -> Allowed {
        let Premise { start, held, without, .. } = self.premise;
        let assumed = match self.tracking {
            Tracking::Assuming(names) => names - without - self.game.retunings,
            _ => Groups::NONE,
        };
        let first = Holding::new(held, assumed | (granted - without));
        let mut waiting = BTreeMap::from([(first, Bodies::of(&start))]);
        let mut allowed = Allowed::new(self.game, false);
        for _ in 0..MAX_LEGS {
            let Some((holding, bodies)) = waiting.pop_first() else { return allowed };
            let Some(handed) = self.run_leg(leeway, holding, &bodies, &mut allowed) else {
                return Allowed { doubt: allowed.doubt, ..Allowed::new(self.game, true) };
            };
            for (next, bodies) in handed {
                match waiting.get_mut(&next) {
                    Some(known) => known.append(bodies),
                    None => _ = waiting.insert(next, bodies),
                }
            }
        }
        Allowed { doubt: Some(Doubt::Orders), ..Allowed::new(self.game, true) }
    }

    /// Adds what one leg allows, and returns the legs that follow it. `None` if it rules nothing out.
    fn run_leg(
        &self,
        leeway: &Leeway,
        holding: Holding,
        bodies: &Bodies,
        allowed: &mut Allowed,
    ) -> Option<Vec<(Holding, Bodies)>> {
        let (game, Premise { start, without, seeks_an_end, .. }) = (self.game, self.premise);
        let profile = game.profile(holding.all());
        let gives = |site: SiteId| game.sites[site].gives - holding.all() - without;
        let is_avoided =
            |site: SiteId| self.premise.avoids && !(game.sites[site].gives & without).is_empty();
        let givers: Vec<SiteId> = game
            .givers_beyond(holding.all())
            .filter(|&site| !gives(site).is_empty() && !is_avoided(site))
            .collect();
        // A bound halts at any end of its level, and neither of these is an end to the attempt.
        let ends = givers.iter().copied().chain(game.pickups.clone().filter(|&it| is_avoided(it)));
        // A door that the reader is unsure of may wait for a button, and let the body walk past.
        let is_doubted = |exit: SiteId| {
            let mut areas = leeway.acting.iter().flat_map(|unknown| &unknown.areas);
            areas.any(|area| area.overlaps(game.sites[exit].area))
        };
        let ends = ends.chain(game.sure_exits(&start).into_iter().filter(|&it| !is_doubted(it)));
        let level = self
            .level(holding, ends.filter(|&it| !seeks_an_end && game.counts(it, holding.certain)));

        let doors = game.doors.iter().filter(|(group, _)| holding.maybe.contains(*group));
        let doors = Unknown::new("", Influence::Switched, doors.map(|&(_, area)| area).collect());
        let mut leeway = leeway.clone();
        leeway.acting.push(&doors);
        let share = if seeks_an_end && !game.is_small() { LOCAL_PROOF_SHARE } else { 1.0 };
        let bound = Bound::with_leeway(&level, profile, self.strength.precision(), &leeway)
            .with_teleports(Arc::from(game.teleports(holding.certain, holding.maybe)))
            .with_share_of_budget(share);
        let focus = self.focus;
        let bound = if focus.is_empty() || without.is_empty() {
            bound
        } else {
            bound.with_budget_of_cells(FOCUSED_PROOF_CELLS)
        };

        let watch = |&site: &SiteId| {
            let next = game.profile(holding.all() | gives(site));
            (game.sites[site].area, Change::between(profile, next) <= Change::Retunes)
        };
        let watched: Vec<(Rect, bool)> = givers.iter().map(watch).collect();
        let is_close = self.strength > Strength::Loose;
        let leg = Leg { bodies, watched: &watched, focus, is_close, halts_at_an_end: seeks_an_end };
        let (reach, handed) = bound.relay(&start, &leg);
        allowed.doubt = reach.doubt().or(allowed.doubt.take());
        reach.proof()?;
        self.record(&reach, &level, holding, allowed);
        if seeks_an_end && allowed.may_end {
            return None;
        }

        let handed: Vec<(Groups, Bodies)> =
            givers.iter().zip(handed).filter_map(|(&site, it)| Some((gives(site), it?))).collect();
        let exact = if self.tracking == Tracking::Exact { Groups::ALL } else { game.retunings };
        let is_layered = |names: &Groups| (*names & exact).is_empty();
        let layer = handed.iter().map(|(names, _)| *names).filter(is_layered);
        let layer = layer.fold(holding.maybe, |all, names| all | names);
        let next = |(names, bodies)| match is_layered(&names) {
            true => (Holding::new(holding.certain, layer), bodies),
            false => (Holding::new(holding.certain | names, holding.maybe), bodies),
        };
        Some(handed.into_iter().map(next).collect())
    }

    /// The plain level of one leg, in which these sites end the attempt as the goals do.
    fn level(&self, holding: Holding, ends: impl Iterator<Item = SiteId>) -> Level {
        let game = self.game;
        let mut level = game.level.holding(holding.certain);
        level.goals.extend(ends.map(|site| Place::new("", game.sites[site].area)));
        // A bound is exact only at the edges of the places that its level has.
        let areas = game.sites.iter().map(|site| site.area).chain(game.doors.iter().map(|it| it.1));
        level.forbidden = areas.map(|area| Place::new("", area)).collect();
        level
    }

    fn record(&self, reach: &Reach, level: &Level, holding: Holding, allowed: &mut Allowed) {
        let (game, profile) = (self.game, self.game.profile(holding.all()));
        for (site, place) in game.sites.iter().enumerate() {
            if game.counts(site, holding.all()) && reach.may_touch(place.area) {
                allowed.sites[site] = true;
                allowed.may_end |= game.goals.contains(&site);
                if game.exits.contains(&site) && game.leads_nowhere(site) {
                    allowed.lost_exit.get_or_insert(site);
                }
            }
        }
        for (is_allowed, spot) in allowed.spots.iter_mut().zip(&game.map.spots) {
            *is_allowed = *is_allowed || reach.may_stand(spot.area);
        }
        for (is_met, unknown) in allowed.unknowns.iter_mut().zip(&game.level.unknowns) {
            let mut spheres = Leeway::spheres_of_influence(level, profile, unknown);
            *is_met = *is_met || spheres.any(|area| reach.may_near(area));
        }
        allowed.may_end = allowed.may_end || !self.premise.seeks_an_end || reach.may_die();
    }
}
