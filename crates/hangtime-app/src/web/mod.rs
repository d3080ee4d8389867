//! What the npm package and the playground need beyond the command line's reports.
//!
//! The package's TypeScript types are the public face of these shapes.

pub mod building;
pub mod catalog;
pub mod graph;
pub mod scene;
