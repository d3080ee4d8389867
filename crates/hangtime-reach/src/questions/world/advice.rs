//! What a plain check can add: why a place is out of reach, and whether the start is deadly.

use hangtime::{Groups, Place, Rect};

use super::game::Game;
use super::progression::Progression;
use super::question::Question;
use crate::bound::{Bound, Precision};
use crate::model::tolerances::EXPLAINED_PLACES;
use crate::model::{Check, PlaceCheck, Verdict};
use crate::questions::deadly;
use crate::shortfall::Shortfalls;

/// Finds what keeps each unreachable place out of reach, for a body that starts with all that can
/// be had: a lock, solids, or a gap.
pub(super) fn explain(game: &Game, main: &Question, check: &mut Check) {
    let is_won = check.goal().is_some_and(|goal| goal.verdict == Verdict::Reachable);
    let goals = game.goals.clone().zip(&mut check.goals).filter(|_| !is_won);
    let places = goals.chain(game.rooms.clone().zip(&mut check.rooms));
    let places = places.chain(game.pickups.clone().zip(&mut check.pickups));
    let places = places.filter(|(_, place)| place.verdict == Verdict::Unreachable);
    let places: Vec<_> = places.take(EXPLAINED_PLACES).collect();
    if places.is_empty() {
        return;
    }
    let givers = game.pickups.clone().filter(|&site| main.allowed.sites[site]);
    let held = givers.fold(game.held_by(&game.start), |all, site| all | game.sites[site].gives);
    let (level, start) = (game.level.holding(held), game.start.character());
    // An exit may lead round any gap, and into any sealed room.
    let reach = (game.exits.is_empty())
        .then(|| Bound::new(&level, game.profile(held), Precision::Coarse).reach_from(start));
    let (mut shortfalls, mut sealed) = (Shortfalls::default(), Vec::new());
    for (site, place) in places {
        let Place { area, needs, .. } = game.sites[site];
        place.locked_by = game.names_of(needs - held);
        match reach.as_ref().filter(|it| place.locked_by.is_empty() && !it.may_touch(area)) {
            Some(reach) if reach.is_sealed(area) => sealed.push((area, place)),
            Some(reach) => place.gap = shortfalls.find(reach, area),
            None => {}
        }
    }
    name_the_locks(game, held, sealed);
}

/// Says of each sealed place which doors stand between it and the start, if doors are what seal it.
fn name_the_locks(game: &Game, held: Groups, sealed: Vec<(Rect, &mut PlaceCheck)>) {
    let shut = game.doors.iter().map(|&(group, _)| group).collect::<Groups>() - held;
    let are_sealed_with = |opened: Groups| -> Vec<bool> {
        let level = game.level.holding(held | opened);
        let reach = Bound::new(&level, game.profile(held), Precision::Coarse)
            .loose_reach_from(game.start.character());
        sealed.iter().map(|&(area, _)| reach.is_sealed(area)).collect()
    };
    let mut locks = vec![Groups::NONE; sealed.len()];
    if !shut.is_empty() && !sealed.is_empty() {
        for name in shut.iter() {
            let stay_sealed = locks.iter_mut().zip(are_sealed_with(shut.without(name)));
            stay_sealed.filter(|it| it.1).for_each(|(locks, _)| *locks = locks.with(name));
        }
        for (locks, is_walled_in) in locks.iter_mut().zip(are_sealed_with(shut)) {
            // Where either of two doors would do, neither alone is to blame.
            let doors = if locks.is_empty() { shut } else { *locks };
            *locks = if is_walled_in { Groups::NONE } else { doors };
        }
    }
    for ((_, place), locks) in sealed.into_iter().zip(locks) {
        (place.is_sealed, place.locked_by) = (true, game.names_of(locks));
    }
}

/// With no pickup, exit or unknown in reach, the start is as deadly as it is in the plain level.
pub(super) fn is_start_deadly(game: &Game, progression: &Progression, main: &Question) -> bool {
    let first = &progression.phases[0];
    let mut passages = game.givers_beyond(first.entry.held).chain(game.exits.clone());
    let may_be_saved = passages.any(|site| main.allowed.sites[site])
        || main.allowed.unknowns.contains(&true)
        || game.options.margin_px() > 0.0;
    if first.has_landed() || (may_be_saved && game.start.outcome().is_none()) {
        return false;
    }
    let searcher = first.layout.searcher(game);
    deadly::is_start_deadly(&searcher.sim.course, &searcher.bounds, first.routes())
}
