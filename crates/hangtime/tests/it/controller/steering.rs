//! Rates stated outright, turning, and the top speed in the air.

use hangtime::{Event, Integrator, Vec2};

use super::stage::*;

#[test]
fn accelerations_move_the_body_as_the_matching_times_do() {
    let times = [
        ("run.time_to_speed", 0.25),
        ("run.time_to_stop", 0.5),
        ("run.air_time_to_speed", 1.0),
        ("run.air_time_to_stop", 2.0),
    ];
    let rates = [
        ("run.acceleration", 480.0),
        ("run.deceleration", 240.0),
        ("run.air_acceleration", 120.0),
        ("run.air_deceleration", 60.0),
    ];
    for stated in [2, 4] {
        let [by_time, by_rate] = [times, rates].map(|changes| {
            let mut stage = Stage::on_floor(tuning(&changes[..stated]), &[]);
            stage.hold(20, RIGHT).hold(9, NONE).hold(15, LEFT | JUMP).hold(40, NONE).path()
        });
        assert_eq!(by_time, by_rate);
    }
    let profile = tuning(&times).compile().unwrap();
    assert_eq!((profile.acceleration(), profile.air_acceleration()), (480.0, 120.0));
    assert_eq!((profile.deceleration(), profile.air_deceleration()), (Some(240.0), Some(60.0)));
}

#[test]
fn an_air_acceleration_of_zero_gives_no_control_in_the_air() {
    let mut stage = Stage::on_floor(tuning(&[("run.air_acceleration", 0.0)]), &[]);
    assert_eq!(stage.hold(1, RIGHT).hold(20, LEFT | JUMP).body.velocity().x, 120.0);
}

#[test]
fn turning_has_its_own_rate_until_the_body_has_turned() {
    let changes = [("run.acceleration", 600.0), ("run.turn_acceleration", 1800.0)];
    for integrator in INTEGRATORS {
        let mut stage = Stage::on_floor(tuning(&changes).integrator(integrator), &[]);
        assert_near(stage.hold(20, RIGHT).hold(4, LEFT).body.velocity().x, 0.0);
        assert_near(stage.hold(4, LEFT).body.velocity().x, -40.0);
    }
    let speed_in_air = |rate: Option<f64>| {
        let mut settings = tuning(&changes);
        settings.run.air_turn_acceleration = rate;
        Stage::on_floor(settings, &[]).hold(20, RIGHT).hold(2, LEFT | JUMP).body.velocity().x
    };
    assert_near(speed_in_air(None), 60.0);
    assert_near(speed_in_air(Some(60.0)), 118.0);
}

#[test]
fn an_exact_turn_ends_in_the_same_place_at_any_rate() {
    let place = |rate: usize| {
        let changes = [
            ("tick_rate", rate as f64),
            ("run.acceleration", 500.0),
            ("run.turn_acceleration", 1700.0),
        ];
        let settings = tuning(&changes).integrator(Integrator::Exact);
        Stage::on_floor(settings, &[]).hold(rate, RIGHT).hold(rate / 2, LEFT).x()
    };
    assert_near(place(30), place(240));
}

#[test]
fn the_air_has_its_own_top_speed() {
    let mut stage = Stage::on_floor(tuning(&[("run.air_speed", 180.0)]), &[]);
    assert_near(stage.until(Event::Land, RIGHT | JUMP).x(), 120.0);
    assert_eq!(stage.hold(1, RIGHT).body.velocity().x, 120.0);

    let changes = [("run.air_speed", 60.0), ("run.time_to_speed", 0.5)];
    let mut stage = Stage::new(tuning(&changes), void(), Vec2::ZERO);
    assert_near(stage.hold(15, LEFT).body.velocity().x, -30.0);
    assert_near(stage.hold(30, LEFT).body.velocity().x, -60.0);
}

#[test]
fn a_stated_distance_is_flown_at_the_speed_in_the_air() {
    let changes = [("run.air_speed", 180.0), ("jump.distance", 90.0)];
    let mut stage = Stage::on_floor(without("jump.airtime", tuning(&changes)), &[]);
    assert_near(stage.until(Event::Land, RIGHT | JUMP).x(), 90.0);
}
