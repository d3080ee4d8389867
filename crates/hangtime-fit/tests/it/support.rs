//! Random profiles, and recordings of them.

use fastrand::Rng;
use hangtime::{Character, Input, Key, Settings, Tile, Value, Vec2, World, WorldBuilder};
use hangtime_fit::{Recording, Sample, Terrain};

const LEFT: Input = Input::LEFT;
const RIGHT: Input = Input::RIGHT;
const JUMP: Input = Input::JUMP;
const NONE: Input = Input::NONE;

pub fn set(settings: &mut Settings, key: &str, number: f64) {
    Key::named(key).unwrap().set(settings, Value::Number(number)).unwrap();
}

pub fn choose(settings: &mut Settings, key: &str, word: &str) {
    Key::named(key).unwrap().set(settings, Value::Choice(word)).unwrap();
}

/// A jump and a run of 12 by 14, with these keys.
pub fn settings(keys: &[(&str, f64)]) -> Settings {
    let mut settings = Settings::new();
    for &(key, number) in [("body.width", 12.0), ("body.height", 14.0)].iter().chain(keys) {
        set(&mut settings, key, number);
    }
    settings
}

/// Any integrator and a random half or so of the keys of running and jumping, none of them round.
pub fn random_settings(rng: &mut Rng) -> Settings {
    let mut numbers = rng.fork();
    let mut between = |low: f64, high: f64| low + (high - low) * numbers.f64();
    let (height, apex) = (between(32.0, 96.0), between(0.25, 0.5));
    let (speed, run) = (2.0 * height / apex, between(80.0, 260.0));
    let gravity = speed / apex;
    let mut keys = vec![("jump.speed", speed), ("jump.gravity", gravity), ("run.speed", run)];
    let alternatives: [&[(&str, f64)]; 11] = [
        &[("jump.fall_multiplier", between(1.1, 2.5))],
        &[("jump.max_fall_speed", speed * between(0.6, 1.2))],
        &[
            ("jump.min_height", height * between(0.2, 0.6)),
            ("jump.release_speed", speed * between(0.1, 0.6)),
            ("jump.release_scale", between(0.2, 0.8)),
            ("jump.release_gravity", between(1.5, 4.0)),
        ],
        &[("jump.coyote_time", between(0.05, 0.15))],
        &[("jump.buffer_time", between(0.05, 0.15))],
        &[("jump.air_jumps", 1.0)],
        &[("jump.hold_time", between(0.04, 0.15)), ("jump.hang_speed", speed * between(0.1, 0.3))],
        &[("run.time_to_speed", between(0.05, 0.5))],
        &[("run.time_to_stop", between(0.05, 0.4)), ("run.friction", between(0.75, 0.95))],
        &[("run.air_time_to_speed", between(0.1, 0.7))],
        &[("run.air_time_to_stop", between(0.1, 0.8)), ("run.air_friction", between(0.9, 0.99))],
    ];
    for choices in alternatives {
        if rng.f64() < 0.55 {
            keys.push(choices[rng.usize(..choices.len())]);
        }
    }
    let has = |keys: &[(&str, f64)], name| keys.iter().any(|key| key.0 == name);
    if has(&keys, "jump.air_jumps") && rng.bool() {
        keys.push(("jump.air_jump_height", height * between(0.4, 1.0)));
    }
    if has(&keys, "jump.hang_speed") {
        keys.push(("jump.hang_gravity", between(0.3, 0.7)));
    }
    let mut settings = settings(&keys);
    settings.tick_rate = [60.0, 60.0, 50.0, 120.0][rng.usize(..4)];
    let integrators = Key::named("integrator").unwrap().choices();
    choose(&mut settings, "integrator", integrators[rng.usize(..integrators.len())]);
    if has(&keys, "jump.air_jumps") && rng.f64() < 0.2 {
        choose(&mut settings, "jump.air_jump_mode", "add");
    }
    if has(&keys, "run.friction") && rng.f64() < 0.3 {
        choose(&mut settings, "run.friction_mode", "always");
    }
    settings
}

/// A world from rows of `#` and `.`, in tiles of 16 px.
pub fn world(rows: &[&str]) -> World {
    let mut builder = WorldBuilder::new(rows[0].len(), rows.len(), Vec2::new(16.0, 16.0)).unwrap();
    for (row, cells) in rows.iter().enumerate() {
        for (column, _) in cells.match_indices('#') {
            builder.place(column, row, Tile::SOLID);
        }
    }
    builder.build().unwrap()
}

pub fn record(settings: &Settings, world: &World, start: Vec2, inputs: &[Input]) -> Vec<Sample> {
    let profile = settings.compile().unwrap();
    let mut character = Character::new(&profile, world, start);
    let first = Sample { position: start, input: NONE };
    let rest = inputs.iter().map(|&input| {
        character.step(&profile, world, input);
        Sample { position: character.position(), input }
    });
    [first].into_iter().chain(rest).collect()
}

pub fn on_flat_floor(settings: &Settings, inputs: &[Input]) -> Vec<Sample> {
    record(settings, &world(&[&"#".repeat(2000)]), Vec2::new(16_000.0, 0.0), inputs)
}

/// Jumps, taps, runs and turns, each from rest.
pub fn trials(settings: &Settings) -> Vec<Recording> {
    let trials: [(&str, &[(u32, Input)]); 12] = [
        ("full", &[(120, JUMP)]),
        ("tap1", &[(1, JUMP), (119, NONE)]),
        ("tap3", &[(3, JUMP), (117, NONE)]),
        ("tap6", &[(6, JUMP), (114, NONE)]),
        ("tap12", &[(12, JUMP), (108, NONE)]),
        ("stop", &[(60, RIGHT), (45, NONE)]),
        ("turn", &[(45, RIGHT), (45, LEFT)]),
        ("leap", &[(40, RIGHT), (25, RIGHT | JUMP), (70, RIGHT)]),
        ("air start", &[(3, JUMP), (22, RIGHT | JUMP), (50, NONE)]),
        ("air turn", &[(40, RIGHT), (3, RIGHT | JUMP), (22, LEFT | JUMP), (30, LEFT)]),
        ("double", &[(18, JUMP), (2, NONE), (25, JUMP), (100, NONE)]),
        (
            "double leap",
            &[(40, RIGHT), (18, RIGHT | JUMP), (2, RIGHT), (25, RIGHT | JUMP), (80, RIGHT)],
        ),
    ];
    let ticks =
        |sixtieths: u32| (f64::from(sixtieths) * settings.tick_rate / 60.0).round() as usize;
    let recording = |(name, steps): (&str, &[(u32, Input)])| {
        let inputs: Vec<_> =
            steps.iter().flat_map(|&(time, input)| vec![input; ticks(time)]).collect();
        Recording {
            name: name.into(),
            samples: on_flat_floor(settings, &inputs),
            terrain: Terrain::Flat,
        }
    };
    trials.map(recording).into()
}

/// The farthest that these settings stray from recordings on a flat floor.
pub fn true_error(settings: &Settings, recordings: &[Recording]) -> f64 {
    let distances = recordings.iter().flat_map(|Recording { samples, .. }| {
        let inputs: Vec<_> = samples[1..].iter().map(|sample| sample.input).collect();
        let replayed = on_flat_floor(settings, &inputs);
        let shift = samples[0].position - replayed[0].position;
        replayed
            .into_iter()
            .zip(samples)
            .map(move |(a, b)| (a.position + shift - b.position).length())
    });
    distances.fold(0.0, f64::max)
}

/// The keys that differ from their defaults, but for the body's.
pub fn stated(settings: &Settings) -> Vec<String> {
    let changed = Key::all().filter(|key| key.get(settings) != key.get(&Settings::new()));
    let line = |key: &Key| match key.get(settings).unwrap() {
        Value::Number(number) => format!("{} = {number}", key.name()),
        Value::Choice(word) => format!("{} = {word}", key.name()),
        _ => unreachable!(),
    };
    changed.filter(|key| !key.name().starts_with("body.")).map(line).collect()
}

/// Prints each seed whose error is over the limit and then a summary, and returns their count.
pub fn count_misses(seeds: std::ops::Range<u64>, limit: f64, error: impl Fn(u64) -> f64) -> usize {
    let mut errors: Vec<_> = seeds.map(|seed| (error(seed), seed)).collect();
    errors.sort_by(|a, b| a.0.total_cmp(&b.0));
    let misses: Vec<_> = errors.iter().filter(|(error, _)| *error > limit).collect();
    let (median, worst) = (errors[errors.len() / 2].0, errors[errors.len() - 1].0);
    println!("median {median:.4}, worst {worst:.4}; (error, seed) over {limit}: {misses:.2?}");
    misses.len()
}
