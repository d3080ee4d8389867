//! Tests of the rules, through the public API.

mod ballistics;
