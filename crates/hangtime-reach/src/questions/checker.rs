//! Checking a level, one stage after another.

use hangtime::{Attempt, Character, Level, Profile, SpawnError};

use super::deadly::is_start_deadly;
use super::explain::find_gaps;
use super::exploration::Exploration;
use super::replay::Replayer;
use super::schedule::Schedule;
use super::soft_lock;
use super::tuning::suggest_heights;
use super::uncertainty::Uncertainty;
use super::verdicts::record_verdicts;
use super::way_back::places_with_no_way_back;
use super::world::{check_from, is_world};
use crate::model::tolerances::{PROGRESS_STATES, WIDEST_WINDOW_SECONDS};
use crate::model::{Check, Course, Options, Progress, Scope, Simulator, Stage, Target, Verdict};
use crate::proof::Proofs;
use crate::search::{Objective, Routes, measure_windows};

/// Finds out what a level allows under a profile. A [`Checker`] does the same in stages.
///
/// It uses one thread and no clock, and gives the same result on every run. Keys, doors and exits
/// are honoured; for unlocks, see [`check_world`](crate::check_world).
///
/// # Errors
///
/// The body does not fit at the start, or there is no start and no floor.
pub fn check(level: &Level, profile: &Profile, options: &Options) -> Result<Check, SpawnError> {
    Ok(Checker::new(level, profile, options)?.finish())
}

/// A check that runs in [`Stage`]s, so that the first answers can be shown while the rest are
/// worked out. Stopping between stages changes no result.
///
/// ```
/// # use hangtime::{Level, Place, Preset, Rect, Tile, Vec2, WorldBuilder};
/// use hangtime_reach::{Checker, Options, Stage, Verdict};
/// # let tile = Vec2::new(16.0, 16.0);
/// # let mut builder = WorldBuilder::new(24, 8, tile)?;
/// # for column in (0..10).chain(14..24) {
/// #     builder.place(column, 7, Tile::SOLID);
/// # }
/// # let mut level = Level::new("gap", builder.build()?);
/// # level.goals.push(Place::new("exit", Rect::new(352.0, 96.0, 16.0, 16.0)));
/// # let profile = Preset::Balanced.settings(tile).compile()?;
///
/// let mut checker = Checker::new(&level, &profile, &Options::new())?;
/// assert_eq!(checker.run_to(Stage::Goal).goal().unwrap().verdict, Verdict::Reachable);
/// assert_eq!(checker.run_to(Stage::Windows).jumps.len(), 1);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Checker<'a> {
    options: Options,
    sim: Simulator<'a>,
    bounds: Proofs<'a>,
    exploration: Exploration<'a>,
    replayer: Replayer<'a>,
    check: Check,
    /// The last stage that has had its turn.
    passed: Option<Stage>,
}

impl<'a> Checker<'a> {
    /// Prepares to check a level from its start.
    ///
    /// # Errors
    ///
    /// The body does not fit at the start, or there is no start and no floor.
    pub fn new(
        level: &'a Level,
        profile: &'a Profile,
        options: &Options,
    ) -> Result<Self, SpawnError> {
        let start = level.spawn_at_tick(profile, options.start_tick)?;
        Ok(Self::from_character(level, profile, options, start))
    }

    /// Prepares to check a level from any state, on that state's own tick. Routes start there too.
    pub fn from_character(
        level: &'a Level,
        profile: &'a Profile,
        options: &Options,
        start: Character,
    ) -> Self {
        let sim = Simulator::new(level, profile, options);
        let objective =
            if options.scope == Scope::Goal { Objective::Goal } else { Objective::Everything };
        Self {
            options: *options,
            exploration: Exploration::new(&sim, start, objective, sim.easy_window()),
            sim,
            bounds: Proofs::new(level, profile),
            replayer: Replayer::new(Attempt::from_character(level, profile, start), &level.world),
            check: Check::new(level.name.clone(), start.position(), options.min_window),
            passed: None,
        }
    }

    /// Runs every stage up to this one that has not run yet, and is within the options' [`Scope`].
    pub fn run_to(&mut self, stage: Stage) -> &Check {
        self.run_to_with_progress(stage, |_| {})
    }

    /// As [`run_to`](Self::run_to). `report` is called as each stage begins, and several times a
    /// second while routes are searched for.
    pub fn run_to_with_progress(
        &mut self,
        last: Stage,
        mut report: impl FnMut(Progress),
    ) -> &Check {
        for &stage in Stage::ALL.iter().filter(|&&stage| stage <= last) {
            if Some(stage) > self.passed && self.options.includes(stage) {
                report(progress(stage, &self.sim, self.exploration.routes()));
                self.run(stage, &mut report);
                (self.check.stage, self.check.states) = (stage, self.sim.budget.spent());
            }
        }
        self.passed = self.passed.max(Some(last));
        &self.check
    }

    /// Runs the stages that are left.
    pub fn finish(mut self) -> Check {
        self.run_to(Stage::Advice);
        self.check
    }

    fn run(&mut self, stage: Stage, report: &mut impl FnMut(Progress)) {
        let Course { level, profile, .. } = self.sim.course;
        match stage {
            // Its stages depend on each other, so the first has the answers of them all.
            Stage::Goal if is_world(level) => {
                let start = *self.exploration.routes().start();
                self.check = check_from(level, profile, &self.options, start, report);
                self.sim.budget.spend(self.check.states);
            }
            _ if is_world(level) => {}
            Stage::Goal => {
                self.explore(stage, report);
                self.judge(stage);
            }
            Stage::Verdicts => {
                self.explore(stage, report);
                self.judge(stage);
                self.find_soft_locks();
            }
            Stage::Windows => self.measure_windows(),
            Stage::Advice => self.advise(),
        }
    }

    fn explore(&mut self, stage: Stage, report: &mut impl FnMut(Progress)) {
        let sim = &self.sim;
        let mut reported = sim.budget.spent();
        self.exploration.run_until(sim, &self.bounds, Schedule::Thorough, |routes| {
            if sim.budget.spent() >= reported + PROGRESS_STATES {
                reported = sim.budget.spent();
                report(progress(stage, sim, routes));
            }
            stage == Stage::Goal && !routes.is_goal_open(&sim.course)
        });
    }

    /// Gives the places of this stage their verdicts.
    fn judge(&mut self, stage: Stage) {
        let (course, check) = (&self.sim.course, &mut self.check);
        record_verdicts(course, &self.exploration, &mut self.replayer, stage, check);
        let start = *self.exploration.routes().start();
        let uncertainty =
            Uncertainty::new(&self.sim, start, |area| self.exploration.may_near(area));
        uncertainty.revise(check);
        if stage == Stage::Goal {
            check.is_start_deadly =
                is_start_deadly(course, &self.bounds, self.exploration.routes())
                    && !uncertainty.may_survive();
        }
        if check.path.is_empty()
            && let Some(inputs) = check.goal().and_then(|goal| goal.inputs.as_ref())
        {
            check.path = self.replayer.path(inputs);
        }
    }

    fn find_soft_locks(&mut self) {
        let is_lost = self.check.goal().is_some_and(|goal| goal.verdict == Verdict::Unreachable);
        if is_lost || self.check.is_start_deadly {
            return;
        }
        let explorer = &mut self.exploration.explorer;
        if self.check.goals.is_empty() {
            self.check.possible_soft_locks =
                places_with_no_way_back(&self.sim, &self.bounds, explorer, &mut self.replayer);
            return;
        }
        let found = soft_lock::find(&self.sim, &self.bounds, explorer, &mut self.replayer);
        (self.check.soft_locks, self.check.possible_soft_locks) = (found.proved, found.possible);
    }

    fn measure_windows(&mut self) {
        let Some(inputs) = self.check.goal().and_then(|goal| goal.inputs.as_ref()) else { return };
        let (sim, start) = (&self.sim, self.exploration.routes().start());
        let limit = sim.course.ticks(WIDEST_WINDOW_SECONDS).max(sim.easy_window());
        sim.budget.renew();
        let goal = Target::Place(self.check.best_goal);
        self.check.jumps = measure_windows(sim, start, inputs, goal, limit);
    }

    fn advise(&mut self) {
        if self.check.is_start_deadly {
            return;
        }
        find_gaps(&self.sim, &self.bounds, &self.exploration, &mut self.check);
        if self.options.scope == Scope::Everything {
            suggest_heights(&self.sim, self.exploration.routes().start(), &mut self.check);
        }
    }
}

fn progress(stage: Stage, sim: &Simulator, routes: &Routes) -> Progress {
    let total = routes.marks.asked_count();
    let decided = total - routes.marks.wanted_count();
    Progress { stage, decided, total, states: sim.budget.spent() }
}
