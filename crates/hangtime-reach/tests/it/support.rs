//! Small levels, the tuning that most tests use, and checks that replay their own evidence.

use hangtime::settings::{BodySettings, JumpSettings, RunSettings};
use hangtime::{
    Attempt, Block, Level, Material, Outcome, Place, Profile, Rect, Settings, Vec2, WorldBuilder,
};
use hangtime_reach::{Check, Options, Verdict, check};

pub use crate::generate::grid_with;

/// A jump 48 px high and 40 ticks long, at 2 px a tick.
pub fn plain() -> Settings {
    let jump = JumpSettings::new().height(48.0).airtime(40.0 / 60.0).min_height(16.0);
    Settings::new()
        .body(BodySettings::new().width(12.0).height(14.0))
        .jump(jump.max_fall_speed(480.0).coyote_time(0.1).buffer_time(0.1))
        .run(RunSettings::new().speed(120.0))
}

/// [`plain`] with a change.
pub fn tuned(change: impl FnOnce(&mut Settings)) -> Profile {
    let mut settings = plain();
    change(&mut settings);
    settings.compile().unwrap()
}

pub fn grid(text: &str) -> Level {
    grid_with(text, |_| {})
}

/// A run-up of 240 px at a height of 200, a gap, and a far ledge that is `rise` px higher with the
/// goal on it. A `ceiling` is that far above the run-up.
pub fn gap(width: f64, rise: f64, ceiling: Option<f64>) -> Level {
    let mut builder = WorldBuilder::new(48, 24, Vec2::new(16.0, 16.0)).unwrap();
    let mut solid = |area| _ = builder.add(Block::new(area, Material::Solid));
    solid(Rect::new(0.0, 200.0, 240.0, 184.0));
    solid(Rect { left: 240.0 + width, top: 200.0 - rise, right: 768.0, bottom: 384.0 });
    ceiling.into_iter().for_each(|room| solid(Rect::new(0.0, 0.0, 768.0, 200.0 - room)));
    let mut level = Level::new("gap", builder.build().unwrap());
    level.start = Some(Vec2::new(24.0, 200.0));
    level.goals.push(Place::new("goal", Rect::new(736.0, 184.0 - rise, 16.0, 16.0)));
    level
}

/// Checks a level, and plays every route that the check reports.
#[track_caller]
pub fn checked_with(level: &Level, profile: &Profile, options: Options) -> Check {
    let result = check(level, profile, &options).unwrap();
    let play = |inputs| {
        let mut attempt = Attempt::new(level, profile).unwrap();
        (attempt.play(inputs), *attempt.character())
    };
    for (index, place) in
        result.goals.iter().chain(&result.pickups).chain(&result.forbidden).enumerate()
    {
        assert_eq!(place.inputs.is_some(), place.verdict == Verdict::Reachable);
        if let Some((outcome, body)) = place.inputs.as_ref().map(play) {
            assert!(body.overlaps(place.area), "{place:?}");
            assert!(index >= result.goals.len() || outcome == Some(Outcome::Goal));
        }
    }
    for lock in &result.soft_locks {
        let (outcome, body) = play(&lock.inputs);
        assert_eq!((outcome, body.position()), (None, lock.position));
    }
    result
}

#[track_caller]
pub fn checked(level: &Level, profile: &Profile) -> Check {
    checked_with(level, profile, Options::new())
}

#[track_caller]
pub fn goal(level: &Level, profile: &Profile) -> Verdict {
    checked(level, profile).goal().unwrap().verdict
}
