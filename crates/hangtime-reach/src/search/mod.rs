//! Finding routes. Every route is played by the real controller, so none can be wrong.
//!
//! [`Routes`](routes::Routes) is what has been found: a [`Tree`](tree::Tree) of exact states that
//! grows from the start, and a [`Mark`](marks::Mark) for each spot and place. The first arrival on a ledge is a
//! [`Visit`](visit::Visit), which walks the ledge both ways. A [`Leg`](leg::Leg) is inputs that lead
//! from a visit to a target. Legs come from two sources:
//!
//! - A [`hop`] is one jump or fall that is aimed at its target, as a player would try it. Hops are
//!   cheap, and find nearly everything. Each [`Pass`] tries more ways of making one.
//! - A *state search* ([`states`]) knows nothing of jumps and tries every input. It finds ladders,
//!   wall jumps, springs and rides. There is a best-first search and a novelty search, each at
//!   several resolutions. What they find is shortened by delta debugging ([`simplify`]).
//!
//! A leg's *window* is the number of ticks on which its tightest jump works. An *easy* leg, one with
//! a wide enough window and nothing awkward, joins the tree at once. A *tight* leg waits on the
//! [`Agenda`](agenda::Agenda) until nothing easier is left, and then the widest goes first, as in
//! Prim's algorithm. So each route has the widest tightest jump of all the routes that are known.
//!
//! An [`Explorer`] holds all of this for one [`Objective`], and has a method for each kind of work.
//! The caller chooses their order, and tells it what a proof has ruled out.

mod agenda;
mod escapes;
mod explorer;
mod hop;
mod leg;
mod marks;
mod objective;
mod routes;
mod simplify;
mod states;
mod steering;
mod tree;
mod visit;
mod window;

pub(crate) use escapes::{Destination, Escapes};
pub(crate) use explorer::Explorer;
pub(crate) use hop::Pass;
pub(crate) use objective::Objective;
pub(crate) use routes::Routes;
pub(crate) use simplify::simplify;
pub(crate) use states::{Actions, Resolution, Search};
pub(crate) use steering::{can_stop, opposite, toward};
pub(crate) use tree::{NodeId, Tree, joined};
pub(crate) use window::measure_windows;
