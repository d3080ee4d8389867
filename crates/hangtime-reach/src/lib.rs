//! What a level allows: routes, proofs, timing windows and tuning ranges.
//!
//! | To learn | Call |
//! | --- | --- |
//! | whether the goal, each pickup and each forbidden place can be reached, and how hard it is | [`check`] |
//! | the same in stages, with the goal first | [`Checker`] |
//! | the same with keys, unlocks and rooms, and the order in which they open | [`check_world`] |
//! | one route from any state and tick | [`Router`] |
//! | what a change of tuning broke | [`compare`] on two checks |
//! | for which values of a key every level works | [`retune`], [`check`] and [`runs`] |
//! | where one jump from a point can land | [`landings`] |
//! | the widest gap for each rise or drop | [`widest_gaps`] |
//!
//! A place is [`Reachable`](Verdict::Reachable) only with inputs that were replayed through the
//! controller, and [`Unreachable`](Verdict::Unreachable) only with a proof. Anything else is
//! [`Undecided`](Verdict::Undecided).
//!
//! ```
//! use hangtime::{Attempt, Level, Outcome, Place, Preset, Rect, Tile, Vec2, WorldBuilder};
//! use hangtime_reach::{Options, Status, check};
//!
//! // A floor with a gap of four tiles.
//! let tile = Vec2::new(16.0, 16.0);
//! let mut builder = WorldBuilder::new(24, 8, tile)?;
//! for column in (0..10).chain(14..24) {
//!     builder.place(column, 7, Tile::SOLID);
//! }
//! let mut level = Level::new("gap", builder.build()?);
//! level.goals.push(Place::new("exit", Rect::new(352.0, 96.0, 16.0, 16.0)));
//! let profile = Preset::Balanced.settings(tile).compile()?;
//!
//! let report = check(&level, &profile, &Options::new())?;
//! assert_eq!((report.status(), report.jumps.len()), (Status::Works, 1));
//! let inputs = report.goal().and_then(|goal| goal.inputs.as_ref()).unwrap();
//! assert_eq!(Attempt::new(&level, &profile)?.play(inputs), Some(Outcome::Goal));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

// `model` is what everything shares. `bound` proves that there is no route and `search` finds one,
// and neither knows of the other. `questions` puts them together. A test holds imports to that order.
mod bound;
mod model;
mod proof;
mod questions;
mod search;
mod shortfall;

pub use model::{
    Check, Doubt, Finding, Gap, JumpKind, JumpWindow, OneThread, Options, PlaceCheck, Progress,
    Reason, Route, Scope, Sequence, SoftLock, Spot, Stage, Status, Verdict, Workers,
};
pub use questions::{
    Change, Checker, Effect, Landing, Router, Run, Subject, WidestGap, check, check_world, compare,
    landings, retune, runs, widest_gaps,
};
#[doc(hidden)]
pub use questions::{is_world, replaced_keys, route_from};
