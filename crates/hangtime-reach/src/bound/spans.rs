//! Sets of x coordinates.

use hangtime::analysis::Units;
use smallvec::SmallVec;

/// The least and the greatest member of a run of lattice points.
pub(super) type Span = (Units, Units);

/// Sorted spans that neither overlap nor touch.
///
/// Where one set is small and one as long as the level, the small one goes first: it is walked,
/// and the other is searched.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Spans(SmallVec<[Span; 2]>);

impl Spans {
    pub(super) fn of(span: Span) -> Self {
        std::iter::once(span).collect()
    }

    pub(super) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub(super) fn len(&self) -> usize {
        self.0.len()
    }

    pub(super) fn iter(&self) -> impl Iterator<Item = Span> + '_ {
        self.0.iter().copied()
    }

    /// The spans that share a point with `low..=high`, whole.
    pub(super) fn meeting(&self, span: Span) -> impl Iterator<Item = Span> + '_ {
        Cursor::new(self).meeting(span)
    }

    pub(super) fn meets(&self, other: &Self) -> bool {
        let mut cursor = Cursor::new(other);
        !other.is_empty() && self.iter().any(|span| cursor.meeting(span).next().is_some())
    }

    pub(super) fn covers(&self, (low, high): Span) -> bool {
        self.meeting((low, low)).any(|span| span.1 >= high)
    }

    /// The members that are nearest to the span, before it and from its start on.
    pub(super) fn nearest(&self, (low, _): Span) -> impl Iterator<Item = Units> {
        let next = self.0.partition_point(|span| span.1 < low);
        let before = next.checked_sub(1).map(|index| self.0[index].1);
        let after = self.0.get(next).map(|span| span.0.max(low));
        before.into_iter().chain(after)
    }

    pub(super) fn and(&self, other: &Self) -> Self {
        let (mut both, mut other) = (Self::default(), Cursor::new(other));
        for (low, high) in self.iter() {
            for span in other.meeting((low, high)) {
                both.0.push((span.0.max(low), span.1.min(high)));
            }
        }
        both
    }

    pub(super) fn without(&self, other: &Self) -> Self {
        let (mut rest, mut other) = (Self::default(), Cursor::new(other));
        for (mut low, high) in self.iter() {
            for hole in other.meeting((low, high)) {
                rest.push((low, hole.0 - 1));
                low = hole.1 + 1;
            }
            rest.push((low, high));
        }
        rest
    }

    /// Each span longer by `by` at both ends, or shorter if that is negative.
    pub(super) fn grown(&self, by: Units) -> Self {
        let mut grown = Self::default();
        self.iter().for_each(|(low, high)| grown.push((low - by, high + by)));
        grown
    }

    /// Where the members that are in `free` can get to by moving up to `by` within it.
    pub(super) fn spread(&self, by: Units, free: &Self) -> Self {
        let (mut spread, mut free) = (Self::default(), Cursor::new(free));
        for (low, high) in self.iter() {
            for room in free.meeting((low, high)) {
                spread.push((room.0.max(low - by), room.1.min(high + by)));
            }
        }
        spread
    }

    pub(super) fn add(&mut self, other: &Self) {
        if other.len() > 4 && other.len() * 8 > self.len() {
            return *self = self.merged(other);
        }
        for (low, high) in other.iter() {
            let first = self.0.partition_point(|span| span.1 < low - 1);
            let end = first + self.0[first..].iter().take_while(|span| span.0 <= high + 1).count();
            if first == end {
                self.0.insert(first, (low, high));
                continue;
            }
            self.0[first] = (self.0[first].0.min(low), self.0[end - 1].1.max(high));
            if end > first + 1 {
                self.0.drain(first + 1..end);
            }
        }
    }

    /// The union in one pass, where inserting each span would shift the rest again and again.
    fn merged(&self, other: &Self) -> Self {
        let mut union = Self(SmallVec::with_capacity(self.len() + other.len()));
        let mut others = other.iter().peekable();
        for span in self.iter() {
            while let Some(earlier) = others.next_if(|other| other.0 < span.0) {
                union.push(earlier);
            }
            union.push(span);
        }
        others.for_each(|span| union.push(span));
        union
    }

    /// Appends a span that starts no earlier than the last. An inverted span is empty.
    fn push(&mut self, (low, high): Span) {
        match self.0.last_mut() {
            _ if low > high => {}
            Some(last) if low <= last.1 + 1 => last.1 = last.1.max(high),
            _ => self.0.push((low, high)),
        }
    }
}

/// Looks up spans from left to right, each from where the one before was found.
struct Cursor<'a>(&'a [Span]);

impl<'a> Cursor<'a> {
    fn new(spans: &'a Spans) -> Self {
        Self(&spans.0)
    }

    fn meeting(&mut self, (low, high): Span) -> impl Iterator<Item = Span> + use<'a> {
        let is_before = |span: &Span| span.1 < low;
        let near = self.0.iter().take(4).position(|span| !is_before(span));
        self.0 = &self.0[near.unwrap_or_else(|| self.0.partition_point(is_before))..];
        self.0.iter().copied().take_while(move |span| span.0 <= high)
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
