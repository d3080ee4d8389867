//! Shortening what a state search found into inputs that a person can read, by delta debugging.
//!
//! A span of steps is replaced by something plainer, and the change is kept if the body still gets
//! to the target. Spans start as wide as the whole leg, and are halved down to single steps.

use hangtime::{Character, Input, Inputs};

use super::tree::joined;
use crate::model::tolerances::{
    SIMPLIFY_GRACE_SECONDS, SIMPLIFY_LONGEST_SECONDS, SIMPLIFY_REPLAYS,
};
use crate::model::{Fate, Simulator, Target, is_awkward};

const BUTTONS: [Input; 4] = [Input::JUMP, Input::DASH, Input::UP, Input::DOWN];

type Step = (u32, Input);

/// How hard inputs are to read. The fields are in the order in which they matter.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Complexity {
    is_awkward: bool,
    presses: usize,
    steps: usize,
    buttons_held: usize,
    ticks: u64,
}

/// The body after the first few steps, which saves playing those again.
#[derive(Clone, Copy)]
struct Prefix {
    steps: usize,
    body: Character,
    is_awkward: bool,
}

impl Prefix {
    fn step(&mut self, sim: &Simulator, input: Input) -> Fate {
        let (events, fate) = sim.step(&mut self.body, input);
        self.is_awkward = self.is_awkward || is_awkward(&sim.course, &self.body, events);
        fate
    }
}

/// Inputs that get to the target.
struct Rewrite {
    inputs: Inputs,
    end: Character,
    complexity: Complexity,
}

/// Fewer steps and fewer presses that get from `start` to `target` too, and the body there.
/// Only inputs that are `is_allowed` are considered.
pub(crate) fn simplify(
    sim: &Simulator,
    start: &Character,
    inputs: &Inputs,
    target: Target,
    is_allowed: impl Fn(&Inputs) -> bool,
) -> Option<(Inputs, Character)> {
    let ticks = inputs.ticks().min(sim.course.ticks(SIMPLIFY_LONGEST_SECONDS).into());
    let limit = sim.budget.spent() + SIMPLIFY_REPLAYS * ticks;
    let empty = Prefix { steps: 0, body: *start, is_awkward: false };
    let mut best = play(sim, empty, inputs.steps().collect(), target)?;
    let mut width = best.inputs.steps().count().next_power_of_two();
    while width > 0 && sim.budget.spent() < limit {
        let (before, mut first, mut prefix) = (best.complexity, 0, empty);
        while first < best.inputs.steps().count() && sim.budget.spent() < limit {
            let steps: Vec<Step> = best.inputs.steps().collect();
            // A rewrite can lengthen the step before it, but leaves the earlier ones as they are.
            while prefix.steps + 1 < first {
                let (ticks, input) = steps[prefix.steps];
                (0..ticks).for_each(|_| _ = prefix.step(sim, input));
                prefix.steps += 1;
            }
            let mut arrivals =
                rewrites(&steps, first, width).filter_map(|steps| play(sim, prefix, steps, target));
            match arrivals.find(|it| it.complexity < best.complexity && is_allowed(&it.inputs)) {
                Some(better) => best = better,
                None => first += width.div_ceil(2),
            }
        }
        // Pairs and single steps get another turn for as long as that helps.
        width = if width == 1 && best.complexity < before { 2 } else { width / 2 };
    }
    Some((best.inputs, best.end))
}

fn complexity(inputs: &Inputs, is_awkward: bool) -> Complexity {
    let held = |input: Input| BUTTONS.into_iter().filter(move |&button| input.holds(button));
    let each = || inputs.steps().map(|(_, input)| input);
    let previous = [Input::NONE].into_iter().chain(each());
    let pressed =
        |(input, previous): (Input, Input)| held(input).filter(|&it| !previous.holds(it)).count();
    Complexity {
        is_awkward,
        presses: each().zip(previous).map(pressed).sum(),
        steps: each().count(),
        buttons_held: each().map(|input| held(input).count()).sum(),
        ticks: inputs.ticks(),
    }
}

/// Copies of `steps`, each with something plainer in place of the `width` steps from `first` on.
fn rewrites(steps: &[Step], first: usize, width: usize) -> impl Iterator<Item = Vec<Step>> {
    let end = (first + width).min(steps.len());
    let (before, span, after) = (&steps[..first], &steps[first..end], &steps[end..]);
    let ticks: u32 = span.iter().map(|step| step.0).sum();
    let changed = |change: &dyn Fn(Input) -> Input| {
        span.iter().map(|&(ticks, input)| (ticks, change(input))).collect()
    };

    let mut spans: Vec<Vec<Step>> = vec![Vec::new()];
    let neighbours =
        [before.last(), after.first(), span.first(), span.last()].into_iter().flatten();
    spans.extend(
        neighbours.map(|step| step.1).chain([Input::NONE]).map(|input| vec![(ticks, input)]),
    );
    spans.extend(BUTTONS.map(|button| changed(&|input| input.with(button, false))));
    let steered = |side| changed(&|input| input.with(Input::LEFT | Input::RIGHT, false) | side);
    spans.extend([Input::RIGHT, Input::LEFT, Input::NONE].map(steered));
    // Going back and forth becomes one run of the same net length, before or after a wait.
    let net: f64 = span.iter().map(|&(ticks, input)| f64::from(ticks) * input.axis()).sum();
    let run = (net.abs() as u32, if net < 0.0 { Input::LEFT } else { Input::RIGHT });
    let wait = (ticks - run.0, Input::NONE);
    spans.extend([vec![run, wait], vec![wait, run]]);
    let is_new =
        |(index, new): &(usize, &Vec<Step>)| *new != span && !spans[..*index].contains(new);
    let wholes =
        spans.iter().enumerate().filter(is_new).map(|(_, span)| [before, span, after].concat());
    wholes.collect::<Vec<_>>().into_iter()
}

/// The steps as far as the target, if they get there. The last is held a little longer.
fn play(
    sim: &Simulator,
    mut played: Prefix,
    mut steps: Vec<Step>,
    target: Target,
) -> Option<Rewrite> {
    steps.last_mut()?.0 += sim.course.ticks(SIMPLIFY_GRACE_SECONDS);
    for (index, &(ticks, input)) in steps.iter().enumerate().skip(played.steps) {
        for tick in 1..=ticks {
            let fate = played.step(sim, input);
            if sim.course.is_at(target, &played.body, fate) {
                let inputs = joined(steps[..index].iter().copied().chain([(tick, input)]));
                let complexity = complexity(&inputs, played.is_awkward);
                return Some(Rewrite { inputs, end: played.body, complexity });
            } else if fate != Fate::Alive {
                return None;
            }
        }
    }
    None
}
