//! Tests of the rules, through the public API.

mod ballistics;
mod controller;
mod engine;
mod jump;
mod shortcuts;
