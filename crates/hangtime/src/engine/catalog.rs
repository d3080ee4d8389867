//! Each engine as data. `docs/engines.md` gives the recurrences and where they come from.

use super::step::{Cap, Damping, Order};

#[derive(Debug, PartialEq)]
pub(super) struct Model {
    pub name: &'static str,
    pub title: &'static str,
    pub order: Order,
    pub tick_rate: f64,
    pub damping: Damping,
    pub default_damping: f64,
    /// The default count, for an engine that has sub-steps.
    pub substeps: Option<u32>,
    pub cap: Option<Cap>,
    pub single_precision: bool,
    pub verified: bool,
}

pub(super) const EXACT: Model = Model {
    name: "exact",
    title: "the exact curve",
    order: Order::Exact,
    tick_rate: 60.0,
    damping: Damping::None,
    default_damping: 0.0,
    substeps: None,
    cap: None,
    single_precision: false,
    verified: true,
};

pub(super) const VELOCITY_FIRST: Model = Model {
    name: "velocity-first",
    title: "a velocity-first loop",
    order: Order::DampFallMove,
    damping: Damping::Subtract,
    substeps: Some(1),
    ..EXACT
};

pub(super) const POSITION_FIRST: Model = Model {
    name: "position-first",
    title: "a position-first loop",
    order: Order::MoveDampFall,
    ..VELOCITY_FIRST
};

const PHASER: Model = Model {
    name: "phaser",
    title: "Phaser Arcade",
    order: Order::FallDampMove,
    damping: Damping::DragPerAxis,
    cap: Some(Cap::PerAxis(10_000.0)),
    ..EXACT
};

const BOX2D2: Model = Model {
    name: "box2d2",
    title: "Box2D 2.4",
    order: Order::FallDampMove,
    damping: Damping::Divide,
    cap: Some(Cap::PerTick(2.0)),
    single_precision: true,
    ..EXACT
};

const BOX2D3: Model = Model {
    name: "box2d3",
    title: "Box2D 3",
    order: Order::DampFallMove,
    substeps: Some(4),
    cap: Some(Cap::Length(400.0)),
    ..BOX2D2
};

const PHYSX: Model =
    Model { name: "physx", title: "PhysX", damping: Damping::Subtract, cap: None, ..BOX2D2 };

const GODOT_CHARACTER: Model = Model {
    name: "godot-character",
    title: "Godot CharacterBody2D",
    order: Order::MoveDampFall,
    single_precision: true,
    ..EXACT
};

const GODOT_RIGID: Model = Model {
    name: "godot-rigid",
    title: "Godot RigidBody2D",
    order: Order::DampFallMove,
    default_damping: 0.1,
    ..PHYSX
};

pub(super) static CATALOG: &[Model] = &[
    EXACT,
    VELOCITY_FIRST,
    POSITION_FIRST,
    PHASER,
    Model {
        name: "phaser-damping",
        title: "Phaser Arcade with useDamping",
        damping: Damping::KeptPerSecondOrOff,
        ..PHASER
    },
    Model {
        name: "matter",
        title: "Matter.js",
        order: Order::DampFallMove,
        damping: Damping::LostPerSixtieth,
        default_damping: 0.01,
        ..EXACT
    },
    BOX2D2,
    Model { name: "planck", title: "Planck.js", single_precision: false, ..BOX2D2 },
    BOX2D3,
    Model { name: "rapier", title: "Rapier", order: Order::FallMoveDamp, ..BOX2D3 },
    Model {
        name: "chipmunk",
        title: "Chipmunk",
        order: Order::MoveDampFall,
        damping: Damping::KeptPerSecond,
        default_damping: 1.0,
        ..EXACT
    },
    PHYSX,
    GODOT_CHARACTER,
    Model { name: "godot-character-3d", title: "Godot CharacterBody3D", ..GODOT_CHARACTER },
    GODOT_RIGID,
    Model { name: "godot-rigid-3d", title: "Godot RigidBody3D", ..GODOT_RIGID },
    Model {
        name: "godot-jolt",
        title: "Godot RigidBody3D on Jolt",
        cap: Some(Cap::LengthAlways(500.0)),
        ..GODOT_RIGID
    },
    Model {
        name: "unity-2d",
        title: "Unity Rigidbody2D",
        tick_rate: 50.0,
        // Physics2D.maxTranslationSpeed, which is a speed where Box2D's own is a distance.
        cap: Some(Cap::Length(100.0)),
        verified: false,
        ..BOX2D2
    },
    Model { name: "unity-3d", title: "Unity Rigidbody", tick_rate: 50.0, verified: false, ..PHYSX },
    Model {
        name: "unity-character",
        title: "Unity CharacterController",
        damping: Damping::None,
        verified: false,
        ..PHYSX
    },
    Model {
        name: "gamemaker",
        title: "GameMaker",
        order: Order::DampFallMove,
        damping: Damping::FrictionPerTick,
        verified: false,
        ..EXACT
    },
    Model {
        name: "unreal",
        title: "Unreal CharacterMovement",
        order: Order::Averaged,
        cap: Some(Cap::Falling(4000.0)),
        verified: false,
        ..EXACT
    },
    Model {
        name: "avian",
        title: "Avian",
        tick_rate: 64.0,
        substeps: Some(6),
        cap: None,
        verified: false,
        ..BOX2D3
    },
];
