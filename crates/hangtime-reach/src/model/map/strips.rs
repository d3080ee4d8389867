//! Finding the boxes near a body without looking at them all.

use hangtime::Rect;

const MAX_STRIPS: f64 = 1024.0;

/// Boxes, filed under the upright strips of a level that they reach into.
#[derive(Debug)]
pub(crate) struct Strips {
    strips: Vec<Vec<(usize, Rect)>>,
    left: f64,
    per_pixel: f64,
}

impl Strips {
    pub fn new(areas: impl IntoIterator<Item = Rect>, extent: Rect, least_width: f64) -> Self {
        let mut areas = areas.into_iter().enumerate().peekable();
        let count = (extent.width() / least_width).ceil().clamp(1.0, MAX_STRIPS);
        let mut filed = Self {
            strips: vec![Vec::new(); if areas.peek().is_some() { count as usize } else { 0 }],
            left: extent.left,
            per_pixel: count / extent.width(),
        };
        for (index, area) in areas {
            let strips = filed.strip(area.left)..=filed.strip(area.right.max(area.left));
            filed.strips[strips].iter_mut().for_each(|strip| strip.push((index, area)));
        }
        filed
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        self.strips.is_empty()
    }

    /// The index of each box that shares more than an edge with `area`.
    #[inline]
    pub fn overlapping(&self, area: Rect) -> impl Iterator<Item = usize> {
        let first = self.strip(area.left);
        let strips = self.strips.get(first..=self.strip(area.right)).unwrap_or_default();
        strips.iter().zip(first..).flat_map(move |(boxes, strip)| {
            // A box that lies in several strips counts in the first of them.
            let is_new = move |other: Rect| strip == first || self.strip(other.left) == strip;
            let met = boxes.iter().filter(move |(_, other)| other.overlaps(area) && is_new(*other));
            met.map(|(index, _)| *index)
        })
    }

    #[inline]
    fn strip(&self, x: f64) -> usize {
        (((x - self.left) * self.per_pixel) as usize).min(self.strips.len().saturating_sub(1))
    }
}
