//! Random levels, each built around places where two features meet.

use hangtime::{
    Block, Edge, Level, Material, Place, Platform, Profile, Rect, Shape, Side, Surface, Tile, Vec2,
    WorldBuilder,
};

use super::dice::Dice;

const COLUMNS: usize = 26;
const ROWS: usize = 14;

/// Something that a level can have.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Feature {
    Block,
    Steps,
    OneWay,
    Ladder,
    Hazard,
    Goal,
    Slope,
    NearlyLevelSlope,
    OneWaySlope,
    CeilingSlope,
    Line,
    SolidPlatform,
    OneWayPlatform,
    LadderPlatform,
    Conveyor,
    Spring,
    Ice,
    Smooth,
}

impl Feature {
    pub const ALL: &[Self] = &[
        Self::Block,
        Self::Steps,
        Self::OneWay,
        Self::Ladder,
        Self::Hazard,
        Self::Goal,
        Self::Slope,
        Self::NearlyLevelSlope,
        Self::OneWaySlope,
        Self::CeilingSlope,
        Self::Line,
        Self::SolidPlatform,
        Self::OneWayPlatform,
        Self::LadderPlatform,
        Self::Conveyor,
        Self::Spring,
        Self::Ice,
        Self::Smooth,
    ];

    fn is_surface(self) -> bool {
        matches!(self, Self::Conveyor | Self::Spring | Self::Ice | Self::Smooth)
    }

    /// Every two features, and each with itself.
    pub fn pairs() -> Vec<[Self; 2]> {
        let from = |(index, &first)| Self::ALL[index..].iter().map(move |&second| [first, second]);
        Self::ALL.iter().enumerate().flat_map(from).collect()
    }
}

/// A random level, and what was put in it.
pub(super) struct Sample {
    pub level: Level,
    /// The box of the first feature of each meeting.
    pub meetings: Vec<Rect>,
    pub features: Vec<Feature>,
}

/// A level in which `pair` meets, as do up to two more pairs, among some plain tiles.
pub(super) fn random_level(dice: &mut Dice, profile: &Profile, pair: [Feature; 2]) -> Sample {
    let body = profile.body_size();
    let tile = Vec2::new((body.x / 2.0).max(16.0), (body.y / 2.0).max(16.0));
    let world = WorldBuilder::new(COLUMNS, ROWS, tile).unwrap();
    let mut builder = LevelBuilder { dice, world, goals: Vec::new(), tile, body };
    builder.add_tiles();
    let mut pairs = vec![pair];
    for _ in 0..builder.dice.below(3) {
        pairs.push([(); 2].map(|()| builder.dice.pick(Feature::ALL)));
    }
    let meetings = pairs.iter().map(|&pair| builder.add_meeting(pair)).collect();

    let mut level = Level::new("soak", builder.world.build().unwrap());
    level.goals = builder.goals;
    // A band is cut at each place, and thin bands hold the bound to the body's height as well.
    for _ in 0..dice.pick(&[0, 10, 25]) {
        let y = dice.between(-2.0, ROWS as f64) * tile.y;
        level.pickups.push(Place::new("ruler", Rect::new(0.0, y, 1.0, 1.0)));
    }
    Sample { level, meetings, features: pairs.concat() }
}

struct LevelBuilder<'a> {
    dice: &'a mut Dice,
    world: WorldBuilder,
    goals: Vec<Place>,
    tile: Vec2,
    body: Vec2,
}

impl LevelBuilder<'_> {
    fn add_tiles(&mut self) {
        for side in [Side::Left, Side::Right] {
            self.world
                .edge(side, self.dice.pick(&[Edge::Wall, Edge::Wall, Edge::Smooth, Edge::Open]));
        }
        let has_roof = !self.dice.one_in(3);
        for column in 0..COLUMNS {
            let floor = if self.dice.one_in(12) { Tile::EMPTY } else { Tile::SOLID };
            self.world.place(column, ROWS - 1, floor);
            self.world.place(column, 0, if has_roof { Tile::SOLID } else { Tile::EMPTY });
        }
        let tiles = [
            Tile::SOLID,
            Tile::SOLID,
            Tile::ONE_WAY,
            Tile::LADDER,
            Tile::HAZARD,
            Tile::SLOPE_UP,
            Tile::SLOPE_DOWN,
        ];
        let kinds = 2 + self.dice.below(tiles.len() - 1);
        for _ in 0..self.dice.pick(&[0, 0, 4, 16]) {
            let tile = self.dice.pick(&tiles[..kinds]);
            let (column, row) = (self.dice.below(COLUMNS), self.dice.below(ROWS));
            let (across, up) = self.dice.pick(&[(1, 0), (1, 0), (0, 1), (1, 1)]);
            for step in 0..=self.dice.below(4) {
                let column = (column + step * across).min(COLUMNS - 1);
                self.world.place(column, row.saturating_sub(step * up), tile);
            }
        }
    }

    /// Puts two features side by side, or one on the other. A surface covers the other feature,
    /// and may have a block of its own as well. Half of all meetings get one more surface.
    fn add_meeting(&mut self, mut pair: [Feature; 2]) -> Rect {
        self.dice.shuffle(&mut pair);
        let third =
            self.dice.pick(&[Feature::Block, Feature::Block, Feature::Conveyor, Feature::Spring]);
        let surface = [third, pair[0], pair[1]]
            .into_iter()
            .fold(Surface::new(), |on, it| self.covered(on, it));
        let left = self.dice.between(3.0, COLUMNS as f64 - 6.0) * self.tile.x;
        let top = self.dice.between(4.0, ROWS as f64 - 2.0) * self.tile.y;
        let size = self.random_size();
        let first = Rect::new(left, top, size.x, size.y);
        let second = self.beside(first);
        match pair.map(Feature::is_surface) {
            [true, false] if self.dice.one_in(2) => self.add(pair[1], first, surface),
            [_, true] if self.dice.one_in(2) => self.add(pair[0], first, surface),
            _ => {
                self.add(pair[0], first, surface);
                self.add(pair[1], second, surface);
            }
        }
        first
    }

    fn covered(&mut self, surface: Surface, feature: Feature) -> Surface {
        let dice = &mut self.dice;
        match feature {
            Feature::Conveyor => {
                // A bound has some slack, and only a very fast belt goes past it in a tick.
                let fastest = dice.pick(&[200.0, 800.0, 20_000.0]);
                let speed = dice.up_to_the_ends(20.0, fastest, [1e-3, 1e7]);
                surface.conveyor(speed * dice.pick(&[-1.0, 1.0]))
            }
            Feature::Spring => surface.spring(dice.up_to_the_ends(2.0, 60.0, [1e-3, 1e6])),
            Feature::Ice => surface
                .friction(dice.up_to_the_ends(0.5, 1.0, [0.0, 1.0]))
                .traction(dice.up_to_the_ends(0.0, 1.0, [0.0, 1e3])),
            Feature::Smooth => surface.smooth(true),
            _ => surface,
        }
    }

    fn random_size(&mut self) -> Vec2 {
        let longest = [(); 2].map(|()| self.dice.pick(&[0.5, 2.0, 4.0]));
        Vec2::new(
            self.dice.between(1.0, longest[0] * self.tile.x),
            self.dice.between(1.0, longest[1] * self.tile.y),
        )
    }

    /// A box that touches `first`, overlaps it, or leaves about room for the body between them.
    fn beside(&mut self, first: Rect) -> Rect {
        let size = self.random_size();
        let is_stacked = self.dice.one_in(2);
        let room = if is_stacked { self.body.y } else { self.body.x };
        let near = self.dice.between(-4.0, 4.0);
        let gap = self.dice.pick(&[0.0, 0.0, room, near, room + near]);
        let shift = self.dice.pick(&[0.0, 1.0, 4.0]) * self.dice.between(-6.0, 6.0);
        let (left, top) = match (is_stacked, self.dice.one_in(2)) {
            (true, true) => (first.left + shift, first.top - gap - size.y),
            (true, false) => (first.left + shift, first.bottom + gap),
            (false, true) => (first.left - gap - size.x, first.top + shift),
            (false, false) => (first.right + gap, first.top + shift),
        };
        Rect::new(left, top, size.x, size.y)
    }

    fn add(&mut self, feature: Feature, area: Rect, surface: Surface) {
        let Rect { left, top, right, bottom } = area;
        let [low_x, high_x] = self.dice.pick(&[[left, right], [right, left]]);
        let (low, high) = (Vec2::new(low_x, bottom), Vec2::new(high_x, top));
        let (shape, material) = match feature {
            Feature::Block
            | Feature::Conveyor
            | Feature::Spring
            | Feature::Ice
            | Feature::Smooth => (area.into(), Material::Solid),
            Feature::OneWay => (area.into(), Material::OneWay),
            Feature::Ladder => (area.into(), Material::Ladder),
            Feature::Hazard if self.dice.one_in(3) => (Shape::ramp(low, high), Material::Hazard),
            Feature::Hazard => (area.into(), Material::Hazard),
            Feature::Slope => (Shape::ramp(low, high), Material::Solid),
            Feature::NearlyLevelSlope => {
                let drop = self.dice.pick(&[1e-4, 0.01, 0.5]);
                (Shape::ramp(Vec2::new(low_x, top + drop), high), Material::Solid)
            }
            Feature::OneWaySlope => (Shape::line(low, high), Material::OneWay),
            Feature::CeilingSlope => (Shape::ceiling_ramp(low, high), Material::Solid),
            Feature::Line => {
                let end = self.dice.pick(&[low, Vec2::new(low_x, top), Vec2::new(high_x, bottom)]);
                (Shape::line(end, high), Material::Solid)
            }
            Feature::Steps => return self.add_steps(low, high, surface),
            Feature::Goal => return self.goals.push(Place::new("goal", area)),
            Feature::SolidPlatform => return self.add_platform(area, Material::Solid, surface),
            Feature::OneWayPlatform => return self.add_platform(area, Material::OneWay, surface),
            Feature::LadderPlatform => return self.add_platform(area, Material::Ladder, surface),
        };
        self.world.add(Block::new(shape, material).surface(surface));
    }

    fn add_steps(&mut self, low: Vec2, high: Vec2, surface: Surface) {
        let count = 2 + self.dice.below(4);
        for step in 0..count {
            let corner = |step: usize| low + (high - low) * (step as f64 / count as f64);
            let (near, far) = (corner(step), corner(step + 1));
            let tread = Rect {
                left: near.x.min(far.x),
                top: far.y,
                right: near.x.max(far.x),
                bottom: low.y,
            };
            self.world.add(Block::new(tread, Material::Solid).surface(surface));
        }
    }

    fn add_platform(&mut self, area: Rect, material: Material, surface: Surface) {
        let dice = &mut self.dice;
        let mut platform = Platform::new(area, dice.up_to_the_ends(10.0, 150.0, [0.0, 1e7]));
        for _ in 0..dice.pick(&[1, 1, 2]) {
            let [x, y] = [(); 2].map(|()| dice.pick(&[0.0, 0.2, 1.0]) * dice.between(-80.0, 80.0));
            platform = platform.through(Vec2::new(x, y));
        }
        let platform = platform.pause(dice.pick(&[0.0, 0.0, 0.3])).looped(dice.one_in(2));
        self.world.add_platform(platform.material(material).surface(surface));
    }
}
