//! The values of one key for which every level works.

mod report;

use hangtime::{Groups, Key, Unit};
use hangtime_formats::profile;
use hangtime_formats::quantity::{Quantity, Scale};
use hangtime_messages::{Value, msg};
use hangtime_reach::{OneThread, Scope};

pub use report::{Limit, RangeReport, Trial};

use super::check::{CheckRequest, check_whole};
use super::{Workers, tune};
use crate::messages::check::CheckWords;
use crate::number::{short, significant};
use crate::open::{Setup, Tuning};
use crate::{Error, Result};

const MAX_VALUES: f64 = 10_000.0;

/// Values keep this many digits, so that three steps of 0.1 are 0.3.
const DIGITS: usize = 12;

/// A sweep of one key.
pub struct RangeRequest {
    /// The key's dotted name.
    pub vary: String,
    /// The first value. Its unit is that of the results.
    pub from: Quantity,
    /// The last value.
    pub to: Quantity,
    /// The distance between values.
    pub step: Quantity,
    /// How each level is checked at each value.
    pub check: CheckRequest,
}

impl RangeRequest {
    /// Checks every level at every value, since a higher jump can open a forbidden place.
    pub fn answer(&self, setups: &[Setup], workers: &impl Workers) -> Result<RangeReport> {
        let key = self.key()?;
        let mut scales = Vec::new();
        for setup @ Setup { profile, source, tuning, .. } in setups {
            // What is wrong whatever the value is bad input, and not a sweep in which all fail.
            self.check.options(setup, profile)?;
            scales.push(tuning.file.scale(key, profile.tick_rate(), source.tile_size()));
        }
        let values = self.values(key, &scales)?;
        let at_value = |&value| setups.iter().map(move |setup| (value, setup));
        let jobs: Vec<(Quantity, &Setup)> = values.iter().flat_map(at_value).collect();
        let trials = workers.map(&jobs, |&(value, setup)| {
            self.trial(key, value, setup).unwrap_or_else(|error| Trial::refused(setup, error))
        });
        let rows = values.iter().zip(trials.chunks(setups.len().max(1)));
        let rows = rows.map(|(value, trials)| (value.number(), trials.to_vec()));
        let unit = self.first(key).with_number(2.0).to_string();
        Ok(RangeReport::new(key, unit.trim_start_matches('2').trim(), rows.collect()))
    }

    fn key(&self) -> Result<&'static Key> {
        let key = tune::key_named(&self.vary).map_err(|it| Error::in_option("vary", it.problem))?;
        if key.unit() == Unit::Choice {
            return Err(Error::in_option("vary", msg!("range-not-a-number", key = key.name())));
        }
        Ok(key)
    }

    /// The first value, whose unit the others take.
    fn first(&self, key: &Key) -> Quantity {
        self.from.as_a(profile::dimension(key))
    }

    /// The values to try, in rising order and in the unit of `from`.
    fn values(&self, key: &Key, scales: &[Scale]) -> Result<Vec<Quantity>> {
        let in_unit = |name, value| self.restated(name, value, key, scales);
        let (from, to) = (in_unit("from", self.from)?, in_unit("to", self.to)?);
        let (step, first) = (in_unit("step", self.step)?, Value::Option("from"));
        if self.step.number() <= 0.0 {
            return Err(Error::in_option("step", msg!("range-no-step", step = self.step.typed())));
        } else if to < from {
            let (to, from) = (self.to.typed(), self.from.typed());
            return Err(Error::in_option("to", msg!("range-backward", to, first, from)));
        } else if tidy(from + step) == from || tidy(to + step) == to {
            let problem = msg!("range-step-too-fine", step = self.step.typed(), digits = DIGITS);
            return Err(Error::in_option("step", problem).help(msg!("range-too-many-help")));
        }
        let steps = ((to - from) / step + 1e-9).floor();
        if steps >= MAX_VALUES {
            let problem = msg!("range-too-many", count = short(steps + 1.0));
            return Err(Error::in_option("step", problem).help(msg!("range-too-many-help")));
        } else if key.unit() == Unit::Count && (from.fract() != 0.0 || step.fract() != 0.0) {
            let step = Value::Option("step");
            return Err(Error::new(msg!("range-not-whole", key = key.name(), first, step)));
        }
        let value = |index| self.first(key).with_number(tidy(from + f64::from(index) * step));
        Ok((0..=steps as u32).map(value).collect())
    }

    /// An option in the unit of `from`, which must come to the same in every level.
    fn restated(
        &self,
        name: &'static str,
        value: Quantity,
        key: &Key,
        scales: &[Scale],
    ) -> Result<f64> {
        let restate = |&scale: &Scale| {
            let plain = value.resolve(profile::dimension(key), scale);
            let plain = plain.map_err(|error| Error::in_option(name, error.message()))?;
            Ok(tidy(self.first(key).restate(plain, scale).number()))
        };
        let numbers: Vec<f64> = scales.iter().map(restate).collect::<Result<_>>()?;
        if numbers.iter().any(|&number| number != numbers[0]) {
            let problem = msg!("range-mixed-units", first = Value::Option("from"));
            return Err(Error::in_option(name, problem));
        }
        Ok(numbers[0])
    }

    fn trial(&self, key: &'static Key, value: Quantity, setup: &Setup) -> Result<Trial> {
        let tile_size = setup.source.tile_size();
        let file = tune::set(&setup.tuning.file, key, &value.to_string(), tile_size)?;
        let unlocks = Tuning::own(file).unlocks_for(&setup.source)?;
        let (level, profile, axes) = (setup.level(), unlocks.profile(Groups::NONE), setup.axes());
        let options = self.check.options(setup, profile)?.scope(Scope::Findings);
        let check = check_whole(level, &unlocks, &options, &OneThread, &mut |_| {});
        let check = &check.map_err(|error| Error::new(axes.spawn_error(error)))?;
        let reading = &setup.source.reading().explanation;
        Ok(Trial::new(
            setup,
            CheckWords { check, level, reading, settings: profile.settings(), axes },
        ))
    }
}

fn tidy(value: f64) -> f64 {
    if value.abs() < 1e-12 { 0.0 } else { significant(value, DIGITS).parse().unwrap_or(value) }
}
