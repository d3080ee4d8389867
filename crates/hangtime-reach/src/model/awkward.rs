//! What the controller allows and a person would not do. Routes avoid it where they can.

use hangtime::{Character, Event, Events, Rect, World};

use super::course::Course;
use super::tolerances::SLIVER_BODY_WIDTHS;

/// Whether a tick ended with the body landing or standing on a sliver of floor, or kicking off an
/// invisible side of the level. Running over the end of a ledge is neither.
#[inline]
pub(crate) fn is_awkward(course: &Course, body: &Character, events: Events) -> bool {
    if body.is_grounded() {
        (events.contains(Event::Land) || body.velocity().x == 0.0) && is_on_sliver(course, body)
    } else {
        let world = &course.level.world;
        events.contains(Event::WallJump)
            && distance_to_side(world, body) < world.tile_size().x / 2.0
    }
}

/// Whether a body on the ground has next to no floor under it. An engine's round body would slide
/// off there.
pub(crate) fn is_on_sliver(course: &Course, body: &Character) -> bool {
    let rect = body.rect();
    let overlap = |floor: Rect| floor.right.min(rect.right) - floor.left.max(rect.left);
    let spots = course.map.spots_in(Rect { top: rect.bottom, ..rect });
    let footing: f64 = spots.map(|spot| overlap(course.map.spots[spot].area)).sum();
    let least = SLIVER_BODY_WIDTHS * rect.width();
    footing < least && course.platform_under(body).is_none_or(|(_, top)| overlap(top) < least)
}

/// From the body to the nearer side of the level.
pub(crate) fn distance_to_side(world: &World, body: &Character) -> f64 {
    let (level, body) = (world.bounds(), body.rect());
    (body.left - level.left).min(level.right - body.right)
}
