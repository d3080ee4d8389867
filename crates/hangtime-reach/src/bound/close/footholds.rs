//! The floors and ladders that have been reached, and those still to be left from.

use crate::bound::band::Band;
use crate::bound::spans::{Span, Spans};

/// Many flights land on the same few floors. Looking this many entries back spares most repeats.
const RECENT: usize = 8;

/// Something that a body can stay on for as long as it likes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Foothold {
    Floor,
    Ladder,
}

impl Foothold {
    /// The columns of each stretch of this in a band.
    pub(in crate::bound) fn stretches(self, band: &Band) -> &Spans {
        match self {
            Self::Floor => &band.walks,
            Self::Ladder => &band.climbs,
        }
    }
}

/// An unbroken run of floor or ladder in one band. Reaching any of it reaches it all.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(in crate::bound) struct Stretch {
    pub foothold: Foothold,
    pub band: usize,
    pub columns: Span,
}

pub(super) struct Footholds {
    /// By band and then by kind: the stretches that have been left from.
    done: Vec<[Spans; 2]>,
    waiting: Vec<Stretch>,
}

impl Footholds {
    pub fn new(bands: usize) -> Self {
        Self { done: vec![Default::default(); bands], waiting: Vec::new() }
    }

    /// Counts these columns of a band as left from already.
    pub fn skip(&mut self, foothold: Foothold, band: usize, columns: &Spans) {
        self.done[band][foothold as usize].add(columns);
    }

    pub fn push(&mut self, stretch: Stretch) {
        let is_known = self.is_done(stretch)
            || self.waiting.iter().rev().take(RECENT).any(|&known| known == stretch);
        if !is_known {
            self.waiting.push(stretch);
        }
    }

    pub fn pop(&mut self) -> Option<Stretch> {
        self.waiting.pop()
    }

    /// Marks a stretch as left from, and returns whether it is new.
    pub fn take(&mut self, stretch: Stretch) -> bool {
        let is_new = !self.is_done(stretch);
        self.skip(stretch.foothold, stretch.band, &Spans::of(stretch.columns));
        is_new
    }

    fn is_done(&self, stretch: Stretch) -> bool {
        self.done[stretch.band][stretch.foothold as usize].covers(stretch.columns)
    }
}
