//! Choosing keys by stepwise selection: try each rule, try without each key, and keep what pays.

use crate::guess::Guess;
use crate::keys::{self, Axis};
use crate::refine::{Candidate, KEY_COST, Objective};
use crate::rules::{self, Rule};

/// One rule can bring out the need for another, but seldom this many times over.
const MOST_PASSES: usize = 5;

/// Takes each rule whose first guess helps as it is.
///
/// Nothing is refined until the end. The guessed speed and gravity are right, and refining would bend them
/// to make up for the rules that are still missing.
pub fn first_draft(objective: &Objective, guess: &Guess, start: Candidate) -> Candidate {
    let draft = rules::all(guess).iter().fold(start, |best, rule| {
        let tried = best_start(objective, rule, &best);
        better(best, tried)
    });
    refined(objective, draft, Axis::BOTH)
}

/// The best settings that adding, changing and removing one rule at a time leads to.
pub fn search(objective: &Objective, guess: &Guess, start: Candidate) -> Candidate {
    let rules = rules::all(guess);
    let mut best = refined(objective, start, Axis::BOTH);
    let mut unsettled = Axis::BOTH.to_vec();
    for _ in 0..MOST_PASSES {
        let before = best.clone();
        for rule in &rules {
            let could_pay =
                |axis: &Axis| unsettled.contains(axis) && best.loss(*axis) > KEY_COST / 8.0;
            if rule.axes.iter().any(could_pay) {
                let tried = best_start(objective, rule, &best);
                best = better(best, tried.map(|it| refined(objective, it, rule.axes)));
            }
        }
        for key in keys::stated(best.settings()).filter(|key| unsettled.contains(&Axis::of(key))) {
            let tried = objective.judge(&keys::without(best.settings(), [key]));
            best = better(best, tried.map(|it| objective.refine(it, Axis::of(key))));
        }
        unsettled = Axis::BOTH.to_vec();
        unsettled.retain(|&axis| best.loss(axis) < 0.98 * before.loss(axis) - 1.0);
    }
    best
}

/// The best of a rule's starting values, of those that change any tick's move.
fn best_start(objective: &Objective, rule: &Rule, present: &Candidate) -> Option<Candidate> {
    let starts = rule.starts(present.settings());
    let judged = starts.iter().filter_map(|start| objective.judge(start));
    let acts = |it: &Candidate| Axis::BOTH.iter().any(|&axis| it.loss(axis) != present.loss(axis));
    judged.filter(acts).min_by(|a, b| a.score().total_cmp(&b.score()))
}

fn refined(objective: &Objective, start: Candidate, axes: &[Axis]) -> Candidate {
    axes.iter().fold(start, |candidate, &axis| objective.refine(candidate, axis))
}

fn better(present: Candidate, tried: Option<Candidate>) -> Candidate {
    tried.filter(|tried| tried.score() < present.score()).unwrap_or(present)
}
