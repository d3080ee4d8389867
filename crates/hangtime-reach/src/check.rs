//! Checking a level: explore it, prove what is left, and gather the evidence.

use hangtime::{Attempt, Level, Place, Profile, SpawnError};

use crate::course::{Course, PlaceId, Target};
use crate::proof::Proofs;
use crate::replay::Replayer;
use crate::search::{Explorer, Mark, Quest};
use crate::{Check, Options, PlaceCheck, Scope, Spot, Verdict, deadly, explain, soft_lock, window};

/// A jump with a window of this many seconds is easy enough not to look for an easier one.
const COMFORT: f64 = 0.2;

/// The seconds that a window is counted for, on each side of the route's own press.
const WIDEST_WINDOW: f64 = 2.0;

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
    let (course, proofs) =
        (Course::new(level, profile, options.effort), Proofs::new(level, profile));
    let quest = if options.scope == Scope::Goal { Quest::Goal } else { Quest::Everything };
    let comfort =
        if options.measures_windows() { course.ticks(COMFORT).max(options.min_window) } else { 1 };
    let mut explorer = Explorer::new(&course, &proofs, start, quest, comfort);
    explorer.explore();

    let mut replayer = Replayer::new(attempt);
    let mut check = verdicts(&course, &explorer, &mut replayer, options);
    check.is_start_deadly = deadly::is_deadly(&course, &proofs, &explorer);
    if let Some(inputs) = check.goal().and_then(|goal| goal.inputs.clone()) {
        check.path = replayer.path(&inputs);
        if options.measures_windows() {
            course.renew_budget();
            let (goal, limit) =
                (Target::Place(check.best_goal), course.ticks(WIDEST_WINDOW).max(comfort));
            check.jumps = window::measure(&course, &start, &inputs, goal, limit);
        }
    }
    if options.scope != Scope::Goal && !check.is_start_deadly {
        explain::explain(&course, &proofs, &explorer, &mut check, options.scope);
        if check.goal().is_some_and(|goal| goal.verdict != Verdict::Unreachable) {
            course.renew_budget();
            (check.soft_locks, check.possible_soft_locks) =
                soft_lock::find(&course, &proofs, &mut explorer, &mut replayer);
        }
    }
    check.states = course.spent();
    Ok(check)
}

fn verdicts(
    course: &Course,
    explorer: &Explorer,
    replayer: &mut Replayer,
    options: &Options,
) -> Check {
    let level = course.level;
    let places = level.goals.iter().chain(&level.pickups).chain(&level.forbidden).enumerate();
    let mut places: Vec<(PlaceId, &Place)> =
        places.filter(|&(id, _)| explorer.progress.places[id] != Mark::Ignored).collect();
    // Routes that were found one after the other have the most in common.
    places.sort_by_key(|&(id, _)| explorer.progress.places[id].node());
    let judge = |(id, place)| (id, place_check(course, explorer, replayer, id, place));
    let mut places: Vec<(PlaceId, PlaceCheck)> = places.into_iter().map(judge).collect();
    places.sort_by_key(|&(id, _)| id);

    let mut places = places.into_iter().map(|(_, place)| place);
    let goals: Vec<PlaceCheck> = places.by_ref().take(level.goals.len()).collect();
    let with = |verdict| goals.iter().position(|goal| goal.verdict == verdict);
    let first_goal = explorer.first_goal.filter(|&goal| goals[goal].verdict == Verdict::Reachable);
    let spots = course
        .map
        .spots
        .iter()
        .zip(&explorer.progress.spots)
        .filter(|_| options.scope != Scope::Goal);
    Check {
        name: level.name.clone(),
        start: explorer.start().position(),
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
    explorer: &Explorer,
    replayer: &mut Replayer,
    id: PlaceId,
    place: &Place,
) -> PlaceCheck {
    let mark = explorer.progress.places[id];
    let route = mark.node().map(|node| explorer.tree.route(node));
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
