//! What the bound and the search share.

mod doubt;

pub use doubt::Doubt;
