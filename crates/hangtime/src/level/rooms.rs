//! The rooms of a joined level, and the exits between them.

use alloc::string::String;

use super::{Level, Place};
use crate::math::max;
use crate::{Character, Groups, Profile, Rect, Vec2};

/// The part of a [joined](Level::join) level that was once a level of its own.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Room {
    /// What to call it in a report.
    pub name: String,
    /// The box that it covers.
    pub area: Rect,
}

impl Room {
    /// A room with this name and area.
    pub fn new(name: impl Into<String>, area: Rect) -> Self {
        Self { name: name.into(), area }
    }
}

/// A place that sends a body somewhere else.
///
/// It acts on the tick on which the body begins to overlap it, so one that arrives on an exit is
/// not sent straight back.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Exit {
    /// Where it is, and what it needs.
    pub place: Place,
    /// Where the middle of the feet arrives. With `None` that is not known: it does nothing in
    /// play, and the checker proves nothing that it could change.
    pub to: Option<Vec2>,
}

impl Exit {
    /// An exit from this place to that point.
    pub fn new(place: Place, to: Option<Vec2>) -> Self {
        Self { place, to }
    }
}

impl Level {
    /// The index of the room that holds this point or, outside them all, of the nearest.
    pub fn room_at(&self, point: Vec2) -> Option<usize> {
        let distance = |area: Rect| {
            let x = max(max(area.left - point.x, point.x - area.right), 0.0);
            let y = max(max(area.top - point.y, point.y - area.bottom), 0.0);
            // Feet on the line between two rooms carry a body that is in the upper one.
            (x * x + y * y, point.y <= area.top)
        };
        let rooms = self.rooms.iter().map(|room| distance(room.area)).enumerate();
        let nearest = rooms.min_by(|(_, a), (_, b)| a.0.total_cmp(&b.0).then(a.1.cmp(&b.1)));
        nearest.map(|(index, _)| index)
    }

    /// A character that has just come through an exit: at rest where it leads, or as near to there
    /// as a [start](Self::spawn) would be. `None` if that is not known, or there is no room.
    #[doc(hidden)]
    pub fn arrival(
        &self,
        exit: &Exit,
        profile: &Profile,
        held: Groups,
        tick: u64,
    ) -> Option<Character> {
        super::spawn::near(profile, self.world.view().without(held), exit.to?, tick)
    }

    /// The first exit that a tick's move has entered and that leads on, and the body beyond it.
    pub(super) fn take_exit(
        &self,
        [before, after]: [&Character; 2],
        profile: &Profile,
        held: Groups,
    ) -> Option<(usize, Character)> {
        let is_entered = |Place { area, needs, .. }: &Place| {
            after.overlaps(*area) && !before.overlaps(*area) && held.contains_all(*needs)
        };
        let mut entered = self.exits.iter().enumerate().filter(|(_, exit)| is_entered(&exit.place));
        entered.find_map(|(index, exit)| {
            Some((index, self.arrival(exit, profile, held, after.tick())?))
        })
    }
}
