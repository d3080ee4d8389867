//! Casting boxes and points through a world.

use hangtime::{Block, Material, Rect, Shape, Vec2};

use super::random::Random;
use super::stage::*;

fn point(x: f64, height: f64) -> Rect {
    area([x, x], [height, height])
}

fn cast(blocks: &[Block], from: Rect, by: Vec2) -> Option<(f64, Vec2)> {
    floor(blocks).build().unwrap().cast(from, by).map(|hit| (hit.fraction, hit.normal))
}

#[test]
fn a_box_stops_at_the_nearest_face() {
    let walls = [solid([30.0, 40.0], [0.0, 50.0]), solid([60.0, 70.0], [0.0, 50.0])];
    let from = area([0.0, 10.0], [0.0, 10.0]);
    assert_eq!(cast(&walls, from, at(80.0, 0.0)), Some((0.25, at(-1.0, 0.0))));
    assert_eq!(cast(&walls, from, at(20.0, 0.0)), Some((1.0, at(-1.0, 0.0))));
    assert_eq!(cast(&walls, from, at(19.0, 0.0)), None);
    assert_eq!(cast(&walls, from, at(0.0, -1.0)), Some((0.0, at(0.0, 1.0))));
}

#[test]
fn a_box_that_only_grazes_a_corner_goes_by() {
    let block = [solid([16.0, 48.0], [16.0, 48.0])];
    assert_eq!(cast(&block, area([0.0, 16.0], [0.0, 16.0]), at(-2.0, 2.0)), None);
    assert_eq!(cast(&block, area([-2.0, 14.0], [10.0, 18.0]), at(4.0, -4.0)), None);
}

#[test]
fn a_point_finds_no_gap_between_tiles_and_can_skim_the_floor() {
    assert_eq!(cast(&[], point(16.0, 10.0), at(0.0, -40.0)), Some((0.25, at(0.0, 1.0))));
    assert_eq!(cast(&[], point(0.0, 0.0), at(100.0, 0.0)), None);
}

#[test]
fn a_point_never_passes_a_slanted_line() {
    let mut random = Random::new(4);
    let line = Block::new(Shape::line(at(-100.0, 33.3), at(100.0, 170.7)), Material::Solid);
    let world = floating(&[line]).build().unwrap();
    for _ in 0..1000 {
        let (from, by) = (point(random.length(-50.0, 50.0), 200.0), random.length(-50.0, 50.0));
        let hit = world.cast(from, at(by, -200.0)).unwrap();
        let x = from.left + by * hit.fraction;
        assert_near(200.0 * (1.0 - hit.fraction), 102.0 + 0.687 * x);
        assert_near(hit.normal.dot(at(1.0, 0.687)), 0.0);
    }
}

#[test]
fn a_one_way_is_hit_only_from_above() {
    let shelf = [one_way(40.0)];
    assert_eq!(cast(&shelf, point(0.0, 50.0), at(0.0, -20.0)), Some((0.5, at(0.0, 1.0))));
    assert_eq!(cast(&shelf, point(0.0, 10.0), at(0.0, 50.0)), None);
    assert_eq!(cast(&shelf, point(-120.0, 30.0), at(50.0, -1.0)), None);
}

#[test]
fn a_start_inside_a_solid_hits_at_once_and_nonsense_hits_nothing() {
    assert_eq!(cast(&[], point(3.0, -3.0), at(0.0, 50.0)).unwrap().0, 0.0);
    assert_eq!(cast(&[], point(f64::NAN, 0.0), at(1.0, 1.0)), None);
    assert_eq!(cast(&[], point(0.0, 0.0), at(f64::INFINITY, f64::NAN)), None);
}
