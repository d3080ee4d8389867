//! Each page that shows Rust code is the documentation of an item here, so its code is a doctest.

#![cfg(doctest)]

#[doc = include_str!("../../../README.md")]
struct Readme;

#[doc = include_str!("../../../docs/rust.md")]
struct Rust;

#[doc = include_str!("../../../docs/tuning-a-jump.md")]
struct TuningAJump;
