//! Playing each route as `hangtime run` would, before it is reported.

use hangtime::{Attempt, Input, Inputs, Outcome, Rect, Vec2};

/// Plays routes from the start. What one has in common with the one before is played only once.
pub(super) struct Replayer<'a> {
    start: Attempt<'a>,
    /// Each step of the last route, and the attempt after it.
    played: Vec<((u32, Input), Attempt<'a>)>,
}

impl<'a> Replayer<'a> {
    pub fn new(start: Attempt<'a>) -> Self {
        Self { start, played: Vec::new() }
    }

    /// The attempt after all of `inputs`, or `None` if it ends before they do.
    pub fn play(&mut self, inputs: &Inputs) -> Option<Attempt<'a>> {
        let is_shared = |(step, (played, _)): &(_, &(_, _))| step == played;
        let shared = inputs.steps().zip(&self.played).take_while(is_shared).count();
        self.played.truncate(shared);
        let mut attempt = self.played.last().map_or(self.start, |(_, attempt)| *attempt);
        for (ticks, input) in inputs.steps().skip(shared) {
            (0..ticks).try_for_each(|_| attempt.step(input).map(drop))?;
            self.played.push(((ticks, input), attempt));
        }
        Some(attempt)
    }

    /// Whether `inputs` end with the body in `area`, and, for a goal, with the level won.
    pub fn arrives(&mut self, inputs: &Inputs, area: Rect, is_goal: bool) -> bool {
        self.play(inputs).is_some_and(|end| {
            end.character().overlaps(area) && (!is_goal || end.outcome() == Some(Outcome::Goal))
        })
    }

    /// The feet at the start and after each tick.
    pub fn path(&self, inputs: &Inputs) -> Vec<Vec2> {
        let mut attempt = self.start;
        let after = |input| attempt.step(input).map(|_| attempt.character().position());
        [self.start.character().position()]
            .into_iter()
            .chain(inputs.iter().map_while(after))
            .collect()
    }
}
