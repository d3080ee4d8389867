//! Draws a world's blocks, with one path for each kind so that no seams show between them.

use std::collections::BTreeMap;

use hangtime::{Block, Level, Material, Rect, Shape, Surface, Vec2};
use hangtime_messages::{Message, msg};

use super::level::{LevelPicture, View};
use crate::draw::palette::{ORANGE, RED};
use crate::draw::svg::{Element, Svg, number};

/// The kinds of block, in the order in which they are drawn.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Kind {
    Solid,
    Door,
    Surface,
    Spring,
    OneWay,
    Ladder,
    Hazard,
}

impl Kind {
    fn of(block: &Block) -> Self {
        match block.material {
            Material::Hazard => Self::Hazard,
            Material::Ladder => Self::Ladder,
            Material::Solid if block.group.is_some() => Self::Door,
            _ if block.surface.spring > 0.0 => Self::Spring,
            Material::OneWay => Self::OneWay,
            _ if block.surface != Surface::new() => Self::Surface,
            _ => Self::Solid,
        }
    }

    /// Its colour, its name in the key, and how opaque its inside is.
    fn look(self) -> (&'static str, Message, &'static str) {
        match self {
            Self::Solid => ("#56637a", msg!("mark-solid"), "1"),
            Self::Door => ("#c98f4e", msg!("mark-door"), "1"),
            Self::Surface => ("#6fb7d6", msg!("mark-surface"), "1"),
            Self::Spring => ("#d668a8", msg!("mark-spring"), "1"),
            Self::OneWay => ("#8796b0", msg!("mark-one-way"), "0.22"),
            Self::Ladder => ("#a9783f", msg!("mark-ladder"), "0.12"),
            Self::Hazard => (RED, msg!("mark-hazard"), "0.7"),
        }
    }
}

/// The data of an SVG path, from points in a level's pixels.
pub struct Path {
    view: View,
    data: String,
}

impl Path {
    pub fn new(view: View) -> Self {
        Self { view, data: String::new() }
    }

    pub fn open(&mut self, points: &[Vec2]) {
        for (index, &point) in points.iter().enumerate() {
            let [x, y] = self.view.at(point).map(number);
            self.data.extend([if index == 0 { "M" } else { " " }, &x, " ", &y]);
        }
    }

    pub fn element<'a>(&self, svg: &'a mut Svg) -> Element<'a> {
        svg.element("path").set("d", &self.data)
    }
}

/// Everything of one kind.
struct Coat {
    kind: Kind,
    areas: Path,
    lines: Path,
    /// The last box, which the next may extend.
    pending: Option<Rect>,
    rung_spacing: f64,
}

impl Coat {
    fn add(&mut self, shape: Shape) {
        let next = shape.bounds();
        match &mut self.pending {
            _ if shape.is_sloped() || self.kind == Kind::Ladder => self.trace(shape),
            Some(last)
                if (last.right, last.top, last.bottom) == (next.left, next.top, next.bottom) =>
            {
                last.right = next.right
            }
            pending => {
                if let Some(last) = pending.replace(next) {
                    self.trace(last.into());
                }
            }
        }
    }

    fn trace(&mut self, shape: Shape) {
        let corners @ [top_left, top_right, bottom_right, bottom_left] = shape.corners();
        if top_left == top_right || (top_left == bottom_left && top_right == bottom_right) {
            return self.lines.open(&[top_left, bottom_right]);
        }
        self.areas.open(&corners);
        match self.kind {
            Kind::OneWay => self.lines.open(&[top_left, top_right]),
            Kind::Ladder => self.ladder(shape.bounds()),
            _ => {}
        }
    }

    fn ladder(&mut self, area: Rect) {
        let [left, right] = [0.2, 0.8].map(|share| area.left + share * area.width());
        for x in [left, right] {
            self.lines.open(&[Vec2::new(x, area.top), Vec2::new(x, area.bottom)]);
        }
        let rungs = (area.height() / self.rung_spacing).round().clamp(1.0, 200.0);
        for rung in 0..rungs as u32 {
            let y = area.top + (f64::from(rung) + 0.5) * area.height() / rungs;
            self.lines.open(&[Vec2::new(left, y), Vec2::new(right, y)]);
        }
    }
}

pub fn draw(picture: &mut LevelPicture, Level { world, rooms, .. }: &Level) {
    let (view, mut coats) = (picture.view, BTreeMap::new());
    let rung_spacing = (world.tile_size().y / 3.0).max(4.0 / view.scale);
    world.blocks_in(view.area, |block| {
        // The walls and pits that close a world's free sides are no part of what was drawn.
        if !rooms.is_empty() && !rooms.iter().any(|it| it.area.overlaps(block.shape.bounds())) {
            return;
        }
        let kind = Kind::of(&block);
        let blank = || Coat {
            kind,
            areas: Path::new(view),
            lines: Path::new(view),
            pending: None,
            rung_spacing,
        };
        coats.entry(kind).or_insert_with(blank).add(block.shape);
    });
    for (kind, mut coat) in coats {
        if let Some(last) = coat.pending {
            coat.trace(last.into());
        }
        let (colour, label, opacity) = kind.look();
        coat.areas.element(&mut picture.svg).fill(colour).set("fill-opacity", opacity).end();
        let width = if kind == Kind::Ladder { 1.25 } else { 2.5 };
        coat.lines.element(&mut picture.svg).fill("none").stroke(colour, width).end();
        picture.key(colour, &label);
    }
    for platform in world.platforms() {
        let (home, back) = (platform.rect.centre(), platform.looped.then_some(Vec2::ZERO));
        let route = [Vec2::ZERO].into_iter().chain(platform.path.iter().copied()).chain(back);
        picture
            .line(route.map(|offset| home + offset))
            .stroke(ORANGE, 1.5)
            .set("stroke-dasharray", "3 3")
            .end();
        picture.rect(platform.rect).fill(ORANGE).end();
        picture.key(ORANGE, &msg!("mark-platform"));
    }
}
