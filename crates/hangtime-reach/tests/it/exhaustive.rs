//! Tiny worlds, against a search of every exact state under every button.

use fastrand::Rng;
use hangtime::settings::JumpSettings;
use hangtime::{Character, Input, Integrator, Level, Outcome, Profile, Settings};
use hangtime_reach::Verdict;
use rustc_hash::FxHashSet;

use crate::support::{checked, grid, tuned};

fn tiny_world(rng: &mut Rng) -> String {
    let symbols = b"..............######=^Ho";
    let mut cells: Vec<Vec<u8>> =
        (0..6).map(|_| (0..8).map(|_| symbols[rng.usize(..symbols.len())]).collect()).collect();
    cells[5].iter_mut().for_each(|cell| *cell = b"####."[rng.usize(..5)]);
    let row = rng.usize(2..5);
    (cells[row][0], cells[row + 1][0]) = (b'S', b'#');
    cells[rng.usize(..5)][rng.usize(4..8)] = b'G';
    cells.into_iter().map(|row| String::from_utf8(row).unwrap()).collect::<Vec<_>>().join("\n")
}

/// Each way of steering with each button that the tuning has a use for.
fn every_input(settings: &Settings) -> Vec<Input> {
    let mut buttons = vec![Input::NONE, Input::JUMP, Input::DOWN | Input::JUMP];
    buttons.extend(settings.dash.speed.map(|_| Input::DASH));
    buttons.extend(settings.climb.speed.iter().flat_map(|_| [Input::UP, Input::DOWN]));
    let steered = |button| [Input::LEFT, Input::NONE, Input::RIGHT].map(|side| side | button);
    buttons.into_iter().flat_map(steered).collect()
}

/// Every state that buttons lead to from `start`, those that end the attempt included.
fn every_state(level: &Level, profile: &Profile, start: Character) -> Vec<Character> {
    let inputs = every_input(profile.settings());
    let (mut states, mut seen, mut next) = (vec![start], FxHashSet::default(), 0);
    while let Some(&state) = states.get(next) {
        next += 1;
        for &input in inputs.iter().filter(|_| level.outcome(&state).is_none()) {
            let mut body = state;
            body.step(profile, &level.world, input);
            if seen.insert((
                <[f64; 2]>::from(body.position()).map(f64::to_bits),
                body.motor().to_bytes(),
            )) {
                states.push(body);
            }
        }
    }
    states
}

#[test]
fn verdicts_agree_with_a_search_of_every_state() {
    let Tally { total, undecided, locks } = agree_on_tiny_worlds(32, |round| jumper(90.0, round));
    assert!(undecided * 100 <= total && locks > 0);
}

#[test]
fn verdicts_agree_where_strides_miss_ledges_by_exactly_nothing() {
    let Tally { total, undecided, locks } = agree_on_tiny_worlds(32, |round| jumper(60.0, round));
    assert!(undecided * 100 <= total && locks > 0);
}

#[test]
fn verdicts_agree_with_dashes() {
    let tally = agree_on_tiny_worlds(9, |round| {
        on_whole_pixels(|settings| {
            settings.dash = settings.dash.speed(180.0).time(3.0 / 15.0);
            settings.dash.cooldown = f64::from(round % 2) * 4.0 / 15.0;
            settings.dash.air_dashes = (round % 3) as u8;
        })
    });
    assert!(tally.undecided * 50 <= tally.total);
}

#[test]
fn verdicts_agree_with_wall_jumps() {
    let tally = agree_on_tiny_worlds(9, |round| {
        on_whole_pixels(|settings| {
            settings.wall.jump_height = Some(12.0);
            settings.wall.lock_time = f64::from(round % 3) * 2.0 / 15.0;
            settings.wall.slide_speed = (round % 2 == 0).then_some(30.0);
        })
    });
    assert!(tally.undecided * 50 <= tally.total);
}

#[test]
fn verdicts_agree_with_climbing() {
    let climber = |_| on_whole_pixels(|settings| settings.climb.speed = Some(60.0));
    let tally = agree_on_tiny_worlds(9, climber);
    assert!(tally.undecided * 50 <= tally.total);
}

/// Long ticks and whole strides keep the states few.
fn jumper(run_speed: f64, round: u32) -> Profile {
    tuned(|settings| {
        (settings.tick_rate, settings.run.speed, settings.jump.height) =
            (15.0, Some(run_speed), Some(25.0));
        settings.jump.min_height = round.is_multiple_of(2).then_some(10.0);
        settings.jump.air_jumps = u8::from(round % 4 == 3);
    })
}

/// A jump of 20 px in which every height is an even number, so that moves which can be chained
/// without landing still lead to few states.
fn on_whole_pixels(change: impl FnOnce(&mut Settings)) -> Profile {
    tuned(|settings| {
        (settings.tick_rate, settings.integrator) = (15.0, Integrator::VelocityFirst);
        settings.jump = JumpSettings::new().speed(150.0).gravity(450.0).coyote_time(0.1);
        settings.run.speed = Some(90.0);
        change(settings);
    })
}

/// How many verdicts were compared, how many of them were undecided, and the soft-locks found.
struct Tally {
    total: usize,
    undecided: usize,
    locks: usize,
}

fn agree_on_tiny_worlds(rounds: u32, tuning: impl Fn(u32) -> Profile) -> Tally {
    let (mut rng, mut total, mut undecided, mut locks) = (Rng::with_seed(6), 0, 0, 0);
    for round in 0..rounds {
        let (profile, mut text) = (tuning(round), tiny_world(&mut rng));
        if profile.settings().wall.jump_height.is_some() {
            // The sides of a level go up for ever.
            text.insert_str(0, "########\n");
        }
        let level = grid(&text);
        let (check, states) = (
            checked(&level, &profile),
            every_state(&level, &profile, level.spawn(&profile).unwrap()),
        );
        let mut agree = |verdict, is_reached: bool, what: &dyn std::fmt::Debug| {
            // A stick can stop between two strides, so a replayed route may beat the buttons.
            assert!(
                !is_reached || verdict == Verdict::Reachable,
                "{verdict:?}: {what:?} in round {round}\n{text}"
            );
            (total, undecided) =
                (total + 1, undecided + usize::from(verdict == Verdict::Undecided));
        };
        let wins = states.iter().any(|body| level.outcome(body) == Some(Outcome::Goal));
        agree(check.goals[0].verdict, wins, &check.goals[0]);
        for pickup in &check.pickups {
            let is_reached = states.iter().any(|body| body.overlaps(pickup.area));
            agree(pickup.verdict, is_reached, pickup);
            assert!(
                is_reached
                    || pickup.inputs.as_ref().is_none_or(|it| it.to_string().contains("stick"))
            );
        }
        for spot in &check.spots {
            let stands = |body: &Character| {
                let feet = body.position();
                body.is_grounded()
                    && level.outcome(body).is_none()
                    && feet.y == spot.feet.y
                    && (spot.area.left..=spot.area.right).contains(&feet.x)
            };
            agree(spot.verdict, states.iter().any(stands), spot);
        }
        for lock in &check.soft_locks {
            let mut attempt = hangtime::Attempt::new(&level, &profile).unwrap();
            attempt.play(&lock.inputs);
            let trapped = every_state(&level, &profile, *attempt.character());
            assert!(trapped.iter().all(|body| level.outcome(body).is_none()), "{lock:?}\n{text}");
            locks += 1;
        }
    }
    println!("{undecided} of {total} undecided, {locks} soft-locks");
    Tally { total, undecided, locks }
}
