//! Playing each route as `hangtime run` would, before it is reported.

use hangtime::{Attempt, Event, Input, Inputs, Outcome, Rect, Vec2, World};

use crate::model::distance_to_side;

/// An attempt some way through a route.
#[derive(Clone, Copy)]
pub(super) struct Replay<'a> {
    pub attempt: Attempt<'a>,
    /// Where it first jumped off an invisible side of the level.
    pub side_jump: Option<Vec2>,
    /// Whether the last wall that it touched was such a side.
    has_touched_side: bool,
}

impl Replay<'_> {
    /// Returns `None` if the attempt has already ended.
    fn step(&mut self, world: &World, input: Input) -> Option<()> {
        let body = *self.attempt.character();
        if body.motor().wall().is_some() {
            self.has_touched_side = distance_to_side(world, &body) <= TOUCHING_PX;
        }
        if self.attempt.step(input)?.contains(Event::WallJump) && self.has_touched_side {
            self.side_jump.get_or_insert(body.position());
        }
        Some(())
    }
}

/// Touching is exact on the controller's lattice, and this forgives the conversion to pixels.
const TOUCHING_PX: f64 = 1e-6;

/// Plays routes from the start. What one has in common with the one before is played only once.
pub(super) struct Replayer<'a> {
    start: Replay<'a>,
    world: &'a World,
    /// Each step of the last route, and the replay after it.
    played: Vec<((u32, Input), Replay<'a>)>,
}

impl<'a> Replayer<'a> {
    pub fn new(attempt: Attempt<'a>, world: &'a World) -> Self {
        let start = Replay { attempt, side_jump: None, has_touched_side: false };
        Self { start, world, played: Vec::new() }
    }

    /// The replay after all of `inputs`, or `None` if the attempt ends before they do.
    pub fn play(&mut self, inputs: &Inputs) -> Option<Replay<'a>> {
        let is_shared = |(step, (played, _)): &(_, &(_, _))| step == played;
        let shared = inputs.steps().zip(&self.played).take_while(is_shared).count();
        self.played.truncate(shared);
        let mut replay = self.played.last().map_or(self.start, |(_, replay)| *replay);
        for (ticks, input) in inputs.steps().skip(shared) {
            (0..ticks).try_for_each(|_| replay.step(self.world, input))?;
            self.played.push(((ticks, input), replay));
        }
        Some(replay)
    }

    /// The same, if the inputs end with the body in `area` and, for a goal, with the level won.
    pub fn arrive(&mut self, inputs: &Inputs, area: Rect, is_goal: bool) -> Option<Replay<'a>> {
        self.play(inputs).filter(|Replay { attempt, .. }| {
            attempt.character().overlaps(area)
                && (!is_goal || attempt.outcome() == Some(Outcome::Goal))
        })
    }

    /// The feet at the start and after each tick.
    pub fn path(&self, inputs: &Inputs) -> Vec<Vec2> {
        let mut attempt = self.start.attempt;
        let start = attempt.character().position();
        let after = |input| attempt.step(input).map(|_| attempt.character().position());
        [start].into_iter().chain(inputs.iter().map_while(after)).collect()
    }
}
