//! What a layer makes of its unmarked contents, and what its own name says about that.

use super::reason::Reason;
use super::survey::{Survey, Thing};
use super::vocabulary::{GROUND_MARKS, Meaning};
use super::words::words;
use crate::level::sketch::{Label, LabelKind, Nature};
use crate::level::{Basis, Role};

#[derive(Clone, Copy)]
pub struct Policy {
    /// What a thing with no role of its own is.
    pub fill: Option<Meaning>,
    pub reason: Reason<'static>,
    pub basis: Basis,
    /// Whether a tile's collision shape is enough to make it solid.
    pub shapes_are_solid: bool,
    /// Why a tile with no mark of its own is art after all, if it is.
    pub unmarked_are_art: Option<Reason<'static>>,
    /// Whether tiles that are marked as ground are so in this layer.
    pub marks_count: bool,
    /// Whether a "platform" is one-way here, and not the ground itself.
    pub platforms_are_one_way: bool,
    /// The id of the cells that are air, in a layer of ground that has no empty cell.
    pub sky: Option<u32>,
    /// Whether it is solid by its name alone, beside other ground.
    pub may_be_art: bool,
    /// Whether it was ignored on weak evidence.
    pub may_be_ground: bool,
}

impl Policy {
    pub fn by_name(survey: &Survey) -> Self {
        let by_property = survey.stated_meaning().is_some();
        let fill = survey.meaning().filter(|meaning| meaning.role() != Role::Empty);
        let reason = match survey.layer.nature {
            Nature::Parallax => Reason::Parallax,
            Nature::Paint if fill.is_none() => Reason::PaintsOverValues,
            _ if survey.is_scenery() => Reason::LayerName,
            _ if fill.is_none() => Reason::Unmarked,
            _ if by_property => Reason::LayerProperty,
            _ => Reason::LayerName,
        };
        Self {
            fill,
            reason,
            basis: Basis::Label,
            shapes_are_solid: fill.is_none() && !survey.is_scenery() && survey.is_cells(),
            unmarked_are_art: unmarked_are_art(survey).filter(|_| !by_property),
            marks_count: !survey.is_scenery(),
            platforms_are_one_way: true,
            sky: None,
            may_be_art: false,
            may_be_ground: false,
        }
    }

    pub fn take(&mut self, basis: Basis, reason: Reason<'static>) {
        *self = Self { fill: Some(Meaning::Solid), basis, reason, marks_count: true, ..*self };
    }

    pub fn dismiss(&mut self, reason: Reason<'static>) {
        *self = Self { fill: None, shapes_are_solid: false, reason, ..*self };
    }
}

pub fn is_marked_solid(thing: &Thing) -> bool {
    // "Brick" or "pipe" names one sort of ground among others, where "wall" is a mark.
    let is_a_mark = |label: &Label| {
        let name = words(label.telling_value().unwrap_or(&label.text));
        matches!(&name[..], [word] if GROUND_MARKS.contains(&word.trim_end_matches('s')))
    };
    thing.tile.is_some()
        && match thing.guess.clue {
            Some((Meaning::Solid, _)) => true,
            Some((Meaning::Ground, label)) => label.kind != LabelKind::Value && is_a_mark(label),
            _ => false,
        }
}

fn unmarked_are_art(survey: &Survey) -> Option<Reason<'static>> {
    let is_bare = |thing: &Thing| thing.guess.clue.is_none();
    let (bare, shaped) = (survey.count(is_bare), survey.count(|it| is_bare(it) && it.has_shapes()));
    // A layer that is named for collision outright may well have shapes on only its slopes.
    let is_outright = survey.meaning() == Some(Meaning::Solid);
    if survey.layer.nature == Nature::Values {
        None
    } else if survey.count(is_marked_solid) > 0 {
        Some(Reason::OthersAreMarkedSolid)
    } else {
        (!is_outright && 4 * shaped > 3 * bare).then_some(Reason::OthersHaveShapes)
    }
}
