//! A closed room with every kind of tile, free shape, surface and moving platform.

use hangtime::{Block, Material, Platform, Rect, Shape, Surface, Tile, Vec2, World, WorldBuilder};

use crate::game::Edition;

const TILE: f64 = 16.0;

/// Beside a text grid's symbols: `i` ice, `s` sand, `>` a conveyor and `*` a spring.
const MAP: [&str; 18] = [
    r"################################################",
    r"#..............................................#",
    r"#..............................................#",
    r"#..............................................#",
    r"#...###H###.....====....................##H##..#",
    r"#......H..................................H....#",
    r"#......H........====......................H....#",
    r"#......H..................................H....#",
    r"#..=====H==..iiiiiiii..>>>>>>.............H....#",
    r"#.......H................................===...#",
    r"#.......H......................................#",
    r"#.......H......................................#",
    r"#.#.#...H.......................#.#............#",
    r"#.......H...../##\.............................#",
    r"#.......H..../####\............................#",
    r"#.......H.../######\.^.........................#",
    r"#####*#################sss####################*#",
    r"################################################",
];

/// Where lives begin: the middle of the feet, in pixels.
pub const STARTS: [[f64; 2]; 10] = [
    [40.0, 256.0],
    [120.0, 64.0],
    [136.0, 256.0],
    [248.0, 208.0],
    [288.0, 64.0],
    [400.0, 128.0],
    [400.0, 256.0],
    [530.0, 100.0],
    [600.0, 200.0],
    [690.0, 256.0],
];

pub fn world(edition: Edition) -> World {
    let mut builder =
        WorldBuilder::new(MAP[0].len(), MAP.len(), Vec2::new(TILE, TILE)).expect("the map fits");
    place_tiles(&mut builder);
    add_shapes(&mut builder);
    add_platforms(&mut builder);
    if edition == Edition::Second {
        add_later_shapes(&mut builder);
    }
    builder.build().expect("the level is valid")
}

fn place_tiles(builder: &mut WorldBuilder) {
    let plain = Surface::new();
    let cell = Block::new(Rect::new(0.0, 0.0, TILE, TILE), Material::Solid);
    for (row, line) in MAP.iter().enumerate() {
        for (column, symbol) in line.chars().enumerate() {
            let tile = match symbol {
                '#' => Tile::SOLID,
                '=' => Tile::ONE_WAY,
                '/' => Tile::SLOPE_UP,
                '\\' => Tile::SLOPE_DOWN,
                'H' => Tile::LADDER,
                '^' => Tile::HAZARD,
                'i' => builder.define_tile(&[cell.surface(plain.friction(0.98).traction(0.2))]),
                's' => builder.define_tile(&[cell.surface(plain.friction(0.7))]),
                '>' => builder.define_tile(&[cell.surface(plain.conveyor(47.3))]),
                '*' => builder.define_tile(&[cell.surface(plain.spring(130.0))]),
                _ => Tile::EMPTY,
            };
            builder.place(column, row, tile);
        }
    }
}

fn add_shapes(builder: &mut WorldBuilder) {
    let at = Vec2::new;
    let solids = [
        // A gentle hill with a face too steep to walk, a sloping roof and a low step.
        Shape::ramp(at(540.3, 256.0), at(630.0, 224.7)),
        Shape::ramp(at(630.0, 224.7), at(645.1, 256.0)),
        Shape::ceiling_ramp(at(570.0, 160.2), at(640.5, 185.0)),
        Shape::rect(Rect::new(432.7, 252.9, 30.0, 3.1)),
    ];
    for shape in solids {
        builder.add(Block::new(shape, Material::Solid));
    }
    builder.add(Block::new(Shape::line(at(330.0, 90.5), at(410.0, 61.25)), Material::OneWay));
}

/// A floor across a ladder, a smooth wall, and a conveyor that is faster than a run.
fn add_later_shapes(builder: &mut WorldBuilder) {
    let solids = [
        (Rect::new(112.0, 225.5, 48.0, 6.3), Surface::new()),
        (Rect::new(730.0, 150.0, 9.0, 106.0), Surface::new().smooth(true)),
        (Rect::new(386.0, 128.0, 80.0, 5.0), Surface::new().conveyor(-211.0)),
    ];
    for (rect, surface) in solids {
        builder.add(Block::new(rect, Material::Solid).surface(surface));
    }
}

fn add_platforms(builder: &mut WorldBuilder) {
    let at = Vec2::new;
    let lift = Platform::new(Rect::new(484.0, 170.0, 90.0, 8.0), 53.7).through(at(0.0, -55.0));
    let press = Platform::new(Rect::new(376.0, 170.0, 44.0, 20.0), 61.0).through(at(0.0, 62.0));
    let ram = Platform::new(Rect::new(660.0, 226.0, 14.0, 30.0), 37.0).through(at(50.0, 0.0));
    let ferry = Platform::new(Rect::new(200.0, 180.0, 48.0, 4.0), 44.4)
        .through(at(90.0, -13.0))
        .through(at(31.0, 17.0))
        .looped(true)
        .material(Material::OneWay);
    for platform in [lift.pause(0.3), press.pause(0.5), ram, ferry] {
        builder.add_platform(platform);
    }
}
