//! A check that is reported after each of its stages.

use hangtime::{Groups, Level, SpawnError, Unlocks};
use hangtime_messages::{Message, msg};
use hangtime_reach::{
    Check, Checker, OneThread, Options, Progress, Scope, Stage, Workers, check_world, is_world,
};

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

/// Every stage of a check of any level. Only a world has work for the `workers`.
pub(crate) fn check_whole(
    level: &Level,
    unlocks: &Unlocks,
    options: &Options,
    workers: &impl Workers,
    report: &mut dyn FnMut(Progress),
) -> std::result::Result<Check, SpawnError> {
    if is_world(level) {
        return check_world(level, unlocks, options, workers, report);
    }
    let mut checker = Checker::new(level, unlocks.profile(Groups::NONE), options)?;
    checker.run_to_with_progress(Stage::Advice, report);
    Ok(checker.finish())
}

impl CheckRequest {
    /// Checks one level or world, and says how it is getting on to `show`.
    pub fn answer_with(
        &self,
        setup: &Setup,
        workers: &impl Workers,
        show: &dyn Fn(Message),
    ) -> Result<CheckReport> {
        let (options, level) = (self.options(setup, &setup.profile)?, setup.source.title());
        let mut report = |Progress { stage, decided, total, .. }| {
            show(msg!("check-stage", level = level.clone(), stage = stage.name(), decided, total));
        };
        let mut check = |unlocks: &Unlocks, options: Options| {
            check_whole(setup.level(), unlocks, &options, workers, &mut report)
                .map_err(|error| setup.source.no_start(error))
        };
        // Only a baseline's verdicts and findings are compared.
        let scope = if self.only == Some(Only::Goal) { Scope::Goal } else { Scope::Verdicts };
        let old = self.baseline.as_ref().map(|old| old.unlocks_for(&setup.source)).transpose()?;
        let baseline = old.map(|old| check(&old, options.scope(scope))).transpose()?;
        Ok(CheckReport { baseline, ..self.report(setup, check(&setup.unlocks, options)?)? })
    }

    fn report(&self, setup: &Setup, check: Check) -> Result<CheckReport> {
        let start = setup.start_at_tick("start_tick", self.start_tick)?;
        let (setup, has_map, is_strict) = (setup.clone(), self.has_map, self.is_strict);
        Ok(CheckReport {
            setup,
            check,
            confirmation: None,
            start,
            baseline: None,
            has_map,
            is_strict,
        })
    }
}

/// A check that is under way. As an iterator, it runs one stage and reports on all so far.
///
/// The stages of a world depend on each other, as do those of a comparison, so each has one report.
pub struct RunningCheck<'a> {
    setup: &'a Setup,
    request: CheckRequest,
    checker: Option<Checker<'a>>,
    /// The stages that are left, the last one first.
    stages: Vec<Stage>,
}

impl<'a> RunningCheck<'a> {
    /// Prepares to check one level.
    pub fn new(request: &CheckRequest, setup: &'a Setup) -> Result<Self> {
        let options = request.options(setup, &setup.profile)?;
        let is_staged = !is_world(setup.level()) && request.baseline.is_none();
        let checker = is_staged.then(|| Checker::new(setup.level(), &setup.profile, &options));
        let checker = checker.transpose().map_err(|error| setup.source.no_start(error))?;
        let stages = Stage::ALL.iter().copied().filter(|&it| options.includes(it)).rev();
        let stages = stages.take(if is_staged { usize::MAX } else { 1 }).collect();
        Ok(Self { setup, request: request.clone(), checker, stages })
    }
}

impl Iterator for RunningCheck<'_> {
    type Item = Result<CheckReport>;

    fn next(&mut self) -> Option<Self::Item> {
        let stage = self.stages.pop()?;
        Some(match &mut self.checker {
            Some(checker) => self.request.report(self.setup, checker.run_to(stage).clone()),
            None => self.request.answer_with(self.setup, &OneThread, &|_| {}),
        })
    }
}
