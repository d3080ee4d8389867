//! Places and lengths as a level's own editor shows them.
//!
//! The core counts y down in every level, and Unity counts it up. So a place stays a `Vec2` or a
//! `Rect` of the core until a document, a sentence or a ruler is made, and then goes through
//! [`Axes`]. The command's test `axes` finds any that does not.

use hangtime::{Rect, SpawnError, Vec2};
use hangtime_formats::level::{Format, YAxis};
use hangtime_messages::{Message, msg};
use serde::Serialize;

use crate::number::{decimals, significant};

/// Which way y points in a level's editor, and what it calls a length of 1.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Axes {
    /// A document's `y_axis`.
    pub y_axis: YAxis,
    /// Whether lengths are the engine's own units, and not pixels.
    pub is_in_units: bool,
}

/// A box in a document. `top` is its upper side, whichever way y points.
#[derive(Serialize)]
pub struct Area {
    left: f64,
    top: f64,
    right: f64,
    bottom: f64,
}

impl Axes {
    /// The axes of the levels of a format.
    pub fn of(format: Format) -> Self {
        Self { y_axis: format.y_axis(), is_in_units: format == Format::Unity }
    }

    /// A place, a velocity or a direction, as the editor has it.
    pub fn shown(self, vector: Vec2) -> Vec2 {
        self.y_axis.convert(vector)
    }

    /// The same for a document.
    pub fn point(self, vector: Vec2) -> [f64; 2] {
        self.shown(vector).into()
    }

    /// A box for a document.
    pub fn area(self, area: Rect) -> Area {
        let [left, top] = self.point(Vec2::new(area.left, area.top));
        let [right, bottom] = self.point(Vec2::new(area.right, area.bottom));
        Area { left, top, right, bottom }
    }

    /// A place for a sentence, as `--start` takes it.
    pub fn position(self, at: Vec2) -> String {
        self.point(at).map(|coordinate| self.number(coordinate)).join(",")
    }

    /// A length to a hundredth of a pixel or a thousandth of a unit, or to two digits if that would
    /// make it zero.
    pub fn number(self, length: f64) -> String {
        let (places, small) = if self.is_in_units { (3, 0.01) } else { (2, 0.1) };
        let is_small = (1e-4..small).contains(&length.abs());
        if is_small { significant(length, 2) } else { decimals(length, places) }
    }

    /// A length with its unit: `16 px`.
    pub fn length(self, length: f64) -> Message {
        self.with_unit(self.number(length))
    }

    /// A length that is already text, with its unit.
    pub fn with_unit(self, number: String) -> Message {
        if self.is_in_units {
            msg!("in-units", is_one = number == "1", number)
        } else {
            msg!("in-pixels", number)
        }
    }

    /// Why a body cannot start.
    pub fn spawn_error(self, error: SpawnError) -> Message {
        match error {
            SpawnError::NoRoom(start) => SpawnError::NoRoom(self.shown(start)).into(),
            other => other.into(),
        }
    }
}
