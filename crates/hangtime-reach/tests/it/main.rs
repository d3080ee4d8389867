//! The checker, through its public API.

mod abilities;
mod bands;
mod exhaustive;
mod generate;
mod layers;
mod moves;
mod natural;
mod router;
mod scale;
mod stages;
mod support;
mod tuning;
mod unknowns;
mod verdicts;
mod windows;
mod worlds;
