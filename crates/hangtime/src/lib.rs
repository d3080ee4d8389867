//! Platformer movement: exact jumps, ballistics and a deterministic character controller.
//!
//! | To | Start with |
//! | --- | --- |
//! | get the speed and gravity of a jump, exact in your engine | [`jump::JumpTarget`] |
//! | predict or aim a throw | [`ballistics`] |
//! | state how a character moves | [`Settings`] or a [`Preset`], compiled to a [`Profile`] |
//! | run it on tiles, slopes and moving platforms | [`Character`] in a [`World`] |
//! | open doors, and move platforms yourself | [`WorldView`] |
//! | run it on your own collision | [`Motor`] |
//! | step it at any display rate | [`Clock`] |
//! | play recorded inputs through a level | [`Attempt`] |
//!
//! Lengths are pixels, or any one unit, and times are seconds. Worlds have y down, as level
//! editors do. The crate is `no_std` with `alloc`, and gives the same bits on every target.

#![no_std]

extern crate alloc;

#[doc(hidden)]
pub mod analysis;
pub mod ballistics;
mod bytes;
mod character;
mod clock;
pub mod engine;
mod integrator;
pub mod jump;
mod level;
mod math;
mod motor;
mod profile;
mod vector;
mod world;

pub use bytes::RestoreError;
pub use character::Character;
pub use clock::Clock;
pub use integrator::Integrator;
pub use level::{
    Attempt, Exit, Influence, Inputs, JoinError, Level, Outcome, Place, RULES_VERSION, Room,
    SpawnError, Unknown, Unlocks,
};
pub use motor::{Activity, Commands, Contacts, Event, Events, Ground, Input, Motor, Plan, Side};
pub use profile::{Key, Preset, Profile, ProfileError, Settings, Unit, Value};
#[doc(hidden)]
pub use profile::{ProfileProblem, ProfileWarning};
pub use vector::{Vec2, Vec3};
pub use world::{
    Block, Edge, Group, Groups, Hit, Material, MovedPlatform, Platform, Rect, Shape, Surface, Tile,
    World, WorldBuilder, WorldError, WorldView,
};

/// The tables of [`Settings`], named as in `hangtime.toml`.
pub mod settings {
    pub use crate::profile::modes::{
        AirJumpMode, FrictionMode, JumpTrigger, ReleaseMode, SlopeSpeed,
    };
    pub use crate::profile::settings::{
        BodySettings, ClimbSettings, CrouchSettings, DashSettings, GroundSettings, JumpSettings,
        RunSettings, WallSettings,
    };
}

/// The most ticks that a jump, a throw or a replay may last.
pub const MAX_TICKS: u32 = 10_000_000;

/// The tick rates that are accepted, in ticks a second.
pub const TICK_RATES: core::ops::RangeInclusive<f64> = 1.0..=1000.0;
