//! Aimed hops: from a ledge that has been reached to one target, in the ways a player would try.
//!
//! Nearly all of a level is explored like this. It is cheap, and its inputs are simple as they are.
//! A [`Hop`] picks a [`Runway`](runway::Runway) and a [`Style`](flight::Style), and flies that
//! style from each take-off along the run.

mod aimed;
mod drop;
mod flight;
mod overhang;
mod pass;
mod runway;

pub(super) use aimed::Hop;
pub(crate) use pass::Pass;
