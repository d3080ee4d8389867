//! Turning what an exploration has found into verdicts, with every route replayed.

use hangtime::Place;

use super::exploration::Exploration;
use super::replay::Replayer;
use crate::model::{Check, Course, PlaceCheck, PlaceId, Spot, Stage, Verdict};

/// Fills in the goals and, after the goal's stage, the other places and the spots.
pub(super) fn record_verdicts(
    course: &Course,
    exploration: &Exploration,
    replayer: &mut Replayer,
    stage: Stage,
    check: &mut Check,
) {
    let (level, routes) = (course.level, exploration.routes());
    let count = if stage == Stage::Goal { level.goals.len() } else { course.places.len() };
    let places = level.goals.iter().chain(&level.pickups).chain(&level.forbidden);
    let mut places: Vec<(PlaceId, &Place)> = places.enumerate().take(count).collect();
    // The replayer skips what a route shares with the one before, so replay them as they were found.
    places.sort_by_key(|&(id, _)| routes.marks.of_place(id).node());
    let judge = |(id, place)| (id, place_check(course, exploration, replayer, id, place));
    let mut places: Vec<(PlaceId, PlaceCheck)> = places.into_iter().map(judge).collect();
    places.sort_by_key(|&(id, _)| id);

    let mut places = places.into_iter().map(|(_, place)| place);
    check.goals = places.by_ref().take(level.goals.len()).collect();
    check.pickups = places.by_ref().take(level.pickups.len()).collect();
    check.forbidden = places.collect();

    let reached = routes.first_goal.filter(|&goal| check.goals[goal].verdict == Verdict::Reachable);
    let undecided = check.goals.iter().position(|goal| goal.verdict == Verdict::Undecided);
    check.best_goal = reached.or(undecided).unwrap_or(0);
    if reached.is_some() {
        // One goal is enough, so the others were not searched for to the end.
        check.goals.iter_mut().for_each(|goal| (goal.doubt, goal.reason) = (None, None));
    }

    if stage > Stage::Goal {
        let spots = course.map.spots.iter().enumerate().map(|(id, spot)| Spot {
            area: spot.area,
            feet: spot.feet,
            floor: spot.floor,
            verdict: routes.marks.of_spot(id).verdict(),
            opens_at: None,
        });
        check.spots = spots.collect();
    }
}

/// One place's verdict, with its route or its reason.
pub(super) fn place_check(
    course: &Course,
    exploration: &Exploration,
    replayer: &mut Replayer,
    id: PlaceId,
    place: &Place,
) -> PlaceCheck {
    let mark = exploration.routes().marks.of_place(id);
    let route = mark.node().map(|node| exploration.routes().tree.route(node));
    let replay = route.as_ref().and_then(|it| replayer.arrive(it, place.area, course.is_goal(id)));
    debug_assert_eq!(replay.is_some(), route.is_some(), "a route failed its replay");
    let verdict = match mark.verdict() {
        Verdict::Reachable if replay.is_none() => Verdict::Undecided,
        verdict => verdict,
    };
    let reason = (verdict == Verdict::Undecided).then(|| exploration.reason());
    PlaceCheck {
        name: place.name.clone(),
        area: place.area,
        verdict,
        inputs: route.filter(|_| replay.is_some()),
        side_jump: replay.and_then(|replay| replay.side_jump),
        gap: None,
        is_sealed: false,
        jump_height: None,
        doubt: reason.as_ref().and_then(|reason| reason.doubt()),
        reason,
        needs: Vec::new(),
        locked_by: Vec::new(),
        opens_at: None,
    }
}
