//! hangtime's motor on Rapier's collision, walking round a planet.
//! Run it with `cargo xtask examples rapier-planet`.
//!
//! The motor knows only "right" and "up". Here both turn as the walker goes round.

use std::collections::VecDeque;

use hangtime::{Clock, Contacts, Input, Motor, Preset, Profile, Side, Vec2};
use macroquad::color::{Color, DARKGREEN, GRAY, SKYBLUE, WHITE};
use macroquad::prelude as mq;
use rapier2d::control::{CharacterLength, KinematicCharacterController};
use rapier2d::prelude::*;

// In pixels, with y down and the planet's centre at the origin.
const PLANET_RADIUS: f32 = 170.0;
const WALKER_RADIUS: f32 = 10.0;
/// Each block's angle round the planet, height of its centre, half width and half height.
const BLOCKS: [[f32; 4]; 3] =
    [[0.9, 10.0, 18.0, 22.0], [2.6, 60.0, 40.0, 6.0], [4.4, 0.0, 30.0, 20.0]];

/// How far a normal must lean toward the head or a side to be a ceiling or a wall.
const FACING: f32 = 0.7;

struct Walker {
    motor: Motor,
    centre: Vector,
}

impl Walker {
    /// The motor plans, Rapier moves, and the motor hears what was touched.
    fn step(&mut self, profile: &Profile, physics: &PhysicsWorld, input: Input) {
        let up = self.centre.normalize();
        let right = up.perp();
        let plan = self.motor.plan(profile, input);
        let wish = plan.displacement(to_hangtime(right), to_hangtime(up));

        let controller = KinematicCharacterController {
            up,
            // The ground curves away under a walker, but a jump must be free to leave it.
            snap_to_ground: plan.is_grounded().then_some(CharacterLength::Absolute(2.0)),
            ..Default::default()
        };
        let (mut ceiling, mut wall) = (false, None);
        let moved = controller.move_shape(
            1.0 / profile.tick_rate() as f32,
            &physics.query_pipeline(),
            &Ball::new(WALKER_RADIUS),
            &Pose::from_translation(self.centre),
            Vector::new(wish.x as f32, wish.y as f32),
            |collision| {
                let normal = collision.hit.normal1;
                ceiling |= normal.dot(up) < -FACING;
                if normal.dot(right).abs() > FACING {
                    wall = Some(if normal.dot(right) < 0.0 { Side::Right } else { Side::Left });
                }
            },
        );
        self.centre += moved.translation;
        self.motor.resolve(profile, &plan, &Contacts::new(moved.grounded, ceiling, wall));
    }
}

fn to_hangtime(vector: Vector) -> Vec2 {
    vector.as_dvec2().to_array().into()
}

fn block_centre(angle: f32, height: f32) -> Vector {
    Vector::from_angle(angle).rotate(-Vector::Y) * (PLANET_RADIUS + height)
}

fn planet() -> PhysicsWorld {
    let mut physics = PhysicsWorld::new();
    physics.insert_collider(ColliderBuilder::ball(PLANET_RADIUS), None);
    for [angle, height, half_width, half_height] in BLOCKS {
        let block = ColliderBuilder::cuboid(half_width, half_height).rotation(angle);
        physics.insert_collider(block.translation(block_centre(angle, height)), None);
    }
    physics.step(); // Builds the tree that queries use.
    physics
}

#[macroquad::main("hangtime on Rapier")]
async fn main() {
    let profile = Preset::Balanced.settings(Vec2::new(22.0, 22.0)).compile().expect("a preset");
    let physics = planet();
    let mut clock = Clock::new(profile.tick_rate());
    let mut walker = Walker { motor: Motor::new(), centre: block_centre(0.0, 40.0) };
    let mut trail = VecDeque::from(vec![walker.centre; 400]);

    loop {
        let held = Input::NONE
            .with(Input::LEFT, mq::is_key_down(mq::KeyCode::Left))
            .with(Input::RIGHT, mq::is_key_down(mq::KeyCode::Right))
            .with(Input::JUMP, mq::is_key_down(mq::KeyCode::Space));
        clock.frame(mq::get_frame_time().into(), held);
        while let Some(input) = clock.tick() {
            walker.step(&profile, &physics, input);
            trail.pop_back();
            trail.push_front(walker.centre);
        }
        draw(&trail, trail[1].lerp(trail[0], clock.blend() as f32));
        let status = format!("Arrows run, Space jumps   {:?}", walker.motor.activity());
        mq::draw_text(&status, 12.0, 28.0, 24.0, WHITE);
        mq::next_frame().await;
    }
}

fn draw(trail: &VecDeque<Vector>, walker: Vector) {
    let middle = Vector::new(mq::screen_width(), mq::screen_height()) / 2.0;
    let disc = |at: Vector, radius, colour| {
        mq::draw_poly(middle.x + at.x, middle.y + at.y, 64, radius, 0.0, colour);
    };
    mq::clear_background(Color::from_hex(0x1b2233));
    for [rotation, height, half_width, half_height] in BLOCKS {
        let at = middle + block_centre(rotation, height);
        let style = mq::DrawRectangleParams { offset: mq::vec2(0.5, 0.5), rotation, color: GRAY };
        mq::draw_rectangle_ex(at.x, at.y, 2.0 * half_width, 2.0 * half_height, style);
    }
    disc(Vector::ZERO, PLANET_RADIUS, DARKGREEN);
    trail.iter().for_each(|&at| disc(at, 1.0, SKYBLUE));
    disc(walker, WALKER_RADIUS, WHITE);
}
