//! Whether some sites can be reached without some names: the one question that a world is asked.

use std::collections::BTreeSet;

use hangtime::{Groups, Rect};

use super::game::{Game, SiteId};
use super::progression::Progression;
use super::prover::{Allowed, Premise, Prover, Tracking};
use crate::model::geometry::nearest_in;
use crate::model::tolerances::{EXACTLY_TRACKED_NAMES, LARGE_WORLD_RETRIES};
use crate::model::{Doubt, Reason, Verdict};
use crate::questions::schedule::Strength;

#[derive(Clone)]
pub(super) struct Question<'a> {
    game: &'a Game<'a>,
    sites: Vec<SiteId>,
    premise: Premise,
    /// What all of its proofs so far allow.
    pub allowed: Allowed,
}

impl<'a> Question<'a> {
    /// Asks as if the pickups of `without` gave nothing.
    pub fn new(game: &'a Game<'a>, sites: Vec<SiteId>, without: Groups) -> Self {
        let (start, held) = (*game.start.character(), game.held_by(&game.start));
        let premise = Premise { start, held, without, avoids: false, seeks_an_end: false };
        Self { game, sites, premise, allowed: Allowed::new(game, true) }
    }

    /// The same question about other sites, for a body that never touches those pickups.
    pub fn avoiding(&self, sites: Vec<SiteId>) -> Self {
        let premise = Premise { avoids: true, ..self.premise };
        Self { game: self.game, sites, premise, allowed: self.allowed.clone() }
    }

    pub fn without(&self) -> Groups {
        self.premise.without
    }

    pub fn verdict(&self, progression: &Progression, site: SiteId) -> Verdict {
        if progression.has_reached(site, self.without()) {
            Verdict::Reachable
        } else if self.allowed.sites[site] {
            Verdict::Undecided
        } else {
            Verdict::Unreachable
        }
    }

    /// The sites with neither a route nor a proof. With nothing left out, one goal is enough.
    fn undecided(&self, progression: &Progression) -> impl Iterator<Item = SiteId> {
        let is_won = self.without().is_empty()
            && self.game.goals.clone().any(|goal| progression.has_reached(goal, Groups::NONE));
        self.sites.iter().copied().filter(move |&site| {
            self.verdict(progression, site) == Verdict::Undecided
                && !(is_won && self.game.goals.contains(&site))
        })
    }

    pub fn is_open(&self, progression: &Progression) -> bool {
        self.undecided(progression).next().is_some()
    }

    /// Whether a search could still answer it: a site that only a guess allows has no route.
    fn is_worth_a_search(&self, progression: &Progression) -> bool {
        self.undecided(progression).any(|site| self.allowed.sites_as_read[site])
    }

    /// Proves what it can with as few legs as will do, and in a large world only at its gates.
    pub fn prove(&mut self, progression: &Progression, strength: Strength) {
        let is_local = strength > Strength::Loose && !self.game.is_small();
        let focus = if is_local { self.gates(progression) } else { Vec::new() };
        let names = progression.names_found(self.without());
        self.prove_by(strength, Tracking::Assuming(names), &focus);
    }

    /// The rooms in which the question is open or that no route enters, and those that lead to them.
    fn gates(&self, progression: &Progression) -> Vec<Rect> {
        let (game, level) = (self.game, self.game.level);
        let is_shut = |&room: &SiteId| self.verdict(progression, room) == Verdict::Undecided;
        let open = self.undecided(progression).chain(game.rooms.clone().filter(is_shut));
        let open: BTreeSet<usize> =
            open.filter_map(|site| level.room_at(game.sites[site].area.centre())).collect();
        let is_allowed = |&room: &usize| self.allowed.sites[game.rooms.start + room];
        let held = self.premise.held | (progression.names_found(self.without()) - self.without());
        let before = open.iter().flat_map(|&room| game.rooms_beside(room, held)).filter(is_allowed);
        let rooms: BTreeSet<usize> = before.chain(open.iter().copied()).collect();
        rooms.into_iter().map(|room| level.rooms[room].area).collect()
    }

    /// The proofs that are closer than the first coarse one, while the question is open.
    pub fn prove_closely(&mut self, progression: &Progression) {
        let (ordered, has_names) = (closest_tracking(self.game), !self.game.names.is_empty());
        if has_names && self.may_be_proved(progression) {
            self.prove_by(Strength::Coarse, ordered, &[]);
        }
        if self.may_be_proved(progression) {
            self.prove(progression, Strength::Fine);
        }
        if has_names && self.may_be_proved(progression) {
            self.prove_by(Strength::Fine, ordered, &[]);
        }
    }

    /// Where one bound has had too much to do, so would a closer one.
    fn may_be_proved(&self, progression: &Progression) -> bool {
        let has_given_up = matches!(self.allowed.doubt, Some(Doubt::Budget | Doubt::TooLarge));
        self.is_open(progression) && !has_given_up
    }

    fn prove_by(&mut self, strength: Strength, tracking: Tracking, focus: &[Rect]) {
        let Self { game, premise, .. } = *self;
        // However close it is, no proof gets past an exit that the body starts in.
        let is_at_start = |exit: SiteId| premise.start.overlaps(game.sites[exit].area);
        if self.allowed.lost_exit.is_some_and(is_at_start) {
            return;
        }
        self.allowed.narrow(Prover { game, premise, strength, tracking, focus }.prove());
    }

    /// Searches and proves in turn, the cheapest first, until it is answered or nothing is left.
    pub fn settle(&mut self, progression: &mut Progression, report: &mut dyn FnMut(&Progression)) {
        let (game, without) = (self.game, self.without());
        for strength in [Strength::Loose, Strength::Coarse] {
            if self.is_open(progression) {
                self.prove(progression, strength);
            }
            self.advance(progression, report);
        }
        if game.is_small() {
            self.prove_closely(progression);
        } else if self.may_be_proved(progression) {
            self.prove(progression, Strength::Fine);
        }
        let retries = LARGE_WORLD_RETRIES * game.options.effort;
        for _ in 0..if game.is_small() { u32::MAX } else { retries } {
            let has_retried = self.is_worth_a_search(progression)
                && (progression.deepen(without) || progression.vary(without));
            if !has_retried {
                break;
            }
            report(progression);
            self.advance(progression, report);
        }
        if !game.is_small() && self.may_be_proved(progression) {
            let assuming = Tracking::Assuming(progression.names_found(without));
            let tracking = if without.is_empty() { Tracking::Layered } else { assuming };
            self.prove_by(Strength::Coarse, tracking, &[]);
        }
    }

    /// Picks up all that routes get to, for as long as that may answer it.
    pub fn advance(&self, progression: &mut Progression, report: &mut dyn FnMut(&Progression)) {
        while self.is_worth_a_search(progression) && progression.advance(self.without()) {
            report(progression);
        }
    }

    /// Why a site is undecided.
    pub fn reason(&self, progression: &Progression, site: SiteId) -> Reason {
        match &self.allowed.doubt {
            _ if !self.allowed.sites_as_read[site] || self.allowed.lost_exit.is_some() => {
                Reason::WeakProof(self.blame(site))
            }
            // No budget would get a route past this, or a proof.
            Some(doubt @ Doubt::UnknownShape(_)) => Reason::WeakProof(doubt.clone()),
            _ if progression.is_exhausted() => Reason::OutOfStates,
            Some(doubt) => Reason::WeakProof(doubt.clone()),
            None => Reason::NoRouteFound,
        }
    }

    /// What allows a site that is ruled out in the level as read: an exit that leads nowhere known,
    /// else a name that it needs and nothing gives, else the nearest unknown that the body may meet,
    /// else any such name, else the margin.
    fn blame(&self, site: SiteId) -> Doubt {
        let (game, middle) = (self.game, self.game.sites[site].area.centre());
        if let Some(exit) = self.allowed.lost_exit.map(|exit| &game.sites[exit]) {
            return Doubt::Exit { name: exit.name.clone(), area: exit.area };
        }
        let not_given = |names| game.names_of(names & game.not_given).pop().map(Doubt::NotGiven);
        if let Some(doubt) = not_given(game.sites[site].needs) {
            return doubt;
        }
        let met =
            game.level.unknowns.iter().zip(&self.allowed.unknowns).filter(|(_, is_met)| **is_met);
        let boxes =
            met.flat_map(|(unknown, _)| unknown.areas.iter().map(move |&area| (unknown, area)));
        let distance = |area| (nearest_in(area, middle) - middle).length();
        let nearest = boxes.min_by(|a, b| distance(a.1).total_cmp(&distance(b.1)));
        let nearest = nearest.map(|(unknown, area)| Doubt::Unknown {
            name: unknown.name.clone(),
            influence: unknown.influence,
            area,
        });
        nearest.or_else(|| not_given(Groups::ALL)).unwrap_or(Doubt::Margin)
    }
}

/// A leg for each set of names is affordable only for a few names.
pub(super) fn closest_tracking(game: &Game) -> Tracking {
    if game.names.len() <= EXACTLY_TRACKED_NAMES { Tracking::Exact } else { Tracking::Layered }
}
