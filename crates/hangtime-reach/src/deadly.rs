//! Starts from which every input leads to death.

use hangtime::{Material, Rect, World};

use crate::bound::Precision;
use crate::course::{Course, Fate};
use crate::map::grown;
use crate::proof::Proofs;
use crate::search::Explorer;

/// A body that can neither win, stand, climb, bounce nor kick off a wall must fall to its death.
pub(crate) fn is_deadly(course: &Course, proofs: &Proofs, explorer: &Explorer) -> bool {
    let (world, settings) = (&course.level.world, course.profile.settings());
    match course.fate(explorer.start()) {
        Fate::Dead => return true,
        Fate::Alive
            if explorer.first_goal.is_none()
                && explorer.visits.iter().all(|visit| visit.ledge.is_none()) => {}
        _ => return false,
    }
    let reach = proofs.bound(Precision::Fine).flood(explorer.start());
    let nears = |area: Rect| reach.may_touch(grown(area, 0.01, 0.01));
    let kicks = settings.wall.jump_height.is_some();
    let sides = grown(world.bounds(), 0.0, World::MAX_COORDINATE);
    let mut may_survive = reach.may_stand(sides)
        || course.level.goals.iter().any(|goal| reach.may_touch(goal.area))
        || world.platforms().iter().any(|platform| nears(platform.range()))
        || (kicks
            && (nears(Rect { right: sides.left, ..sides })
                || nears(Rect { left: sides.right, ..sides })));
    world.blocks(|block| {
        let holds = match block.material {
            Material::Ladder => settings.climb.speed.is_some(),
            material => block.surface.spring > 0.0 || (kicks && material == Material::Solid),
        };
        may_survive = may_survive || (holds && nears(block.shape.bounds()));
    });
    !may_survive
}
