//! A check that is reported after each of its stages.

use hangtime_messages::{Message, msg};
use hangtime_reach::{Check, Checker, Options, Progress, Scope, Stage, check};

use super::{CheckReport, CheckRequest};
use crate::Result;
use crate::open::Setup;

/// The stage at which a check stops early.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Only {
    /// The goal's verdict and its route.
    Goal,
    /// Every verdict and finding, without gaps or suggested heights.
    Verdicts,
}

/// A check that is under way. As an iterator, it runs one stage and reports on all so far.
pub struct RunningCheck<'a> {
    setup: &'a Setup,
    checker: Checker<'a>,
    /// The stages that are left, the last one first.
    stages: Vec<Stage>,
    baseline: Option<Check>,
    has_map: bool,
    is_strict: bool,
}

impl<'a> RunningCheck<'a> {
    /// Prepares to check one level. A baseline is checked at once.
    pub fn new(request: &CheckRequest, setup: &'a Setup) -> Result<Self> {
        let options = request.options(setup, &setup.profile)?;
        let no_start = |error| setup.source.no_start(error);
        let check_baseline = |options: Options| -> Result<Option<Check>> {
            let Some(old) = &request.baseline else { return Ok(None) };
            // Only its verdicts and findings are compared.
            let scope =
                if request.only == Some(Only::Goal) { Scope::Goal } else { Scope::Verdicts };
            let profile = old.compile_for(&setup.source)?;
            check(setup.level(), &profile, &options.scope(scope)).map(Some).map_err(no_start)
        };
        Ok(Self {
            setup,
            baseline: check_baseline(options)?,
            checker: Checker::new(setup.level(), &setup.profile, &options).map_err(no_start)?,
            stages: Stage::ALL.iter().copied().filter(|&it| options.includes(it)).rev().collect(),
            has_map: request.has_map,
            is_strict: request.is_strict,
        })
    }

    /// Runs the stages that are left, and says how it is getting on to `show`.
    pub fn finish(mut self, mut show: impl FnMut(Message)) -> CheckReport {
        let level = self.setup.source.title();
        self.checker.run_to_with_progress(Stage::Advice, |progress| {
            let Progress { stage, decided, total, .. } = progress;
            show(msg!("check-stage", level = level.clone(), stage = stage.name(), decided, total));
        });
        let Self { setup, checker, baseline, has_map, is_strict, .. } = self;
        CheckReport {
            setup: setup.clone(),
            check: checker.finish(),
            confirmation: None,
            baseline,
            has_map,
            is_strict,
        }
    }
}

impl Iterator for RunningCheck<'_> {
    type Item = CheckReport;

    fn next(&mut self) -> Option<CheckReport> {
        let check = self.checker.run_to(self.stages.pop()?).clone();
        let (setup, baseline) = (self.setup.clone(), self.baseline.clone());
        Some(CheckReport {
            setup,
            check,
            confirmation: None,
            baseline,
            has_map: self.has_map,
            is_strict: self.is_strict,
        })
    }
}
