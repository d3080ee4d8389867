//! Routes that a person would take.

use hangtime::{Attempt, Block, Level, Material, Preset, Profile, Rect};
use hangtime_reach::{Options, Scope, Verdict, widest_gaps};

use crate::generate::preset;
use crate::support::{checked, checked_with, gap, grid, grid_with, tuned};

#[test]
fn the_stick_is_tilted_only_where_buttons_fall_short_and_never_if_it_is_forbidden() {
    let profile = tuned(|settings| settings.run.speed = Some(390.0));
    let widest = widest_gaps(&profile, &[0.0])[0].running_with_coyote.unwrap();
    let route = |width, is_buttons_only| {
        let options = Options::new().scope(Scope::Goal).buttons_only(is_buttons_only);
        let goal = checked_with(&gap(width, 0.0, None), &profile, options).goals.remove(0);
        (goal.verdict, goal.inputs.is_some_and(|inputs| inputs.to_string().contains("stick")))
    };
    assert_eq!(route(widest - 7.0, false), (Verdict::Reachable, false));
    assert_eq!(route(widest - 1.0, false), (Verdict::Reachable, true));
    assert_eq!(route(widest - 1.0, true), (Verdict::Undecided, false));
}

#[test]
fn a_route_climbs_the_side_of_the_level_only_if_it_must_and_says_so() {
    let tower = |storey: &str| {
        let level =
            grid(&format!("...G...... ..###..... {} .S........ ##########", storey.repeat(12)));
        checked(&level, &preset(Preset::Precise)).goals.remove(0)
    };
    let bare = tower(".......... ");
    assert_eq!(bare.verdict, Verdict::Reachable);
    assert!(bare.side_jump.is_some_and(|feet| feet.x == 6.0 || feet.x == 154.0), "{bare:?}");
    let with_a_wall = tower("....#..... ");
    assert_eq!((with_a_wall.verdict, with_a_wall.side_jump), (Verdict::Reachable, None));
}

/// Whether the route to the goal has the feet on the ground between these columns of pixels.
fn stands_within(level: &Level, profile: &Profile, columns: std::ops::Range<f64>) -> bool {
    let inputs = checked(level, profile).goals.remove(0).inputs.unwrap();
    let mut attempt = Attempt::new(level, profile).unwrap();
    inputs.iter().any(|input| {
        attempt.step(input);
        attempt.character().is_grounded() && columns.contains(&attempt.character().position().x)
    })
}

#[test]
fn a_sliver_of_floor_is_stood_on_only_if_there_is_no_other_way() {
    let with_a_post = |rows: &str| {
        grid_with(&format!("{rows} S..............G ####........####"), |builder| {
            builder.add(Block::new(Rect::new(127.0, 80.0, 2.0, 16.0), Material::Solid));
        })
    };
    let sky = "................ ";
    let (profile, post) = (tuned(|_| {}), 120.0..136.0);
    assert!(stands_within(&with_a_post(&sky.repeat(4)), &profile, post.clone()));
    let stones = with_a_post(&format!("{} .....#....#.....", sky.repeat(3)));
    assert!(!stands_within(&stones, &profile, post));
}
