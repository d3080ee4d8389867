//! Starts from which every input leads to death.

use hangtime::{Material, Rect, World};

use crate::bound::Precision;
use crate::model::geometry::grown;
use crate::model::{Course, Fate};
use crate::proof::Proofs;
use crate::search::Routes;

/// A body that can neither win, stand, climb, bounce nor kick off a wall must fall to its death.
pub(super) fn is_start_deadly(course: &Course, bounds: &Proofs, routes: &Routes) -> bool {
    let (world, start) = (&course.level.world, routes.start());
    let has_survived =
        routes.first_goal.is_some() || routes.visits.iter().any(|visit| visit.ledge.is_some());
    match course.fate(start) {
        Fate::Dead => return true,
        Fate::Alive if !has_survived => {}
        _ => return false,
    }
    let reach = bounds.bound(Precision::Fine).reach_from(start);
    let nears = |area: Rect| reach.may_touch(grown(area, 0.01, 0.01));
    let kicks = course.moves.wall_jump.is_some();
    let sides = grown(world.bounds(), 0.0, World::MAX_COORDINATE);
    let mut may_survive = reach.may_stand(sides)
        || course.level.goals.iter().any(|goal| reach.may_touch(goal.area))
        || world.platforms().iter().any(|platform| nears(platform.range()))
        || (kicks
            && (nears(Rect { right: sides.left, ..sides })
                || nears(Rect { left: sides.right, ..sides })));
    world.blocks(|block| {
        let holds = match block.material {
            Material::Ladder => course.moves.climb_speed.is_some(),
            material => block.surface.spring > 0.0 || (kicks && material == Material::Solid),
        };
        may_survive = may_survive || (holds && nears(block.shape.bounds()));
    });
    !may_survive
}
