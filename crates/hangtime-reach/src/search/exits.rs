//! Which ledges are known to lead to a goal or a death.

use hangtime::Character;

use crate::course::{Course, Fate};
use crate::map::LedgeId;

/// Where a try came out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Exit {
    /// At a goal or a death: either ends the attempt.
    End,
    Ledge(LedgeId),
    Nowhere,
}

impl Exit {
    pub fn of(course: &Course, body: &Character, fate: Fate) -> Self {
        match fate {
            Fate::Goal | Fate::Dead => Self::End,
            Fate::Alive => course.map.ledge_under(body).map_or(Self::Nowhere, Self::Ledge),
            Fate::Void => Self::Nowhere,
        }
    }
}

/// It only spares the search for soft-locks the ledges that plainly are none.
pub(crate) struct Exits {
    pub escapes: Vec<bool>,
    /// For each ledge that does not escape yet, the ledges that lead to it.
    sources: Vec<Vec<LedgeId>>,
}

impl Exits {
    pub fn new(escapes: Vec<bool>) -> Self {
        Self { sources: vec![Vec::new(); escapes.len()], escapes }
    }

    pub fn record(&mut self, from: Option<LedgeId>, exit: Exit) {
        let Some(from) = from.filter(|&from| !self.escapes[from]) else { return };
        match exit {
            Exit::Nowhere => {}
            Exit::Ledge(to) if !self.escapes[to] => {
                if to != from && !self.sources[to].contains(&from) {
                    self.sources[to].push(from);
                }
            }
            Exit::End | Exit::Ledge(_) => {
                let mut freed = vec![from];
                while let Some(ledge) = freed.pop() {
                    self.escapes[ledge] = true;
                    freed.append(&mut self.sources[ledge]);
                }
            }
        }
    }
}
