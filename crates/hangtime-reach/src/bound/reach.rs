//! Running the bounds, and the questions that their result answers.

use std::sync::{Arc, OnceLock};

use hangtime::analysis::{self, FAR, Kinds, to_units};
use hangtime::{Character, Level, Profile, Rect};

use super::close::{FixedPoint, Foothold, Halt, Merging, Propagation, feet_of};
use super::extremes::Extremes;
use super::focus;
use super::leeway::Leeway;
use super::loose;
use super::reach_set::ReachSet;
use super::relay::{Bodies, Leg, Outcome, Relay, Teleport};
use super::scenario::Scenario;
use super::space::Space;
use super::spans::{Span, Spans};
use super::tolerances::{BASE_BUDGET, BUDGET_PER_CELL, MAX_BUDGETED_CELLS, MAX_TRANSPORT_ROUNDS};
use super::transport::{Arrival, Boarding, Transports};
use crate::model::Doubt;

/// How finely flights are kept apart. Each is sound.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Precision {
    Coarse,
    Fine,
    /// As fine, and it follows sideways momentum and whether the body crouches, where it can.
    Finest,
}

/// A level and a profile, ready for proofs.
#[derive(Clone)]
pub(crate) struct Bound<'a> {
    /// `None` if the level has too many shapes.
    pub(super) space: Option<Arc<Space<'a>>>,
    pub(super) merging: Merging,
    /// The work that one run may do.
    pub(super) budget: usize,
    pub(super) teleports: Arc<[Teleport]>,
}

/// Everything that may happen from one state.
pub(crate) struct Reach<'a> {
    bound: Bound<'a>,
    start: Character,
    /// `None` where nothing is ruled out.
    set: Option<ReachSet>,
    doubt: Option<Doubt>,
    /// The areas that a focused bound was asked about. It has no outline far from them.
    focus: Option<Vec<Rect>>,
    /// Where a body that could fly would get to, once that has been asked.
    unsealed: OnceLock<Option<ReachSet>>,
}

impl<'a> Bound<'a> {
    pub fn new(level: &'a Level, profile: &'a Profile, precision: Precision) -> Self {
        Self::with_leeway(level, profile, precision, &Leeway::default())
    }

    /// A bound that also allows for these differences from the level as read.
    pub fn with_leeway(
        level: &'a Level,
        profile: &'a Profile,
        precision: Precision,
        leeway: &Leeway<'a>,
    ) -> Self {
        let (slices, stairs, budgets) = match precision {
            Precision::Coarse => (4.0, 4.0, 1),
            Precision::Fine | Precision::Finest => (32.0, 16.0, 4),
        };
        // A slice thicker than the body would let state sets pass through thin floors.
        let tile = level.world.tile_size().y.min(profile.body_size().y * 2.0);
        let part = |count: f64| to_units(tile / count).max(1);
        let cells = (level.world.columns() * level.world.rows()).min(MAX_BUDGETED_CELLS);
        let mut scenario = Scenario::new(level, profile, leeway);
        if precision == Precision::Finest {
            scenario = scenario.at_its_finest();
        }
        Self {
            space: Space::new(scenario, part(stairs)).map(Arc::new),
            merging: Merging { slice: part(slices), is_fine: precision >= Precision::Fine },
            budget: budgets * (BASE_BUDGET + BUDGET_PER_CELL * cells),
            teleports: Arc::default(),
        }
    }

    /// The same bound in a level that has these teleports.
    pub fn with_teleports(self, teleports: Arc<[Teleport]>) -> Self {
        Self { teleports, ..self }
    }

    /// The same bound, which gives up after this share of its work.
    pub fn with_share_of_budget(self, share: f64) -> Self {
        Self { budget: (self.budget as f64 * share) as usize, ..self }
    }

    /// The same bound, which does no more work than a coarse one in a level of this many cells.
    pub fn with_budget_of_cells(self, cells: usize) -> Self {
        Self { budget: self.budget.min(BASE_BUDGET + BUDGET_PER_CELL * cells), ..self }
    }

    /// Everything that may happen to the bodies of a leg, and those that may touch each pickup
    /// that it watches. `start` is the character that they all come from.
    pub fn relay(&self, start: &Character, leg: &Leg) -> (Reach<'a>, Vec<Option<Bodies>>) {
        let Some(space) = &self.space else {
            return (self.conclude(start, None, Some(Doubt::TooLarge)), Vec::new());
        };
        let relay = Relay { space, teleports: &self.teleports, leg, budget: self.budget };
        let Outcome { set, doubt, handed } =
            relay.run(|extremes| Propagation::new(space, extremes, self.merging, self.budget));
        (self.conclude(start, set, doubt), handed)
    }

    fn through_teleports(&self, start: &Character, is_close: bool) -> Option<Reach<'a>> {
        (!self.teleports.is_empty()).then(|| {
            let bodies = &Bodies::of(start);
            self.relay(
                start,
                &Leg { bodies, watched: &[], focus: &[], is_close, halts_at_an_end: false },
            )
            .0
        })
    }

    /// Whether this knows anything of the body that a fine bound does not.
    pub fn is_closer_than_fine(&self) -> bool {
        let mut scenario = self.space.iter().map(|space| &space.scenario);
        scenario.any(|it| it.inertia.is_some() || it.clearance > it.moveset.low_height)
    }

    /// Everything that may happen to this character.
    pub fn reach_from(&self, start: &Character) -> Reach<'a> {
        self.through_teleports(start, true).unwrap_or_else(|| {
            self.through_transports(|arrivals| self.close_reach(start, arrivals, false))
        })
    }

    /// What the loose bound alone allows this character, which is quick to work out.
    pub fn loose_reach_from(&self, start: &Character) -> Reach<'a> {
        if let Some(reach) = self.through_teleports(start, false) {
            return reach;
        }
        self.through_transports(|arrivals| {
            let set = self.space.as_ref().and_then(|space| self.loose(space, start, arrivals));
            self.conclude(start, set, None)
        })
    }

    /// Like [`reach_from`](Self::reach_from), but far from `areas` it may rule out no more than
    /// `rough`, which is what another bound allows the same character.
    pub fn reach_near(&self, start: &Character, rough: &Reach, areas: &[Rect]) -> Reach<'a> {
        match self.focused(start, rough, areas) {
            Some(set) => {
                Reach { focus: Some(areas.to_vec()), ..self.conclude(start, Some(set), None) }
            }
            None => self.reach_from(start),
        }
    }

    /// Whether this character may reach a goal or die. If not, it is soft-locked.
    pub fn may_escape(&self, start: &Character) -> bool {
        let reach = self.through_transports(|arrivals| self.close_reach(start, arrivals, true));
        let mut goals = self.space.iter().flat_map(|space| &space.scenario.level.goals);
        reach.may_die() || goals.any(|goal| reach.may_touch(goal.area))
    }

    /// Runs a bound again for as long as it meets new doors, portals or springs of unknown strength.
    fn through_transports(&self, run: impl Fn(&[Arrival]) -> Reach<'a>) -> Reach<'a> {
        let acting = self.space.as_ref().map_or(&[][..], |space| &space.scenario.acting);
        let (mut transports, mut rounds) = (Transports::new(acting), 0);
        loop {
            let reach = run(&transports.arrivals);
            let Some((space, set)) = reach.proof() else { return reach };
            rounds += 1;
            let mut boarding = transports.board(space, Some(set));
            if boarding == Boarding::New && rounds >= MAX_TRANSPORT_ROUNDS {
                boarding = boarding.max(transports.board(space, None));
            }
            match boarding {
                Boarding::NoneNew => return reach,
                Boarding::New => {}
                Boarding::Anywhere => return Reach { set: None, ..reach },
            }
        }
    }

    fn close_reach(
        &self,
        start: &Character,
        arrivals: &[Arrival],
        halts_at_an_end: bool,
    ) -> Reach<'a> {
        let Some(space) = &self.space else {
            return self.conclude(start, None, Some(Doubt::TooLarge));
        };
        let mut propagation = self.propagation(space, start);
        propagation.halts_at_an_end = halts_at_an_end;
        propagation.start_at(start);
        propagation.arrive_at(arrivals);
        let (set, doubt) = match propagation.run() {
            Ok(FixedPoint { set, meets_a_platform: false }) => (Some(set), None),
            Ok(FixedPoint { mut set, meets_a_platform: true }) => {
                // A platform's path may cross a wall that the loose bound shows the body cannot.
                self.loose(space, start, arrivals).iter().for_each(|loose| set.intersect(loose));
                (Some(set), Some(Doubt::MovingPlatform))
            }
            Err(Halt::MayEnd) => (None, None),
            Err(Halt::GaveUp(doubt)) => match self.loose(space, start, arrivals) {
                Some(set) => (Some(set), Some(doubt)),
                None => (None, Some(Doubt::TooLarge)),
            },
        };
        self.conclude(start, set, doubt)
    }

    pub(super) fn propagation<'s>(&self, space: &'s Space, start: &Character) -> Propagation<'s> {
        Propagation::new(space, Extremes::of(&space.scenario, start), self.merging, self.budget)
    }

    fn loose(&self, space: &Space, start: &Character, arrivals: &[Arrival]) -> Option<ReachSet> {
        let extremes = Extremes::of(&space.scenario, start);
        let set = loose::reach(space, feet_of(start), arrivals, extremes.rise, self.budget)?;
        Some(ReachSet { longest_move: extremes.tick_move, ..set })
    }

    pub(super) fn focused(
        &self,
        start: &Character,
        rough: &Reach,
        areas: &[Rect],
    ) -> Option<ReachSet> {
        let (rough_space, rough_set) =
            rough.proof().filter(|_| rough.doubt.is_none() && self.teleports.is_empty())?;
        let propagation = self.propagation(self.space.as_ref()?, start);
        focus::reach(propagation, start, rough_space, rough_set, areas)
    }

    /// Keeps a reach set as a proof, unless the body may do something that no bound covers.
    fn conclude(
        &self,
        start: &Character,
        set: Option<ReachSet>,
        doubt: Option<Doubt>,
    ) -> Reach<'a> {
        let (bound, unsealed) = (self.clone(), OnceLock::new());
        let reach = Reach { bound, start: *start, set, doubt, focus: None, unsealed };
        let Some((space, set)) = reach.proof() else { return reach };
        let mut shapes = space.scenario.level.unknown_shapes.iter();
        if let Some(shape) = shapes.find(|shape| set.nears(space, shape.area.into())) {
            let doubt = Some(Doubt::UnknownShape(shape.name.clone()));
            return Reach { set: None, doubt, ..reach };
        }
        // A body passes through a solid that it starts inside, and a bound through none.
        let (mut body, mut is_buried) = (analysis::body(start), false);
        body.top = body.top.min(body.bottom - space.scenario.clearance);
        space.scenario.pieces(body, |piece, _| {
            is_buried |= piece.kind == Kinds::SOLID && piece.overlaps(body);
        });
        if is_buried { Reach { set: None, ..reach } } else { reach }
    }
}

impl<'a> Reach<'a> {
    /// Whether the body may overlap `area` at the end of a tick.
    pub fn may_touch(&self, area: Rect) -> bool {
        self.proof().is_none_or(|(space, set)| set.touches(space, area.into()))
    }

    /// Whether the body may come within a tick's move of `area`.
    pub fn may_near(&self, area: Rect) -> bool {
        self.proof().is_none_or(|(space, set)| set.nears(space, area.into()))
    }

    /// Whether the middle of the feet may be on the ground within this box, edges included.
    pub fn may_stand(&self, feet: Rect) -> bool {
        self.proof().is_none_or(|(space, set)| set.stands(space, feet.into()))
    }

    /// Whether the body may meet a hazard, be crushed or fall out of the level.
    pub fn may_die(&self) -> bool {
        self.proof().is_none_or(|(space, set)| set.may_die(space))
    }

    /// Whether solids shut an area off from the start, so that no jump would get there.
    pub fn is_sealed(&self, area: Rect) -> bool {
        let Some((space, _)) = self.proof() else { return false };
        let flying = || loose::reach(space, feet_of(&self.start), &[], 4 * FAR, self.bound.budget);
        let unsealed = self.unsealed.get_or_init(flying);
        unsealed.as_ref().is_some_and(|set| !set.touches(space, area.into()))
    }

    /// Whether this bound looked at `area` itself, and did not take a rougher one's word for it.
    pub fn has_examined(&self, area: Rect) -> bool {
        self.focus.as_ref().is_none_or(|areas| areas.contains(&area))
    }

    /// Why less than usual is ruled out.
    pub fn doubt(&self) -> Option<Doubt> {
        self.doubt.clone()
    }

    /// The positions that are allowed and the space that they lie in, if any are ruled out.
    pub fn proof(&self) -> Option<(&Space<'a>, &ReachSet)> {
        self.bound.space.as_deref().zip(self.set.as_ref())
    }

    /// Roughly what a body that stood in these columns of a band would add to this, unless that
    /// is too much work. It explains proofs, and is none itself.
    pub fn beyond(&self, band: usize, floor: Span) -> Option<ReachSet> {
        let (space, set) = self.proof()?;
        let merging = Merging { is_fine: false, ..self.bound.merging };
        let quick = Bound { merging, budget: self.bound.budget / 8, ..self.bound.clone() };
        let mut propagation = quick.propagation(space, &self.start);
        propagation.skip_floors(&set.stood);
        propagation.reach_foothold(Foothold::Floor, band, &Spans::of(floor));
        propagation.run().ok().map(|fixed_point| fixed_point.set)
    }
}
