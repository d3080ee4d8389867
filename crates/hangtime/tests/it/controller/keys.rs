//! Keys, doors, unlocks and exits in an attempt.

use hangtime::{Attempt, Exit, Group, Groups, Input, Level, Outcome, Place, Unlocks, Vec2};

use super::stage::*;

const KEY: Group = Group::new(0).unwrap();

fn post(x: f64) -> Place {
    Place::new("", area([x, x + 8.0], [0.0, 16.0]))
}

/// A door at x = 100 that the name "key" opens, with a goal behind it.
fn corridor() -> Level {
    let door = solid([100.0, 116.0], [0.0, 400.0]).group(KEY);
    let mut level = Level::new("", floor(&[door]).build().unwrap());
    assert_eq!(level.add_name("key"), Some(KEY));
    (level.start, level.goals) = (Some(Vec2::ZERO), vec![post(200.0)]);
    level
}

fn hold(attempt: &mut Attempt, ticks: usize, input: Input) -> Option<Outcome> {
    attempt.play(&std::iter::repeat_n(input, ticks).collect())
}

#[test]
fn a_key_opens_its_door_and_a_copy_of_the_attempt_rolls_that_back() {
    let (mut level, profile) = (corridor(), tuning(&[]).compile().unwrap());
    level.pickups.push(post(-50.0).gives(KEY));
    let mut attempt = Attempt::new(&level, &profile).unwrap();
    let mut saved = attempt;
    hold(&mut attempt, 30, LEFT);
    assert_eq!(level.names_of(attempt.held()).collect::<Vec<_>>(), ["key"]);
    assert_eq!(hold(&mut attempt, 200, RIGHT), Some(Outcome::Goal));
    assert_eq!((hold(&mut saved, 200, RIGHT), saved.character().position().x), (None, 94.0));
}

#[test]
fn a_goal_counts_only_while_what_it_needs_is_held() {
    let (mut level, profile) = (corridor(), tuning(&[]).compile().unwrap());
    (level.goals, level.pickups) = (vec![post(30.0).needs(KEY)], vec![post(80.0).gives(KEY)]);
    let mut attempt = Attempt::new(&level, &profile).unwrap();
    assert_eq!(hold(&mut attempt, 45, RIGHT), None);
    assert_eq!(hold(&mut attempt, 45, LEFT), Some(Outcome::Goal));
    assert_eq!([Groups::NONE, KEY.into()].map(|held| level.holding(held).goals.len()), [0, 1]);
}

#[test]
fn an_unlock_that_is_picked_up_in_the_air_can_be_used_at_once() {
    let mut level = corridor();
    let wings = level.add_name("wings").unwrap();
    level.pickups.push(Place::new("", area([-8.0, 8.0], [50.0, 60.0])).gives(wings));
    let compile = |held: Groups| tuning(&[("jump.air_jumps", held.len() as f64)]).compile();
    let unlocks = Unlocks::new(wings.into(), compile).unwrap();
    let body = level.spawn(unlocks.profile(Groups::NONE)).unwrap();
    let mut attempt = Attempt::with_unlocks(&level, &unlocks, body, KEY.into());
    assert_eq!(attempt.profile().settings().jump.air_jumps, 0);
    for (ticks, input) in [(19, JUMP), (1, NONE), (20, JUMP)] {
        hold(&mut attempt, ticks, input);
    }
    assert!(attempt.character().position().y < -90.0);
}

#[test]
fn an_exit_acts_on_entering_it_so_a_pair_does_not_bounce_a_body_about() {
    let (mut level, profile) = (corridor(), tuning(&[]).compile().unwrap());
    level.exits = vec![
        Exit::new(post(10.0), None),
        Exit::new(post(20.0).needs(KEY), Some(at(200.0, 0.0))),
        Exit::new(post(40.0), Some(at(154.0, 0.0))),
        Exit::new(post(150.0), Some(at(44.0, 0.0))),
    ];
    let mut attempt = Attempt::new(&level, &profile).unwrap();
    hold(&mut attempt, 18, RIGHT);
    let body = attempt.character();
    assert_eq!((attempt.exit_taken(), body.tick()), (Some(2), 18));
    assert_eq!((body.position().x, body.velocity()), (154.0, Vec2::ZERO));
    hold(&mut attempt, 10, RIGHT);
    assert_eq!((attempt.exit_taken(), attempt.character().position().x), (None, 174.0));
    hold(&mut attempt, 6, LEFT);
    assert_eq!(attempt.character().position().x, 44.0);
}

#[test]
fn a_level_has_room_for_64_names() {
    let mut level = corridor();
    let groups: Groups = (0..100).filter_map(|n| level.add_name(&n.to_string())).collect();
    assert_eq!((groups.with(KEY), level.names.len()), (Groups::ALL, 64));
    assert_eq!(groups.iter().map(Group::index).collect::<Vec<_>>(), Vec::from_iter(1..64));
}
