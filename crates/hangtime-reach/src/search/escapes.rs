//! Which ledges are known to lead to a goal or a death.

use hangtime::Character;

use crate::model::{Course, Fate, LedgeId};

/// Where some inputs led.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Destination {
    /// To a goal or a death: either ends the attempt.
    End,
    Ledge(LedgeId),
    Nowhere,
}

impl Destination {
    pub fn of(course: &Course, body: &Character, fate: Fate) -> Self {
        match fate {
            Fate::Goal | Fate::Dead => Self::End,
            Fate::Alive => course.map.ledge_under(body).map_or(Self::Nowhere, Self::Ledge),
            Fate::Passage | Fate::Void => Self::Nowhere,
        }
    }
}

/// The ledges from which the attempt can be ended. None of them is a soft-lock, so only the rest
/// need a closer look.
pub(crate) struct Escapes {
    has_escape: Vec<bool>,
    /// For each ledge with no known escape, the ledges that lead to it.
    sources: Vec<Vec<LedgeId>>,
}

impl Escapes {
    pub fn new(ledges: usize) -> Self {
        Self { has_escape: vec![false; ledges], sources: vec![Vec::new(); ledges] }
    }

    /// Adds the escapes that another search has found.
    pub fn include(&mut self, other: &Self) {
        for ledge in (0..other.has_escape.len()).filter(|&ledge| other.from(ledge)) {
            self.record(Some(ledge), Destination::End);
        }
    }

    /// Whether an escape from this ledge is known.
    pub fn from(&self, ledge: LedgeId) -> bool {
        self.has_escape[ledge]
    }

    pub fn record(&mut self, from: Option<LedgeId>, destination: Destination) {
        let Some(from) = from.filter(|&from| !self.has_escape[from]) else { return };
        match destination {
            Destination::Nowhere => {}
            Destination::Ledge(to) if !self.has_escape[to] => {
                if to != from && !self.sources[to].contains(&from) {
                    self.sources[to].push(from);
                }
            }
            Destination::End | Destination::Ledge(_) => {
                let mut freed = vec![from];
                while let Some(ledge) = freed.pop() {
                    self.has_escape[ledge] = true;
                    freed.append(&mut self.sources[ledge]);
                }
            }
        }
    }
}
