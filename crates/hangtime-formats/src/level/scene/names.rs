//! What the names on a thing in a scene suggest. The scene states what collides, so names decide
//! only what a trigger means, whether a solid hurts, and which body is whose.

use hangtime::Influence;

use crate::level::rules::Meaning::{self, *};
use crate::level::rules::devices::{self, Device};
use crate::level::rules::labels::Guess;
use crate::level::rules::words::{Phrase, words};
use crate::level::sketch::{Label, LabelKind};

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

/// Whether a trigger with a hazard's name may be harmless itself, as `LavaRiseTrigger` and the
/// `DetectionArea` of a falling spike are. A `DeathTrigger` says what it does.
pub fn may_only_set_off(labels: &[Label]) -> bool {
    let has = |stems: &str| {
        let mut all = labels.iter().filter(|it| it.value.is_none()).flat_map(|it| words(&it.text));
        all.any(|word| stems.split(' ').any(|stem| word.starts_with(stem)))
    };
    has("trigger activat detect sensor switch button lever")
        && !has("kill death dead die damage hurt harm hit")
}

/// Whether a name has a word for a pickup, even if another of its words outweighs that.
pub fn mentions_pickup(labels: &[Label]) -> bool {
    labels.iter().any(|label| label.value.is_none() && Phrase::of(&label.text).has(Pickup))
}

/// Whether a body is named as some animal or monster, and not as part of the level.
pub fn is_beast(labels: &[Label]) -> bool {
    device(labels) == Some(Device::Creature) && !is_scenery(labels)
}

/// What the name of a physics layer says of the things on it.
pub fn of_physics_layer(name: &str) -> Option<Meaning> {
    first_meaning(Label::new(LabelKind::Layer, name).as_slice(), &[Hazard, Ladder])
}

/// Whether a trigger is of a sort that often ends a level and sometimes does not.
pub fn is_likely_goal(labels: &[Label]) -> bool {
    matches!(device(labels), Some(Device::Door | Device::Gate | Device::Portal | Device::Landmark))
}

/// What a trigger with no role may do to the player, by its name.
pub fn influence_of_trigger(labels: &[Label]) -> Option<Influence> {
    match device(labels)? {
        Device::Door | Device::Gate => Some(Influence::Door),
        Device::Portal => Some(Influence::Portal),
        Device::Thrower => Some(Influence::Throws),
        Device::Foothold => Some(Influence::Foothold),
        _ => None,
    }
}

/// What the game may do with a solid, by its name. The script that does so may be anywhere.
pub fn influence_of_solid(labels: &[Label]) -> Option<Influence> {
    match device(labels)? {
        Device::Door | Device::Gate | Device::Switched => Some(Influence::Switched),
        Device::Breakable => Some(Influence::Roams),
        Device::Thrower => Some(Influence::Throws),
        _ => None,
    }
}

fn device(labels: &[Label]) -> Option<Device> {
    devices::of(labels).map(|(device, _)| device)
}

/// Whether a scene's name says that it is shown, and not played.
pub fn is_screen(name: &str) -> bool {
    let is_listed =
        |word: &String| matches!(word.as_str(), "menu" | "title" | "cutscene" | "credits");
    words(name).iter().any(is_listed)
}

/// Whether a body is named as part of the level, though its class suits a creature too.
pub fn is_scenery(labels: &[Label]) -> bool {
    let is_box = |label: &Label| words(&label.text).iter().any(|word| word == "box");
    first_meaning(labels, &[Platform, OneWay, Moving, Loose, Ground, Solid, Spring]).is_some()
        || matches!(device(labels), Some(Device::Breakable | Device::Door | Device::Gate))
        || labels.iter().any(is_box)
}
