//! Turning what a state search stumbled through into inputs that a person can read.

use hangtime::{Character, Input, Inputs};

use super::tree::joined;
use crate::course::{Course, Fate, Target};

/// Tidying a leg may cost as much as playing it this many times.
const REPLAYS: u64 = 600;

/// A leg of more seconds than this gets no more replays.
const LONGEST: f64 = 30.0;

/// How long the last input is kept up if a change has made the body late, in seconds.
const GRACE: f64 = 1.0;

const BUTTONS: [Input; 4] = [Input::JUMP, Input::DASH, Input::UP, Input::DOWN];

type Step = (u32, Input);

/// Fewer steps and fewer presses that get from `start` to `target` too, and the body there.
/// Only what `is_allowed` is considered.
pub(crate) fn tidy(
    course: &Course,
    start: &Character,
    inputs: &Inputs,
    target: Target,
    is_allowed: impl Fn(&(Inputs, Character)) -> bool,
) -> Option<(Inputs, Character)> {
    let limit = course.spent() + REPLAYS * inputs.ticks().min(course.ticks(LONGEST).into());
    let mut best = play(course, (0, *start), inputs.steps().collect(), target)?;
    let mut width = best.0.steps().count().next_power_of_two();
    while width > 0 && course.spent() < limit {
        let (before, mut first, mut known) = (cost(&best.0), 0, (0, *start));
        while first < best.0.steps().count() && course.spent() < limit {
            let steps: Vec<Step> = best.0.steps().collect();
            // A rewrite can lengthen the step before it, but leaves the earlier ones as they are.
            for &(ticks, input) in &steps[known.0..first.saturating_sub(1).max(known.0)] {
                (0..ticks).for_each(|_| _ = course.step(&mut known.1, input));
                known.0 += 1;
            }
            let played = rewrites(&steps, first, width)
                .filter_map(|steps| play(course, known, steps, target));
            let now = cost(&best.0);
            match played.into_iter().find(|played| cost(&played.0) < now && is_allowed(played)) {
                Some(better) => best = better,
                None => first += width.div_ceil(2),
            }
        }
        // Single steps get another turn for as long as that helps.
        width = if width == 1 && cost(&best.0) < before { 2 } else { width / 2 };
    }
    Some(best)
}

/// Presses, steps, buttons held and ticks, in the order in which they matter.
fn cost(inputs: &Inputs) -> (usize, usize, usize, u64) {
    let held = |input: Input| BUTTONS.into_iter().filter(move |&button| input.holds(button));
    let before = [Input::NONE].into_iter().chain(inputs.steps().map(|step| step.1));
    let pressed = |((_, input), before): (Step, Input)| {
        held(input).filter(|&button| !before.holds(button)).count()
    };
    let buttons = inputs.steps().map(|step| held(step.1).count()).sum();
    (inputs.steps().zip(before).map(pressed).sum(), inputs.steps().count(), buttons, inputs.ticks())
}

/// Plainer versions of `width` steps from `first` on, each within the whole.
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
    // Milling about becomes one run of the same net length, before or after a wait.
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

/// The steps as far as the target, if they get there, given the body after the first few.
fn play(
    course: &Course,
    (played, mut body): (usize, Character),
    mut steps: Vec<Step>,
    target: Target,
) -> Option<(Inputs, Character)> {
    steps.last_mut()?.0 += course.ticks(GRACE);
    for (index, &(ticks, input)) in steps.iter().enumerate().skip(played) {
        for tick in 1..=ticks {
            let fate = course.step(&mut body, input).1;
            if course.is_at(target, &body, fate) {
                return Some((joined(steps[..index].iter().copied().chain([(tick, input)])), body));
            } else if fate != Fate::Alive {
                return None;
            }
        }
    }
    None
}
