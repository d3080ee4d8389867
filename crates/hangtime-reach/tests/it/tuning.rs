//! Changes of tuning, and the landings from a point.

use hangtime::settings::JumpSettings;
use hangtime::{Attempt, Event, Integrator, Key, Value, Vec2};
use hangtime_reach::{Effect, Subject, Verdict, compare, landings, replaced_keys, retune};

use crate::support::{checked, gap, goal, grid, plain, tuned};

#[test]
fn a_comparison_lists_only_what_changed() {
    let level = grid(
        "!...........
         #...........
         #.........G.
         #..o.....###
         #S.......###
         ############",
    );
    let at = |height| checked(&level, &tuned(|settings| settings.jump.height = Some(height)));
    let (low, right, high) = (at(24.0), at(40.0), at(64.0));
    assert_eq!(compare(&right, &at(42.0)), []);
    let changes = |old, new| {
        compare(old, new).into_iter().map(|it| (it.effect, it.subject)).collect::<Vec<_>>()
    };
    assert!(matches!(changes(&right, &low)[..], [(Effect::Broke, Subject::Goal(_))]));
    assert!(matches!(changes(&low, &right)[..], [(Effect::Fixed, Subject::Goal(_))]));
    assert!(matches!(changes(&right, &high)[..], [(Effect::Broke, Subject::Forbidden(_))]));
}

#[test]
fn a_lower_jump_that_makes_a_pit_a_trap_broke_it() {
    let level = grid("S......G ###..### ###..### ###..### ########");
    let (old, new) = (
        checked(&level, &tuned(|_| {})),
        checked(&level, &tuned(|it| it.jump.height = Some(40.0))),
    );
    let changes = compare(&old, &new);
    assert!(
        matches!(changes[..], [change] if change.effect == Effect::Broke && matches!(change.subject, Subject::SoftLock(_)))
    );
    assert_eq!(compare(&new, &new), []);
}

#[test]
fn a_key_can_be_varied_however_the_profile_states_the_same_thing() {
    let values = [
        ("jump.speed", 250.0),
        ("jump.gravity", 900.0),
        ("jump.time_to_apex", 0.3),
        ("jump.distance", 90.0),
        ("jump.release_scale", 0.5),
        ("run.friction", 0.9),
    ];
    for (name, value) in values {
        let (key, mut settings) = (Key::named(name).unwrap(), plain());
        settings.run.time_to_stop = 0.1;
        key.set(&mut settings, Value::Number(value)).unwrap();
        let profile = retune(settings, key).unwrap();
        assert_eq!(
            (key.get(profile.settings()), profile.jump_height()),
            (Some(Value::Number(value)), 48.0)
        );
    }
}

#[test]
fn a_suggested_height_works_once_the_keys_that_it_replaces_are_removed() {
    let level = gap(112.0, 0.0, None);
    let profile = tuned(|it| it.jump = JumpSettings::new().gravity(900.0).time_to_apex(0.3));
    let mut settings = *profile.settings();
    settings.jump.height = checked(&level, &profile).goal().unwrap().jump_height;

    let replaced = replaced_keys(&settings, Key::named("jump.height").unwrap());
    assert_eq!(replaced.iter().map(|key| key.name()).collect::<Vec<_>>(), ["jump.time_to_apex"]);
    replaced[0].reset(&mut settings);
    assert_eq!(goal(&level, &settings.compile().unwrap()), Verdict::Reachable);
}

#[test]
fn a_check_at_a_suggested_height_finds_the_place_reachable() {
    let level = grid(
        "......................
         ......................
         ........^.............
         ..........####........
         .........#####....o..G
         S..##....#####......##
         ##.##....#####......##
         ##.##....#####......##
         ##.##....######.....##
         #####....######...####
         #####....######...####
         #####....#############",
    );
    let at = |height| {
        let profile = tuned(|it| {
            (it.tick_rate, it.integrator) = (50.0, Integrator::VelocityFirst);
            it.jump = JumpSettings::new().height(height).airtime(0.7).coyote_time(0.1);
            (it.run.speed, it.run.time_to_speed) = (Some(130.0), 0.2);
        });
        checked(&level, &profile).pickups.remove(0)
    };
    assert_eq!(at(47.967).jump_height, Some(52.0));
    assert_eq!(at(52.0).verdict, Verdict::Reachable);
}

#[test]
fn each_landing_is_one_jump_that_replays() {
    let mut level = grid(
        "...........#........
         ....................
         ......##............
         ....................
         ####################",
    );
    level.start = Some(Vec2::new(168.0, 64.0));
    let profile = tuned(|settings| settings.run.time_to_speed = 0.5);
    let landings = landings(&level, &profile).unwrap();
    for landing in &landings {
        let mut attempt = Attempt::new(&level, &profile).unwrap();
        let events: Vec<_> =
            landing.inputs.iter().filter_map(|input| attempt.step(input)).collect();
        let count = |event| events.iter().filter(|events| events.contains(event)).count();
        assert_eq!(
            (count(Event::Jump), count(Event::Land), attempt.character().position()),
            (1, 1, landing.feet)
        );
    }
    let furthest = |has_run_up| {
        landings
            .iter()
            .filter(|it| it.has_run_up == has_run_up)
            .map(|it| it.feet.x)
            .fold(0.0, f64::max)
    };
    // A flight of 40 ticks covers 80 px at top speed, and 30 px less if it starts from rest.
    assert!((168.0 + 16.0..=168.0 + 50.0).contains(&furthest(false)), "{}", furthest(false));
    assert!((168.0 + 50.0..=168.0 + 80.0).contains(&furthest(true)), "{}", furthest(true));
    assert!(
        landings.iter().any(|it| it.feet.y == 32.0) && landings.iter().all(|it| it.feet.y > 0.0)
    );
}
