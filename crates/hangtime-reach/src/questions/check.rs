//! Checking a level: explore it, prove what is left, and gather the evidence.

use hangtime::{Attempt, Level, Place, Profile, SpawnError};

use super::deadly::is_start_deadly;
use super::explain::explain;
use super::replay::Replayer;
use super::schedule::{Exploration, Schedule};
use super::soft_lock;
use crate::model::tolerances::{EASY_WINDOW_SECONDS, WIDEST_WINDOW_SECONDS};
use crate::model::{
    Check, Course, Options, PlaceCheck, PlaceId, Scope, Simulator, Spot, Target, Verdict,
};
use crate::proof::Proofs;
use crate::search::{Mark, Objective, Routes, measure_windows};

/// Finds out what a level allows under a profile.
///
/// It uses one thread and no clock, and gives the same result on every run.
///
/// # Errors
///
/// The body does not fit at the start, or there is no start and no floor.
pub fn check(level: &Level, profile: &Profile, options: &Options) -> Result<Check, SpawnError> {
    let attempt = Attempt::new(level, profile)?;
    let start = *attempt.character();
    let (sim, bounds) =
        (Simulator::new(level, profile, options.effort), Proofs::new(level, profile));
    let course = &sim.course;
    let objective =
        if options.scope == Scope::Goal { Objective::Goal } else { Objective::Everything };
    let easy_window = if options.measures_windows() {
        course.ticks(EASY_WINDOW_SECONDS).max(options.min_window)
    } else {
        1
    };
    let mut exploration = Exploration::new(&sim, start, objective, easy_window);
    exploration.run(&sim, &bounds, Schedule::Thorough);

    let mut replayer = Replayer::new(attempt);
    let mut check = verdicts(course, exploration.routes(), &mut replayer, options);
    check.is_start_deadly = is_start_deadly(course, &bounds, exploration.routes());
    if let Some(inputs) = check.goal().and_then(|goal| goal.inputs.clone()) {
        check.path = replayer.path(&inputs);
        if options.measures_windows() {
            sim.budget.renew();
            let limit = course.ticks(WIDEST_WINDOW_SECONDS).max(easy_window);
            check.jumps =
                measure_windows(&sim, &start, &inputs, Target::Place(check.best_goal), limit);
        }
    }
    if options.scope != Scope::Goal && !check.is_start_deadly {
        explain(&sim, &exploration, &mut check, options.scope);
        if check.goal().is_some_and(|goal| goal.verdict != Verdict::Unreachable) {
            sim.budget.renew();
            let found = soft_lock::find(&sim, &bounds, &mut exploration.explorer, &mut replayer);
            (check.soft_locks, check.possible_soft_locks) = (found.proved, found.possible);
        }
    }
    check.states = sim.budget.spent();
    Ok(check)
}

fn verdicts(course: &Course, routes: &Routes, replayer: &mut Replayer, options: &Options) -> Check {
    let level = course.level;
    let places = level.goals.iter().chain(&level.pickups).chain(&level.forbidden).enumerate();
    let mut places: Vec<(PlaceId, &Place)> =
        places.filter(|&(id, _)| routes.marks.places[id] != Mark::Ignored).collect();
    // The replayer skips what a route shares with the one before, so replay them as they were found.
    places.sort_by_key(|&(id, _)| routes.marks.places[id].node());
    let judge = |(id, place)| (id, place_check(course, routes, replayer, id, place));
    let mut places: Vec<(PlaceId, PlaceCheck)> = places.into_iter().map(judge).collect();
    places.sort_by_key(|&(id, _)| id);

    let mut places = places.into_iter().map(|(_, place)| place);
    let goals: Vec<PlaceCheck> = places.by_ref().take(level.goals.len()).collect();
    let with = |verdict| goals.iter().position(|goal| goal.verdict == verdict);
    let first_goal = routes.first_goal.filter(|&goal| goals[goal].verdict == Verdict::Reachable);
    let spots =
        course.map.spots.iter().zip(&routes.marks.spots).filter(|_| options.scope != Scope::Goal);
    Check {
        name: level.name.clone(),
        start: routes.start().position(),
        is_start_deadly: false,
        best_goal: first_goal.or(with(Verdict::Undecided)).unwrap_or(0),
        pickups: places.by_ref().take(level.pickups.len()).collect(),
        forbidden: places.collect(),
        goals,
        soft_locks: Vec::new(),
        possible_soft_locks: Vec::new(),
        spots: spots
            .map(|(spot, mark)| Spot {
                area: spot.area,
                feet: spot.feet,
                floor: spot.floor,
                verdict: mark.verdict(),
            })
            .collect(),
        path: Vec::new(),
        jumps: Vec::new(),
        min_window: options.min_window,
        states: 0,
    }
}

fn place_check(
    course: &Course,
    routes: &Routes,
    replayer: &mut Replayer,
    id: PlaceId,
    place: &Place,
) -> PlaceCheck {
    let mark = routes.marks.places[id];
    let route = mark.node().map(|node| routes.tree.route(node));
    let inputs = route.filter(|inputs| replayer.arrives(inputs, place.area, course.is_goal(id)));
    debug_assert_eq!(inputs.is_some(), mark.node().is_some(), "a route failed its replay");
    let verdict = match mark.verdict() {
        Verdict::Reachable if inputs.is_none() => Verdict::Undecided,
        verdict => verdict,
    };
    PlaceCheck {
        name: place.name.clone(),
        area: place.area,
        verdict,
        inputs,
        gap: None,
        is_sealed: false,
        jump_height: None,
        doubt: None,
        reason: None,
    }
}
