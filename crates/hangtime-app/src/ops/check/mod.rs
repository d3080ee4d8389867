//! Checking levels: what each allows, or what a change of tuning did to it.

mod held_still;
mod json;
mod marks;
mod obstacles;
mod opening;
mod stages;
mod strict;

use hangtime::{Character, Level, Profile};
use hangtime_formats::quantity::{Dimension, Quantity, Scale};
use hangtime_messages::{Message, Voice, msg};
use hangtime_reach::{
    Change, Check, Effect, JumpWindow, OneThread, Options, Scope, Status, compare, is_world,
};

pub(crate) use json::steps;
pub use obstacles::Listed;
pub(crate) use stages::check_whole;
pub use stages::{Only, RunningCheck};
pub use strict::Lack;

use super::Workers;
use super::confirm::Confirmation;
use crate::draw::level::{LevelPicture, stack};
use crate::draw::{overlay, rooms};
use crate::messages::check::CheckWords;
use crate::open::{Remark, Setup, Tuning, are_rooms};
use crate::values::{NOT_NEGATIVE, Units};
use crate::{Error, Result};

/// A jump with less time than this in which to press it, in seconds, is shown as tight, whether or
/// not it is a finding.
const TIGHT: f64 = 0.1;

/// The greatest margin, in px.
const MAX_MARGIN: f64 = 1e6;

/// The checker keeps the whole world once for each key and unlock.
const MAX_CELLS_TIMES_NAMES: usize = 50_000_000;

/// A round body rolls onto a ledge that is this share of its radius above its jump. In Godot, with
/// the default floor angle, circles and capsules were measured to gain 0.30 to 0.33.
const ROUND_BODY_GAIN: f64 = 1.0 / 3.0;

/// What to look for in a level, and how hard.
#[derive(Clone, Debug, Default)]
pub struct CheckRequest {
    /// A jump on the way to the goal with a smaller window is a finding. A plain number counts ticks.
    pub min_window: Option<Quantity>,
    /// Multiplies every budget of the search.
    pub effort: Option<Quantity>,
    /// How far the real game may differ from the model. A miss by less is undecided.
    pub margin: Option<Quantity>,
    /// Whether routes keep off the stick.
    pub buttons_only: bool,
    /// The tick of the moving platforms' cycles on which the body starts.
    pub start_tick: Option<Quantity>,
    /// Where to stop early.
    pub only: Option<Only>,
    /// An earlier tuning. With one, only what has changed counts.
    pub baseline: Option<Tuning>,
    /// Whether the document lists every spot, and the route's path.
    pub has_map: bool,
    /// Whether a level with no goal, a guessed start or no profile of the user's own is undecided.
    pub is_strict: bool,
}

impl CheckRequest {
    /// Checks one level.
    pub fn answer(&self, setup: &Setup) -> Result<CheckReport> {
        self.answer_with(setup, &OneThread, &|_| {})
    }

    /// Checks several levels, and says how each is getting on to `show`.
    pub fn answer_all(
        &self,
        setups: &[Setup],
        workers: &impl Workers,
        show: impl Fn(Message) + Sync,
    ) -> Result<ChecksReport> {
        let reports = match setups {
            [only] if is_world(only.level()) => vec![self.answer_with(only, workers, &show)],
            _ => workers.map(setups, |setup| self.answer_with(setup, &OneThread, &show)),
        };
        Ok(ChecksReport { levels: reports.into_iter().collect::<Result<_>>()? })
    }

    /// The margin in px: the request's, else the profile's, else what the player's shape calls for.
    fn margin(&self, setup: &Setup, profile: &Profile) -> Result<f64> {
        let units = Units(Scale::new(profile.tick_rate(), setup.source.tile_size().y));
        let stated = self.margin.or(setup.tuning.file.check().margin);
        let stated = units.optional("margin", stated, Dimension::Length, 0.0..=MAX_MARGIN)?;
        let player =
            setup.source.reading().explanation.scene.as_ref().and_then(|it| it.player.as_ref());
        let radius =
            player.filter(|it| it.is_round).map_or(0.0, |it| it.body().x.min(it.body().y) / 2.0);
        Ok(stated.unwrap_or(ROUND_BODY_GAIN * radius))
    }

    /// The checker's options for a level, under its own profile or another.
    pub(crate) fn options(&self, setup: &Setup, profile: &Profile) -> Result<Options> {
        refuse_if_too_large(setup)?;
        let rate = profile.tick_rate();
        let units = Units(Scale::new(rate, 1.0));
        let effort = units.count("effort", self.effort, 1.0..=Options::MAX_EFFORT.into())?;
        let in_seconds = |window: Quantity| match window.dimension() {
            None => Quantity::from(window.number() / rate),
            Some(_) => window,
        };
        let window = self.min_window.map(in_seconds);
        let seconds = units.optional("min_window", window, Dimension::Time, NOT_NEGATIVE)?;
        let ticks = (seconds.unwrap_or(0.0) * rate - 1e-6).ceil();
        if ticks > 10.0 * rate.max(100.0) {
            return Err(Error::in_option("min_window", msg!("check-window-too-long")));
        }
        let scope = match self.only {
            Some(Only::Goal) => Scope::Goal,
            Some(Only::Verdicts) => Scope::Verdicts,
            None => Scope::Everything,
        };
        Ok(Options::new()
            .effort(effort.unwrap_or(1))
            .min_window(ticks as u32)
            .margin(self.margin(setup, profile)?)
            .buttons_only(self.buttons_only || setup.tuning.file.check().buttons_only)
            .start_tick(setup.start_at_tick("start_tick", self.start_tick)?.tick())
            .scope(scope))
    }
}

fn refuse_if_too_large(setup: &Setup) -> Result<()> {
    let Level { world, names, .. } = setup.level();
    let (cells, names) = (world.columns() * world.rows(), names.len());
    if cells * names <= MAX_CELLS_TIMES_NAMES {
        return Ok(());
    }
    let what = msg!("world-too-large", cells, names, limit = MAX_CELLS_TIMES_NAMES);
    let problem = msg!("about", subject = setup.source.title(), what);
    Err(Error::new(problem).help(msg!("world-too-large-help")))
}

/// One level, checked. Its document is an entry of `levels` in `hangtime check --json`.
#[derive(Clone, Debug)]
pub struct CheckReport {
    /// The level and its tuning.
    pub setup: Setup,
    /// What was found.
    pub check: Check,
    /// What the user's own game showed, if it was run.
    pub confirmation: Option<Confirmation>,
    /// The body on the tick on which every route starts.
    start: Character,
    baseline: Option<Check>,
    has_map: bool,
    is_strict: bool,
}

impl CheckReport {
    /// Its sentences.
    pub fn words(&self) -> CheckWords<'_> {
        let Self { check, setup, .. } = self;
        CheckWords {
            check,
            level: setup.level(),
            reading: &setup.source.reading().explanation,
            settings: setup.profile.settings(),
            axes: setup.axes(),
        }
    }

    /// What the check itself has to say, beside the setup's remarks.
    pub fn remarks(&self) -> Vec<Remark> {
        let warnings = self.words().side_jumps().into_iter().chain(self.routes_on_held_still());
        warnings.map(|it| self.setup.source.warning(it)).collect()
    }

    /// What differs from the baseline, if there is one.
    pub fn changes(&self) -> Option<Vec<Change<'_>>> {
        self.baseline.as_ref().map(|old| compare(old, &self.check))
    }

    /// How the level comes out, or with a baseline, how its changes do.
    pub fn status(&self) -> Status {
        let of_change = |change: &Change| match change.effect {
            Effect::Broke => Status::Fails,
            Effect::Unsettled => Status::Undecided,
            _ => Status::Works,
        };
        let of_changes =
            |changes: Vec<Change>| changes.iter().map(of_change).max().unwrap_or(Status::Works);
        let status = self.changes().map_or(self.check.status(), of_changes);
        if self.strict_lacks().is_empty() { status } else { status.max(Status::Undecided) }
    }

    /// The marks of the picture as a Tiled map, whose layers can be pasted into the level's own.
    pub fn to_tmx(&self, voice: Voice) -> String {
        overlay::to_tmx(self.setup.level(), &marks::of(self, voice))
    }

    /// Its picture.
    pub fn to_svg(&self, voice: Voice) -> String {
        self.picture(voice).finish()
    }

    /// Whether it has keys, unlocks, exits or rooms, and so an order in which it opens.
    pub fn is_world(&self) -> bool {
        is_world(self.setup.level())
    }

    fn is_tight(&self, jump: &JumpWindow) -> bool {
        !jump.is_open && f64::from(jump.window) < TIGHT * self.setup.profile.tick_rate()
    }

    /// The spots by verdict, the route with its windows, and each failure, over the level.
    fn picture(&self, voice: Voice) -> LevelPicture {
        let (headline, path) = (self.headline(), self.check.path.iter().copied());
        let colours = marks::room_colours(&self.check);
        let tints: Vec<&str> = colours.iter().map(|(colour, _)| *colour).collect();
        let mut picture =
            LevelPicture::with_tints(&self.setup.source, &headline, path, &tints, voice);
        rooms::draw(&mut picture, self.setup.level(), &colours);
        picture.start(self.setup.start.rect());
        overlay::draw(&mut picture, &marks::of(self, voice));
        picture
    }
}

/// Several levels, checked. Its document is that of `hangtime check --json`.
#[derive(Clone, Debug)]
pub struct ChecksReport {
    /// Each level, in the order in which it was given.
    pub levels: Vec<CheckReport>,
}

impl ChecksReport {
    /// The gravest status of any level.
    pub fn status(&self) -> Status {
        self.levels.iter().map(CheckReport::status).max().unwrap_or(Status::Works)
    }

    /// That the levels are the rooms of one world, if they are, so that each alone says little.
    pub fn checked_apart(&self) -> Option<Message> {
        let is_so = are_rooms(self.levels.iter().map(|level| &level.setup.source));
        is_so.then(|| msg!("world-checked-apart"))
    }

    /// The picture of each level, one above another.
    pub fn to_svg(&self, voice: Voice) -> String {
        stack(self.levels.iter().map(|level| level.picture(voice)).collect())
    }
}

/// One word for which way a change goes, as JSON has it.
pub fn effect_name(effect: Effect) -> &'static str {
    match effect {
        Effect::Broke => "broke",
        Effect::Fixed => "fixed",
        _ => "unsettled",
    }
}
