//! Which guesses and which ignored things could change a verdict. The checker proves nothing
//! that one of them could overturn.

use hangtime::Influence;

use super::Ruling;
use super::devices::Device;
use super::policy::Policy;
use super::reason::Reason;
use super::survey::{Survey, Thing};
use super::vocabulary::Meaning;
use crate::level::sketch::{Label, Nature};
use crate::level::{Basis, Role};

/// What a thing may do that the level's world does not.
#[derive(Clone, Copy)]
pub struct Doubt<'a> {
    pub influence: Influence,
    /// What a setting would name to settle it. The layer's name if absent.
    pub subject: Option<&'a Label>,
}

pub fn about<'a>(
    thing: &Thing<'a>,
    survey: &Survey<'a>,
    policy: &Policy,
    ruling: &Ruling<'a>,
) -> Option<Doubt<'a>> {
    let as_ruled = |influence| Doubt { influence, subject: ruling.subject };
    if ruling.role == Role::Switched {
        return Some(as_ruled(Influence::Switched));
    }
    if let Some(stated) = thing.stated.filter(|_| ruling.basis != Basis::Setting) {
        return stated.is_a_guess.then(|| as_ruled(MAY_BE_GROUND));
    }
    let is_settled = ruling.basis == Basis::Setting || matches!(ruling.reason, Reason::Entrance);
    let device = thing.device.or(survey.device);
    let by_device = |influence| Doubt { influence, subject: device.map(|(_, label)| label) };
    match (ruling.role, device.map(|(device, _)| device)) {
        _ if is_settled => None,
        (Role::Solid | Role::OneWay, Some(Device::Breakable)) => Some(by_device(Influence::Roams)),
        (Role::Solid, Some(Device::Gate | Device::Door)) => Some(by_device(Influence::Door)),
        (Role::Solid, Some(Device::Thrower)) if ruling.meaning != Some(Meaning::Spring) => {
            Some(by_device(Influence::Throws))
        }
        // A rope is climbed like a ladder, but it may swing too.
        (Role::Ladder, Some(Device::Foothold)) => Some(by_device(Influence::Foothold)),
        (Role::Solid, _) => {
            let is_by_layer = thing.guess.clue.is_none() && !thing.has_shapes();
            let is_guess = policy.may_be_art && is_by_layer && thing.tile.is_some();
            is_guess.then_some(Doubt { influence: Influence::Absent, subject: None })
        }
        (Role::Empty, _) if is_out_of_play(thing, survey) => None,
        (Role::Empty, Some(device)) if influence_of(device).is_some() => {
            influence_of(device).map(by_device)
        }
        (Role::Empty, _) if is_creature(thing, survey) => Some(as_ruled(Influence::Roams)),
        (Role::Empty, _) => {
            let is_unread = thing.guess.clue.is_none() && thing.id != policy.sky;
            // A role for the whole layer would take its marked tiles too, so the tile is named.
            let subject = ruling.subject.or(thing.value.filter(|_| policy.fill.is_some()));
            (policy.may_be_ground && is_unread && !matches!(ruling.reason, Reason::NotNamed))
                .then_some(Doubt { influence: MAY_BE_GROUND, subject })
        }
        _ => None,
    }
}

/// Tiles that may be ground could be stood on anywhere, as a rope can be held anywhere.
const MAY_BE_GROUND: Influence = Influence::Foothold;

fn influence_of(ignored: Device) -> Option<Influence> {
    match ignored {
        Device::Door | Device::Gate => Some(Influence::Door),
        Device::Portal => Some(Influence::Portal),
        Device::Thrower => Some(Influence::Throws),
        Device::Foothold => Some(Influence::Foothold),
        Device::Creature | Device::Breakable | Device::Switched => Some(Influence::Roams),
        Device::Control | Device::Landmark => None,
    }
}

/// Whether it is said to be art or a note, like the door in a picture of a house.
fn is_out_of_play(thing: &Thing, survey: &Survey) -> bool {
    let says_so = |meaning| matches!(meaning, Some(Meaning::Art | Meaning::Note));
    survey.layer.nature == Nature::Parallax
        || says_so(thing.guess.meaning())
        || says_so(survey.meaning()) && (survey.is_cells() || thing.tile.is_some())
}

/// Walls and paths for enemies share their names, and are not there for the player.
fn is_creature(thing: &Thing, survey: &Survey) -> bool {
    let clue = thing.guess.clue.or(survey.clue);
    clue.is_some_and(|(meaning, label)| {
        let name = super::words::Phrase::of(&label.setting_name());
        let others = [Meaning::Ground, Meaning::Solid, Meaning::Note];
        meaning == Meaning::Actor && !others.iter().any(|&other| name.has(other))
    })
}
