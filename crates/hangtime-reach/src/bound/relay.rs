//! Bounds that follow exits, and that go on from where another left off.
//!
//! Picking something up changes the level or the profile, so one bound holds only until then. It
//! watches each pickup, and hands the [`Bodies`] that may touch one to the next bound.

use hangtime::analysis::{self, Kinds, to_pixels};
use hangtime::{Character, Influence, Rect, Unknown};

use super::close::{FixedPoint, Halt, Handover, Propagation, feet_of, regions};
use super::extremes::{Extremes, Momentum};
use super::focus::{Focus, surroundings};
use super::leeway::Presence;
use super::loose;
use super::reach_set::ReachSet;
use super::space::Space;
use super::spans::{Region, Spans};
use super::transport::{Arrival, Boarding, Transports};
use crate::model::Doubt;

/// A box that puts a body which touches it somewhere else.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Teleport {
    pub area: Rect,
    pub arrival: Character,
}

/// The states from which a bound starts.
#[derive(Clone, Debug)]
pub(crate) struct Bodies {
    exact: Vec<Character>,
    /// Where the feet of all the others may be.
    positions: Vec<Region>,
    /// Their states, if the close bound knows them.
    states: Option<Handover>,
    momentum: Momentum,
}

impl Bodies {
    pub fn of(body: &Character) -> Self {
        Self {
            exact: vec![*body],
            positions: Vec::new(),
            states: Some(Handover::default()),
            momentum: Momentum::of(body),
        }
    }

    pub fn append(&mut self, other: Self) {
        self.exact.extend(other.exact);
        self.positions.extend(other.positions);
        self.states = self.states.take().zip(other.states).map(|(mut own, other)| {
            own.append(other);
            own
        });
        self.momentum = self.momentum.max(other.momentum);
    }
}

/// One bound of a relay.
pub(crate) struct Leg<'a> {
    pub bodies: &'a Bodies,
    /// The pickups, each with whether the close bound's states mean the same after it.
    pub watched: &'a [(Rect, bool)],
    /// If there are any, the close bound need rule out no more than the loose one outside these.
    pub focus: &'a [Rect],
    pub is_close: bool,
    /// Whether to rule nothing out as soon as the attempt may end.
    pub halts_at_an_end: bool,
}

/// What came of a [`Leg`].
#[derive(Default)]
pub(super) struct Outcome {
    /// `None` where nothing is ruled out.
    pub set: Option<ReachSet>,
    pub doubt: Option<Doubt>,
    /// For each watched box, the bodies that may touch it.
    pub handed: Vec<Option<Bodies>>,
}

/// Everything that one leg needs.
pub(super) struct Relay<'s> {
    pub space: &'s Space<'s>,
    pub teleports: &'s [Teleport],
    pub leg: &'s Leg<'s>,
    pub budget: usize,
}

/// The teleports and transports that a bound has not met yet.
struct Unmet<'s> {
    teleports: Vec<&'s Teleport>,
    transports: Transports,
}

/// Where those that it has just met lead.
struct Met {
    bodies: Vec<Character>,
    arrivals: Vec<Arrival>,
}

impl<'s> Relay<'s> {
    /// `propagation` makes the close bound, if that is wanted.
    pub fn run(&self, propagation: impl FnOnce(Extremes) -> Propagation<'s>) -> Outcome {
        let Leg { bodies, watched, is_close, .. } = *self.leg;
        let scenario = &self.space.scenario;
        let extremes = Extremes::with(scenario, bodies.momentum);
        let zones: Vec<Region> =
            watched.iter().map(|&(area, _)| scenario.feet_touching(area.into())).collect();
        let (mut handovers, mut doubt) = (Vec::new(), None);
        let set = match &bodies.states {
            _ if bodies.exact.iter().any(|body| self.is_buried(body)) => None,
            _ if !is_close => self.loose(extremes),
            None => {
                doubt = Some(Doubt::Unlock);
                self.loose(extremes)
            }
            Some(states) => match self.close(propagation(extremes), states, &zones) {
                Ok((FixedPoint { mut set, meets_a_platform }, seen)) => {
                    if meets_a_platform {
                        doubt = Some(Doubt::MovingPlatform);
                        self.loose(extremes).iter().for_each(|loose| set.intersect(loose));
                    }
                    handovers = seen;
                    Some(set)
                }
                Err(Halt::MayEnd) => None,
                Err(Halt::GaveUp(cause)) => {
                    doubt = Some(cause);
                    self.loose(extremes)
                }
            },
        };
        let Some(set) = set else { return Outcome { doubt, ..Outcome::default() } };
        handovers.resize(zones.len(), None);
        let hand = |((&zone, states), &(_, keeps_states)): ((_, Option<_>), _)| {
            self.bodies_in(zone, &set, states.filter(|_| keeps_states), extremes)
        };
        let handed = zones.iter().zip(handovers).zip(watched).map(hand).collect();
        Outcome { set: Some(set), doubt, handed }
    }

    fn close(
        &self,
        mut propagation: Propagation,
        states: &Handover,
        zones: &[Region],
    ) -> Result<(FixedPoint, Vec<Option<Handover>>), Halt> {
        let (mut unmet, bodies) = (self.unmet(), self.leg.bodies);
        propagation.halts_at_an_end = self.leg.halts_at_an_end;
        propagation.watch(zones);
        propagation.resume(states);
        let focus = self.focus(&mut propagation);
        let mut met = Met { bodies: bodies.exact.clone(), arrivals: Vec::new() };
        loop {
            met.bodies.iter().for_each(|body| propagation.resume_at(body));
            propagation.arrive_at(&met.arrivals);
            if !propagation.settle() {
                break;
            }
            met = self.meet(&mut unmet, propagation.reached()).ok_or(Halt::MayEnd)?;
            if met.bodies.is_empty() && met.arrivals.is_empty() {
                break;
            }
        }
        let handovers = propagation.take_handovers();
        let mut fixed_point = propagation.run()?;
        if let Some(focus) = focus {
            fixed_point.set = focus.conclude(fixed_point.set);
        }
        Ok((fixed_point, handovers))
    }

    /// Keeps a propagation to the leg's focus and its pickups, whose states must be known in full.
    fn focus(&self, propagation: &mut Propagation) -> Option<Focus> {
        let Leg { focus, watched, .. } = *self.leg;
        let is_transported =
            |it: &&Unknown| !matches!(it.influence, Influence::Switched | Influence::Absent);
        // Whatever puts a body somewhere else may be met outside the catchment.
        if focus.is_empty()
            || !self.teleports.is_empty()
            || self.space.scenario.acting.iter().any(is_transported)
        {
            return None;
        }
        let pickups = watched.iter().map(|&(area, _)| surroundings(self.space, area));
        let areas: Vec<Rect> = focus.iter().copied().chain(pickups).collect();
        let clusters: Vec<&[Rect]> = areas.chunks(1).collect();
        Focus::new(propagation, self.loose(propagation.extremes)?, &clusters, true)
    }

    fn loose(&self, extremes: Extremes) -> Option<ReachSet> {
        let (space, bodies) = (self.space, self.leg.bodies);
        let (mut unmet, mut set) = (self.unmet(), ReachSet::empty(space));
        set.longest_move = extremes.tick_move;
        let in_bands = |Region { columns, rows }| {
            space.bands_over(rows).map(move |band| Arrival { band, columns: Spans::of(columns) })
        };
        let arrivals = bodies.positions.iter().copied().flat_map(in_bands).collect();
        let mut met = Met { bodies: bodies.exact.clone(), arrivals };
        while !met.bodies.is_empty() || !met.arrivals.is_empty() {
            let starts: Vec<Region> = met.bodies.iter().map(feet_of).collect();
            set.add(&loose::reach_from_all(
                space,
                &starts,
                &met.arrivals,
                extremes.rise,
                self.budget,
            )?);
            met = self.meet(&mut unmet, &set)?;
        }
        Some(set)
    }

    fn unmet(&self) -> Unmet<'s> {
        let transports = Transports::new(&self.space.scenario.acting);
        Unmet { teleports: self.teleports.iter().collect(), transports }
    }

    /// Takes what `set` touches. `None` if the body may then be anywhere.
    fn meet(&self, unmet: &mut Unmet, set: &ReachSet) -> Option<Met> {
        let touched = unmet.teleports.extract_if(.., |it| set.touches(self.space, it.area.into()));
        let bodies: Vec<Character> = touched.map(|teleport| teleport.arrival).collect();
        let boarding = unmet.transports.board(self.space, Some(set));
        let is_bounded =
            boarding != Boarding::Anywhere && !bodies.iter().any(|body| self.is_buried(body));
        let arrivals = std::mem::take(&mut unmet.transports.arrivals);
        is_bounded.then_some(Met { bodies, arrivals })
    }

    /// A body passes through a solid that it starts inside, and a bound through none.
    fn is_buried(&self, body: &Character) -> bool {
        let (scenario, body, mut is_buried) = (&self.space.scenario, analysis::body(body), false);
        scenario.pieces(body, |piece, _| {
            is_buried |= piece.kind == Kinds::SOLID
                && piece.overlaps(body)
                && scenario.alterations.presence(piece) != Presence::Optional;
        });
        is_buried
    }

    fn bodies_in(
        &self,
        zone: Region,
        set: &ReachSet,
        states: Option<Handover>,
        extremes: Extremes,
    ) -> Option<Bodies> {
        let (scenario, moveset) = (&self.space.scenario, &self.space.scenario.moveset);
        let positions = regions(self.space, zone, |index, _| set.visited[index].clone());
        let conveyor = scenario.features.fastest_conveyor * moveset.jump.platform_inheritance;
        let drift = extremes.start_drift.max(conveyor);
        let momentum = match &states {
            Some(states) => Momentum { up_speed: states.up_speed(), drift, lift: 0 },
            None => {
                let jumps_late = moveset.wall_jump.is_some_and(|jump| jump.coyote_ticks > 0);
                let run = to_pixels(scenario.ground_stride()) / moveset.tick_seconds;
                Momentum {
                    up_speed: extremes.up_speed,
                    drift: drift + run + extremes.platform_speed,
                    lift: if jumps_late { extremes.rise } else { 0 },
                }
            }
        };
        (!positions.is_empty()).then_some(Bodies { exact: Vec::new(), positions, states, momentum })
    }
}
