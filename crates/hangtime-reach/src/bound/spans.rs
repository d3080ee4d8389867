//! Intervals of lattice points, and sets of them.

use hangtime::Side;
use hangtime::analysis::{FAR, Units};
use smallvec::SmallVec;

/// The lattice points from `min` to `max`, both included. It is empty if `min` is the greater.
/// As y points down, `min` is the top of a span of rows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Span {
    pub min: Units,
    pub max: Units,
}

impl Span {
    /// Wider than anything in a level.
    pub const ALL: Self = Self::new(-4 * FAR, 4 * FAR);

    pub const fn new(min: Units, max: Units) -> Self {
        Self { min, max }
    }

    pub const fn at(point: Units) -> Self {
        Self::new(point, point)
    }

    pub fn is_empty(self) -> bool {
        self.min > self.max
    }

    pub fn and(self, other: Self) -> Self {
        Self::new(self.min.max(other.min), self.max.min(other.max))
    }

    pub fn meets(self, other: Self) -> bool {
        !self.and(other).is_empty()
    }

    /// Longer by `by` at both ends, or shorter if that is negative.
    pub fn grown(self, by: Units) -> Self {
        Self::new(self.min - by, self.max + by)
    }

    /// Mirrored for the left. It turns distances to the right into those toward a side, and back.
    pub fn toward(self, side: Side) -> Self {
        match side {
            Side::Right => self,
            Side::Left => Self::new(-self.max, -self.min),
        }
    }
}

/// An interval set: sorted spans that neither overlap nor touch.
///
/// A method walks `self` and searches its argument, so the smaller set should be `self`.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Spans(SmallVec<[Span; 2]>);

impl Spans {
    pub fn of(span: Span) -> Self {
        let mut spans = Self::default();
        spans.push(span);
        spans
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn len(&self) -> usize {
        self.0.len()
    }

    pub fn iter(&self) -> impl Iterator<Item = Span> + '_ {
        self.0.iter().copied()
    }

    /// From the first member to the last.
    pub fn hull(&self) -> Option<Span> {
        Some(Span::new(self.0.first()?.min, self.0.last()?.max))
    }

    /// The spans that share a point with `span`, whole.
    pub fn meeting(&self, span: Span) -> impl Iterator<Item = Span> + '_ {
        Cursor::new(self).meeting(span)
    }

    pub fn meets_span(&self, span: Span) -> bool {
        self.meeting(span).next().is_some()
    }

    pub fn meets(&self, other: &Self) -> bool {
        let mut cursor = Cursor::new(other);
        !other.is_empty() && self.iter().any(|span| cursor.meeting(span).next().is_some())
    }

    pub fn covers(&self, span: Span) -> bool {
        self.meeting(Span::at(span.min)).any(|own| own.max >= span.max)
    }

    /// The last member before `point`, and the first from there on.
    pub fn nearest(&self, point: Units) -> impl Iterator<Item = Units> {
        let next = self.0.partition_point(|span| span.max < point);
        let before = next.checked_sub(1).map(|index| self.0[index].max);
        let after = self.0.get(next).map(|span| span.min.max(point));
        before.into_iter().chain(after)
    }

    pub fn and(&self, other: &Self) -> Self {
        // A cursor skips ahead, so the time goes by the set that is walked.
        let (fewer, more) = if self.len() <= other.len() { (self, other) } else { (other, self) };
        let (mut both, mut more) = (Self::default(), Cursor::new(more));
        for own in fewer.iter() {
            for span in more.meeting(own) {
                both.0.push(span.and(own));
            }
        }
        both
    }

    pub fn without(&self, other: &Self) -> Self {
        let (mut rest, mut other) = (Self::default(), Cursor::new(other));
        for mut own in self.iter() {
            for hole in other.meeting(own) {
                rest.push(Span::new(own.min, hole.min - 1));
                own.min = hole.max + 1;
            }
            rest.push(own);
        }
        rest
    }

    /// Each span longer by `by` at both ends, or shorter if that is negative.
    pub fn grown(&self, by: Units) -> Self {
        let mut grown = Self::default();
        self.iter().for_each(|span| grown.push(span.grown(by)));
        grown
    }

    /// Where the members that are in `free` can get to by moving up to `by` within it.
    pub fn spread(&self, by: Units, free: &Self) -> Self {
        let (mut spread, mut free) = (Self::default(), Cursor::new(free));
        for own in self.iter() {
            for room in free.meeting(own) {
                spread.push(room.and(own.grown(by)));
            }
        }
        spread
    }

    /// Where the members that are in `free` can get to within it, by a move that lies in `moves`.
    pub fn shifted(&self, moves: Span, free: &Self) -> Self {
        let (mut shifted, mut free) = (Vec::new(), Cursor::new(free));
        for own in self.iter() {
            for room in free.meeting(own) {
                let from = own.and(room);
                shifted.push(room.and(Span::new(from.min + moves.min, from.max + moves.max)));
            }
        }
        shifted.into_iter().collect()
    }

    pub fn add(&mut self, other: &Self) {
        // Inserting shifts the spans behind, so many insertions cost more than one merge.
        if other.len() > 4 && other.len() * 8 > self.len() {
            *self = self.merged(other);
        } else {
            other.iter().for_each(|span| self.insert(span));
        }
    }

    fn insert(&mut self, new: Span) {
        let first = self.0.partition_point(|span| span.max < new.min - 1);
        let end = first + self.0[first..].iter().take_while(|span| span.min <= new.max + 1).count();
        if first == end {
            return self.0.insert(first, new);
        }
        self.0[first] = Span::new(self.0[first].min.min(new.min), self.0[end - 1].max.max(new.max));
        if end > first + 1 {
            self.0.drain(first + 1..end);
        }
    }

    fn merged(&self, other: &Self) -> Self {
        let mut union = Self(SmallVec::with_capacity(self.len() + other.len()));
        let mut others = other.iter().peekable();
        for span in self.iter() {
            while let Some(earlier) = others.next_if(|other| other.min < span.min) {
                union.push(earlier);
            }
            union.push(span);
        }
        others.for_each(|span| union.push(span));
        union
    }

    /// Appends a span that starts no earlier than the last.
    fn push(&mut self, span: Span) {
        match self.0.last_mut() {
            _ if span.is_empty() => {}
            Some(last) if span.min <= last.max + 1 => last.max = last.max.max(span.max),
            _ => self.0.push(span),
        }
    }
}

/// Looks up spans from left to right, each from where the one before was found.
struct Cursor<'a>(&'a [Span]);

impl<'a> Cursor<'a> {
    fn new(spans: &'a Spans) -> Self {
        Self(&spans.0)
    }

    fn meeting(&mut self, wanted: Span) -> impl Iterator<Item = Span> + use<'a> {
        let is_before = |span: &Span| span.max < wanted.min;
        let near = self.0.iter().take(4).position(|span| !is_before(span));
        self.0 = &self.0[near.unwrap_or_else(|| self.0.partition_point(is_before))..];
        self.0.iter().copied().take_while(move |span| span.min <= wanted.max)
    }
}

impl FromIterator<Span> for Spans {
    fn from_iter<I: IntoIterator<Item = Span>>(spans: I) -> Self {
        let mut sorted: SmallVec<[Span; 2]> = spans.into_iter().collect();
        sorted.sort();
        let mut merged = Self::default();
        sorted.into_iter().for_each(|span| merged.push(span));
        merged
    }
}

/// A box of positions of the feet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Region {
    pub columns: Span,
    pub rows: Span,
}
