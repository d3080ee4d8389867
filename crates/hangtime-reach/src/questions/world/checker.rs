//! The order of a world's questions.

use std::sync::Mutex;

use hangtime::{Character, Group, Groups, Level, Profile, SpawnError, Unlocks};

use super::advice::{explain, is_start_deadly};
use super::game::{Game, SiteId};
use super::heights::suggest_heights;
use super::progression::{Phase, Progression};
use super::question::Question;
use super::report::Reporter;
use super::traps::{self, Trap};
use super::windows::measure_route;
use crate::model::{Check, OneThread, Options, Progress, Scope, Sequence, Stage, Verdict, Workers};
use crate::questions::schedule::Strength;

/// Whether a level has names, exits or rooms, so that it takes [`check_world`] to check it.
pub fn is_world(level: &Level) -> bool {
    !(level.names.is_empty() && level.exits.is_empty() && level.rooms.is_empty())
}

/// Finds out what a level allows when its pickups open doors and change the profile.
///
/// Beside what [`check`](crate::check) finds, it has a verdict for each room, what each place
/// needs, the order in which the level opens up, and each sequence break. Every route is one string
/// of inputs from the start. It suggests jump heights only in a small level with no unlocks.
///
/// The result does not depend on the `workers`. `report` is called as the check gets on.
///
/// # Errors
///
/// The body does not fit at the start, or there is no start and no floor.
pub fn check_world(
    level: &Level,
    unlocks: &Unlocks,
    options: &Options,
    workers: &impl Workers,
    mut report: impl FnMut(Progress),
) -> Result<Check, SpawnError> {
    let start = level.spawn_at_tick(unlocks.profile(Groups::NONE), options.start_tick)?;
    Ok(check_game(&Game::new(level, unlocks, options, start, Groups::NONE), workers, &mut report))
}

/// The same under one profile, from any state with nothing held.
pub(in crate::questions) fn check_from(
    level: &Level,
    profile: &Profile,
    options: &Options,
    start: Character,
    report: &mut dyn FnMut(Progress),
) -> Check {
    let unlocks = Unlocks::from(profile.clone());
    check_game(&Game::new(level, &unlocks, options, start, Groups::NONE), &OneThread, report)
}

fn check_game(game: &Game, workers: &impl Workers, report: &mut dyn FnMut(Progress)) -> Check {
    let has_verdicts = game.options.includes(Stage::Verdicts);
    let asked: Vec<SiteId> =
        (0..if has_verdicts { game.rooms.end } else { game.goals.end }).collect();
    let mut report = |progression: &Progression| {
        let decided = asked.iter().filter(|&&it| progression.has_reached(it, Groups::NONE)).count();
        report(Progress {
            stage: Stage::Verdicts,
            decided,
            total: asked.len(),
            states: progression.states,
        });
    };

    let (mut progression, mut main) =
        (Progression::new(game), Question::new(game, asked.clone(), Groups::NONE));
    while (has_verdicts || main.is_open(&progression)) && progression.advance(Groups::NONE) {
        report(&progression);
    }
    main.settle(&mut progression, &mut report);

    let (mut needs, mut sequences, mut traps) = (Vec::new(), Vec::new(), Vec::new());
    if has_verdicts {
        rule_out_spots(game, &progression, &mut main);
        // Another order of picking up may show a trap, or that a place needs less.
        while game.is_small() && progression.vary(Groups::NONE) {}
        let names = Vec::from_iter((game.names - game.held_by(&game.start)).iter());
        needs = workers.map(&names, |&name| ask_what_needs(game, &progression, &main, name));
        if !game.is_small() {
            pass_needs_on(game, &mut needs);
            // A close proof is kept to where routes stop, so it must be known where they do.
            for need in needs.iter().filter(|it| deserves_a_close_proof(game, &main, it)) {
                need.advance(&mut progression, &mut report);
            }
        }
        needs = workers.map(&needs, |need| prove_closely(game, &progression, &main, need.clone()));
        if !game.is_small() {
            pass_needs_on(game, &mut needs);
        }
        for need in &needs {
            let sites = sites_after(game, need.without());
            if !sites.is_empty() {
                let mut question = need.avoiding(sites);
                question.settle(&mut progression, &mut report);
                sequences.push(question);
            }
        }
        let is_lost = |goal| main.verdict(&progression, goal) == Verdict::Unreachable;
        if game.goals.is_empty() || !game.goals.clone().all(is_lost) {
            traps = find_traps(game, &mut progression, workers);
        }
    }

    let mut reporter = Reporter::new(game, &progression);
    let (name, start) = (game.level.name.clone(), game.start.character().position());
    let mut check = Check::new(name, start, game.options.min_window);
    let mut places = reporter.places(&main, &asked);
    for (site, place) in places.iter_mut().enumerate() {
        let needed = needs.iter().filter(|it| main.allowed.sites[site] && !it.allowed.sites[site]);
        place.needs = game.names_of(needed.fold(Groups::NONE, |all, it| all | it.without()));
    }
    let mut places = places.into_iter();
    let lists = [&mut check.goals, &mut check.pickups, &mut check.forbidden, &mut check.rooms];
    for (list, sites) in
        lists.into_iter().zip([&game.goals, &game.pickups, &game.forbidden, &game.rooms])
    {
        list.extend(places.by_ref().take(sites.len()));
    }
    choose_goal(&mut check);
    for question in &sequences {
        let after = game.names_of(question.without()).concat();
        let places = reporter.places(question, &sites_after(game, question.without()));
        check
            .sequences
            .extend(places.into_iter().map(|place| Sequence { after: after.clone(), place }));
    }
    (check.order, check.states) = (reporter.order(), progression.states);
    check.is_start_deadly = is_start_deadly(game, &progression, &main);
    if has_verdicts {
        check.spots = reporter.spots(&main);
        reporter.add_traps(traps, &mut check);
    }
    if let Some(inputs) = check.goal().and_then(|goal| goal.inputs.clone()) {
        check.path = reporter.path(&inputs);
        if game.options.includes(Stage::Windows) {
            check.jumps = measure_route(game, &inputs);
        }
    }
    if game.options.includes(Stage::Advice) && !check.is_start_deadly {
        explain(game, &main, &mut check);
        if game.options.scope == Scope::Everything {
            suggest_heights(game, &progression, &mut check);
        }
    }
    check.stage =
        Stage::ALL.iter().copied().rfind(|&it| game.options.includes(it)).unwrap_or(Stage::Goal);
    check
}

/// The places may all have had routes, and then nothing has been proved about the spots yet.
fn rule_out_spots(game: &Game, progression: &Progression, main: &mut Question) {
    if !main.allowed.spots.contains(&false) {
        main.prove(progression, if game.is_small() { Strength::Coarse } else { Strength::Loose });
    }
}

/// Asks about the sites to which every route so far holds `name`, and tries the loose proof.
fn ask_what_needs<'a>(
    game: &'a Game<'a>,
    progression: &Progression,
    main: &Question,
    name: Group,
) -> Question<'a> {
    let is_asked = |&site: &SiteId| site < game.rooms.end || game.sites[site].after.contains(name);
    let sites = (0..game.sites.len()).filter(is_asked).collect();
    let mut question = Question::new(game, sites, name.into());
    question.allowed = main.allowed.clone();
    if question.is_open(progression) {
        question.prove(progression, Strength::Loose);
    }
    question
}

/// In a large world, a name that the loose proof shows to be needed is left at that. The close
/// bound is kept for a gap that takes a move, and for a door that a body may get round.
fn deserves_a_close_proof(game: &Game, main: &Question, need: &Question) -> bool {
    let is_needed = |site: SiteId| main.allowed.sites[site] && !need.allowed.sites[site];
    game.is_small() || !(0..game.rooms.end).any(is_needed)
}

fn prove_closely<'a>(
    game: &Game,
    progression: &Progression,
    main: &Question,
    mut need: Question<'a>,
) -> Question<'a> {
    if need.is_open(progression) && deserves_a_close_proof(game, main, &need) {
        need.prove(progression, Strength::Coarse);
    }
    if game.is_small() {
        need.prove_closely(progression);
    }
    need
}

/// Whatever needs an unlock also needs each key without which that unlock cannot be had.
///
/// The proof without the unlock covers a body without the key, since a key is only ever maybe held.
fn pass_needs_on(game: &Game, needs: &mut [Question]) {
    let is_unlock = |question: &Question| game.unlocks.groups().contains_all(question.without());
    let (unlocks, keys): (Vec<_>, Vec<_>) = needs.iter_mut().partition(|it| is_unlock(it));
    for key in keys {
        let mut left: Vec<_> = unlocks.iter().collect();
        left.retain(|unlock| !game.not_given.contains_all(unlock.without()));
        let is_lost = |key: &Question, unlock: Groups| {
            let mut givers =
                game.pickups.clone().filter(|&it| game.sites[it].gives.contains_all(unlock));
            givers.all(|giver| !key.allowed.sites[giver])
        };
        while let Some(index) = left.iter().position(|it| is_lost(key, it.without())) {
            key.allowed.narrow(left.swap_remove(index).allowed.clone());
        }
    }
}

/// The sites that are meant to come after these names.
fn sites_after(game: &Game, names: Groups) -> Vec<SiteId> {
    let is_after =
        |&site: &SiteId| (game.sites[site].after - game.sites[site].gives).contains_all(names);
    (0..game.sites.len()).filter(is_after).collect()
}

fn find_traps(game: &Game, progression: &mut Progression, workers: &impl Workers) -> Vec<Trap> {
    let entries: Vec<_> =
        progression.phases.iter().map(|it| (it.entry.held, it.entry.site)).collect();
    let phases = progression.phases.iter_mut().filter(|phase| !phase.is_superseded);
    // Each job has a phase to itself, so no lock is ever waited for.
    let phases: Vec<Mutex<&mut Phase>> = phases.map(Mutex::new).collect();
    let found = workers.map(&phases, |phase| {
        let mut phase = phase.lock().expect("no other job has this phase");
        let held = phase.entry.held;
        let leads_on =
            |site: SiteId| entries.contains(&(held | game.sites[site].gives, Some(site)));
        traps::find(game, &mut phase, leads_on)
    });
    progression.states += found.iter().map(|(_, states)| states).sum::<u64>();
    found.into_iter().flat_map(|(traps, _)| traps).collect()
}

/// The goal that opens first, else an undecided one.
fn choose_goal(check: &mut Check) {
    let rank = |index: &usize| {
        let goal = &check.goals[*index];
        (goal.opens_at.is_none(), goal.opens_at, goal.verdict == Verdict::Unreachable)
    };
    check.best_goal = (0..check.goals.len()).min_by_key(rank).unwrap_or(0);
    if check.goal().is_some_and(|goal| goal.verdict == Verdict::Reachable) {
        // One goal is enough, so the others were not searched for to the end.
        check.goals.iter_mut().for_each(|goal| (goal.doubt, goal.reason) = (None, None));
    }
}
