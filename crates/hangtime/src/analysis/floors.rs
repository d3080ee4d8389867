//! Where a body can stand on the part of a world that never moves.

use alloc::vec::Vec;

use crate::character::{body_at_origin, scene_at};
use crate::world::lattice::{Bounds, to_pixels, to_units};
use crate::world::piece::{Kinds, Piece};
use crate::{Profile, Shape, Vec2, World};

/// Calls `visit` with the upper edge of everything that this profile can walk on, buried or not.
pub fn floors(profile: &Profile, world: &World, mut visit: impl FnMut(Shape)) {
    let extent = world.extent();
    let area = Bounds { left: extent.left, right: extent.right, ..Bounds::EVERYWHERE };
    world.visit(area, scene_at(profile, world, 0).floors, &mut |piece| {
        if piece.gradient().abs() <= profile.max_gradient && !is_covered(world, piece) {
            let point = |x, y| Vec2::new(to_pixels(x), to_pixels(y));
            visit(Shape::line(point(piece.left, piece.top[0]), point(piece.right, piece.top[1])));
        }
    });
}

/// Whether one solid box lies on the whole of a level top, as it does on most tiles.
fn is_covered(world: &World, floor: &Piece) -> bool {
    let top = floor.bounds().top;
    let lid = Bounds { top: top - 1, bottom: top, ..floor.bounds() };
    let mut is_covered = false;
    world.visit(lid, Kinds::SOLID, &mut |piece| {
        is_covered |= !piece.is_sloped() && piece.left <= lid.left && piece.right >= lid.right;
    });
    is_covered && !floor.is_sloped()
}

/// The y nearest to that of `feet`, and within `reach` of it, at which the body rests unhurt.
pub fn rest_near(
    profile: &Profile,
    world: &World,
    feet: Vec2,
    reach: f64,
    is_crouching: bool,
) -> Option<f64> {
    let mut body = body_at_origin(profile);
    if is_crouching {
        body.top = body.top.max(-profile.crouch_height?);
    }
    let (body, reach) = (body.moved(to_units(feet.x), to_units(feet.y)), to_units(reach));
    let floors = scene_at(profile, world, 0).floors;
    let (mut drops, mut springs) = (Vec::new(), Vec::new());
    world.visit(body.sole().grown(0, reach + 1), floors, &mut |piece| {
        let drop = piece.top_under(body) - body.bottom;
        if world.surface(piece.surface).spring > 0.0 {
            springs.extend((piece.left..=piece.right).contains(&body.centre_x()).then_some(drop));
        } else if drop.abs() <= reach && piece.gradient_under(body).abs() <= profile.max_gradient {
            drops.push(drop);
        }
    });
    drops.sort_unstable_by_key(|&drop| (drop.abs(), drop));
    drops.dedup();
    // A spring that is set into a floor throws the body all the same.
    drops.retain(|drop| !springs.contains(drop));
    let fits = |body: &Bounds| {
        let mut is_free = true;
        world.visit(*body, Kinds::SOLID.with(Kinds::HAZARD), &mut |piece| {
            is_free &= !piece.overlaps(*body);
        });
        is_free
    };
    drops.into_iter().map(|drop| body.moved(0, drop)).find(fits).map(|body| body.feet().y)
}
