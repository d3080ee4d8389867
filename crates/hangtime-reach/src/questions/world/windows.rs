//! The timing windows of a route that picks things up and takes exits.

use hangtime::{Attempt, Input, Inputs, Rect};

use super::game::Game;
use crate::model::tolerances::WIDEST_WINDOW_SECONDS;
use crate::model::{JumpWindow, Simulator, Target};
use crate::search::measure_windows;

/// Measures a route to a goal piece by piece, since each piece has a level and a profile of its own.
pub(super) fn measure_route(game: &Game, inputs: &Inputs) -> Vec<JumpWindow> {
    let (mut attempt, mut rest, mut played, mut jumps) = (game.start, inputs.iter(), 0, Vec::new());
    while attempt.outcome().is_none() {
        let held = game.held_by(&attempt);
        let level = game.level.holding(held);
        let mut sim = Simulator::new(&level, game.profile(held), &game.options);
        let limit = sim.course.ticks(WIDEST_WINDOW_SECONDS).max(sim.easy_window());
        while attempt.outcome().is_none() && game.held_by(&attempt) == held {
            let start = *attempt.character();
            let Some((piece, end)) = next_piece(game, &mut attempt, &mut rest) else {
                return jumps;
            };
            let target = Target::Place(sim.course.place_at(end));
            sim.budget.renew();
            let later = |jump: JumpWindow| JumpWindow {
                tick: jump.tick + played,
                earliest: jump.earliest + played,
                ..jump
            };
            jumps.extend(
                measure_windows(&sim, &start, &piece, target, limit).into_iter().map(later),
            );
            played += piece.ticks() as u32;
        }
    }
    jumps
}

/// Plays as far as the next goal, exit or pickup that matters, and returns the inputs and its box.
fn next_piece(
    game: &Game,
    attempt: &mut Attempt,
    rest: &mut impl Iterator<Item = Input>,
) -> Option<(Inputs, Rect)> {
    let (held, mut piece) = (game.held_by(attempt), Inputs::new());
    while piece.ticks() == 0
        || (attempt.outcome().is_none()
            && attempt.exit_taken().is_none()
            && game.held_by(attempt) == held)
    {
        let input = rest.next()?;
        attempt.step(input)?;
        piece.push(1, input);
    }
    let goals = game.goals.clone().filter(|&goal| game.counts(goal, held));
    let is_touched = |&site: &usize| attempt.character().overlaps(game.sites[site].area);
    let end = match attempt.exit_taken() {
        Some(exit) => game.exits.start + exit,
        None => game.givers_beyond(held).chain(goals).find(is_touched)?,
    };
    Some((piece, game.sites[end].area))
}
