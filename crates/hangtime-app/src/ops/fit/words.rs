//! What there is to say about a fit.

use hangtime_fit::{Axis, Fit, FitError, LeftOut, Mismatch, RunFit, Situation};
use hangtime_messages::{Message, msg};

use crate::Error;
use crate::number::decimals;

/// How many of the runs that stray are described.
const MOST_RUNS: usize = 4;

pub fn refusal(error: FitError) -> Error {
    match error {
        FitError::NoJump => Error::new(msg!("fit-no-jump")).help(msg!("fit-no-jump-help")),
        FitError::NoRunning => Error::new(msg!("fit-no-running")).help(msg!("fit-no-running-help")),
        FitError::OutOfRange => Error::new(msg!("fit-out-of-range")),
    }
}

/// A length, rounded up so that it is never understated.
pub fn distance(fit: &Fit, length: f64) -> Message {
    let is_in_pixels = fit.pixel > 0.5;
    let places = if is_in_pixels { 2 } else { 4 };
    let scale = 10_f64.powi(places);
    let length = decimals((length * scale).ceil() / scale, places as usize);
    if is_in_pixels { msg!("fit-pixels", length) } else { msg!("fit-units", length) }
}

/// Where the profile strays, what was left out, and what the traces do not show.
pub fn warnings(fit: &Fit) -> Vec<Message> {
    let mut warnings = strays(fit);
    warnings.extend(left_out(fit));
    if !fit.untried.is_empty() {
        warnings.push(msg!(
            "fit-untried",
            keys = fit.untried.iter().map(|key| key.name()).collect::<Vec<_>>()
        ));
    }
    warnings
}

/// The worst run for each kind of difference.
fn strays(fit: &Fit) -> Vec<Message> {
    let mut runs: Vec<(&RunFit, Mismatch)> =
        fit.runs.iter().filter_map(|run| Some((run, run.mismatch?))).collect();
    runs.sort_by(|a, b| b.0.error.total_cmp(&a.0.error));
    let kind = |it: Mismatch| (it.axis, it.situation);
    let (mut kinds, mut warnings) = (Vec::new(), Vec::new());
    for &(run, first) in &runs {
        if kinds.len() < MOST_RUNS && !kinds.contains(&kind(first)) {
            kinds.push(kind(first));
            let what = msg!(
                "fit-strays",
                run = &run.name,
                error = distance(fit, run.error),
                why = mismatch(first)
            );
            let count = runs.iter().filter(|it| kind(it.1) == kind(first)).count() - 1;
            warnings.push(if count > 0 { msg!("fit-strays-more", what, count) } else { what });
        }
    }
    warnings
}

pub fn mismatch(Mismatch { tick, axis, situation }: Mismatch) -> Message {
    let axis = if axis == Axis::Horizontal { "horizontal" } else { "vertical" };
    let situation = match situation {
        Situation::TakingOff => "taking-off",
        Situation::AirJumping => "air-jumping",
        Situation::Releasing => "releasing",
        Situation::Rising => "rising",
        Situation::Falling => "falling",
        Situation::Landing => "landing",
        Situation::AtWall => "at-wall",
        Situation::Dashing => "dashing",
        Situation::Running => "running",
        Situation::Turning => "turning",
        Situation::Stopping => "stopping",
    };
    msg!("fit-mismatch", tick, axis, situation)
}

fn left_out(fit: &Fit) -> Vec<Message> {
    let total: usize = fit.runs.iter().map(|run| run.ticks).sum();
    let all =
        fit.runs.iter().flat_map(|run| run.left_out.iter().map(move |stretch| (run, stretch)));
    let (carried, unexplained): (Vec<_>, Vec<_>) = all.partition(|(_, stretch)| stretch.is_carried);
    let ticks =
        |stretches: &[(&RunFit, &LeftOut)]| stretches.iter().map(|(_, it)| it.ticks).sum::<usize>();

    let mut warnings = Vec::new();
    if !carried.is_empty() {
        warnings.push(msg!("fit-carried", ticks = ticks(&carried), total));
    }
    if let Some((run, worst)) = unexplained.iter().max_by(|a, b| a.1.error.total_cmp(&b.1.error)) {
        let error = distance(fit, worst.error);
        warnings.push(msg!(
            "fit-unexplained",
            ticks = ticks(&unexplained),
            total,
            error,
            run = &run.name,
            tick = worst.tick
        ));
    }
    warnings
}
