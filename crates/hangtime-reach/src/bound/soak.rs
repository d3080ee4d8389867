//! Random play in random levels never leaves the bound.
//!
//! `HANGTIME_SOAK_HOPS=10000000` makes it the long soak. A hop is one flight, from a floor or a
//! ladder to the next, and is held to a bound that starts from that floor or ladder alone. So
//! is each flight from a moving platform's path.

use std::collections::HashMap;

use hangtime::analysis::{Air, Units};
use hangtime::settings::{AirJumpMode, FrictionMode};
use hangtime::{
    Activity, Block, Character, Input, Integrator, Level, Material, Outcome, Place, Platform,
    Preset, Profile, Rect, Settings, Shape, Surface, Tile, Vec2, WorldBuilder,
};

use super::*;

const QUICK_HOPS: u64 = 20_000;

fn pick<T: Copy>(random: &mut fastrand::Rng, options: &[T]) -> T {
    options[random.usize(..options.len())]
}

fn between(random: &mut fastrand::Rng, low: f64, high: f64) -> f64 {
    let value = low + random.f64() * (high - low);
    // Round numbers make things touch exactly, which is where a bound goes wrong.
    if random.bool() { value.round().max(low) } else { value }
}

fn random_settings(random: &mut fastrand::Rng) -> Settings {
    let mut settings = Preset::Balanced.settings(Vec2::new(16.0, 16.0));
    let mut maybe =
        |odds: u8, low, high| (random.u8(..odds) == 0).then(|| between(random, low, high));
    let Settings { body, jump, run, ground, wall, dash, climb, crouch, .. } = &mut settings;
    body.width = maybe(3, 4.0, 20.0).or(body.width);
    body.height = maybe(3, 6.0, 26.0).or(body.height);
    jump.height = maybe(1, 20.0, 70.0);
    jump.time_to_apex = maybe(2, 0.2, 0.5).or(jump.time_to_apex);
    jump.fall_multiplier = maybe(2, 0.7, 2.5).unwrap_or(1.0);
    jump.max_fall_speed = maybe(2, 100.0, 900.0).or(maybe(2, 400.0, 400.0));
    jump.min_height = maybe(2, 2.0, 30.0);
    jump.release_speed = maybe(4, 0.0, 150.0).filter(|_| jump.min_height.is_none());
    let is_free = jump.min_height.or(jump.release_speed).is_none();
    jump.release_scale = maybe(3, 0.0, 1.0).filter(|_| is_free);
    jump.release_gravity = maybe(2, 1.0, 4.0).filter(|_| is_free && jump.release_scale.is_none());
    jump.hold_time = maybe(5, 0.02, 0.15).unwrap_or(0.0);
    jump.hang_speed = maybe(4, 10.0, 80.0).unwrap_or(0.0);
    jump.coyote_time = maybe(2, 0.0, 0.15).unwrap_or(0.1);
    jump.air_jumps = maybe(4, 1.0, 2.3).map_or(0, |count| count as u8);
    jump.air_jump_height = maybe(2, 8.0, 40.0);
    jump.air_jump_mode = maybe(5, 0.0, 1.0).map_or(AirJumpMode::Set, |_| AirJumpMode::Add);
    jump.corner_correction = maybe(2, 1.0, 8.0).unwrap_or(0.0);
    jump.platform_inheritance = maybe(3, 0.5, 1.0).unwrap_or(0.0);
    jump.slope_inheritance = maybe(20, 0.5, 1.0).unwrap_or(0.0);
    run.speed = maybe(1, 40.0, 260.0);
    run.time_to_speed = maybe(3, 0.05, 0.4).unwrap_or(0.0);
    run.air_friction = maybe(4, 0.8, 1.0);
    run.friction_mode = maybe(4, 0.0, 1.0).map_or(FrictionMode::Released, |_| FrictionMode::Always);
    ground.max_slope = maybe(3, 20.0, 70.0).unwrap_or(45.0);
    ground.step_up = maybe(4, 1.0, 10.0).unwrap_or(0.0);
    ground.step_down = maybe(6, 0.0, 12.0);
    wall.slide_speed = maybe(8, 20.0, 120.0);
    wall.jump_height = maybe(10, 15.0, 50.0);
    wall.push_speed = maybe(3, 50.0, 300.0);
    dash.speed = maybe(8, 200.0, 600.0);
    climb.speed = maybe(2, 30.0, 200.0).or(maybe(2, 80.0, 80.0));
    crouch.height = maybe(6, 3.0, 12.0);
    settings.tick_rate = pick(random, &[30.0, 50.0, 60.0, 60.0, 120.0]);
    let integrators = [
        Integrator::Exact,
        Integrator::Exact,
        Integrator::VelocityFirst,
        Integrator::PositionFirst,
    ];
    settings.integrator = pick(random, &integrators);
    settings
}

fn random_block(random: &mut fastrand::Rng, size: Vec2) -> Block {
    let at = Vec2::new(between(random, 0.0, size.x), between(random, 16.0, size.y));
    let by = Vec2::new(between(random, 2.0, 60.0), between(random, -40.0, 40.0));
    let rect = Shape::rect(Rect::new(at.x, at.y, by.x, by.y.abs()));
    let shapes = [
        rect,
        rect,
        Shape::ramp(at, at + by),
        Shape::ceiling_ramp(at, at + by),
        Shape::line(at, at + by),
    ];
    let materials = [
        Material::Solid,
        Material::Solid,
        Material::Solid,
        Material::OneWay,
        Material::Hazard,
        Material::Ladder,
    ];
    let plain = Surface::new();
    let surfaces =
        [plain, plain, plain, plain.spring(between(random, 10.0, 80.0)), plain.conveyor(-70.0)];
    Block::new(pick(random, &shapes), pick(random, &materials)).surface(pick(random, &surfaces))
}

fn random_level(random: &mut fastrand::Rng) -> Level {
    let (columns, rows) = (28, 14);
    let size = Vec2::new(columns as f64 * 16.0, rows as f64 * 16.0);
    let mut builder = WorldBuilder::new(columns, rows, Vec2::new(16.0, 16.0)).unwrap();
    let has_roof = random.bool();
    for column in 0..columns {
        builder.place(
            column,
            rows - 1,
            if random.u8(..12) > 0 { Tile::SOLID } else { Tile::EMPTY },
        );
        builder.place(column, 0, if has_roof { Tile::SOLID } else { Tile::EMPTY });
    }
    let tiles = [
        Tile::SOLID,
        Tile::SOLID,
        Tile::SOLID,
        Tile::ONE_WAY,
        Tile::LADDER,
        Tile::HAZARD,
        Tile::SLOPE_UP,
        Tile::SLOPE_DOWN,
    ];
    let kinds = random.usize(3..=tiles.len());
    for _ in 0..random.usize(6..24) {
        let (tile, column, row) =
            (pick(random, &tiles[..kinds]), random.usize(..columns), random.usize(1..rows));
        let (across, up) = pick(random, &[(1, 0), (1, 0), (0, 1), (1, 1)]);
        for step in 0..random.usize(1..5) {
            builder.place(
                (column + step * across).min(columns - 1),
                row.saturating_sub(step * up),
                tile,
            );
        }
    }
    for _ in 0..pick(random, &[0, 0, 3, 10]) {
        builder.add(random_block(random, size));
    }
    for _ in 0..pick(random, &[0, 0, 0, 0, 1, 2]) {
        let rect =
            Rect::new(between(random, 0.0, size.x), between(random, 60.0, size.y), 32.0, 8.0);
        let offset = Vec2::new(between(random, -80.0, 80.0), between(random, -80.0, 80.0));
        let platform = Platform::new(rect, between(random, 20.0, 200.0)).through(offset);
        let surface = random_block(random, size).surface;
        let material = pick(random, &[Material::Solid, Material::OneWay]);
        builder.add_platform(platform.material(material).surface(surface));
    }
    let mut level = Level::new("soak", builder.build().unwrap());
    let goal = Rect::new(between(random, 0.0, size.x), between(random, 0.0, size.y), 16.0, 16.0);
    level.goals.push(Place::new("goal", goal));
    level
}

/// Holds each button for a while, and mostly runs, as a player who tries for distance does.
fn next_input(random: &mut fastrand::Rng, last: Input) -> Input {
    let mut input = last;
    if random.u8(..25) == 0 {
        let steering =
            pick(random, &[Input::LEFT, Input::LEFT, Input::RIGHT, Input::RIGHT, Input::NONE]);
        input = input.with(Input::LEFT | Input::RIGHT, false) | steering;
    }
    for (button, presses, releases) in
        [(Input::JUMP, 6, 14), (Input::UP, 40, 20), (Input::DOWN, 90, 8), (Input::DASH, 30, 2)]
    {
        let is_held = input.holds(button);
        input = input
            .with(button, is_held != (random.u8(..if is_held { releases } else { presses }) == 0));
    }
    input
}

/// The column and the band of the middle of the feet.
fn feet_of(space: &Space, character: &Character) -> (Units, usize) {
    let body = analysis::body(character);
    ((body.left + body.right) / 2, space.bands_over((body.bottom, body.bottom)).start)
}

fn holds(space: &Space, cover: &Cover, character: &Character) -> bool {
    let (x, band) = feet_of(space, character);
    cover.visited[band].covers((x, x))
        && (!character.is_grounded() || cover.stood[band].covers((x, x)))
}

/// The bound on one hop from where a character stands or climbs, unless the flood gives up.
fn one_hop(bound: &Bound, from: &Character) -> Option<Cover> {
    let mut flood = Flood::new(bound.space.as_ref().unwrap(), bound.grain, bound.budget / 8);
    flood.start_at(from);
    flood.leave_next_hold();
    flood.fly_while(|launches| !launches.is_empty());
    flood.stop.is_none().then_some(flood.cover)
}

/// Each platform's path, with the bound on one flight from it unless that gives up.
fn rides(bound: &Bound) -> Vec<(Bounds, Option<Cover>)> {
    let space = bound.space.as_ref().unwrap();
    let ride = |platform: &Platform| {
        let (mut flood, range) = (Flood::new(space, bound.grain, bound.budget), platform.range());
        flood.ride(range.into());
        (range.into(), flood.stop.is_none().then_some(flood.cover))
    };
    space.level.world.platforms().iter().map(ride).collect()
}

/// The stretch of floor or ladder that the character is on, if it is on one.
fn hold_of(space: &Space, character: &Character) -> Option<(usize, Units, bool)> {
    let (x, band) = feet_of(space, character);
    let is_climbing = character.motor().activity() == Activity::Climbing;
    let stretches = if is_climbing { &space.band(band).ladder } else { &space.band(band).walks };
    let stretch =
        stretches.meeting((x, x)).next().filter(|_| is_climbing || character.is_grounded());
    stretch.map(|stretch| (band, stretch.0, is_climbing))
}

/// Sometimes, a body on the last lattice point of the first floor under `start`. From there a run
/// follows the very edge of the bound, where chance would never put it.
fn on_the_brink(space: &Space, start: &Character, random: &mut fastrand::Rng) -> Option<Character> {
    let (x, first) = feet_of(space, start);
    let (stretch, rows) = (first..space.len()).find_map(|band| {
        Some((space.band(band).walks.meeting((x, x)).next()?, space.rows(band)))
    })?;
    let feet = [pick(random, &[stretch.0, stretch.1]), rows.0].map(analysis::to_pixels);
    let mut level = space.level.clone();
    level.start = Some(Vec2::new(feet[0], feet[1]));
    level.spawn(space.profile).ok().filter(|_| random.bool())
}

/// Plays attempts from several starts. Returns the hops held to the close bound.
fn play(
    seed: u64,
    level: &Level,
    profile: &Profile,
    ticks: u64,
    random: &mut fastrand::Rng,
) -> u64 {
    let bound = Bound::new(
        level,
        profile,
        pick(random, &[Precision::Coarse, Precision::Coarse, Precision::Fine]),
    );
    let bound = Bound { budget: bound.budget.min(1_500_000), ..bound };
    let space = bound.space.as_ref().unwrap();
    let mut starting = level.clone();
    starting.start = Some(Vec2::new(between(random, 16.0, 430.0), between(random, 40.0, 200.0)));
    let Ok(start) = starting.spawn(profile) else { return 0 };
    let start = on_the_brink(space, &start, random).unwrap_or(start);
    let reach = bound.flood(&start);
    let (_, whole) = reach.proof.as_ref().unwrap();
    let (may_die, may_escape) = (reach.may_die(), bound.may_escape(&start));
    let loose =
        drift(space, reach.feet, Most::of(space, Air::of(&start).speed()), usize::MAX).unwrap();

    let fine = Bound { budget: bound.budget, ..Bound::new(level, profile, Precision::Fine) };
    let focus = Rect::new(between(random, 0.0, 440.0), 0.0, 8.0, 8.0);
    let focused = fine.focused(&start, &reach, &[focus]).and_then(|reach| reach.proof);

    let (mut hops, mut covers, mut hop) = (0, HashMap::new(), None);
    let (rides, mut ride) = (rides(&bound), None::<&Cover>);
    let (mut character, mut input) = (start, Input::NONE);
    for _ in 0..ticks {
        if let Some(outcome) = level.outcome(&character) {
            assert!(
                may_escape && (may_die || outcome == Outcome::Goal),
                "seed {seed}: {outcome:?}"
            );
            (character, hop, ride) = (start, None, None);
            if level.outcome(&start).is_some() {
                break;
            }
        }
        let before = character;
        input = next_input(random, input);
        let events = character.step(profile, &level.world, input);
        let failure = |bound| {
            format!("seed {seed} left {bound} by {input:?}, {events:?}\n{before:?}\n{character:?}")
        };
        assert!(holds(space, whole, &character), "{}", failure("the bound"));
        assert!(holds(space, &loose, &character), "{}", failure("the loose bound"));
        let is_in_focus = focused.iter().all(|(space, cover)| holds(space, cover, &character));
        assert!(is_in_focus, "{}", failure("the focused bound"));

        let hold = hold_of(space, &character);
        let body = analysis::body(&character);
        if let Some((_, cover)) = rides.iter().find(|(range, _)| range.grown(1, 1).overlaps(body)) {
            ride = cover.as_ref();
        } else if events.contains(hangtime::Event::Grab) {
            ride = None;
        } else if let Some(cover) = ride {
            assert!(holds(space, cover, &character), "{}", failure("the bound on one ride"));
            ride = ride.filter(|_| hold.is_none() && !events.contains(hangtime::Event::Spring));
            hops += u64::from(ride.is_none());
        }

        let hold = hold.filter(|_| rides.is_empty());
        let is_hopping = hold_of(space, &before).is_none();
        // A tick that grabs a ladder, or walks from one floor to another, belongs to the next hop.
        let changes_hold =
            events.contains(hangtime::Event::Grab) || (hold.is_some() && !is_hopping);
        if let Some(Some(cover)) = hop.and_then(|key| covers.get(&key)).filter(|_| !changes_hold) {
            let cover: &Cover = cover;
            assert!(holds(space, cover, &character), "{}", failure("the bound on one hop"));
            hops += u64::from(hold.is_some() || level.outcome(&character).is_some());
        }
        if let Some(key) = hold.filter(|_| level.outcome(&character).is_none()) {
            covers.entry(key).or_insert_with(|| one_hop(&bound, &character));
            hop = hold;
        } else if changes_hold || events.contains(hangtime::Event::Spring) {
            hop = None;
        }
    }
    hops
}

fn play_seed(seed: u64, ticks: u64) -> u64 {
    let mut random = fastrand::Rng::with_seed(seed);
    let (profile, level) =
        (random_settings(&mut random).compile().unwrap(), random_level(&mut random));
    play(seed, &level, &profile, ticks, &mut random)
}

#[test]
fn the_hang_that_a_slow_wall_slide_brings_back_stays_within_the_bound() {
    assert!(play_seed(3005, 100_000) > 0);
}

#[test]
fn climbing_onto_a_floor_under_a_hazard_stays_within_the_bound() {
    assert!(play_seed(102_452, 100_000) > 0);
}

#[test]
fn random_play_never_leaves_the_bound() {
    let number = |name| std::env::var(name).ok().map(|text| text.parse::<u64>().expect(name));
    let wanted = number("HANGTIME_SOAK_HOPS").unwrap_or(QUICK_HOPS);
    let (mut hops, mut seed) = (0, number("HANGTIME_SOAK_SEED").unwrap_or(0));
    // Bounds cost far more than ticks, so a long soak plays each level for longer.
    let ticks = (wanted / 30).clamp(15_000, 100_000);
    while hops < wanted {
        hops += play_seed(seed, ticks);
        seed += 1;
        if seed % 500 == 0 {
            println!("{hops} hops, up to seed {seed}");
        }
    }
    println!("{hops} hops stayed within the bound, up to seed {seed}");
}
