//! What the names on a thing in a scene suggest. The scene states what collides, so names decide
//! only what a trigger means, whether a solid hurts, and which body is whose.

use crate::level::rules::Meaning::{self, *};
use crate::level::rules::labels::Guess;
use crate::level::rules::words::words;
use crate::level::sketch::{Label, LabelKind};

/// Words for a trigger that often ends a level and sometimes does not. They count only where
/// nothing else is a goal.
const LIKELY_GOALS: &[&str] = &["door", "portal", "gate", "princess", "扉", "ドア"];

/// The first of the `wanted` meanings that a label has. The best evidence comes first in `labels`.
pub fn first_meaning(labels: &[Label], wanted: &[Meaning]) -> Option<Meaning> {
    let mut meanings =
        labels.chunks(1).map(Guess::of).filter_map(|it| Some(it.clue.or(it.hint)?.0));
    meanings.find(|meaning| wanted.contains(meaning))
}

/// What a trigger is. [`Note`] and [`Actor`] say that it is none of the level's places.
pub fn of_trigger(labels: &[Label]) -> Option<Meaning> {
    // A boss's door is no creature.
    first_meaning(labels, &[Actor])
        .filter(|_| !is_likely_goal(labels))
        .or_else(|| first_meaning(labels, &[Forbidden, Hazard, Ladder, Spring, Goal, Pickup, Note]))
}

/// What the name of a physics layer says of the things on it.
pub fn of_physics_layer(name: &str) -> Option<Meaning> {
    first_meaning(Label::new(LabelKind::Layer, name).as_slice(), &[Hazard, Ladder])
}

pub fn is_likely_goal(labels: &[Label]) -> bool {
    let is_listed = |word: &String| LIKELY_GOALS.contains(&word.as_str());
    labels.iter().any(|label| label.value.is_none() && words(&label.text).iter().any(is_listed))
}

/// Whether a scene's name says that it is shown, and not played.
pub fn is_screen(name: &str) -> bool {
    let is_listed =
        |word: &String| matches!(word.as_str(), "menu" | "title" | "cutscene" | "credits");
    words(name).iter().any(is_listed)
}

/// Whether a body is named as part of the level, though its class suits a creature too.
pub fn is_scenery(labels: &[Label]) -> bool {
    let is_crate = |word: &String| matches!(word.as_str(), "box" | "crate" | "door" | "gate");
    first_meaning(labels, &[Platform, OneWay, Moving, Loose, Ground, Solid, Spring]).is_some()
        || labels.iter().any(|label| words(&label.text).iter().any(is_crate))
}
