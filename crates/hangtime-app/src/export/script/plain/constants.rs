//! The list of named constants at the top of a plain script.

use hangtime_messages::{Message, Voice};
use minijinja::{Value, context};
use serde::Serialize;

use crate::number::short;

/// What a constant measures, which decides how it is restated in the script's units.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Measure {
    Speed,
    Acceleration,
    Ratio,
    Count,
}

#[derive(Serialize)]
struct Constant {
    name: &'static str,
    value: String,
    is_count: bool,
    comment: String,
}

pub(super) struct Constants {
    list: Vec<Constant>,
    pixels_per_unit: f64,
    seconds_per_unit: f64,
    voice: Voice,
}

impl Constants {
    /// An empty list, for a script that counts lengths and times in these units.
    pub(super) fn new(pixels_per_unit: f64, seconds_per_unit: f64, voice: Voice) -> Self {
        Self { list: Vec::new(), pixels_per_unit, seconds_per_unit, voice }
    }

    /// Adds a constant if there is a value, given in pixels and seconds, and then returns its name.
    pub(super) fn add(
        &mut self,
        name: &'static str,
        measure: Measure,
        value: impl Into<Option<f64>>,
        comment: Message,
    ) -> Option<&'static str> {
        let factor = match measure {
            Measure::Speed => self.seconds_per_unit / self.pixels_per_unit,
            Measure::Acceleration => self.seconds_per_unit.powi(2) / self.pixels_per_unit,
            Measure::Ratio | Measure::Count => 1.0,
        };
        let (value, comment) = (short(value.into()? * factor), self.voice.say(&comment));
        self.list.push(Constant { name, value, is_count: measure == Measure::Count, comment });
        Some(name)
    }

    /// The list as `constants`, and `has.NAME` for each of them.
    pub(super) fn into_context(self) -> Value {
        let has = Value::from_iter(self.list.iter().map(|constant| (constant.name, true)));
        context! { has, constants => self.list }
    }
}
