//! The least jump height that reaches a place, in a small level with keys and no unlocks.

use hangtime::{Groups, Key, Unlocks};

use super::game::{Game, SiteId};
use super::progression::Progression;
use crate::model::tolerances::{ADVISED_PLACES, ALL_HEIGHTS_STATES};
use crate::model::{Check, Verdict};
use crate::questions::tuning::{least_height, retune};

/// Gives the first few goals and pickups that a jump falls short of the height that reaches them.
pub(super) fn suggest_heights(game: &Game, progression: &Progression, check: &mut Check) {
    // An unlock may state the jump for itself, so a height would not mean one thing.
    if !game.is_small() || !game.unlocks.groups().is_empty() {
        return;
    }
    let places = check.goals.iter_mut().chain(&mut check.pickups).enumerate();
    let misses = places.filter(|(_, it)| it.verdict == Verdict::Unreachable && it.gap.is_some());
    let (mut tried, mut states) = (Vec::<(f64, Vec<SiteId>)>::new(), 0);
    let mut searcher = progression.phases[0].layout.searcher(game);
    for (site, place) in misses.take(ADVISED_PLACES) {
        let mut reaches = |height: f64| {
            let has_budget = states < ALL_HEIGHTS_STATES * u64::from(game.options.effort);
            if has_budget && tried.iter().all(|it| it.0 != height) {
                tried.push((height, reached_at(game, height, &mut states).unwrap_or_default()));
            }
            tried.iter().any(|it| it.0 == height && it.1.contains(&site))
        };
        let (id, course) = (searcher.sim.course.place_at(place.area), &searcher.sim.course);
        place.jump_height = place.gap.and_then(|gap| least_height(course, (id, gap), &mut reaches));
    }
}

/// What the first searches of a check at this height get to, so its user will see the same.
fn reached_at(game: &Game, height: f64, states: &mut u64) -> Option<Vec<SiteId>> {
    let mut settings = *game.profile(Groups::NONE).settings();
    settings.jump.height = Some(height);
    let unlocks = Unlocks::from(retune(settings, Key::named("jump.height")?).ok()?);
    let game =
        Game::new(game.level, &unlocks, &game.options, *game.start.character(), Groups::NONE);
    let mut progression = Progression::new(&game);
    while progression.advance(Groups::NONE) {}
    *states += progression.states;
    Some((0..game.pickups.end).filter(|&it| progression.has_reached(it, Groups::NONE)).collect())
}
