//! Tests of the rules, through the public API.

mod ballistics;
mod engine;
mod jump;
mod shortcuts;
