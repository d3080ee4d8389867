//! The finest bound against play that is made to defeat it: out from under an overhang and back.

use hangtime::settings::{BodySettings, CrouchSettings, JumpSettings, RunSettings};
use hangtime::{
    Block, Character, Input, Integrator, Level, Material, Place, Profile, Rect, Settings, Side,
    Vec2, WorldBuilder,
};

use crate::bound::reach::{Bound, Precision};

const FLOOR: f64 = 320.0;
const WIDTH: f64 = 640.0;
/// The floor ends here, in the middle of the level.
const EDGE: f64 = WIDTH / 2.0;

const INTEGRATORS: [Integrator; 4] = [
    Integrator::Exact,
    Integrator::VelocityFirst,
    Integrator::PositionFirst,
    Integrator::GodotTemplate,
];

/// A shelf over the whole floor, with the goal on it and a wall across from its rim.
struct Overhang {
    side: Side,
    rise: f64,
    room: f64,
    profile: Profile,
}

impl Overhang {
    fn random(seed: u64) -> Self {
        let mut rng = fastrand::Rng::with_seed(seed);
        let mut between = |low: f64, high: f64| low + rng.f64() * (high - low);
        let jump = JumpSettings::new().height(68.0).time_to_apex(0.4).release_gravity(3.0);
        let run = RunSettings::new().speed(160.0).time_to_speed(between(0.2, 0.5));
        let run = run.air_time_to_speed(between(0.5, 1.0));
        let settings = Settings::new()
            .integrator(INTEGRATORS[seed as usize % INTEGRATORS.len()])
            .body(BodySettings::new().width(12.0).height(14.0))
            .crouch(CrouchSettings::new().height(8.0))
            .jump(
                jump.coyote_time(between(0.0, 0.12)).corner_correction(between(-2.0, 5.0).max(0.0)),
            )
            .run(if seed.is_multiple_of(3) {
                run.friction(0.92).air_friction(0.99)
            } else {
                run.time_to_stop(0.5).air_time_to_stop(1.0)
            });
        let (rise, room) = (between(46.0, 62.0), between(12.5, 40.0));
        let side = if rng.bool() { Side::Right } else { Side::Left };
        Self { side, rise, room, profile: settings.compile().unwrap() }
    }

    /// The level in which the shelf juts this far past the floor's edge.
    fn level(&self, depth: f64) -> Level {
        let across = |from: f64, to: f64, top: f64, height: f64| {
            let left = if self.side == Side::Right { from } else { WIDTH - to };
            Rect::new(left, top, to - from, height)
        };
        let (rim, top) = (EDGE + depth, FLOOR - self.rise);
        let mut builder = WorldBuilder::new(40, 24, Vec2::new(16.0, 16.0)).unwrap();
        for solid in [
            across(0.0, EDGE, FLOOR, 64.0),
            across(0.0, rim, top, 16.0),
            across(rim + self.room, WIDTH, 0.0, 384.0),
        ] {
            builder.add(Block::new(solid, Material::Solid));
        }
        let mut level = Level::new("overhang", builder.build().unwrap());
        level.start = Some(Vec2::new(EDGE - 120.0 * self.side.sign(), FLOOR));
        level.goals.push(Place::new("goal", across(16.0, 32.0, top - 16.0, 16.0)));
        level
    }

    fn is_allowed(&self, depth: f64, precision: Precision) -> bool {
        let level = self.level(depth);
        let start = level.spawn(&self.profile).unwrap();
        let reach = Bound::new(&level, &self.profile, precision).reach_from(&start);
        reach.may_touch(level.goals[0].area)
    }

    /// The least depth that the finest bound rules out, to a tenth of a pixel.
    fn least_ruled_out(&self) -> f64 {
        let (mut allowed, mut ruled_out) = (0.0, 60.0);
        while ruled_out - allowed > 0.1 {
            let depth = (allowed + ruled_out) / 2.0;
            *if self.is_allowed(depth, Precision::Finest) {
                &mut allowed
            } else {
                &mut ruled_out
            } = depth;
        }
        ruled_out
    }

    /// Whether some run that turns on one tick and jumps on another ends on the shelf.
    fn is_climbed(&self, depth: f64) -> bool {
        let mut level = self.level(depth);
        let out = if self.side == Side::Right { Input::RIGHT } else { Input::LEFT };
        (0..6).any(|nudge| {
            let run_up = 120.0 + 0.45 * f64::from(nudge);
            level.start = Some(Vec2::new(EDGE - run_up * self.side.sign(), FLOOR));
            let mut body = level.spawn(&self.profile).unwrap();
            (0..80).any(|_| {
                body.step(&self.profile, &level.world, out);
                let is_near = (EDGE - body.position().x) * self.side.sign() < 60.0;
                is_near && (0..30).any(|delay| self.hooks(&level, body, out, delay))
            })
        })
    }

    /// Tries turning now and jumping `delay` ticks later, and the other way round.
    fn hooks(&self, level: &Level, from: Character, out: Input, delay: u32) -> bool {
        let back = (Input::LEFT | Input::RIGHT).with(out, false);
        [(0, delay), (delay, 0)].into_iter().any(|(turn, jump)| {
            let mut body = from;
            (0..delay + 60).any(|tick| {
                let input = if tick < turn { out } else { back }.with(Input::JUMP, tick >= jump);
                body.step(&self.profile, &level.world, input);
                body.is_grounded() && body.position().y < FLOOR
            })
        })
    }
}

#[test]
fn an_overhang_is_ruled_out_just_past_the_deepest_that_a_heavy_body_gets_round() {
    let (mut tight, mut closer_than_fine) = (0, 0);
    for seed in 0..12 {
        let overhang = Overhang::random(seed);
        let depth = overhang.least_ruled_out();
        assert!(!overhang.is_climbed(depth), "seed {seed}: a false proof at {depth}");
        // The plays that are tried are not always the best, but mostly they are.
        tight += u32::from(overhang.is_climbed(depth - 0.5));
        closer_than_fine += u32::from(overhang.is_allowed(depth + 2.0, Precision::Fine));
    }
    assert!(tight >= 8 && closer_than_fine >= 10, "{tight} and {closer_than_fine}");
}

#[test]
fn a_crawlspace_stays_open_to_a_body_that_crouches() {
    let overhang = Overhang::random(0);
    for (gap, is_open) in [(7.9, false), (8.0, true), (13.9, true)] {
        let mut builder = WorldBuilder::new(40, 24, Vec2::new(16.0, 16.0)).unwrap();
        builder.add(Block::new(Rect::new(0.0, FLOOR, WIDTH, 64.0), Material::Solid));
        builder.add(Block::new(Rect::new(200.0, 0.0, 64.0, FLOOR - gap), Material::Solid));
        let mut level = Level::new("crawlspace", builder.build().unwrap());
        level.start = Some(Vec2::new(24.0, FLOOR));
        let start = level.spawn(&overhang.profile).unwrap();
        let reach = Bound::new(&level, &overhang.profile, Precision::Finest).reach_from(&start);
        assert_eq!(reach.may_touch(Rect::new(400.0, FLOOR - 16.0, 16.0, 16.0)), is_open, "{gap}");
    }
}
