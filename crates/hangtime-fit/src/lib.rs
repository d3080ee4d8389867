//! Finds the profile that moves as a recorded game does.
//!
//! A [`Recording`] is a body's position and input on every tick. [`fit`] goes through these steps:
//!
//! | Step | Module |
//! | --- | --- |
//! | Read from the positions alone what the body touched: ground, walls and ceilings | `contacts` |
//! | Cut each recording into stretches, and leave out those in which something carried the body | `evidence` |
//! | Read first guesses of the speeds and of gravity off the steps between ticks | `guess` |
//! | Add and remove keys while that pays, refining their numbers by least squares | `select`, `rules`, `refine` |
//! | With that profile's help, find the contacts that were missed, and search again | `grazes` |
//! | Drop the keys and the digits that make no difference | `simplify` |
//! | Replay the result, and say how far it strays and where | `replay`, `mismatch` |
//!
//! Lengths are in the recording's own unit, with y down. This crate has no public API: its items
//! change from release to release.

mod contacts;
mod evidence;
mod grazes;
mod guess;
mod keys;
mod mismatch;
mod precision;
mod recording;
mod refine;
mod replay;
mod report;
mod rules;
mod select;
mod simplify;
mod statistics;

use hangtime::Value;

#[doc(hidden)]
pub use {
    keys::{Axis, is_timer},
    mismatch::{Mismatch, Situation},
    recording::{Recording, Sample, Terrain},
    report::{Fit, FitError, LeftOut, RunFit},
};

use evidence::Evidence;
use guess::Guess;
use refine::{Candidate, KEY_COST, Objective};

/// An integrator is given up if its draft, or its search, scores over this many times the best.
const DRAFT_CONTENDS: f64 = 4.0;
const CONTENDS: f64 = 1.3;

/// Where the game has a move that no key states, fitting positions bends the other numbers to hide
/// some of it. They stay true unless that leaves at most this share of the error.
const WORTH_BENDING: f64 = 0.7;

/// The simplest settings that explain the recordings, and how well they do. Their body is a
/// square of one unit, since no recording shows its size.
///
/// # Errors
///
/// The recordings hold no jump, or no running.
#[doc(hidden)]
pub fn fit(recordings: &[Recording], tick_rate: f64) -> Result<Fit, FitError> {
    let mut evidence = Evidence::new(recordings, tick_rate);
    let guess = Guess::from(&evidence)?;

    // Steps come first: a missing rule spoils only the steps that it acts on, but every position
    // after them. Positions then settle the numbers, since noise averages out over them.
    let mut contenders = best_by_steps(&evidence.excerpt(), &guess)?;
    if evidence.runs.iter().any(|run| run.terrain != Terrain::Flat) {
        grazes::add(&mut evidence, &contenders[0].profile);
        contenders = search_again(&Objective::steps(&evidence.excerpt()), &guess, &contenders)?;
        grazes::add(&mut evidence, &contenders[0].profile);
        evidence.leave_out_unexplained(&contenders[0].profile);
    }
    let excerpt = evidence.excerpt();
    let positions = Objective::positions(&excerpt, &contenders[0].profile);
    let settled = search_again(&positions, &guess, &contenders)?;
    let worst = |of: &[Candidate]| excerpt.errors(&of[0].profile).into_iter().fold(0.0, f64::max);
    let simplest =
        if worst(&settled) > excerpt.precision.pixel.max(WORTH_BENDING * worst(&contenders)) {
            simplify::simplest(&Objective::steps(&excerpt), contenders)
        } else {
            simplify::simplest(&positions, settled)
        };

    evidence.leave_out_unexplained(&simplest);
    Ok(Fit::new(&evidence, &guess, &simplest))
}

/// The keys that best explain the steps under each integrator that stands a chance, best first.
fn best_by_steps(evidence: &Evidence, guess: &Guess) -> Result<Vec<Candidate>, FitError> {
    let steps = Objective::steps(evidence);
    let integrator = keys::named("integrator");
    let drafts = integrator.choices().iter().filter_map(|&name| {
        let mut settings = guess.settings();
        integrator.set(&mut settings, Value::Choice(name)).ok()?;
        Some(select::first_draft(&steps, guess, steps.judge(&settings)?))
    });
    let drafts = leading(drafts.collect(), DRAFT_CONTENDS)?;
    leading(
        drafts.into_iter().map(|draft| select::search(&steps, guess, draft)).collect(),
        CONTENDS,
    )
}

fn search_again(
    objective: &Objective,
    guess: &Guess,
    starts: &[Candidate],
) -> Result<Vec<Candidate>, FitError> {
    let judged = starts.iter().filter_map(|start| objective.judge(start.settings()));
    leading(judged.map(|start| select::search(objective, guess, start)).collect(), CONTENDS)
}

/// The candidates that score at most `factor` times the best, best first.
fn leading(mut candidates: Vec<Candidate>, factor: f64) -> Result<Vec<Candidate>, FitError> {
    candidates.sort_by(|a, b| a.score().total_cmp(&b.score()));
    let best = candidates.first().ok_or(FitError::OutOfRange)?.clone();
    // One that is far better along one axis may only have been unlucky along the other.
    let leads = |it: &Candidate| {
        Axis::BOTH.iter().any(|&axis| factor * it.loss(axis) + KEY_COST < best.loss(axis))
    };
    candidates.retain(|it| it.score() <= factor * best.score() || leads(it));
    Ok(candidates)
}
