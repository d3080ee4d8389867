//! Trials from rest on a flat floor.

use fastrand::Rng;
use hangtime::{Preset, Settings, Vec2};
use hangtime_fit::{Axis, FitError, Recording, Situation, Terrain, fit};

use crate::support::{choose, count_misses, random_settings, settings, stated, trials, true_error};

fn template() -> Settings {
    let mut template =
        settings(&[("jump.speed", 400.0), ("jump.gravity", 980.0), ("run.speed", 300.0)]);
    choose(&mut template, "integrator", "godot-template");
    template
}

fn edited(mut recordings: Vec<Recording>, edit: impl Fn(Vec2) -> Vec2) -> Vec<Recording> {
    for sample in recordings.iter_mut().flat_map(|recording| &mut recording.samples) {
        sample.position = edit(sample.position);
    }
    recordings
}

fn rounded(recordings: Vec<Recording>, unit: f64) -> Vec<Recording> {
    edited(recordings, |at| Vec2::new((at.x / unit).round(), (at.y / unit).round()) * unit)
}

fn error_of_random_profile(seed: u64) -> f64 {
    let original = random_settings(&mut Rng::with_seed(seed));
    let recordings = trials(&original);
    let found = fit(&recordings, original.tick_rate).unwrap();
    let error = true_error(&found.settings, &recordings);
    assert!(found.error() >= error - 1e-9, "seed {seed} claims {}, not {error}", found.error());
    error
}

#[test]
fn random_profiles_are_found_within_a_tenth_of_a_pixel() {
    assert_eq!(count_misses(0..4, 0.1, error_of_random_profile), 0);
}

#[test]
#[ignore = "takes minutes"]
fn two_hundred_random_profiles_are_found_within_a_tenth_of_a_pixel() {
    assert_eq!(count_misses(0..200, 0.1, error_of_random_profile), 0);
}

#[test]
fn a_plain_game_gets_its_own_round_numbers_and_no_other_key() {
    let found = fit(&rounded(trials(&template()), 0.01), 60.0).unwrap();
    assert_eq!(stated(&found.settings), stated(&template()));
}

#[test]
fn a_jump_is_stated_by_height_and_time_where_those_are_the_round_numbers() {
    let original = Preset::Balanced.settings(Vec2::new(16.0, 16.0));
    let jump = fit(&trials(&original), 60.0).unwrap().settings.jump;
    assert_eq!(
        (jump.height, jump.time_to_apex, jump.min_height),
        (Some(56.0), Some(0.35), Some(20.0))
    );
}

#[test]
fn a_game_in_metres_is_fitted_as_finely_as_one_in_pixels() {
    let original = Preset::Floaty.settings(Vec2::new(0.5, 0.5));
    let recordings = trials(&original);
    assert!(true_error(&fit(&recordings, 60.0).unwrap().settings, &recordings) < 0.1 / 32.0);
}

#[test]
fn positions_in_whole_pixels_still_give_the_movement_under_them() {
    let original = settings(&[
        ("jump.speed", 310.0),
        ("jump.gravity", 900.0),
        ("jump.release_scale", 0.5),
        ("run.speed", 130.0),
        ("run.time_to_speed", 0.2),
    ]);
    let found = fit(&rounded(trials(&original), 1.0), 60.0).unwrap();
    assert!(true_error(&found.settings, &trials(&original)) < 1.0, "{:?}", stated(&found.settings));
}

#[test]
fn a_move_that_no_key_states_is_reported_in_its_run_and_bends_no_number() {
    let mut recordings = trials(&template());
    // The game stumbles for five ticks on turning.
    let turn = recordings.iter_mut().find(|recording| recording.name == "turn").unwrap();
    for (tick, sample) in turn.samples.iter_mut().enumerate().skip(60) {
        sample.position.x += 4.0 * (tick - 59).min(5) as f64;
    }
    let found = fit(&recordings, 60.0).unwrap();
    assert_eq!(stated(&found.settings), stated(&template()));
    assert!((found.error() - 20.0).abs() < 1e-4);
    let blamed: Vec<_> =
        found.runs.iter().filter_map(|run| Some((run.name.as_str(), run.mismatch?))).collect();
    let [("turn", mismatch)] = blamed[..] else { panic!("{blamed:?}") };
    assert_eq!(
        (mismatch.tick, mismatch.axis, mismatch.situation),
        (60, Axis::Horizontal, Situation::Running)
    );
}

#[test]
fn runs_in_unknown_terrain_that_touch_only_a_flat_floor_are_replayed_whole() {
    let mut recordings = trials(&template());
    recordings.iter_mut().for_each(|recording| recording.terrain = Terrain::Unknown);
    assert!(
        fit(&recordings, 60.0)
            .unwrap()
            .runs
            .iter()
            .all(|run| run.is_flat && run.left_out.is_empty())
    );
}

#[test]
fn keys_that_no_run_puts_to_the_test_are_named() {
    let untried = fit(&trials(&template()), 60.0).unwrap().untried;
    let names: Vec<_> = untried.iter().map(|key| key.name()).collect();
    assert_eq!(names, ["jump.coyote_time", "jump.buffer_time", "wall.jump_height"]);
}

#[test]
fn recordings_without_a_jump_or_without_running_are_refused() {
    let only = |name: &str| {
        let mut recordings = trials(&template());
        recordings.retain(|recording| recording.name == name);
        fit(&recordings, 60.0).unwrap_err()
    };
    assert_eq!((only("stop"), only("full")), (FitError::NoJump, FitError::NoRunning));
    assert_eq!(fit(&[], 60.0).unwrap_err(), FitError::NoJump);
}

#[test]
fn noise_gives_an_answer_or_a_refusal_and_never_a_small_error() {
    for scale in [1e-6, 1.0, 1e7] {
        let rng = std::cell::RefCell::new(Rng::with_seed(1));
        let random = || scale * rng.borrow_mut().f64();
        let recordings =
            edited(trials(&template())[6..9].into(), |_| Vec2::new(random(), -random()));
        assert!(fit(&recordings, 60.0).map_or(true, |found| found.error() > 0.1 * scale));
    }
}
