//! Random profiles and commands.

use hangtime::{Commands, Key, Preset, Profile, Settings, Unit, Value, Vec2};

use super::Random;

/// What a game might use. Lengths, speeds and accelerations are in tiles.
const USUAL: &[(&str, f64, f64)] = &[
    ("tick_rate", 30.0, 240.0),
    ("body.width", 0.3, 1.4),
    ("body.height", 0.6, 1.9),
    ("jump.running_height", 2.0, 6.0),
    ("jump.fall_multiplier", 0.8, 2.5),
    ("jump.max_fall_speed", 8.0, 400.0),
    ("jump.hold_time", 0.0, 0.2),
    ("jump.air_jumps", 0.0, 3.0),
    ("jump.air_jump_boost", 0.5, 2.5),
    ("jump.delay", 0.0, 0.05),
    ("jump.corner_correction", 0.0, 0.5),
    ("jump.ledge_snap", 0.0, 0.6),
    ("jump.spring_boost", 1.0, 2.0),
    ("jump.hang_speed", 0.0, 5.0),
    ("jump.platform_inheritance", 0.0, 1.0),
    ("jump.slope_inheritance", 0.0, 1.0),
    ("run.speed", 3.0, 40.0),
    ("run.time_to_speed", 0.0, 0.4),
    ("run.air_speed", 3.0, 40.0),
    ("run.turn_acceleration", 20.0, 400.0),
    ("ground.max_slope", 10.0, 80.0),
    ("ground.step_up", 0.0, 0.6),
    ("ground.step_down", 0.0, 1.0),
    ("wall.slide_speed", 1.0, 8.0),
    ("wall.jump_height", 1.0, 3.0),
    ("wall.lock_time", 0.0, 0.2),
    ("wall.coyote_time", 0.0, 0.2),
    ("dash.speed", 20.0, 120.0),
    ("dash.jump_carry", 0.0, 1.0),
    ("climb.through_floor", 0.5, 2.5),
    ("crouch.height", 0.2, 0.6),
];

/// A preset with about half of its usual keys changed, and `extremes` keys of any kind set to
/// anything that is valid.
pub fn profile(random: &mut Random, tile: Vec2, extremes: usize) -> Profile {
    let keys: Vec<&Key> = Key::all().filter(|key| key.unit() != Unit::Choice).collect();
    loop {
        let mut settings = usual(random, tile);
        for _ in 0..extremes {
            let key = random.pick(&keys);
            let number = random.extreme(*key.range().start(), *key.range().end());
            set(&mut settings, key, number);
        }
        if let Ok(profile) = settings.compile() {
            return profile;
        }
    }
}

fn usual(random: &mut Random, tile: Vec2) -> Settings {
    let mut settings = random.pick(Preset::ALL).settings(tile);
    for &(name, low, high) in USUAL {
        let key = Key::named(name).unwrap();
        let scale = match key.unit() {
            Unit::Length | Unit::Speed | Unit::Acceleration if key.is_horizontal() => tile.x,
            Unit::Length | Unit::Speed => tile.y,
            _ => 1.0,
        };
        if random.one_in(2) {
            // A body of exactly one tile meets the most edges.
            let is_snug = name.starts_with("body") && random.one_in(2);
            set(&mut settings, key, scale * if is_snug { 1.0 } else { random.length(low, high) });
        }
    }
    for key in Key::all().filter(|key| key.unit() == Unit::Choice) {
        key.set(&mut settings, Value::Choice(random.pick(key.choices()))).unwrap();
    }
    settings
}

fn set(settings: &mut Settings, key: &Key, number: f64) {
    let number = if key.unit() == Unit::Count { number.round() } else { number };
    key.set(settings, Value::Number(number)).unwrap();
}

/// Knockback of up to this speed. `right` is -1 in a mirrored world.
pub fn commands(random: &mut Random, speed: f64, right: f64) -> Commands {
    let mut signed = || random.extreme(0.0, speed) * random.pick(&[-1.0, 1.0]);
    let (side, up) = (signed() * right, signed());
    let choices = [
        Commands::NONE.side_speed(side).up_speed(up).lock_steering(0.05),
        Commands::NONE.impulse(side, up),
        Commands::NONE.side_speed(side).lock_steering(0.05).refill(),
        Commands::NONE.gravity_scale(random.extreme(0.0, 1000.0)),
    ];
    random.pick(&choices)
}
