//! Making each side of a room that touches no other act as the side of a lone level does.
//!
//! It is done with ordinary blocks, so that nothing which moves a body needs to know of rooms.

use alloc::vec::Vec;

use super::Level;
use crate::world::lattice::{Bounds, Units, to_units};
use crate::world::piece::Kinds;
use crate::{Block, Edge, Material, Rect, Side, Surface, Vec2, World, WorldBuilder};

/// A stretch of a line, from its low end to its high one.
type Span = (Units, Units);

/// Adds a wall at each free side of a room and a pit under each free bottom, and returns the pits.
pub(super) fn close(
    builder: &mut WorldBuilder,
    rooms: &[(Level, Vec2)],
    areas: &[Bounds],
) -> Vec<Rect> {
    let (extent, mut pits) = (builder.extent(), Vec::new());
    for ((room, _), &area) in rooms.iter().zip(areas) {
        for (side, x, outermost) in
            [(Side::Left, area.left, extent.left), (Side::Right, area.right, extent.right)]
        {
            let edge = room.world.edge(side);
            if edge == Edge::Open || (x == outermost && edge == rooms[0].0.world.edge(side)) {
                continue;
            }
            let surface = Surface::new().smooth(edge == Edge::Smooth);
            for (top, bottom) in walls(area, x, areas) {
                let line = Rect::from(Bounds { left: x, top, right: x, bottom });
                builder.add(Block::new(line, Material::Solid).surface(surface));
            }
        }
        if area.bottom < extent.bottom && !has_whole_floor(&room.world) {
            pits.extend(pits_under(area, areas).map(|pit| close_pit(builder, pit)));
        }
    }
    pits
}

/// The parts of a room's side at `x` that no room lies against. Those at a corner run on, up
/// through the sky and down through the pit.
fn walls(room: Bounds, x: Units, areas: &[Bounds]) -> impl Iterator<Item = Span> {
    let left = if x == room.left { x - 1 } else { x };
    let beside = Bounds { left, right: left + 1, ..room };
    let touching = areas.iter().filter(|other| other.overlaps(beside));
    let free = gaps((room.top, room.bottom), touching.map(|other| (other.top, other.bottom)));

    let column = Bounds { left: x - 1, right: x + 1, ..room };
    let above = areas.iter().filter(|other| other.overlaps_in_x(column) && other.top < room.top);
    let sky = above.map(|other| other.bottom.min(room.top)).max();
    let sky = sky.unwrap_or(to_units(-World::MAX_COORDINATE));
    let depth = depth_under(column, areas);
    free.into_iter().map(move |(top, bottom)| {
        (
            if top == room.top { sky } else { top },
            bottom + if bottom == room.bottom { depth } else { 0 },
        )
    })
}

fn pits_under(room: Bounds, areas: &[Bounds]) -> impl Iterator<Item = Bounds> {
    let touching = areas.iter().filter(|other| other.overlaps(room.sole()));
    let free = gaps((room.left, room.right), touching.map(|other| (other.left, other.right)));
    free.into_iter().map(move |(left, right)| {
        let depth = depth_under(Bounds { left, right, ..room }, areas);
        Bounds { left, top: room.bottom, right, bottom: room.bottom + depth }
    })
}

/// How deep a pit under part of a room is: half the room's height, which hides any body, but only
/// half way to a room below, whose sky the rest is.
fn depth_under(part: Bounds, areas: &[Bounds]) -> Units {
    let below = areas.iter().filter(|it| it.overlaps_in_x(part) && it.bottom > part.bottom);
    let gaps = below.map(|other| (other.top - part.bottom).max(0));
    gaps.fold(part.bottom - part.top, Units::min) / 2
}

/// Gives a pit a deadly floor, which no fall is fast enough to pass.
fn close_pit(builder: &mut WorldBuilder, pit: Bounds) -> Rect {
    let layer = |thickness: Units| Rect::from(Bounds { top: pit.bottom - thickness, ..pit });
    builder.add(Block::new(layer(0), Material::Solid));
    builder.add(Block::new(layer((pit.bottom - pit.top).min(to_units(1.0))), Material::Hazard));
    pit.into()
}

/// Whether solids that are always there cover the whole of a world's bottom edge.
fn has_whole_floor(world: &World) -> bool {
    let (extent, mut covered) = (world.extent(), Vec::new());
    world.visit(Bounds { top: extent.bottom - 1, ..extent }, Kinds::SOLID, &mut |piece| {
        if piece.group.is_none() && !piece.is_sloped() {
            covered.push((piece.left, piece.right));
        }
    });
    gaps((extent.left, extent.right), covered.into_iter()).is_empty()
}

/// What is left of a span once these are taken out.
fn gaps((mut from, to): Span, covered: impl Iterator<Item = Span>) -> Vec<Span> {
    let (mut covered, mut gaps) = (covered.collect::<Vec<_>>(), Vec::new());
    covered.sort_unstable();
    for (low, high) in covered.into_iter().chain([(to, to)]) {
        if from < low.min(to) {
            gaps.push((from, low.min(to)));
        }
        from = from.max(high);
    }
    gaps
}
