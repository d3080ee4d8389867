//! How a world opens up, as a person reads it: by stage, and by what each part needs.

use hangtime_messages::{Message, msg};
use hangtime_reach::{Check, PlaceCheck};

use super::CheckReport;

/// How many rooms one line names, unless all are asked for.
const NAMED_ROOMS: usize = 8;

/// What a stage begins with: `with wings`.
pub(super) fn stage_title(check: &Check, stage: usize) -> Message {
    match stage {
        0 => msg!("world-from-the-start"),
        _ => msg!("world-with", names = check.order[stage].clone()),
    }
}

impl CheckReport {
    /// A line for each stage, with what a route first gets to in it. Nothing for a single stage.
    pub fn stages(&self, is_complete: bool) -> Vec<Message> {
        let line = |stage| {
            let what = self.contents(is_complete, |place| place.opens_at == Some(stage));
            let count = self.check.spots.iter().filter(|it| it.opens_at == Some(stage)).count();
            let parts = what.into_iter().chain((count > 0).then(|| msg!("world-spots", count)));
            let what = match Vec::from_iter(parts) {
                parts if parts.is_empty() => msg!("world-nothing-new"),
                parts => msg!("verbatim", text = parts),
            };
            msg!("about", subject = stage_title(&self.check, stage), what)
        };
        let count = self.check.order.len();
        (0..count).filter(|_| count > 1).map(line).collect()
    }

    /// A line for each set of names that some places are proved to need, the smallest first.
    pub fn needs(&self, is_complete: bool) -> Vec<Message> {
        let places = self.check.rooms.iter().chain(&self.check.pickups).chain(self.check.goal());
        let mut sets: Vec<&[String]> = places.map(|place| &place.needs[..]).collect();
        sets.retain(|names| !names.is_empty());
        sets.sort_by_key(|&names| (names.len(), names));
        sets.dedup();
        let line = |names: &[String]| {
            let what = self.contents(is_complete, |place| place.needs == names)?;
            Some(msg!("world-needed-by", names = names.to_vec(), what))
        };
        sets.into_iter().filter_map(line).collect()
    }

    /// The chosen rooms, then the names that the chosen pickups give, the other pickups and the goal.
    fn contents(
        &self,
        is_complete: bool,
        is_chosen: impl Fn(&PlaceCheck) -> bool,
    ) -> Option<Message> {
        let (check, level) = (&self.check, self.setup.level());
        let rooms = check.rooms.iter().filter(|room| is_chosen(room));
        let mut parts: Vec<Message> = rooms.map(|room| Message::verbatim(&room.name)).collect();
        if !is_complete && parts.len() > NAMED_ROOMS {
            let count = parts.drain(NAMED_ROOMS - 1..).count();
            parts.push(msg!("world-more-rooms", count));
        }
        let pickups = check.pickups.iter().zip(&level.pickups).filter(|(it, _)| is_chosen(it));
        let (plain, givers): (Vec<_>, Vec<_>) =
            pickups.map(|(_, pickup)| pickup.gives).partition(|gives| gives.is_empty());
        let names = level.names_of(givers.into_iter().flat_map(|gives| gives.iter()).collect());
        parts.extend(names.map(|name| msg!("world-name", name)));
        parts.extend((!plain.is_empty()).then(|| msg!("world-pickups", count = plain.len())));
        parts.extend(check.goal().filter(|goal| is_chosen(goal)).map(|_| msg!("world-the-goal")));
        (!parts.is_empty()).then(|| msg!("verbatim", text = parts))
    }
}
