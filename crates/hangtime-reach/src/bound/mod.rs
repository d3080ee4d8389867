//! Proofs that a place cannot be reached.
//!
//! A bound allows everything that the controller can do, and more, so what it rules out is
//! impossible. `flood` is the close bound, and `drift` the loose one that takes over where that
//! gives up. `docs/proofs.md` has what each can prove, and `soak` tests them against random play.

mod air;
mod band;
mod cover;
mod drift;
mod flood;
mod focus;
mod ground;
mod heights;
mod launches;
mod miss;
mod ride;
#[cfg(test)]
mod soak;
mod space;
mod spans;
mod sweep;
#[cfg(test)]
mod tests;

use std::sync::OnceLock;

use hangtime::analysis::{self, Bounds, to_units};
use hangtime::{Character, Level, Profile, Rect};

use crate::model::Doubt;
use cover::Cover;
use drift::{Most, drift};
use flood::{Flood, Stop};
use ground::Hold;
use launches::Grain;
pub(crate) use miss::Miss;
use space::Space;
use spans::Spans;

/// How finely flights from different heights are kept apart. Both are sound.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Precision {
    Coarse,
    Fine,
}

impl Precision {
    /// Slices of flight, and steps of a slope, in the height of a tile or of the body.
    fn divisions(self) -> (f64, f64) {
        match self {
            Self::Coarse => (4.0, 4.0),
            Self::Fine => (32.0, 16.0),
        }
    }

    /// The work that one flood may do, in bands looked at. Ten million take about half a second.
    fn budget(self, cells: usize) -> usize {
        let coarse = 10_000_000 + 500 * cells.min(100_000);
        match self {
            Self::Coarse => coarse,
            Self::Fine => 4 * coarse,
        }
    }
}

/// A level and a profile, ready for proofs.
pub(crate) struct Bound<'a> {
    space: Option<Space<'a>>,
    grain: Grain,
    budget: usize,
}

/// Everything that may happen from one state.
pub(crate) struct Reach<'b> {
    /// `None` where nothing is ruled out.
    proof: Option<(&'b Space<'b>, Cover)>,
    doubt: Option<Doubt>,
    feet: Bounds,
    ledges: OnceLock<Vec<miss::Ledge>>,
    unsealed: OnceLock<Option<Cover>>,
}

impl<'a> Bound<'a> {
    pub(crate) fn new(level: &'a Level, profile: &'a Profile, precision: Precision) -> Self {
        // A slice thicker than the body would let bundles pass through thin floors.
        let scale = level.world.tile_size().y.min(profile.body_size().y * 2.0);
        let (slices, stairs) = precision.divisions();
        let part = |count: f64| to_units(scale / count).max(1);
        Self {
            space: Space::new(level, profile, part(stairs)),
            grain: Grain { slice: part(slices), keeps_tails_apart: precision == Precision::Fine },
            budget: precision.budget(level.world.columns() * level.world.rows()),
        }
    }

    /// Everything that may happen to this character.
    pub(crate) fn flood(&self, from: &Character) -> Reach<'_> {
        self.reach(from, false)
    }

    /// Whether this character may reach a goal or die. If not, it is soft-locked.
    pub(crate) fn may_escape(&self, from: &Character) -> bool {
        let reach = self.reach(from, true);
        let goals = self.space.iter().flat_map(|space| &space.level.goals);
        reach.may_die() || goals.into_iter().any(|goal| reach.may_touch(goal.area))
    }

    /// Whether solids shut an area off from where `reach` starts, so that no jump would do.
    pub(crate) fn is_sealed(&self, reach: &Reach, area: Rect) -> bool {
        let Some((space, _)) = &reach.proof else { return false };
        let unsealed =
            reach.unsealed.get_or_init(|| drift(space, reach.feet, Most::UNLIMITED, self.budget));
        unsealed.as_ref().is_some_and(|cover| !cover.touches(space, area.into()))
    }

    /// The jump that falls short on the way to an area that `reach` rules out.
    pub(crate) fn miss(&self, reach: &Reach, area: Rect) -> Option<Miss> {
        let (space, cover) = reach.proof.as_ref()?;
        let ledges = reach.ledges.get_or_init(|| miss::ledges(space, cover));
        miss::explain(space, cover, ledges, area.into(), |ledge| {
            let grain = Grain { keeps_tails_apart: false, ..self.grain };
            let mut flood = Flood::new(space, grain, self.budget / 8);
            // Only what the ledge adds matters, and that is seldom the whole level.
            flood.holds.skip_floors(&cover.stood);
            flood.reach_hold(Hold::Floor, ledge.band, &Spans::of(ledge.stretch));
            flood.run();
            flood.stop.is_none().then_some(flood.cover)
        })
    }

    fn reach(&self, from: &Character, stops_at_an_end: bool) -> Reach<'_> {
        let body = analysis::body(from);
        let x = (body.left + body.right) / 2;
        let feet = Bounds { left: x, right: x, top: body.bottom, bottom: body.bottom };
        let result = |proof, doubt| Reach::new(feet, proof, doubt);
        let Some(space) = &self.space else { return result(None, Some(Doubt::TooLarge)) };

        let mut flood = Flood::new(space, self.grain, self.budget);
        flood.stops_at_an_end = stops_at_an_end;
        flood.start_at(from);
        flood.run();
        let loose = || drift(space, feet, Most::of(space, flood.start_speed), self.budget);
        let (cover, doubt) = match flood.stop {
            // A platform's path may cross a wall that the loose bound shows the body cannot.
            None if flood.is_ridden.contains(&true) => {
                (loose().into_iter().fold(flood.cover, Cover::within), Some(Doubt::MovingPlatform))
            }
            None => (flood.cover, None),
            Some(Stop::MayEnd) => return result(None, None),
            Some(Stop::GaveUp(doubt)) => match loose() {
                Some(cover) => (cover, Some(doubt)),
                None => return result(None, Some(Doubt::TooLarge)),
            },
        };
        match space.level.unknown_shapes.iter().find(|shape| cover.nears(space, shape.area.into()))
        {
            Some(shape) => result(None, Some(Doubt::UnknownShape(shape.name.clone()))),
            None => result(Some((space, cover)), doubt),
        }
    }
}

impl<'b> Reach<'b> {
    fn new(feet: Bounds, proof: Option<(&'b Space<'b>, Cover)>, doubt: Option<Doubt>) -> Self {
        Self { proof, doubt, feet, ledges: OnceLock::new(), unsealed: OnceLock::new() }
    }

    /// Whether the body may overlap `area` at the end of a tick.
    pub(crate) fn may_touch(&self, area: Rect) -> bool {
        self.proof.as_ref().is_none_or(|(space, cover)| cover.touches(space, area.into()))
    }

    /// Whether the middle of the feet may be on the ground within this box, edges included.
    pub(crate) fn may_stand(&self, feet: Rect) -> bool {
        self.proof.as_ref().is_none_or(|(space, cover)| cover.stands(space, feet.into()))
    }

    /// Whether the body may meet a hazard, be crushed or fall out of the level.
    pub(crate) fn may_die(&self) -> bool {
        self.proof.as_ref().is_none_or(|(space, cover)| cover.may_die(space))
    }

    /// Why less than usual is ruled out.
    pub(crate) fn doubt(&self) -> Option<Doubt> {
        self.doubt.clone()
    }
}
