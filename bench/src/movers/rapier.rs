//! Rapier's kinematic character controller. Its physics step is not charged to it.

use std::fmt;

use rapier2d::control::KinematicCharacterController;
use rapier2d::prelude::*;

use super::Mover;
use super::rules::Runner;
use crate::scene::{BODY, Buttons, Scene, TICK_RATE, TILE};

/// One of the ways in which a game could use the controller on tiles.
#[derive(Clone, Copy)]
pub struct Setup {
    shapes: Shapes,
    pixels_per_unit: f32,
    tweak: Tweak,
}

#[derive(Clone, Copy, Debug)]
enum Shapes {
    MergedCuboids,
    CuboidPerTile,
    Voxels,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Tweak {
    Defaults,
    NoSnap,
    NoGravityOnGround,
    Nudge,
    NudgeWithoutSnap,
}

impl Setup {
    pub fn all() -> Vec<Self> {
        use Tweak::*;
        let mut all = Vec::new();
        for shapes in [Shapes::MergedCuboids, Shapes::CuboidPerTile, Shapes::Voxels] {
            for pixels_per_unit in [1.0, TILE] {
                let tweaks = [Defaults, NoSnap, NoGravityOnGround, Nudge, NudgeWithoutSnap];
                all.extend(tweaks.map(|tweak| Self { shapes, pixels_per_unit, tweak }));
            }
        }
        all
    }

    fn controller(self) -> KinematicCharacterController {
        let mut controller = KinematicCharacterController { up: -Vector::Y, ..Default::default() };
        if matches!(self.tweak, Tweak::NoSnap | Tweak::NudgeWithoutSnap) {
            controller.snap_to_ground = None;
        }
        if matches!(self.tweak, Tweak::Nudge | Tweak::NudgeWithoutSnap) {
            controller.normal_nudge_factor = 0.05 / self.pixels_per_unit;
        }
        controller
    }

    fn colliders(self, scene: &Scene) -> Vec<ColliderBuilder> {
        let tile = TILE / self.pixels_per_unit;
        let cuboid = |block: [usize; 4]| {
            let [x, y, width, height] = block.map(|tiles| tiles as f32 * tile);
            ColliderBuilder::cuboid(width / 2.0, height / 2.0)
                .translation(Vector::new(x + width / 2.0, y + height / 2.0))
        };
        let cells = scene.solid_cells();
        match self.shapes {
            Shapes::MergedCuboids => scene.merged_blocks().into_iter().map(cuboid).collect(),
            Shapes::CuboidPerTile => cells.map(|(x, y)| cuboid([x, y, 1, 1])).collect(),
            Shapes::Voxels => {
                let voxels: Vec<_> = cells.map(|(x, y)| IVector::new(x as i32, y as i32)).collect();
                vec![ColliderBuilder::voxels(Vector::splat(tile), &voxels)]
            }
        }
    }
}

impl fmt::Display for Setup {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{:?}, {} px a unit, {:?}", self.shapes, self.pixels_per_unit, self.tweak)
    }
}

pub struct Rapier {
    setup: Setup,
    world: PhysicsWorld,
    controller: KinematicCharacterController,
    body: Cuboid,
}

impl Rapier {
    pub fn new(scene: &Scene, setup: Setup) -> Self {
        let mut world = PhysicsWorld::new();
        for collider in setup.colliders(scene) {
            world.insert_collider(collider, None);
        }
        world.step(); // Builds the tree that queries use.
        let body = Cuboid::new(Vector::from(BODY) / 2.0 / setup.pixels_per_unit);
        Self { setup, world, controller: setup.controller(), body }
    }
}

impl Mover for Rapier {
    /// The body's centre, in Rapier's units.
    type Character = (Vector, Runner);

    fn spawn(&mut self, _: usize, [x, y]: [f32; 2]) -> Self::Character {
        (Vector::new(x, y - BODY[1] / 2.0) / self.setup.pixels_per_unit, Runner::default())
    }

    fn step(&mut self, (centre, runner): &mut Self::Character, buttons: Buttons) -> bool {
        let mut wish = Vector::from(runner.wish(buttons)) / self.setup.pixels_per_unit;
        if self.setup.tweak == Tweak::NoGravityOnGround && runner.grounded {
            wish.y = wish.y.min(0.0);
        }
        let moved = self.controller.move_shape(
            1.0 / TICK_RATE,
            &self.world.query_pipeline(),
            &self.body,
            &Pose::from_translation(*centre),
            wish,
            |collision| {
                let normal = collision.hit.normal1;
                if normal.x * runner.vx < -0.9 * runner.vx.abs() {
                    runner.vx = 0.0;
                }
                if normal.y > 0.9 {
                    runner.vy = runner.vy.max(0.0);
                }
            },
        );
        *centre += moved.translation;
        runner.grounded = moved.grounded && runner.vy >= 0.0;
        if runner.grounded {
            runner.vy = 0.0;
        }
        runner.grounded
    }
}
