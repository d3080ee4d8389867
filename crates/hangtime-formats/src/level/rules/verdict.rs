//! The role of one thing: settings first, then its own labels, then its layer.

use super::labels::Clue;
use super::stance::Stance;
use super::survey::{Survey, Thing};
use super::vocabulary::Meaning::{self, *};
use crate::level::sketch::{Label, LabelKind, Nature};
use crate::level::{Basis, Role};

#[derive(Clone, Copy)]
pub struct Verdict<'a> {
    pub role: Role,
    /// What it was guessed to be, which may be more than the role says.
    pub meaning: Option<Meaning>,
    /// The label that a setting would name to change this. The layer's name if absent.
    pub subject: Option<&'a Label>,
    pub reason: &'static str,
    pub basis: Basis,
    /// Whether it also carries the body, as the top of a ladder may.
    pub is_also_one_way: bool,
}

impl<'a> Verdict<'a> {
    fn new(role: Role, subject: Option<&'a Label>, basis: Basis, reason: &'static str) -> Self {
        Self { role, meaning: None, subject, reason, basis, is_also_one_way: false }
    }

    fn meaning(self, meaning: Meaning, stance: &Stance) -> Self {
        let (role, reason) = match meaning {
            Platform if stance.platforms_are_one_way => {
                (Role::OneWay, "platforms beside other ground")
            }
            Platform => (Role::Solid, "platforms are the main ground"),
            _ => (meaning.role(), self.reason),
        };
        Self { role, reason, meaning: Some(meaning), ..self }
    }

    pub fn ignored(self, reason: &'static str) -> Self {
        Self { role: Role::Empty, meaning: None, reason, is_also_one_way: false, ..self }
    }
}

pub fn of<'a>(thing: &Thing<'a>, survey: &Survey<'a>, stance: &Stance) -> Verdict<'a> {
    let verdict = given(thing, survey)
        .or_else(|| by_legend(thing))
        .or_else(|| by_own_labels(thing, survey, stance))
        .unwrap_or_else(|| by_layer(thing, survey, stance));
    let carries = matches!(verdict.role, Role::Solid | Role::OneWay);
    let is_moving = thing.guess.is_moving || stance.fill == Some(Moving);
    if carries && is_moving && verdict.basis != Basis::Setting && !thing.is_point {
        return Verdict { meaning: Some(Moving), ..verdict };
    }
    let needs_size = carries || matches!(verdict.role, Role::Slope | Role::Ladder);
    if thing.is_point && needs_size && !thing.guess.is_moving && verdict.meaning != Some(Spring) {
        return verdict.ignored("a point has no size");
    }
    verdict
}

fn given<'a>(thing: &Thing<'a>, survey: &Survey<'a>) -> Option<Verdict<'a>> {
    let (role, subject) = match (thing.given, survey.given) {
        (Some((role, label)), _) => (role, Some(label)),
        // A slope is one way of being solid.
        (None, Some((Role::Solid, _))) if thing.guess.meaning() == Some(Slope) => {
            (Role::Slope, None)
        }
        (None, Some((role, _))) => (role, None),
        (None, None) => return None,
    };
    Some(Verdict::new(role, subject, Basis::Setting, "your setting"))
}

fn by_legend<'a>(thing: &Thing<'a>) -> Option<Verdict<'a>> {
    let (role, reason) = thing.tile?.legend?;
    Some(Verdict::new(role, thing.guess.name, Basis::Label, reason))
}

fn by_own_labels<'a>(
    thing: &Thing<'a>,
    survey: &Survey<'a>,
    stance: &Stance,
) -> Option<Verdict<'a>> {
    let (meaning, label) = thing.guess.clue.filter(|_| survey.layer.nature != Nature::Parallax)?;
    let is_values = survey.layer.nature == Nature::Values;
    let layer_says_more =
        stance.fill.filter(|fill| fill.role() != Role::Start).is_some_and(|fill| {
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
        Solid | Ground | Platform | Slope => !stance.marks_count,
        Spawn | Players => matches!(survey.meaning(), Some(Actor | Note)),
        _ => false,
    };
    if layer_says_more || is_out_of_place {
        return None;
    }
    let reason = match meaning {
        Actor => "another creature",
        Loose => "physics moves it",
        Passable => "it does not collide",
        Open => "its name gives no role",
        _ if label.kind == LabelKind::Property => "its property",
        _ => "its name",
    };
    // A value's own name is a finer handle than the name of its group.
    let subject = thing.guess.name.filter(|_| is_values).unwrap_or(label);
    let verdict =
        Verdict::new(Role::Empty, Some(subject), Basis::Label, reason).meaning(meaning, stance);
    Some(Verdict { is_also_one_way: meaning == Ladder && thing.guess.is_one_way, ..verdict })
}

fn by_layer<'a>(thing: &Thing<'a>, survey: &Survey<'a>, stance: &Stance) -> Verdict<'a> {
    if thing.id.is_some() && thing.id == stance.sky {
        return Verdict::new(Role::Empty, thing.value, Basis::Fallback, "it seems to be the sky");
    }
    // Values and objects are listed by name, so that each can be given a role of its own.
    let subject = match survey.layer.nature {
        Nature::Values => thing.guess.name.or(thing.value),
        _ => thing.guess.name.filter(|_| !survey.is_cells()),
    };
    let base = Verdict::new(Role::Empty, subject, stance.basis, stance.reason);
    let Some(fill) = stance.fill.filter(|&fill| reaches(fill, thing, survey, stance)) else {
        return match hint(thing, survey) {
            Some((meaning, label)) => {
                Verdict::new(Role::Empty, Some(label), Basis::Label, "its name")
                    .meaning(meaning, stance)
            }
            None if stance.shapes_are_solid && thing.has_shapes() => {
                Verdict::new(Role::Solid, None, Basis::Label, "its tiles have collision shapes")
            }
            None if stance.fill.is_some() => base.ignored("nothing marks it"),
            None => base,
        };
    };
    let is_bare = thing.tile.is_some() && thing.guess.clue.is_none() && !thing.has_shapes();
    match stance.unmarked_are_art {
        Some(reason) if is_bare && matches!(fill, Solid | Ground | Platform) => {
            base.ignored(reason)
        }
        _ => base.meaning(fill, stance),
    }
}

/// Whether a layer's meaning reaches this thing.
fn reaches(fill: Meaning, thing: &Thing, survey: &Survey, stance: &Stance) -> bool {
    match fill.role() {
        // A layer called "player" may be all the tiles at the player's depth.
        Role::Start if survey.is_cells() => survey.is_tiny,
        // A layer of spawn points holds every actor.
        Role::Start => thing.guess.name.is_none() || survey.things.len() == 1,
        _ => survey.is_cells() || !thing.is_named() || stance.basis != Basis::Fallback,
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
