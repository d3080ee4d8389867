//! One route through a world, from any state.

use hangtime::{Character, Groups, Level, Place, Rect, Unlocks};

use super::game::{Game, SiteId};
use super::progression::Progression;
use super::question::Question;
use super::report::Reporter;
use crate::model::{Options, Route, Verdict};

/// A route for a body that holds some names, until it overlaps `area` or, with none, wins.
///
/// It may pick things up and take exits on the way. Unlike a [`Router`](crate::Router), it prepares
/// the level anew for each question.
pub fn route_from(
    level: &Level,
    unlocks: &Unlocks,
    options: &Options,
    (start, held): (Character, Groups),
    area: Option<Rect>,
) -> Route {
    let goal = level.goals.iter().position(|goal| Some(goal.area) == area);
    let mut level = level.clone();
    level.forbidden = area.map(|area| Place::new("", area)).into_iter().collect();
    let game = Game::new(&level, unlocks, options, start, held);
    let sites: Vec<SiteId> = match (goal, area) {
        (Some(goal), _) => vec![goal],
        (None, Some(_)) => game.forbidden.clone().collect(),
        (None, None) => game.goals.clone().collect(),
    };
    let mut progression = Progression::new(&game);
    let mut question = Question::new(&game, sites.clone(), Groups::NONE);
    while question.is_open(&progression) && progression.advance(Groups::NONE) {}
    question.settle(&mut progression, &mut |_| {});

    let places = Reporter::new(&game, &progression).places(&question, &sites);
    let with = |verdict| places.iter().find(|place| place.verdict == verdict);
    let best = with(Verdict::Reachable).or(with(Verdict::Undecided));
    let inputs = best.and_then(|place| place.inputs.clone());
    let end = inputs.as_ref().map(|inputs| {
        let mut attempt = game.start;
        attempt.play(inputs);
        *attempt.character()
    });
    Route {
        verdict: best.map_or(Verdict::Unreachable, |place| place.verdict),
        inputs,
        end,
        side_jump: best.and_then(|place| place.side_jump),
        reason: best.and_then(|place| place.reason.clone()),
        states: progression.states,
    }
}
