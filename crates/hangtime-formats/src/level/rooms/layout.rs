//! Where each room lies in its world.
//!
//! Rooms that share coordinates form a *plane*: an LDtk world at one depth, or a Tiled world. A
//! room with none is a plane of its own. Planes are set side by side, too far apart to cross.

use hangtime::{Rect, Vec2};

use crate::level::geometry::union;

/// The tiles between two planes, if their sides are walls and if a body can leave by them.
const GAP: f64 = 4.0;
const OPEN_GAP: f64 = 128.0;

/// Where a file puts a level among others.
#[derive(Clone, Debug, PartialEq)]
pub struct Placement {
    /// Only levels with the same one share coordinates.
    pub plane: String,
    /// What to add to a point of the level.
    pub shift: Vec2,
    /// Whether the file states only the order, and `shift` lines the levels up in it.
    pub is_by_order: bool,
}

/// A room's area in its own coordinates, and its placement if it has one.
#[derive(Clone, Debug, PartialEq)]
pub struct Footprint {
    pub area: Rect,
    pub placement: Option<Placement>,
}

impl Footprint {
    fn in_plane(&self) -> Option<(&str, Rect)> {
        self.placement.as_ref().map(|it| (it.plane.as_str(), self.area.moved(it.shift)))
    }
}

/// Whether two areas share a stretch of a side, or more.
pub fn touch(a: Rect, b: Rect) -> bool {
    let across = a.right.min(b.right) - a.left.max(b.left);
    let down = a.bottom.min(b.bottom) - a.top.max(b.top);
    across.min(down) >= 0.0 && across.max(down) > 0.0
}

/// The indices of each two rooms of one plane whose areas there pass a test.
pub fn pairs(
    rooms: &[Footprint],
    test: fn(Rect, Rect) -> bool,
) -> impl Iterator<Item = (usize, usize)> + use<'_> {
    let placed: Vec<_> = rooms.iter().map(Footprint::in_plane).collect();
    let all = (0..rooms.len()).flat_map(|second| (0..second).map(move |first| (first, second)));
    all.filter(move |&(first, second)| {
        placed[first].zip(placed[second]).is_some_and(|(a, b)| test(a.1, b.1) && a.0 == b.0)
    })
}

/// Whether some rooms touch by the coordinates that their file states.
pub fn any_touch(rooms: &[Footprint]) -> bool {
    let is_stated = |room: usize| rooms[room].placement.as_ref().is_some_and(|it| !it.is_by_order);
    pairs(rooms, touch).any(|(first, _)| is_stated(first))
}

/// Scenes may be built in the coordinates of their world. If rooms with no placement fit together
/// as they are, they stay so.
pub fn keep_fitting(rooms: &mut [Footprint]) {
    let placement = Some(Placement { plane: String::new(), shift: Vec2::ZERO, is_by_order: false });
    let placed = |room: &Footprint| Footprint { area: room.area, placement: placement.clone() };
    let as_they_are: Vec<_> = rooms.iter().map(placed).collect();
    if rooms.iter().all(|room| room.placement.is_none())
        && pairs(&as_they_are, Rect::overlaps).next().is_none()
        && any_touch(&as_they_are)
    {
        rooms.clone_from_slice(&as_they_are);
    }
}

/// For each room, the index of the first room of its plane.
pub fn planes(rooms: &[Footprint]) -> Vec<usize> {
    let plane = |room: usize| rooms[room].placement.as_ref().map(|it| &it.plane);
    let first = |room| plane(room).and_then(|_| (0..room).find(|&it| plane(it) == plane(room)));
    (0..rooms.len()).map(|room| first(room).unwrap_or(room)).collect()
}

/// What to add to each room's points. The plane of the room at `home` keeps its coordinates.
pub fn shifts(rooms: &[Footprint], home: usize, tile: Vec2, has_open_sides: bool) -> Vec<Vec2> {
    let planes = planes(rooms);
    let own = |room: &Footprint| room.placement.as_ref().map_or(Vec2::ZERO, |it| it.shift);
    let mut areas = vec![None::<Rect>; rooms.len()];
    for (room, &plane) in rooms.iter().zip(&planes) {
        let area = room.area.moved(own(room));
        areas[plane] = Some(areas[plane].map_or(area, |all| union(all, area)));
    }
    let first = areas[planes[home]].take().unwrap_or_default();
    let (mut right, gap) = (first.right, tile.x * if has_open_sides { OPEN_GAP } else { GAP });
    let mut by_plane = vec![Vec2::ZERO; rooms.len()];
    for (shift, area) in by_plane.iter_mut().zip(areas).filter_map(|(it, area)| Some((it, area?))) {
        // Whole tiles keep a room on the world's grid.
        let left = first.left + ((right + gap - first.left) / tile.x).ceil() * tile.x;
        let top = first.top + ((first.height() - area.height()) / tile.y).floor() * tile.y;
        *shift = Vec2::new(left - area.left, top - area.top);
        right = left + area.width();
    }
    rooms.iter().zip(planes).map(|(room, plane)| own(room) + by_plane[plane]).collect()
}
