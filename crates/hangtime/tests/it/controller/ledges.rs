//! Coming onto a ledge from the air, and being carried off one.

use hangtime::{Block, Event, Material, Settings, Surface, Tile};

use super::stage::*;

fn snapping() -> Settings {
    tuning(&[("jump.ledge_snap", 4.0)])
}

#[test]
fn a_jump_snaps_onto_a_ledge_that_it_misses_by_the_snap_and_none_higher() {
    for integrator in INTEGRATORS {
        let lands_at = |top: f64| {
            let ledge = solid([10.0, 200.0], [0.0, top]);
            let mut stage = Stage::on_floor(snapping().integrator(integrator), &[ledge]);
            stage.until(Event::Land, RIGHT | JUMP);
            (stage.height(), stage.just(Event::Corner))
        };
        assert_eq!(lands_at(52.0), (52.0, true), "{integrator:?}");
        assert_eq!(lands_at(52.0001), (0.0, false), "{integrator:?}");
    }
}

#[test]
fn a_snap_needs_a_push_toward_the_ledge_and_room_on_it() {
    let ledge = solid([6.0, 200.0], [0.0, 50.0]);
    assert_eq!(Stage::on_floor(snapping(), &[ledge]).until(Event::Land, JUMP).height(), 0.0);
    let lid = solid([6.0, 200.0], [63.0, 90.0]);
    let mut stage = Stage::on_floor(snapping(), &[ledge, lid]);
    assert_eq!(stage.until(Event::Land, RIGHT | JUMP).height(), 0.0);
}

#[test]
fn a_snap_never_adds_to_a_rise() {
    let mut stage = Stage::on_floor(snapping(), &[solid([6.0, 200.0], [0.0, 20.0])]);
    assert_near(stage.until(Event::Land, RIGHT | JUMP).apex(), 48.0);
    assert_eq!(stage.count(Event::Corner), 0);
}

#[test]
fn a_dash_snaps_onto_a_ledge_and_goes_on() {
    let settings = tuning(&[("jump.ledge_snap", 4.0), ("dash.speed", 600.0), ("dash.time", 0.1)]);
    let mut stage =
        Stage::new(settings, floor(&[solid([20.0, 200.0], [0.0, 50.0])]), at(0.0, 47.0));
    assert_eq!(stage.hold(6, DASH).body.position(), at(60.0, 50.0));
}

#[test]
fn a_one_way_is_snapped_onto_from_below_and_from_the_side() {
    for integrator in INTEGRATORS {
        let settings = snapping().integrator(integrator);
        let lands_at =
            |top| Stage::on_floor(settings, &[one_way(top)]).until(Event::Land, JUMP).height();
        assert_eq!((lands_at(52.0), lands_at(52.0001)), (52.0, 0.0));
        let mut stage = Stage::new(settings, floor(&[one_way(50.0)]), at(-109.0, 49.0));
        assert_eq!(stage.until(Event::Land, RIGHT).height(), 50.0);
    }
}

#[test]
fn a_run_can_still_drop_through_a_row_of_one_way_tiles() {
    for start in 0..16 {
        let mut world = floor(&[]);
        (-5..20).for_each(|across| put(&mut world, across, 3, Tile::ONE_WAY));
        let mut stage = Stage::new(snapping(), world, at(start.into(), 64.0));
        assert_eq!(stage.hold(1, RIGHT | DOWN | JUMP).until(Event::Land, RIGHT).height(), 0.0);
    }
}

fn on_belt(settings: Settings, material: Material, speed: f64) -> Stage {
    let belt = Block::new(area([0.0, 100.0], [300.0, 316.0]), material);
    Stage::new(settings, floor(&[belt.surface(Surface::new().conveyor(speed))]), at(50.0, 316.0))
}

#[test]
fn a_conveyor_that_beats_the_run_carries_the_body_off_its_end_once() {
    for settings in [tuning(&[]), snapping(), tuning(&[("run.time_to_speed", 0.2)])] {
        for material in [Material::Solid, Material::OneWay] {
            for integrator in INTEGRATORS {
                let mut stage = on_belt(settings.integrator(integrator), material, -180.0);
                assert_eq!(stage.hold(200, RIGHT).height(), 0.0, "{integrator:?} {material:?}");
                assert_eq!((stage.count(Event::Ledge), stage.count(Event::Land)), (1, 1));
            }
        }
    }
}

#[test]
fn a_conveyor_that_the_run_beats_can_be_regained() {
    let mut stage = on_belt(tuning(&[]), Material::Solid, -60.0);
    assert_eq!(stage.until(Event::Ledge, NONE).hold(30, RIGHT).height(), 316.0);
}
