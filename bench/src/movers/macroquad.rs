//! macroquad-platformer: a move along each axis and a probe for the ground, as in its example.

use macroquad::math::vec2;
use macroquad_platformer::{Actor, Tile, World};

use super::Mover;
use super::rules::Runner;
use crate::scene::{BODY, Buttons, COLUMNS, Scene, TILE};

pub struct Macroquad(World);

impl Macroquad {
    pub fn new(scene: &Scene) -> Self {
        let tile =
            |(column, row)| if scene.is_solid(column, row) { Tile::Solid } else { Tile::Empty };
        let mut world = World::new();
        world.add_static_tiled_layer(Scene::cells().map(tile).collect(), TILE, TILE, COLUMNS, 1);
        Self(world)
    }
}

impl Mover for Macroquad {
    type Character = (Actor, Runner);

    fn spawn(&mut self, _: usize, [x, y]: [f32; 2]) -> Self::Character {
        let [width, height] = BODY;
        let corner = vec2(x - width / 2.0, y - height);
        (self.0.add_actor(corner, width as i32, height as i32), Runner::default())
    }

    fn step(&mut self, (actor, runner): &mut Self::Character, buttons: Buttons) -> bool {
        let (world, actor) = (&mut self.0, *actor);
        let [dx, dy] = runner.wish(buttons);
        if !world.move_h(actor, dx) {
            runner.vx = 0.0;
        }
        // On the ground, withholding gravity spares it a move that is sure to be blocked.
        if (runner.grounded && dy > 0.0) || !world.move_v(actor, dy) {
            runner.vy = 0.0;
        }
        runner.grounded = world.collide_check(actor, world.actor_pos(actor) + vec2(0.0, 1.0));
        runner.grounded
    }
}
