//! One piece of the world as the feet see it from one band of rows.

use hangtime::analysis::{Bounds, Piece, Units};

use super::scenario::Scenario;
use super::spans::Span;

/// A piece grown by the body: an obstacle in configuration space. Each method gives columns.
pub(super) struct Obstacle<'a> {
    pub scenario: &'a Scenario<'a>,
    pub piece: &'a Piece,
    pub rows: Span,
}

impl Obstacle<'_> {
    /// Where the body is above, below or inside the piece.
    pub fn columns(&self) -> Span {
        self.scenario.feet_touching(self.piece.bounds()).columns
    }

    /// Where even the crouching body overlaps the piece, at every row of the band.
    pub fn always_inside(&self) -> Span {
        self.always_overlapping(self.scenario.moveset.low_height)
    }

    fn always_overlapping(&self, height: Units) -> Span {
        let rows = self.rows;
        self.where_top(|y| y < rows.min).and(self.where_bottom(|y| y + height > rows.max))
    }

    /// Where the piece stops the body from crossing the band.
    ///
    /// A walk up a steep ramp skips rows, and so can pass a row in which the body fits nowhere.
    /// A slanted edge gives way by one column, which keeps such a row open.
    pub fn blocked(&self) -> Span {
        let (inside, columns) = (self.always_overlapping(self.scenario.clearance), self.columns());
        let slanted = |end, upright_end| Units::from(end != upright_end);
        Span::new(
            inside.min + slanted(inside.min, columns.min),
            inside.max - slanted(inside.max, columns.max),
        )
    }

    /// Where the standing body overlaps the piece at some row.
    pub fn ever_inside(&self) -> Span {
        let (height, rows) = (-self.scenario.moveset.body.top, self.rows);
        self.where_top(|y| y < rows.max).and(self.where_bottom(|y| y + height > rows.min))
    }

    /// Where the feet rest on the piece at some row.
    pub fn on_top(&self) -> Span {
        self.where_top(|y| y >= self.rows.min).and(self.where_top(|y| y <= self.rows.max))
    }

    /// Where the head of a body of this height touches the piece from below at some row.
    pub fn under(&self, height: Units) -> Span {
        let Span { min, max } = self.rows;
        self.where_bottom(|y| y + height >= min).and(self.where_bottom(|y| y + height <= max))
    }

    fn where_top(&self, holds: impl Fn(Units) -> bool) -> Span {
        monotone_part(self.columns(), |x| holds(self.piece.top_under(self.body_at(x))))
    }

    fn where_bottom(&self, holds: impl Fn(Units) -> bool) -> Span {
        monotone_part(self.columns(), |x| holds(self.piece.bottom_over(self.body_at(x))))
    }

    fn body_at(&self, x: Units) -> Bounds {
        let body = self.scenario.moveset.body;
        Bounds { left: x + body.left, right: x + body.right, ..body }
    }
}

/// The part of a span where `holds` is true, by bisection. It must change once at the most.
fn monotone_part(span: Span, holds: impl Fn(Units) -> bool) -> Span {
    let at_min = holds(span.min);
    if at_min == holds(span.max) {
        return if at_min { span } else { Span::new(span.max + 1, span.min - 1) };
    }
    let (mut like_min, mut like_max) = (span.min, span.max);
    while like_max - like_min > 1 {
        let middle = like_min + (like_max - like_min) / 2;
        if holds(middle) == at_min {
            like_min = middle;
        } else {
            like_max = middle;
        }
    }
    if at_min { Span::new(span.min, like_min) } else { Span::new(like_max, span.max) }
}
