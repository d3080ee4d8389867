//! Proofs that a place cannot be reached.
//!
//! A *bound* is an over-approximation of the controller: a simpler body that can do everything the
//! real one can, and more, so that what it rules out is impossible. A `Scenario` is a level with a
//! profile. Its [`Space`] is the configuration space, in which the body is the one point between
//! its feet. That is cut into `Band`s of rows, and a band holds interval sets of columns
//! ([`Spans`]): where the body fits, where it can stand, and so on. From one state, a bound works
//! out a [`ReachSet`], which is a superset of the positions that can follow. There are two bounds.
//! The `close` one steps every flight, and the `loose` one knows only solids and the greatest
//! rise; it is quick, and takes over where the close one gives up. A [`Bound`] runs them at one
//! [`Precision`], and returns a [`Reach`] to ask questions of. Given a [`Leeway`], it also allows
//! for what the level's reader guessed or left out. A [`relay`] of bounds follows exits and pickups.
//!
//! `docs/proofs.md` has what each can prove. `soak` tests their soundness against random play.

mod band;
mod change;
mod close;
mod extremes;
mod finest;
mod focus;
mod hatches;
mod heights;
mod leeway;
mod loose;
mod meter;
mod momentum;
mod obstacle;
mod push;
mod reach;
mod reach_set;
mod relay;
mod scenario;
#[cfg(test)]
pub(crate) mod soak;
mod space;
mod spans;
#[cfg(test)]
mod tests;
mod tolerances;
mod transport;

pub(crate) use change::Change;
pub(crate) use leeway::Leeway;
pub(crate) use reach::{Bound, Precision, Reach};
pub(crate) use reach_set::ReachSet;
pub(crate) use relay::{Bodies, Leg, Teleport};
pub(crate) use space::Space;
pub(crate) use spans::{Region, Span, Spans};
