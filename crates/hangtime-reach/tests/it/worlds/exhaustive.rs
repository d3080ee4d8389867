//! Tiny worlds with keys and unlocks, against a search of every exact state under every button.

use fastrand::Rng;
use hangtime::settings::JumpSettings;
use hangtime::{
    Attempt, Exit, Input, Inputs, Integrator, Level, Outcome, Place, Rect, Unlocks, Vec2,
};
use hangtime_reach::{Doubt, PlaceCheck, Reason, Verdict};
use rustc_hash::FxHashSet;

use super::generate::{Unlock, cell, keyed, name, unlocks};
use super::{checked, played};
use crate::support::plain;

/// Some only add a move, some change arcs for better or worse, and some end the close proof.
const UNLOCKS: [Unlock; 8] = [
    ('w', |it| it.jump.air_jumps = 1),
    ('w', |it| it.jump.speed = Some(210.0)),
    ('w', |it| it.dash = it.dash.speed(180.0).time(0.2)),
    ('w', |it| it.jump.speed = Some(120.0)),
    ('w', |it| it.climb.speed = Some(60.0)),
    ('w', |it| it.jump.max_fall_speed = Some(30.0)),
    ('w', |it| it.run.speed = Some(45.0)),
    ('w', |it| it.wall.jump_height = Some(12.0)),
];

/// Long ticks and whole pixels keep the states few.
fn tuning(unlock: Unlock) -> Unlocks {
    let mut settings = plain();
    (settings.tick_rate, settings.integrator) = (15.0, Integrator::VelocityFirst);
    settings.jump = JumpSettings::new().speed(150.0).gravity(450.0).coyote_time(0.1);
    settings.run.speed = Some(90.0);
    unlocks(settings, &[unlock])
}

/// Two rooms, side by side, one above the other, or joined by a pair of exits.
fn tiny_world(rng: &mut Rng) -> Level {
    let symbols = b"....................######=^H1122";
    let mut rooms = [[[b'#'; 5]; 6]; 2];
    for room in &mut rooms {
        room[1..5].as_flattened_mut().fill_with(|| symbols[rng.usize(..symbols.len())]);
        room[5].fill_with(|| b"#####1."[rng.usize(..7)]);
    }
    let layout = rng.usize(..3);
    if layout == 1 {
        let column = rng.usize(1..5);
        (rooms[0][5][column], rooms[1][0][column]) = (b'=', b'.');
    }
    for (symbol, room) in
        [(b'G', 1), (b'o', 0), (b'o', 1), (b'b', rng.usize(..2)), (b'a', 0), (b'w', 0)]
    {
        rooms[room][rng.usize(2..5)][rng.usize(1..5)] = symbol;
    }
    (rooms[0][4][0], rooms[0][5][0]) = (b'S', b'#');
    let corner = [[5, 0], [0, 6], [9, 0]][layout];
    let level = |room: [[u8; 5]; 6]| {
        keyed(&room.map(|it| it.map(char::from).iter().collect::<String>()).join(" "))
    };
    let shift = Vec2::new(cell(corner[0], 0).left, cell(0, corner[1]).top);
    let mut world =
        Level::join("tiny", &[(level(rooms[0]), Vec2::ZERO), (level(rooms[1]), shift)]).unwrap();
    if layout == 2 {
        let doors = [cell(rng.usize(2..5), 4), cell(9 + rng.usize(..5), rng.usize(2..5))];
        let exit = |from, to: Rect| {
            Exit::new(Place::new("door", from), Some(Vec2::new(to.centre().x, to.bottom)))
        };
        world.exits = vec![exit(doors[0], doors[1]), exit(doors[1], doors[0])];
        world.exits.truncate(rng.usize(1..=2));
    }
    for place in world.goals.iter_mut().chain(&mut world.pickups).filter(|it| it.gives.is_empty()) {
        place.after = name(rng.choice(['a', 'w']).unwrap()).into();
    }
    world
}

/// Every state that buttons lead to, those that end the attempt included.
fn every_state(start: Attempt) -> Vec<Attempt> {
    let (mut states, mut seen, mut next) = (vec![start], FxHashSet::default(), 0);
    while let Some(&state) = states.get(next) {
        next += 1;
        let settings = state.profile().settings();
        let mut buttons = vec![Input::NONE, Input::JUMP, Input::DOWN | Input::JUMP];
        buttons.extend(settings.dash.speed.map(|_| Input::DASH));
        buttons.extend(settings.climb.speed.iter().flat_map(|_| [Input::UP, Input::DOWN]));
        for button in buttons {
            for side in [Input::LEFT, Input::NONE, Input::RIGHT] {
                let mut attempt = state;
                let has_moved = attempt.step(button | side).is_some();
                let body = attempt.character();
                let position = <[f64; 2]>::from(body.position()).map(f64::to_bits);
                if has_moved && seen.insert((position, body.motor().to_bytes(), attempt.held())) {
                    states.push(attempt);
                }
            }
        }
    }
    states
}

/// How many verdicts were compared, and how many of each kind of claim were among them.
#[derive(Debug, Default)]
struct Tally {
    total: usize,
    undecided: usize,
    /// Undecided after the one unlock that the close proof cannot follow.
    loosely_bounded: usize,
    needs: usize,
    breaks: usize,
    locks: usize,
}

impl Tally {
    /// A stick can stop between two strides, so a replayed route may beat the buttons.
    #[track_caller]
    fn agree(&mut self, place: &PlaceCheck, is_reached: bool, seed: u64) {
        assert!(!is_reached || place.verdict != Verdict::Unreachable, "seed {seed}: {place:?}");
        self.total += 1;
        match &place.reason {
            Some(Reason::WeakProof(Doubt::Unlock)) if !is_reached => self.loosely_bounded += 1,
            _ => self.undecided += usize::from(place.verdict == Verdict::Undecided),
        }
    }

    fn compare(&mut self, seed: u64) {
        let level = tiny_world(&mut Rng::with_seed(seed));
        let unlocks = tuning(UNLOCKS[seed as usize % UNLOCKS.len()]);
        let check = checked(&level, &unlocks);
        let states = every_state(played(&level, &unlocks, &Inputs::new()));
        let is_at = |place: &PlaceCheck, state: &Attempt| {
            let is_goal = level.goals.iter().any(|goal| goal.area == place.area);
            state.character().overlaps(place.area)
                && (!is_goal || state.outcome() == Some(Outcome::Goal))
        };
        let is_reached_without = |place: &PlaceCheck, name: &str| {
            let name = level.group(name).unwrap();
            states.iter().any(|state| is_at(place, state) && !state.held().contains(name))
        };
        for place in check.goals.iter().chain(&check.pickups) {
            self.agree(place, states.iter().any(|state| is_at(place, state)), seed);
            let needless = place.needs.iter().find(|name| is_reached_without(place, name));
            assert_eq!(needless, None, "seed {seed}: {place:?}");
            self.needs += place.needs.len();
        }
        for sequence in &check.sequences {
            self.agree(&sequence.place, is_reached_without(&sequence.place, &sequence.after), seed);
            self.breaks += usize::from(sequence.place.verdict == Verdict::Reachable);
        }
        for room in &check.rooms {
            let is_inside = |state: &Attempt| {
                let (body, room) = (state.character().rect(), room.area);
                body.left > room.left
                    && body.right < room.right
                    && body.top > room.top
                    && body.bottom < room.bottom
            };
            self.agree(room, states.iter().any(is_inside), seed);
        }
        for spot in check.spots.iter().filter(|spot| spot.verdict == Verdict::Unreachable) {
            let stands = |state: &Attempt| {
                let (body, feet) = (state.character(), state.character().position());
                body.is_grounded()
                    && state.outcome().is_none()
                    && feet.y == spot.feet.y
                    && (spot.area.left..=spot.area.right).contains(&feet.x)
            };
            assert!(!states.iter().any(stands), "seed {seed}: {spot:?}");
        }
        for lock in &check.soft_locks {
            let trapped = every_state(played(&level, &unlocks, &lock.inputs));
            assert!(trapped.iter().all(|it| it.outcome().is_none()), "seed {seed}: {lock:?}");
            self.locks += 1;
        }
    }
}

/// `HANGTIME_TINY_WORLDS=2000` compares more.
#[test]
fn verdicts_with_keys_and_unlocks_agree_with_a_search_of_every_state() {
    let count = std::env::var("HANGTIME_TINY_WORLDS").map_or(64, |text| text.parse().unwrap());
    let mut tally = Tally::default();
    (0..count).for_each(|seed| tally.compare(seed));
    println!("{tally:?}");
    assert!(tally.undecided.max(tally.loosely_bounded) * 25 <= tally.total);
    assert!(tally.needs > 0 && tally.breaks > 0 && tally.locks > 0);
}
