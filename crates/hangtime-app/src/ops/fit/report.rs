//! A fitted profile, and how far it strays from the game.

use hangtime_fit::{Fit, RunFit};
use hangtime_formats::profile::ProfileFile;
use hangtime_messages::{Message, Voice, msg};
use serde::Serialize;
use serde_json::{Value, json};

use super::words;
use crate::open::Remark;
use crate::ops::Answer;

/// Its document is that of `hangtime fit --json`.
#[derive(Clone, Debug)]
pub struct FitReport {
    /// The settings, and each run's error.
    pub fit: Fit,
    /// The profile, as it is written.
    pub file: ProfileFile,
    /// What was assumed, what was left out, and what the profile could not say.
    pub remarks: Vec<Remark>,
}

impl FitReport {
    pub(super) fn new(fit: Fit, file: ProfileFile) -> Self {
        let remarks = words::warnings(&fit).into_iter().map(Remark::warning).collect();
        Self { fit, file, remarks }
    }

    /// How far the profile strays, in one sentence.
    pub fn headline(&self) -> Message {
        let ticks: usize = self.fit.runs.iter().map(|run| run.ticks - left_out_ticks(run)).sum();
        msg!(
            "fit-headline",
            error = words::distance(&self.fit, self.fit.error()),
            runs = self.fit.runs.len(),
            ticks
        )
    }

    /// The profile's text, under a comment that says how well it fits.
    pub fn to_toml(&self, voice: Voice) -> String {
        format!("# {}\n\n{}", voice.say(&self.headline()), self.file.to_toml())
    }

    /// Each run's name, and how far the profile strays in it.
    pub fn run_errors(&self) -> impl Iterator<Item = (&str, Message)> {
        self.fit.runs.iter().map(|run| (run.name.as_str(), words::distance(&self.fit, run.error)))
    }
}

impl Answer for FitReport {
    fn document(&self, voice: Voice) -> impl Serialize {
        let run = |run: &RunFit| {
            let left_out = run.left_out.iter().map(|it| {
                let why = if it.is_carried { "carried" } else { "unexplained" };
                json!({"tick": it.tick, "ticks": it.ticks, "why": why, "error": rounded_up(it.error)})
            });
            json!({
                "name": run.name,
                "error": rounded_up(run.error),
                "ticks": run.ticks,
                "flat": run.is_flat,
                "mismatch": run.mismatch.map(|it| voice.say(&words::mismatch(it))),
                "left_out": left_out.collect::<Value>(),
            })
        };
        json!({
            "profile": self.to_toml(voice),
            "error": rounded_up(self.fit.error()),
            "runs": self.fit.runs.iter().map(run).collect::<Value>(),
            "untried": self.fit.untried.iter().map(|key| key.name()).collect::<Value>(),
            "warnings": Remark::warnings(&self.remarks, voice),
        })
    }
}

fn left_out_ticks(run: &RunFit) -> usize {
    run.left_out.iter().map(|it| it.ticks).sum()
}

/// To four decimals, and past what the controller's lattice adds to a replay that starts elsewhere.
fn rounded_up(error: f64) -> f64 {
    ((error + 5e-6) * 1e4).ceil() / 1e4
}
