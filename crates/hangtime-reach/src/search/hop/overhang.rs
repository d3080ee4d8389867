//! A hop out from under an overhang and back onto it.
//!
//! A body that is slow to turn has one best way to do that: to leave the very end of its ledge at
//! the least speed that clears the rim, and steer back from then on. That can take a twentieth of a
//! pixel and a hundredth of the speed, which no search would hit on, so it is solved for.

use hangtime::{Character, Input, Inputs, Side};

use super::pass::Pass;
use super::runway::{RunStart, Runway};
use crate::model::tolerances::RUN_TIMEOUT_SECONDS;
use crate::model::{Fate, Simulator, Target};
use crate::search::leg::Leg;
use crate::search::steering::{opposite, toward};
use crate::search::tree::{Tree, joined};
use crate::search::visit::Visit;

/// The tilts of the stick to one side that an input tells apart.
const TILTS: u32 = 1000;

/// Tries each end of the visit's ledge that the target covers.
pub(super) fn round_overhang(
    sim: &Simulator,
    tree: &Tree,
    visit: &Visit,
    target: Target,
    easy_window: u32,
) -> Option<Leg> {
    let (course, ledge) = (&sim.course, visit.ledge?);
    let above = course.feet_at(target);
    [Side::Right, Side::Left].into_iter().find_map(|side| {
        let end = course.map.ledge_end(ledge, side).feet;
        let rim = if side == Side::Right { above.right } else { above.left };
        let overhang = (rim - end.x) * side.sign();
        // Half of a flight goes outward, at half of top speed if it is to turn in time.
        let furthest = course.envelope.reach(end.y - above.bottom)? / 4.0;
        let is_covered = above.bottom < end.y && (above.left..=above.right).contains(&end.x);
        if !is_covered || overhang > furthest {
            return None;
        }
        let start = Runway::new(sim, tree, visit, side, end)?.starts(Pass::Varied).pop()?;
        let hook = Hook { sim, start: &start, side, target };
        let mut delays = (0..=course.moves.jump.coyote_ticks.into()).rev();
        let (inputs, end) = delays.find_map(|delay| hook.at_the_least_speed(delay))?;
        Some(Leg::new(sim, tree, start.node, inputs, &end, target, easy_window))
    })
}

struct Hook<'a> {
    sim: &'a Simulator<'a>,
    start: &'a RunStart,
    side: Side,
    target: Target,
}

/// How a hook ended.
enum End {
    /// The body never got as high as the target, as when its head meets the overhang.
    TooLow,
    Missed,
    Arrived(Inputs, Character),
}

impl Hook<'_> {
    /// The hook that jumps `delay` ticks after it has begun to turn, if that arrives.
    fn at_the_least_speed(&self, delay: u32) -> Option<(Inputs, Character)> {
        let tilt = first_that(1, TILTS, |tilt| !matches!(self.fly(tilt, delay), End::TooLow));
        match self.fly(tilt, delay) {
            End::Arrived(inputs, end) => Some((inputs, end)),
            End::TooLow | End::Missed => None,
        }
    }

    fn fly(&self, tilt: u32, delay: u32) -> End {
        let Some((mut inputs, mut body)) = self.run_to_the_end(tilt) else { return End::TooLow };
        let (course, mut is_high_enough) = (&self.sim.course, false);
        let floor = body.position().y;
        for tick in 0..course.ticks(RUN_TIMEOUT_SECONDS) {
            let input = toward(opposite(self.side)).with(Input::JUMP, tick >= delay);
            let fate = self.sim.step(&mut body, input).1;
            inputs.push(1, input);
            if course.is_at(self.target, &body, fate) {
                return End::Arrived(joined(self.start.inputs.steps().chain(inputs.steps())), body);
            }
            is_high_enough |= body.position().y <= course.feet_at(self.target).bottom;
            let is_back_down = body.velocity().y >= 0.0 && body.position().y >= floor;
            let has_jumped = tick > delay + u32::from(course.moves.jump.delay_ticks);
            if fate != Fate::Alive || (has_jumped && (is_back_down || body.is_grounded())) {
                break;
            }
        }
        if is_high_enough { End::Missed } else { End::TooLow }
    }

    /// A run at this tilt that ends a tick as far out as the body can stand. Its first half is
    /// slowed by just enough for that.
    fn run_to_the_end(&self, tilt: u32) -> Option<(Inputs, Character)> {
        let (mut body, mut ticks) = (self.start.body, 0);
        while body.is_grounded() {
            ticks += 1;
            let fate = self.sim.step(&mut body, self.stick(tilt)).1;
            let is_stuck = body.motor().wall() == Some(self.side);
            if fate != Fate::Alive || is_stuck || ticks > self.sim.course.ticks(RUN_TIMEOUT_SECONDS)
            {
                return None;
            }
        }
        let slowed = ticks.div_ceil(2);
        // The tilt that is held back is spread over those ticks, to set the end finer than a tilt.
        let run = |held_back: u32| {
            let (each, more) = (held_back / slowed, held_back % slowed);
            let steps =
                [(more, tilt - each - 1), (slowed - more, tilt - each), (ticks - slowed, tilt)];
            let inputs = joined(steps.into_iter().map(|(ticks, tilt)| (ticks, self.stick(tilt))));
            let mut body = self.start.body;
            let stands =
                |input| self.sim.step(&mut body, input).1 == Fate::Alive && body.is_grounded();
            let has_stood = inputs.iter().all(stands);
            has_stood.then_some((inputs, body))
        };
        run(first_that(0, (tilt - 1) * slowed, |held_back| run(held_back).is_some()))
    }

    fn stick(&self, tilt: u32) -> Input {
        Input::NONE.with_stick(self.side.sign() * f64::from(tilt) / f64::from(TILTS))
    }
}

/// The first number from `low` on of which `holds` is true, by bisection, or else `high`.
fn first_that(mut low: u32, mut high: u32, holds: impl Fn(u32) -> bool) -> u32 {
    while low < high {
        let middle = low.midpoint(high);
        (low, high) = if holds(middle) { (low, middle) } else { (middle + 1, high) };
    }
    low
}
