//! The quick paths for plain tiles must give the same bits as the general search.

use hangtime::settings::{BodySettings, CrouchSettings};
use hangtime::{
    Block, Character, Commands, Input, Material, Platform, Preset, Profile, Rect, Shape, Tile,
    Vec2, WorldBuilder,
};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

const COLUMNS: usize = 23;
const ROWS: usize = 13;

/// Places are in tiles, on a grid of quarters, so that many of them lie on cells' edges.
#[derive(Debug)]
struct Layout {
    tile_size: Vec2,
    origin: Vec2,
    tiles: Vec<Tile>,
    lines: Vec<([Vec2; 2], Material)>,
    lift: Option<[Vec2; 2]>,
}

fn place() -> impl Strategy<Value = Vec2> {
    (-2..4 * COLUMNS as i32 + 2, -2..4 * ROWS as i32)
        .prop_map(|(x, y)| Vec2::new(x.into(), y.into()) / 4.0)
}

fn layout() -> impl Strategy<Value = Layout> {
    let others = vec![Tile::ONE_WAY, Tile::LADDER, Tile::HAZARD, Tile::SLOPE_UP, Tile::SLOPE_DOWN];
    let tile = prop_oneof![30 => Just(Tile::EMPTY), 6 => Just(Tile::SOLID), 1 => select(others)];
    let material = select(vec![Material::Solid, Material::OneWay, Material::Hazard]);
    let line = (place(), select(vec![[2.0, 0.0], [0.0, 2.0], [2.0, 1.0]]))
        .prop_map(|(from, along)| [from, from + along.into()]);
    (
        select(vec![[16.0, 16.0], [1.0, 1.0], [21.3, 9.7]]).prop_map_into(),
        select(vec![[0.0, 0.0], [-300.25, 77.1]]).prop_map_into(),
        vec(tile, COLUMNS * (ROWS - 1)),
        vec((line, material), 0..4),
        prop::option::weighted(0.3, [place(), place()]),
    )
        .prop_map(|(tile_size, origin, tiles, lines, lift)| Layout {
            tile_size,
            origin,
            tiles,
            lines,
            lift,
        })
}

impl Layout {
    fn pixels(&self, tiles: Vec2) -> Vec2 {
        self.origin + Vec2::new(tiles.x * self.tile_size.x, tiles.y * self.tile_size.y)
    }

    fn builder(&self) -> WorldBuilder {
        let mut builder = WorldBuilder::new(COLUMNS, ROWS, self.tile_size).unwrap();
        builder.origin(self.origin);
        for (cell, &tile) in self.tiles.iter().chain(&[Tile::SOLID; COLUMNS]).enumerate() {
            builder.place(cell % COLUMNS, cell / COLUMNS, tile);
        }
        for &([from, to], material) in &self.lines {
            builder.add(Block::new(Shape::line(self.pixels(from), self.pixels(to)), material));
        }
        if let Some([from, to]) = self.lift.map(|ends| ends.map(|end| self.pixels(end))) {
            let Vec2 { x: width, y: height } = self.tile_size;
            let lift = Platform::new(Rect::new(from.x, from.y, 2.0 * width, height), 4.0 * width);
            builder.add_platform(lift.through(to - from));
        }
        builder
    }

    fn profile(&self, preset: Preset, [width, height]: [f64; 2]) -> Profile {
        let (width, height) = (width * self.tile_size.x, height * self.tile_size.y);
        let settings = preset.settings(self.tile_size);
        let settings = settings.body(BodySettings::new().width(width).height(height));
        settings.crouch(CrouchSettings::new().height(height / 2.0)).compile().unwrap()
    }
}

/// Some ticks of the same buttons, which may begin with a shove in tiles a second.
fn stretch() -> impl Strategy<Value = (usize, Input, Option<[f64; 2]>)> {
    let hold = |input, (_, button)| input | button;
    let input = prop::sample::subsequence(Input::BUTTONS, 0..3)
        .prop_map(move |buttons| buttons.into_iter().fold(Input::NONE, hold));
    (1..25_usize, input, prop::option::weighted(0.1, [-400.0..400.0, -400.0..60.0]))
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 600,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_world_with_no_plain_cell_plays_the_same(
        layout in layout(),
        preset in select(Preset::ALL),
        body in select(vec![[0.75, 0.875], [1.0, 1.0], [0.8, 1.75], [4.5, 2.0]]),
        start in place(),
        stretches in vec(stretch(), 40),
    ) {
        // This platform never leaves its far corner, but no cell on its path counts as plain.
        let parked = Platform::new(Rect::new(-1e6, -1e6, 1.0, 1.0), 0.0);
        let [quick, general] = [parked.clone(), parked.through(Vec2::new(2e6, 2e6))].map(|parked| {
            let mut builder = layout.builder();
            builder.add_platform(parked);
            builder.build().unwrap()
        });
        let profile = layout.profile(preset, body);
        let mut a = Character::new(&profile, &quick, layout.pixels(start));
        let mut b = Character::new(&profile, &general, layout.pixels(start));
        for (ticks, input, mut shove) in stretches {
            for _ in 0..ticks {
                let [side, up] = shove.take().unwrap_or_default();
                let Vec2 { x: across, y: down } = layout.tile_size;
                let commands = Commands::NONE.impulse(side * across, up * down);
                let events = a.step_with(&profile, &quick, input, &commands);
                prop_assert_eq!(events, b.step_with(&profile, &general, input, &commands));
                prop_assert_eq!(a.to_bytes(), b.to_bytes(), "{:?} and {:?}", a, b);
            }
        }
    }
}
