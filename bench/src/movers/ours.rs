//! hangtime's whole character step, with aids and events that the peers' rules do without.

use hangtime::settings::{BodySettings, JumpSettings, RunSettings};
use hangtime::{
    Block, Character, Input, Material, Profile, Rect, Settings, Shape, Tile, Vec2, World,
    WorldBuilder,
};

use super::{Mover, rules};
use crate::scene::{BODY, Buttons, COLUMNS, ROWS, Scene, TICK_RATE, TILE};

pub const STATE_BYTES: usize = size_of::<Character>();

pub struct Hangtime {
    profile: Profile,
    world: World,
    /// The column and row at which each room that is in use begins.
    rooms: Vec<(usize, usize)>,
}

impl Hangtime {
    /// A level of `copies` by `copies` rooms. The characters are dealt out among them all, and
    /// make the same moves as in one.
    pub fn new(scene: &Scene, copies: usize) -> Self {
        let corner = |room| (room % copies * COLUMNS, room / copies * ROWS);
        let rooms: Vec<_> = (0..copies * copies).map(corner).collect();
        let mut builder = empty_level(copies);
        for (left, top) in &rooms {
            for (column, row) in scene.solid_cells() {
                builder.place(left + column, top + row, Tile::SOLID);
            }
        }
        Self { profile: profile(), world: builder.build().expect("the level is valid"), rooms }
    }

    /// One room, made of free boxes in place of tiles.
    pub fn on_boxes(scene: &Scene) -> Self {
        let mut builder = empty_level(1);
        for block in scene.merged_blocks() {
            let [left, top, width, height] = block.map(|tiles| tiles as f64 * f64::from(TILE));
            builder.add(Block::new(Rect::new(left, top, width, height), Material::Solid));
        }
        Self::in_one_room(builder)
    }

    /// One room as a drawn tileset has it: every tile that a body can touch is a slope or fills
    /// only part of its cell.
    pub fn on_shaped_tiles(scene: &Scene) -> Self {
        let mut builder = empty_level(1);
        for (column, row) in scene.solid_cells() {
            let shapes = Shape::polygon(&outline(scene, column, row));
            let blocks = shapes.into_iter().map(|shape| Block::new(shape, Material::Solid));
            let tile = builder.define_tile(&blocks.collect::<Vec<_>>());
            builder.place(column, row, tile);
        }
        Self::in_one_room(builder)
    }

    fn in_one_room(builder: WorldBuilder) -> Self {
        let world = builder.build().expect("the level is valid");
        Self { profile: profile(), world, rooms: vec![(0, 0)] }
    }

    /// Keeps every character in the room that is furthest from the origin.
    pub fn in_last_room(mut self) -> Self {
        self.rooms.drain(..self.rooms.len() - 1);
        self
    }
}

/// The corners of a solid cell's tile. It stands back from each side that borders the air, and a
/// step that is one tile high is a slope of 45°, which begins in the cell below.
fn outline(scene: &Scene, column: usize, row: usize) -> Vec<Vec2> {
    const INSET: f64 = 2.0;
    let size = f64::from(TILE);
    let is_open = |across: isize, down: isize| {
        let (column, row) = (column.wrapping_add_signed(across), row.wrapping_add_signed(down));
        column < COLUMNS && row < ROWS && !scene.is_solid(column, row)
    };
    let is_step = |side, down| {
        !is_open(0, down) && is_open(0, down - 1) && is_open(side, down) && !is_open(side, down + 1)
    };
    let ramp = vec![[INSET, size], [size, INSET], [size, size]];
    let under_ramp = vec![[0.0, INSET], [INSET, 0.0], [size, 0.0], [size, size], [0.0, size]];
    for (down, corners) in [(0, ramp), (-1, under_ramp)] {
        if let Some(side) = [-1, 1].into_iter().find(|&side| is_step(side, down)) {
            let facing = |[x, y]: [f64; 2]| Vec2::new(if side < 0 { x } else { size - x }, y);
            return corners.into_iter().map(facing).collect();
        }
    }
    let inset = |across, down| if is_open(across, down) { INSET } else { 0.0 };
    let (left, right) = (inset(-1, 0), size - inset(1, 0));
    let (top, bottom) = (inset(0, -1), size - inset(0, 1));
    [[left, top], [right, top], [right, bottom], [left, bottom]].map(Vec2::from).into()
}

fn empty_level(copies: usize) -> WorldBuilder {
    let tile_size = Vec2::new(TILE.into(), TILE.into());
    WorldBuilder::new(copies * COLUMNS, copies * ROWS, tile_size).expect("the grid fits")
}

fn profile() -> Profile {
    let jump = JumpSettings::new()
        .speed(rules::JUMP_SPEED.into())
        .gravity(rules::GRAVITY.into())
        .max_fall_speed(rules::MAX_FALL_SPEED.into())
        .release_speed(rules::RELEASE_SPEED.into())
        .coyote_time(0.1)
        .buffer_time(0.1);
    let run = RunSettings::new()
        .speed(rules::RUN_SPEED.into())
        .time_to_speed(rules::TIME_TO_SPEED.into())
        .time_to_stop(rules::TIME_TO_SPEED.into());
    let body = BodySettings::new().width(BODY[0].into()).height(BODY[1].into());
    let settings = Settings::new().tick_rate(TICK_RATE.into()).body(body).jump(jump).run(run);
    settings.compile().expect("the tuning is valid")
}

impl Mover for Hangtime {
    type Character = Character;

    fn spawn(&mut self, index: usize, [x, y]: [f32; 2]) -> Character {
        let (left, top) = self.rooms[index % self.rooms.len()];
        let corner = Vec2::new(left as f64, top as f64) * TILE.into();
        Character::new(&self.profile, &self.world, corner + Vec2::new(x.into(), y.into()))
    }

    fn step(&mut self, character: &mut Character, buttons: Buttons) -> bool {
        let input = Input::NONE
            .with(Input::LEFT, buttons.direction < 0)
            .with(Input::RIGHT, buttons.direction > 0)
            .with(Input::JUMP, buttons.jump);
        std::hint::black_box(character.step(&self.profile, &self.world, input));
        character.is_grounded()
    }
}
