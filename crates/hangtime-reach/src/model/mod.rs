//! What the bound and the search share: the level as a body meets it, and the answers.
//!
//! A [`Course`] is a level prepared for one profile, and never changes. Its [`Map`](map::Map) lists the
//! *spots*, each one tile's width of a floor, and joins those that one walk passes into *ledges*.
//! A *place* is a goal, a pickup or a forbidden place. A [`Target`] is any of the three. The
//! [`Envelope`](envelope::Envelope) estimates what one jump covers. A [`Simulator`] steps the real controller through a
//! course and charges each tick, one *state*, to its [`Budget`], so no result depends on a clock.

mod awkward;
mod budget;
mod course;
mod doubt;
mod envelope;
pub(crate) mod geometry;
mod map;
mod options;
mod route;
mod simulator;
mod stage;
pub(crate) mod tolerances;
mod verdict;
mod workers;

pub(crate) use awkward::{distance_to_side, is_awkward, is_on_sliver};
pub(crate) use budget::Budget;
pub(crate) use course::{Course, Fate, PlaceId, Support, Target};
pub use doubt::Doubt;
pub(crate) use map::{Arcs, Cell, LedgeId, Map, SpotId};
pub use options::{Options, Scope};
pub use route::Route;
pub(crate) use simulator::Simulator;
pub use stage::{Progress, Stage};
pub use verdict::{
    Check, Finding, Gap, JumpKind, JumpWindow, PlaceCheck, Reason, Sequence, SoftLock, Spot,
    Status, Verdict,
};
pub use workers::{OneThread, Workers};
