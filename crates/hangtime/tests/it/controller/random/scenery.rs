//! Random worlds, which can be laid out mirrored, shifted or cut into other pieces.

use hangtime::{Block, Material, Platform, Rect, Shape, Surface, Tile, Vec2, World, WorldBuilder};

use super::Random;

const COLUMNS: usize = 24;
const ROWS: usize = 16;

/// One way to lay out the same scenery.
#[derive(Clone, Copy, Default)]
pub struct Layout {
    pub is_mirrored: bool,
    /// In whole tiles.
    pub shift: Vec2,
    /// Merges each run of solid tiles into one box, and splits each free solid in two.
    pub is_recut: bool,
}

impl Layout {
    /// Where right has gone: 1 or -1.
    pub fn right(self) -> f64 {
        if self.is_mirrored { -1.0 } else { 1.0 }
    }
}

#[derive(Clone, Copy)]
enum Outline {
    Box,
    Ramp,
    CeilingRamp,
    Line,
    Triangle(Vec2),
}

/// A free shape between two points.
#[derive(Clone, Copy)]
struct Prop {
    outline: Outline,
    ends: [Vec2; 2],
    material: Material,
    surface: Surface,
}

/// A walled room around the origin, with a lid and a floor that are only lines.
pub struct Scenery {
    pub tile: Vec2,
    cells: Vec<[Tile; COLUMNS]>,
    props: Vec<Prop>,
    platforms: Vec<Platform>,
}

impl Scenery {
    pub fn new(random: &mut Random) -> Self {
        let width = random.pick(&[16.0, 16.0, 18.0, 10.7, 0.32, 1.0, 70.0]);
        let tile = Vec2::new(width, width * random.pick(&[1.0, 1.0, 1.0, 0.5, 1.5]));
        let odds = random.pick(&[4, 8, 30]);
        let tiles = [
            [Tile::SOLID; 4],
            [Tile::SLOPE_UP, Tile::SLOPE_DOWN, Tile::SLOPE_UP, Tile::SLOPE_DOWN],
            [Tile::ONE_WAY, Tile::ONE_WAY, Tile::LADDER, Tile::HAZARD],
        ];
        let mut cell =
            |_| if random.one_in(odds) { random.pick(tiles.as_flattened()) } else { Tile::EMPTY };
        let cells = (0..ROWS).map(|_| std::array::from_fn(&mut cell)).collect();
        let mut scenery = Self { tile, cells, props: Vec::new(), platforms: Vec::new() };
        scenery.props = (0..random.below(30)).map(|_| scenery.prop(random)).collect();
        let platforms = random.pick(&[0, 0, 2, 6]);
        scenery.platforms = (0..platforms).map(|_| scenery.platform(random)).collect();
        scenery
    }

    /// A point in the room.
    pub fn point(&self, random: &mut Random) -> Vec2 {
        self.offset(random, COLUMNS as f64 / 2.0, ROWS as f64 / 2.0)
    }

    /// Half of all offsets are whole tiles, so that edges often meet exactly.
    fn offset(&self, random: &mut Random, across: f64, up: f64) -> Vec2 {
        let (x, y) = (random.length(-across, across), random.length(-up, up));
        let (x, y) = random.pick(&[(x, y), (x.round(), y.round())]);
        Vec2::new(x * self.tile.x, y * self.tile.y)
    }

    fn prop(&self, random: &mut Random) -> Prop {
        let from = self.point(random);
        let triangle = Outline::Triangle(from + self.offset(random, 3.0, 3.0));
        let outlines = [Outline::Box, Outline::Ramp, Outline::CeilingRamp, Outline::Line, triangle];
        let material = if random.one_in(2) { Material::Solid } else { material(random) };
        Prop {
            outline: random.pick(&outlines),
            ends: [from, from + self.offset(random, 5.0, 3.0)],
            material,
            surface: self.surface(random),
        }
    }

    fn surface(&self, random: &mut Random) -> Surface {
        let plain = Surface::new();
        let special = [
            plain.friction(0.98).traction(0.25),
            plain.conveyor(random.length(-20.0, 20.0) * self.tile.x),
            plain.spring(5.0 * self.tile.y),
            plain.smooth(true),
        ];
        if random.one_in(4) { random.pick(&special) } else { plain }
    }

    fn platform(&self, random: &mut Random) -> Platform {
        let from = self.point(random);
        let rect = between(from, from + self.offset(random, 4.0, 1.0));
        let speed = random.pick(&[1.0, 4.0, 11.0, 90.0]) * self.tile.x;
        let mut platform = Platform::new(rect, speed).material(material(random));
        platform.path = (0..=random.below(3)).map(|_| self.offset(random, 6.0, 6.0)).collect();
        platform
            .pause(random.pick(&[0.0, 0.3]))
            .looped(random.one_in(2))
            .surface(self.surface(random))
    }

    /// Where a point of the scenery is in this layout.
    pub fn place(&self, layout: Layout, point: Vec2) -> Vec2 {
        let shift = Vec2::new(layout.shift.x * self.tile.x, layout.shift.y * self.tile.y);
        Vec2::new(point.x * layout.right(), point.y) + shift
    }

    pub fn build(&self, layout: Layout) -> World {
        let corner = Vec2::new(self.tile.x * COLUMNS as f64, self.tile.y * ROWS as f64) / -2.0;
        let origin = self.place(Layout { is_mirrored: false, ..layout }, corner);
        let mut builder = WorldBuilder::new(COLUMNS, ROWS, self.tile).unwrap();
        builder.origin(origin);
        self.lay_tiles(&mut builder, layout, origin);

        let lines = [corner.y, -corner.y].map(|y| Prop {
            outline: Outline::Line,
            ends: [Vec2::new(corner.x, y), Vec2::new(-corner.x, y)],
            material: Material::Solid,
            surface: Surface::new(),
        });
        for prop in self.props.iter().chain(&lines) {
            let surface = turned(prop.surface, layout);
            for shape in self.shapes(prop, layout) {
                builder.add(Block::new(shape, prop.material).surface(surface));
            }
        }
        for mut platform in self.platforms.iter().cloned() {
            let Rect { left, top, right, bottom } = platform.rect;
            let [from, to] = [[left, top], [right, bottom]].map(|at| self.place(layout, at.into()));
            (platform.rect, platform.surface) =
                (between(from, to), turned(platform.surface, layout));
            platform.path.iter_mut().for_each(|offset| offset.x *= layout.right());
            builder.add_platform(platform);
        }
        builder.build().unwrap()
    }

    fn lay_tiles(&self, builder: &mut WorldBuilder, layout: Layout, origin: Vec2) {
        for (row, mut cells) in self.cells.iter().copied().enumerate() {
            if layout.is_mirrored {
                cells.reverse();
                cells = cells.map(|tile| match tile {
                    Tile::SLOPE_UP => Tile::SLOPE_DOWN,
                    Tile::SLOPE_DOWN => Tile::SLOPE_UP,
                    other => other,
                });
            }
            let corner = |column: usize, row: usize| {
                origin + Vec2::new(column as f64 * self.tile.x, row as f64 * self.tile.y)
            };
            let mut column = 0;
            for run in cells.chunk_by(|a, b| layout.is_recut && [*a, *b] == [Tile::SOLID; 2]) {
                if run.len() == 1 {
                    builder.place(column, row, run[0]);
                } else {
                    let rect = between(corner(column, row), corner(column + run.len(), row + 1));
                    builder.add(Block::new(rect, Material::Solid));
                }
                column += run.len();
            }
        }
    }

    fn shapes(&self, prop: &Prop, layout: Layout) -> Vec<Shape> {
        let [from, to] = prop.ends.map(|end| self.place(layout, end));
        let middle = (from + to) / 2.0;
        let splits = layout.is_recut && prop.material == Material::Solid;
        match prop.outline {
            Outline::Box if splits => {
                let halves = [(from, Vec2::new(middle.x, to.y)), (Vec2::new(middle.x, from.y), to)];
                halves.map(|(from, to)| between(from, to).into()).into()
            }
            Outline::Line if splits => vec![Shape::line(from, middle), Shape::line(middle, to)],
            Outline::Box => vec![between(from, to).into()],
            Outline::Ramp => vec![Shape::ramp(from, to)],
            Outline::CeilingRamp => vec![Shape::ceiling_ramp(from, to)],
            Outline::Line => vec![Shape::line(from, to)],
            Outline::Triangle(third) => Shape::polygon(&[from, to, self.place(layout, third)]),
        }
    }
}

fn material(random: &mut Random) -> Material {
    use Material::{Hazard, Ladder, OneWay, Solid};
    random.pick(&[Solid, Solid, Solid, OneWay, OneWay, Ladder, Hazard])
}

fn turned(surface: Surface, layout: Layout) -> Surface {
    surface.conveyor(surface.conveyor * layout.right())
}

fn between(a: Vec2, b: Vec2) -> Rect {
    let sorted = |a: f64, b: f64| if a < b { (a, b) } else { (b, a) };
    let ((left, right), (top, bottom)) = (sorted(a.x, b.x), sorted(a.y, b.y));
    Rect { left, top, right, bottom }
}
