//! A route's first leg, and other ways to play it.
//!
//! A leg ends at the model's next landing. The game is within a fraction of a pixel of the model
//! until one contact differs, so a leg that fails usually works with a slightly different take-off.

use hangtime::{Input, Inputs};

/// A route from a place where the player stands still.
#[derive(Clone, Debug)]
pub struct Plan {
    /// The input of each tick.
    pub inputs: Vec<Input>,
    /// How many of them have been played at each of the model's landings.
    pub landings: Vec<usize>,
}

/// Everything to try, the likeliest first. `unit` is the ticks in a sixtieth of a second.
pub fn variations(plan: &Plan, unit: usize) -> Vec<Inputs> {
    let up_to_landing = |index: usize| {
        &plan.inputs[..plan.landings.get(index).copied().unwrap_or(plan.inputs.len())]
    };
    let leg = up_to_landing(0);
    let take_off = leg.iter().position(|input| input.holds(Input::JUMP));
    let shifted =
        |sixtieths: isize| take_off.and_then(|tick| shifted(leg, tick, sixtieths * unit as isize));
    let stop_short =
        |sixtieths: usize| Some(leg[..take_off?.checked_sub(sixtieths * unit)?].to_vec());
    let after = |input, sixtieths: usize| Some(vec![input; sixtieths * unit]);
    let waited = |sixtieths: usize| Some([&vec![Input::NONE; sixtieths * unit], leg].concat());

    let variations = [
        // The model's box arrives a little before a round body does.
        Some(prolonged(&plan.inputs, 10 * unit)),
        Some(leg.to_vec()),
        Some(prolonged(leg, 4 * unit)),
        shifted(-2),
        shifted(2),
        take_off.map(|tick| all_out(leg, tick)),
        stop_short(4),
        Some(up_to_landing(1).to_vec()),
        shifted(-4),
        shifted(-1),
        shifted(1),
        shifted(4),
        Some(prolonged(leg, 10 * unit)),
        Some(leg[..leg.len().saturating_sub(5 * unit)].to_vec()),
        shifted(-7),
        shifted(7),
        // From a little to one side, or a little later, the planner finds another way.
        after(Input::LEFT, 5),
        after(Input::RIGHT, 5),
        waited(6),
        after(Input::NONE, 30),
    ];
    let mut distinct: Vec<Inputs> = Vec::new();
    for inputs in variations.into_iter().flatten().filter(|inputs| !inputs.is_empty()) {
        let inputs = inputs.into_iter().collect();
        if !distinct.contains(&inputs) {
            distinct.push(inputs);
        }
    }
    distinct
}

/// The same, with the last input held for longer.
fn prolonged(inputs: &[Input], ticks: usize) -> Vec<Input> {
    let last = inputs.last().copied().unwrap_or_default();
    [inputs, &vec![last; ticks]].concat()
}

/// The same, with the run-up made longer or shorter by some ticks.
fn shifted(leg: &[Input], take_off: usize, ticks: isize) -> Option<Vec<Input>> {
    let (run_up, flight) = leg.split_at(take_off);
    let mut inputs = run_up.to_vec();
    let running = run_up.last().copied().unwrap_or(flight[0].with(Input::JUMP, false));
    inputs.resize(take_off.checked_add_signed(ticks)?, running);
    inputs.extend(flight);
    Some(inputs)
}

/// The same take-off, with the jump and the direction that it ends in held all the way.
fn all_out(leg: &[Input], take_off: usize) -> Vec<Input> {
    let steering = leg.iter().rev().find(|input| input.axis() != 0.0).copied().unwrap_or_default();
    let mut inputs = leg[..take_off].to_vec();
    inputs.resize(leg.len(), steering | Input::JUMP);
    inputs
}

#[cfg(test)]
mod tests {
    use super::*;

    fn texts(route: &str, landings: &[usize]) -> Vec<String> {
        let inputs = hangtime_formats::inputs::read("route", route).unwrap().iter().collect();
        variations(&Plan { inputs, landings: landings.into() }, 1)
            .iter()
            .map(Inputs::to_string)
            .collect()
    }

    #[test]
    fn the_whole_route_comes_first_and_then_its_first_leg_with_other_take_offs() {
        let tried = texts("10 right; 5 right jump; 15 right; 8 left", &[30]);
        assert_eq!(tried[0], "10 right; 5 right jump; 15 right; 18 left");
        assert_eq!(tried[1], "10 right; 5 right jump; 15 right");
        for wanted in [
            "8 right; 5 right jump; 15 right",
            "14 right; 5 right jump; 15 right",
            "10 right; 20 right jump",
            "6 right",
        ] {
            assert!(tried.iter().any(|it| it == wanted), "{wanted} is not in {tried:#?}");
        }
    }

    #[test]
    fn a_jump_from_rest_can_be_given_a_run_up_but_not_have_one_taken_away() {
        let tried = texts("5 right jump; 5 right", &[]);
        assert!(tried.contains(&"2 right; 5 right jump; 5 right".into()));
        assert!(tried.iter().all(|it| !it.is_empty()));
    }
}
