//! Playing a run's inputs under a profile, to see how far the body strays from the recording.

use std::sync::LazyLock;

use hangtime::{
    Character, Contacts, Input, Integrator, Motor, Profile, Side, Tile, Vec2, World, WorldBuilder,
};

use crate::Terrain;
use crate::contacts::Touch;
use crate::evidence::{Run, Tick};

/// What is compared on each tick.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Measure {
    /// The distance moved on that tick alone.
    Steps,
    /// The distance moved since the stretch began.
    Positions,
}

/// A floor at y = 0 that reaches some 50 million units each way.
static FLAT_FLOOR: LazyLock<World> = LazyLock::new(|| {
    const COLUMNS: usize = 100;
    const CELL: f64 = 1e6;
    let mut builder = WorldBuilder::new(COLUMNS, 2, Vec2::new(CELL, CELL)).expect("it is in range");
    builder.origin(Vec2::new(-CELL * (COLUMNS as f64 + 1.0) / 2.0, -CELL));
    for column in 0..COLUMNS {
        builder.place(column, 1, Tile::SOLID);
    }
    builder.build().expect("it is in range")
});

/// Gives `each` the replay minus the recording, for every tick of the run in order.
pub fn replay(run: &Run, profile: &Profile, measure: Measure, each: impl FnMut(Vec2)) {
    if run.terrain == Terrain::Flat && measure == Measure::Positions {
        on_flat_floor(run, profile, each);
    } else {
        with_recorded_contacts(run, profile, measure, each);
    }
}

/// The farthest that the replay strays in each of the run's stretches.
pub fn stretch_errors(run: &Run, profile: &Profile) -> Vec<f64> {
    let mut distances = Vec::with_capacity(run.ticks.len());
    replay(run, profile, Measure::Positions, |offset| distances.push(offset.length()));
    let worst = |distances: &[f64]| distances.iter().copied().fold(0.0, f64::max);
    run.stretches.iter().map(|stretch| worst(&distances[stretch.ticks.clone()])).collect()
}

/// As [`stretch_errors`], along each axis by itself.
pub fn stretch_offsets(run: &Run, profile: &Profile) -> Vec<Vec2> {
    let mut offsets = Vec::with_capacity(run.ticks.len());
    replay(run, profile, Measure::Positions, |offset| offsets.push(offset));
    let widen =
        |worst: Vec2, it: &Vec2| Vec2::new(worst.x.max(it.x.abs()), worst.y.max(it.y.abs()));
    run.stretches
        .iter()
        .map(|stretch| offsets[stretch.ticks.clone()].iter().fold(Vec2::ZERO, widen))
        .collect()
}

/// The whole controller, with no help from the recording: what `hangtime run` would do.
fn on_flat_floor(run: &Run, profile: &Profile, mut each: impl FnMut(Vec2)) {
    let floor = &*FLAT_FLOOR;
    let mut character = Character::new(profile, floor, Vec2::ZERO);
    let mut recorded = Vec2::ZERO;
    for tick in &run.ticks {
        character.step(profile, floor, tick.input);
        recorded += tick.step;
        each(character.position() - recorded);
    }
}

/// The motor alone, told on each tick what the recorded body touched.
fn with_recorded_contacts(
    run: &Run,
    profile: &Profile,
    measure: Measure,
    mut each: impl FnMut(Vec2),
) {
    let mut follower = Follower::new(profile, run.starts_on_ground);
    for stretch in &run.stretches {
        let mut offset = Vec2::ZERO;
        for index in stretch.ticks.clone() {
            let tick = &run.ticks[index];
            offset = stopped_by(
                tick.touch,
                offset + follower.step(tick, run.ticks.get(index + 1)) - tick.step,
            );
            each(offset);
            offset =
                if measure == Measure::Steps { Vec2::ZERO } else { pinned_by(tick.touch, offset) };
        }
    }
}

/// A motor that takes its contacts from a recording.
#[derive(Clone, Copy)]
pub struct Follower<'a> {
    profile: &'a Profile,
    motor: Motor,
}

impl<'a> Follower<'a> {
    pub fn new(profile: &'a Profile, is_on_ground: bool) -> Self {
        let mut motor = Motor::new();
        if is_on_ground {
            let plan = motor.plan(profile, Input::NONE);
            motor.resolve(profile, &plan, &Contacts::new(true, false, None));
        }
        Self { profile, motor }
    }

    /// Plays a tick, and returns the move that the motor wanted.
    #[inline]
    pub fn step(&mut self, tick: &Tick, next: Option<&Tick>) -> Vec2 {
        let Touch { mut ground, ceiling, mut wall } = tick.touch;
        // Here a new speed shows a tick late, so the body was free a tick before it seemed to be.
        if let (Integrator::PositionFirst, Some(next)) = (self.profile.settings().integrator, next)
        {
            ground &= next.touch.ground || next.step.y < 0.0;
            wall = wall.filter(|side| next.step.x * side.sign() <= 0.0);
        }
        let plan = self.motor.plan(self.profile, tick.input);
        self.motor.resolve(self.profile, &plan, &Contacts::new(ground, ceiling, wall));
        Vec2::new(plan.side(), plan.fall() - plan.rise())
    }
}

/// The replay cannot pass through what the recorded body touched, but it can fall short of it.
fn stopped_by(touch: Touch, offset: Vec2) -> Vec2 {
    let x = match touch.wall {
        Some(Side::Right) => offset.x.min(0.0),
        Some(Side::Left) => offset.x.max(0.0),
        None => offset.x,
    };
    let y = match touch {
        Touch { ground: true, .. } => offset.y.min(0.0),
        Touch { ceiling: true, .. } => offset.y.max(0.0),
        _ => offset.y,
    };
    Vec2::new(x, y)
}

/// Both bodies go on from the surface that was touched.
fn pinned_by(touch: Touch, offset: Vec2) -> Vec2 {
    Vec2::new(
        if touch.wall.is_some() { 0.0 } else { offset.x },
        if touch.ground || touch.ceiling { 0.0 } else { offset.y },
    )
}
