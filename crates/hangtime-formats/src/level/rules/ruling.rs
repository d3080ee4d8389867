//! The role of one thing: the user's settings first, then what the format states, then its own
//! labels, then its layer's policy.

use super::devices::Device;
use super::doubts::Doubt;
use super::labels::Clue;
use super::policy::Policy;
use super::reason::Reason;
use super::survey::{Survey, Thing};
use super::vocabulary::Meaning::{self, *};
use crate::level::keys::Ties;
use crate::level::rooms::Link;
use crate::level::sketch::{Label, LabelKind, Nature};
use crate::level::{Basis, Role};

#[derive(Clone, Copy)]
pub struct Ruling<'a> {
    pub role: Role,
    /// What it was guessed to be, which may be more than the role says.
    pub meaning: Option<Meaning>,
    /// The label that a setting would name to change this. The layer's name if absent.
    pub subject: Option<&'a Label>,
    pub reason: Reason<'a>,
    pub basis: Basis,
    /// Whether it also carries the body, as the top of a ladder may.
    pub is_also_one_way: bool,
    pub doubt: Option<Doubt<'a>>,
    /// Whether what it does is stated, so that its format's doubts about it no longer count.
    pub is_settled: bool,
    pub ties: Ties,
    /// Where it leads, if it is an exit.
    pub exit: Option<&'a Link>,
}

impl<'a> Ruling<'a> {
    pub(super) fn new(
        role: Role,
        subject: Option<&'a Label>,
        basis: Basis,
        reason: Reason<'a>,
    ) -> Self {
        let (meaning, is_also_one_way, doubt, ties, exit) = Default::default();
        let is_settled = basis == Basis::Setting;
        Self {
            role,
            meaning,
            subject,
            reason,
            basis,
            is_also_one_way,
            doubt,
            is_settled,
            ties,
            exit,
        }
    }

    fn meaning(self, meaning: Meaning, policy: &Policy) -> Self {
        let (role, reason) = match meaning {
            Platform if policy.platforms_are_one_way => {
                (Role::OneWay, Reason::PlatformsBesideGround)
            }
            Platform => (Role::Solid, Reason::PlatformsAreTheGround),
            _ => (meaning.role(), self.reason),
        };
        Self { role, reason, meaning: Some(meaning), ..self }
    }

    pub fn ignored(self, reason: Reason<'a>) -> Self {
        Self { role: Role::Empty, meaning: None, reason, is_also_one_way: false, ..self }
    }
}

pub fn of<'a>(thing: &Thing<'a>, survey: &Survey<'a>, policy: &Policy) -> Ruling<'a> {
    let ruling = given(thing, survey)
        .or_else(|| as_stated(thing, survey, policy))
        .unwrap_or_else(|| guessed(thing, survey, policy));
    let ruling = as_switched(ruling, thing, survey);
    let carries = matches!(ruling.role, Role::Solid | Role::OneWay);
    let is_moving =
        thing.stated.is_none() && (thing.guess.is_moving || policy.fill == Some(Moving));
    if carries && is_moving && ruling.basis != Basis::Setting && !thing.is_point {
        return Ruling { meaning: Some(Moving), ..ruling };
    }
    let needs_size = carries || matches!(ruling.role, Role::Slope | Role::Ladder | Role::Switched);
    if thing.is_point && needs_size && !thing.guess.is_moving && ruling.meaning != Some(Spring) {
        return ruling.ignored(Reason::NoSize);
    }
    ruling
}

/// Collision is switched if the user or its name says so. Its meaning then keeps what it is while
/// it is on.
fn as_switched<'a>(ruling: Ruling<'a>, thing: &Thing<'a>, survey: &Survey<'a>) -> Ruling<'a> {
    if ruling.role == Role::Switched {
        let stated = thing.stated.and_then(|it| it.role).and_then(Meaning::of_collision);
        let meaning = stated.or(thing.guess.meaning()).or(survey.meaning());
        return Ruling { meaning: meaning.filter(|it| matches!(it, OneWay | Hazard)), ..ruling };
    }
    let is_guess = ruling.basis != Basis::Setting && thing.stated.is_none();
    match (thing.device.or(survey.device), Meaning::of_collision(ruling.role)) {
        (Some((Device::Switched, label)), meaning @ Some(_)) if is_guess => {
            let named =
                Ruling::new(Role::Switched, Some(label), Basis::Label, Reason::SwitchedByName);
            Ruling { meaning, ..named }
        }
        _ => ruling,
    }
}

fn given<'a>(thing: &Thing<'a>, survey: &Survey<'a>) -> Option<Ruling<'a>> {
    let (role, subject) = match (thing.given, survey.given) {
        (Some((role, label)), _) => (role, Some(label)),
        // A slope is one way of being solid.
        (None, Some((Role::Solid, _))) if thing.guess.meaning() == Some(Slope) => {
            (Role::Slope, None)
        }
        (None, Some((role, _))) => (role, None),
        (None, None) => return None,
    };
    Some(Ruling::new(role, subject, Basis::Setting, Reason::Setting))
}

fn as_stated<'a>(thing: &Thing<'a>, survey: &Survey<'a>, policy: &Policy) -> Option<Ruling<'a>> {
    let stated = thing.stated?;
    let reason = Reason::Stated(&stated.reason);
    let with_role = |role| Ruling::new(role, thing.guess.name, Basis::Label, reason);
    if let Some(role) = stated.role {
        return Some(with_role(role));
    }
    let trigger = guessed(thing, survey, policy);
    let carries = matches!(trigger.role, Role::Solid | Role::OneWay | Role::Slope);
    Some(if carries { with_role(Role::Empty) } else { trigger })
}

fn guessed<'a>(thing: &Thing<'a>, survey: &Survey<'a>, policy: &Policy) -> Ruling<'a> {
    by_own_labels(thing, survey, policy).unwrap_or_else(|| by_layer(thing, survey, policy))
}

fn by_own_labels<'a>(
    thing: &Thing<'a>,
    survey: &Survey<'a>,
    policy: &Policy,
) -> Option<Ruling<'a>> {
    let (meaning, label) = thing.guess.clue.filter(|_| survey.layer.nature != Nature::Parallax)?;
    let is_values = survey.layer.nature == Nature::Values;
    let layer_says_more =
        policy.fill.filter(|fill| fill.role() != Role::Start).is_some_and(|fill| {
            match (meaning, fill) {
                (Solid | Ground, Platform) => !is_values,
                (Solid | Ground, _) => !matches!(fill, Solid | Ground),
                // A shape in a collision layer is there to collide, whatever it outlines.
                (Art, Solid | Ground) => thing.tile.is_none(),
                (Passable | Open, _) => !matches!(fill, Solid | Ground | Platform),
                (Platform, _) => matches!(fill, OneWay | Hazard),
                _ => false,
            }
        });
    let is_out_of_place = match meaning {
        Solid if !survey.is_cells() => survey.meaning() == Some(Actor),
        Solid | Ground | Platform | Slope => !policy.marks_count,
        Spawn | Players => matches!(survey.meaning(), Some(Actor | Note)),
        _ => false,
    };
    if layer_says_more || is_out_of_place {
        return None;
    }
    let reason = match meaning {
        Actor => Reason::Creature,
        Loose => Reason::MovedByPhysics,
        Passable => Reason::DoesNotCollide,
        Open => Reason::NameHasNoRole,
        _ if label.kind == LabelKind::Property => Reason::OwnProperty,
        _ if label.kind == LabelKind::ValueGroup => Reason::Group(label),
        _ => Reason::OwnName,
    };
    // A value's own name is a finer handle than the name of its group.
    let subject = thing.guess.name.filter(|_| is_values).unwrap_or(label);
    let ruling =
        Ruling::new(Role::Empty, Some(subject), Basis::Label, reason).meaning(meaning, policy);
    Some(Ruling { is_also_one_way: meaning == Ladder && thing.guess.is_one_way, ..ruling })
}

fn by_layer<'a>(thing: &Thing<'a>, survey: &Survey<'a>, policy: &Policy) -> Ruling<'a> {
    if thing.id.is_some() && thing.id == policy.sky {
        return Ruling::new(Role::Empty, thing.value, Basis::Fallback, Reason::Sky);
    }
    // Values and objects are listed by name, so that each can be given a role of its own.
    let subject = match survey.layer.nature {
        Nature::Values => thing.guess.name.or(thing.value),
        _ => thing.guess.name.filter(|_| !survey.is_cells()),
    };
    let base = Ruling::new(Role::Empty, subject, policy.basis, policy.reason);
    let Some(fill) = policy.fill.filter(|&fill| reaches(fill, thing, survey, policy)) else {
        return match hint(thing, survey) {
            Some((meaning, label)) => {
                Ruling::new(Role::Empty, Some(label), Basis::Label, Reason::OwnName)
                    .meaning(meaning, policy)
            }
            None if policy.shapes_are_solid && thing.has_shapes() => {
                Ruling::new(Role::Solid, None, Basis::Label, Reason::HasShapes)
            }
            None if policy.fill.is_some() => base.ignored(Reason::Unmarked),
            None => base,
        };
    };
    let is_bare = thing.tile.is_some() && thing.guess.clue.is_none() && !thing.has_shapes();
    match policy.unmarked_are_art {
        Some(reason) if is_bare && matches!(fill, Solid | Ground | Platform) => {
            base.ignored(reason)
        }
        _ => base.meaning(fill, policy),
    }
}

/// Whether a layer's meaning reaches this thing.
fn reaches(fill: Meaning, thing: &Thing, survey: &Survey, policy: &Policy) -> bool {
    match fill.role() {
        // A layer called "player" may be all the tiles at the player's depth.
        Role::Start if survey.is_cells() => survey.is_tiny,
        // A layer of spawn points holds every actor.
        Role::Start => thing.guess.name.is_none() || survey.things.len() == 1,
        _ => survey.is_cells() || !thing.is_named() || policy.basis != Basis::Fallback,
    }
}

fn hint<'a>(thing: &Thing<'a>, survey: &Survey) -> Option<Clue<'a>> {
    thing.guess.hint.filter(|(meaning, label)| match meaning {
        _ if survey.is_scenery() || thing.guess.clue.is_some() => false,
        Solid | Hazard | Ladder => true,
        Pickup | Goal => !survey.is_cells(),
        Player => !survey.is_cells() && thing.guess.name.is_none(),
        _ => label.kind == LabelKind::Template,
    })
}
