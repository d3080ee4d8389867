//! Stepping the controller through a course, on a budget.

use hangtime::{Character, Events, Input, Level, Profile};

use super::budget::Budget;
use super::course::{Course, Fate};
use super::geometry::union;
use super::options::Options;
use super::stage::Stage;
use super::tolerances::EASY_WINDOW_SECONDS;

/// Every tick that a search plays goes through here.
pub(crate) struct Simulator<'a> {
    pub course: Course<'a>,
    pub budget: Budget,
    pub options: Options,
}

impl<'a> Simulator<'a> {
    pub fn new(level: &'a Level, profile: &'a Profile, options: &Options) -> Self {
        let course = Course::new(level, profile);
        Self { budget: Budget::new(options, course.map.spots.len()), course, options: *options }
    }

    /// Plays one tick, at the cost of one state.
    #[inline]
    pub fn step(&self, body: &mut Character, input: Input) -> (Events, Fate) {
        let Self { course, budget, .. } = self;
        let before = (!course.unknown_shapes.is_empty()).then(|| body.rect());
        let events = body.step(course.profile, &course.level.world, input);
        budget.spend(1);
        let meets_unknown =
            |before| course.unknown_shapes.overlapping(union(before, body.rect())).next().is_some();
        let is_void = budget.is_exhausted() || before.is_some_and(meets_unknown);
        (events, if is_void { Fate::Void } else { course.fate(body) })
    }

    /// The window, in ticks, that is wide enough on the way to the goal. Where windows are not
    /// reported, any will do.
    pub fn easy_window(&self) -> u32 {
        let widest = self.course.ticks(EASY_WINDOW_SECONDS).max(self.options.min_window);
        if self.options.includes(Stage::Windows) { widest } else { 1 }
    }

    /// A budget that is stated for an effort of 1 and 60 ticks a second, as it is here.
    pub fn scaled(&self, states: u64) -> u64 {
        states * u64::from(self.budget.effort * self.course.frame_ticks())
    }
}
