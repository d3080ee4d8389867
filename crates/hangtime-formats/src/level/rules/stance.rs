//! What each layer makes of its unmarked contents. Names are not enough for that: "Ground" may be
//! a picture of a collision layer, and the only layer of a map may be called "background".

use std::cmp::Reverse;

use hangtime::Vec2;

use super::cover::Cover;
use super::survey::{Survey, Thing};
use super::verdict::{self, Verdict};
use super::vocabulary::Meaning;
use crate::level::geometry::Frame;
use crate::level::sketch::{Content, LabelKind, Nature};
use crate::level::{Basis, Role};

#[derive(Clone, Copy)]
pub struct Stance {
    /// What a thing with no role of its own is.
    pub fill: Option<Meaning>,
    pub reason: &'static str,
    pub basis: Basis,
    /// Whether a tile's collision shape is enough to make it solid.
    pub shapes_are_solid: bool,
    /// Why a tile with no mark of its own is art after all, if it is.
    pub unmarked_are_art: Option<&'static str>,
    /// Whether tiles that are marked as ground are so in this layer.
    pub marks_count: bool,
    /// Whether a "platform" is one-way here, and not the ground itself.
    pub platforms_are_one_way: bool,
}

impl Stance {
    fn by_name(survey: &Survey) -> Self {
        let by_property = survey.clue.is_some_and(|(_, label)| label.kind == LabelKind::Property);
        let fill = survey.meaning().filter(|meaning| meaning.role() != Role::Empty);
        let reason = match survey.layer.nature {
            Nature::Parallax => "it scrolls with parallax",
            Nature::Paint if fill.is_none() => "it paints over an IntGrid",
            _ if survey.is_scenery() => "the layer's name",
            _ if fill.is_none() => "nothing marks it",
            _ if by_property => "the layer's property",
            _ => "the layer's name",
        };
        Self {
            fill,
            reason,
            basis: Basis::Label,
            shapes_are_solid: fill.is_none() && !survey.is_scenery() && survey.is_cells(),
            unmarked_are_art: unmarked_are_art(survey).filter(|_| !by_property),
            marks_count: !survey.is_scenery(),
            platforms_are_one_way: true,
        }
    }

    fn take(&mut self, basis: Basis, reason: &'static str) {
        *self = Self { fill: Some(Meaning::Solid), basis, reason, marks_count: true, ..*self };
    }

    fn dismiss(&mut self, reason: &'static str) {
        *self = Self { fill: None, shapes_are_solid: false, reason, ..*self };
    }
}

fn is_marked_solid(thing: &Thing) -> bool {
    thing.tile.is_some() && thing.guess.meaning() == Some(Meaning::Solid)
}

fn unmarked_are_art(survey: &Survey) -> Option<&'static str> {
    let is_bare = |thing: &Thing| thing.guess.clue.is_none();
    let (bare, shaped) = (survey.count(is_bare), survey.count(|it| is_bare(it) && it.has_shapes()));
    // A layer that is named for collision outright may well have marks on only a few tiles.
    let is_outright = survey.meaning() == Some(Meaning::Solid);
    if survey.layer.nature == Nature::Values {
        None
    } else if survey.count(is_marked_solid) > if is_outright { bare } else { 0 } {
        Some("only its other tiles are marked solid")
    } else {
        (!is_outright && 4 * shaped > 3 * bare).then_some("only its other tiles have shapes")
    }
}

pub fn decide(surveys: &[Survey], frame: Frame) -> Vec<Stance> {
    let mut map = Map { surveys, stances: surveys.iter().map(Stance::by_name).collect(), frame };
    map.take_value_layers();
    map.dismiss_pictures();
    map.find_some_ground();
    map.settle_platforms();
    map.stances
}

struct Map<'s, 'a> {
    surveys: &'s [Survey<'a>],
    stances: Vec<Stance>,
    frame: Frame,
}

impl<'a> Map<'_, 'a> {
    /// Materials are open-ended, so a value is solid unless its name says otherwise. Of several
    /// such layers, those that are named for collision or have walls are the ones meant.
    fn take_value_layers(&mut self) {
        let surveys = self.surveys;
        let values = self.layers().filter(|&layer| surveys[layer].layer.nature == Nature::Values);
        let (named, mut unnamed): (Vec<_>, Vec<_>) =
            values.partition(|&it| self.stances[it].fill.is_some());
        unnamed.retain(|&layer| !surveys[layer].is_scenery());
        let is_likely = |&layer: &usize| {
            surveys[layer].meaning() == Some(Meaning::Main) || self.has_solids(layer)
        };
        let mut taken: Vec<_> = unnamed.iter().copied().filter(is_likely).collect();
        if taken.is_empty() && !named.iter().any(|&layer| self.has_solids(layer)) {
            taken = unnamed;
        }
        for layer in taken {
            self.stances[layer].take(Basis::Label, "values are solid unless named otherwise");
        }
    }

    /// Drops the layers that only look like ground, where collision is stated elsewhere.
    fn dismiss_pictures(&mut self) {
        let surveys = self.surveys;
        let is_doubtful = |&layer: &usize| {
            let (survey, stance) = (&surveys[layer], &self.stances[layer]);
            let is_vague = matches!(stance.fill, Some(Meaning::Ground | Meaning::Platform))
                || stance.shapes_are_solid && survey.things.iter().any(Thing::has_shapes);
            is_vague
                && survey.given.is_none()
                && survey.is_pictorial()
                && !survey.things.iter().any(is_marked_solid)
        };
        let (mut doubtful, sure): (Vec<_>, Vec<_>) = self.layers().partition(is_doubtful);
        if !doubtful.is_empty() && sure.iter().any(|&layer| self.has_solids(layer)) {
            let cover = self.cover(&sure);
            for &layer in doubtful.iter().filter(|&&it| cover.hides(&surveys[it].layer.content)) {
                self.stances[layer].dismiss("another layer holds its collision");
            }
        }
        if self.layers().any(|layer| !self.is_backdrop(layer) && self.has_solids(layer)) {
            doubtful.retain(|&layer| self.is_backdrop(layer) && self.stances[layer].fill.is_some());
            doubtful
                .iter()
                .for_each(|&it| self.stances[it].dismiss("it fills the map like a backdrop"));
        }
    }

    /// Where nothing is marked as ground, takes the likeliest layer for it.
    fn find_some_ground(&mut self) {
        if self.has_ground() {
            return;
        }
        self.stances.iter_mut().for_each(|stance| stance.marks_count = true);
        if self.has_ground() {
            return;
        }
        let solid: Vec<_> = self.layers().filter(|&layer| self.has_solids(layer)).collect();
        let cover = (!solid.is_empty()).then(|| self.cover(&solid));
        let could_be = |&layer: &usize| {
            let survey = &self.surveys[layer];
            let is_free = survey.given.is_none() && self.stances[layer].fill.is_none();
            let is_art = survey.is_scenery() && (cover.is_some() || !survey.is_cells());
            let is_ruled_out = survey.layer.nature == Nature::Parallax
                || survey.meaning() == Some(Meaning::Passable);
            is_free && !is_art && !is_ruled_out && self.unmarked(layer) > 0
        };
        let likeliest = self.layers().filter(could_be).max_by_key(|&layer| {
            let survey = &self.surveys[layer];
            let looks = (survey.is_cells(), !self.is_backdrop(layer), !survey.is_scenery());
            // "Foreground" is the ground in some maps, and a few tufts of grass in others.
            let weight = if survey.meaning() == Some(Meaning::Main) { 4 } else { 1 };
            (looks, weight * self.unmarked(layer), Reverse(layer))
        });
        let is_bare = |&layer: &usize| {
            cover.as_ref().is_none_or(|it| !it.hides(&self.surveys[layer].layer.content))
        };
        if let Some(layer) = likeliest.filter(is_bare) {
            self.stances[layer].take(Basis::Fallback, "nothing is marked as solid");
        }
    }

    fn settle_platforms(&mut self) {
        let has_solids = self.layers().any(|layer| self.has_solids(layer));
        let solid_area: f64 = self.layers().map(|layer| self.solid_area(layer)).sum();
        for layer in self.layers() {
            self.stances[layer].platforms_are_one_way = false;
            // Tiles called "Platforms" beside a few blocks or two walls are the ground itself.
            let is_main = self.stances[layer].fill == Some(Meaning::Platform)
                && self.surveys[layer].layer.nature != Nature::Values
                && self.solid_area(layer) > 2.0 * solid_area;
            self.stances[layer].platforms_are_one_way = has_solids && !is_main;
        }
    }

    fn layers(&self) -> std::ops::Range<usize> {
        0..self.surveys.len()
    }

    fn verdicts(&self, layer: usize) -> impl Iterator<Item = Verdict<'a>> {
        let (survey, stance) = (&self.surveys[layer], self.stances[layer]);
        survey.things.iter().map(move |thing| verdict::of(thing, survey, &stance))
    }

    fn has_solids(&self, layer: usize) -> bool {
        self.verdicts(layer).any(is_fixed_solid)
    }

    /// Two side walls, a crate or a few tiles classed as bricks are not yet the ground.
    fn has_ground(&self) -> bool {
        self.layers().any(|layer| {
            let (survey, fill) = (&self.surveys[layer], self.stances[layer].fill);
            let is_ground = |it: Verdict| match it.meaning {
                Some(Meaning::Platform) => fill == Some(Meaning::Platform),
                Some(Meaning::Ground) => survey.is_cells() && fill.is_some(),
                Some(Meaning::Solid) => survey.is_cells() || fill.is_some(),
                _ => is_fixed_solid(it),
            };
            let width: f64 = self.solid_sizes(layer).map(|size| size.x).sum();
            self.verdicts(layer).any(is_ground) || 2.0 * width > self.frame.columns as f64
        })
    }

    /// The size in cells of each solid object, and of each kind of solid cell laid in a row.
    fn solid_sizes(&self, layer: usize) -> impl Iterator<Item = Vec2> {
        let solids = self.verdicts(layer).enumerate().filter(|(_, it)| is_fixed_solid(*it));
        solids.map(move |(index, _)| match &self.surveys[layer].layer.content {
            Content::Cells(cells) => Vec2::new(cells.kinds[index].count as f64, 1.0),
            Content::Objects(objects) => {
                let (area, tile) = (objects[index].outline.bounds(), self.frame.tile_size);
                Vec2::new((area.width() / tile.x).max(1.0), (area.height() / tile.y).max(1.0))
            }
        })
    }

    fn solid_area(&self, layer: usize) -> f64 {
        self.solid_sizes(layer).map(|size| size.x * size.y).sum()
    }

    /// How many cells or shapes a layer would gain by being taken for ground.
    fn unmarked(&self, layer: usize) -> usize {
        let survey = &self.surveys[layer];
        survey.count(|thing| {
            let is_nameless = survey.is_cells() || thing.guess.name.is_none();
            let is_free = thing.given.is_none() && thing.tile.is_none_or(|it| it.legend.is_none());
            thing.guess.clue.is_none() && is_free && is_nameless && !thing.is_point
        })
    }

    fn is_backdrop(&self, layer: usize) -> bool {
        let (survey, cells) = (&self.surveys[layer], self.frame.columns * self.frame.rows);
        survey.is_cells() && survey.count(|_| true) as f64 >= 0.95 * cells as f64
    }

    fn cover(&self, layers: &[usize]) -> Cover {
        let carries = |it: Verdict| matches!(it.role, Role::Solid | Role::OneWay | Role::Slope);
        let flagged = |&layer: &usize| {
            (&self.surveys[layer].layer.content, self.verdicts(layer).map(carries).collect())
        };
        Cover::new(self.frame, layers.iter().map(flagged))
    }
}

fn is_fixed_solid(verdict: Verdict) -> bool {
    verdict.role == Role::Solid
        && !matches!(verdict.meaning, Some(Meaning::Moving | Meaning::Spring))
}
