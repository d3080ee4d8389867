//! Finds the ground by weighing the layers against each other. Names are not enough for that:
//! "Ground" may be a picture of a collision layer, and a map's only layer may be "background".

use std::cmp::Reverse;

use hangtime::Vec2;

use super::cover::Cover;
use super::footing::{self, Footing};
use super::stance::{Stance, is_marked_solid};
use super::survey::{Survey, Thing};
use super::verdict::{self, Verdict};
use super::vocabulary::Meaning;
use crate::level::geometry::Frame;
use crate::level::sketch::{Content, Nature};
use crate::level::{Basis, Role};

pub fn stances(surveys: &[Survey], frame: Frame) -> Vec<Stance> {
    let stances = surveys.iter().map(Stance::by_name).collect();
    let mut map = Map { surveys, stances, frame, start: None };
    map.start = map.find_start();
    map.take_value_layers();
    map.dismiss_pictures();
    map.find_some_ground();
    map.find_skies();
    map.settle_platforms();
    map.stances
}

struct Map<'s, 'a> {
    surveys: &'s [Survey<'a>],
    stances: Vec<Stance>,
    frame: Frame,
    /// The feet of the object that marks the start.
    start: Option<Vec2>,
}

impl<'a> Map<'_, 'a> {
    fn find_start(&self) -> Option<Vec2> {
        let objects = self.layers().filter_map(|layer| match &self.surveys[layer].layer.content {
            Content::Objects(objects) => Some(objects.iter().zip(self.verdicts(layer))),
            Content::Cells(_) => None,
        });
        let starts = objects.flatten().filter(|(_, it)| it.role == Role::Start);
        let starts = starts.filter(|(_, it)| it.meaning != Some(Meaning::Players));
        let (start, _) = starts.min_by_key(|(_, it)| (it.basis, it.meaning))?;
        let area = start.outline.bounds();
        Some(Vec2::new(area.centre().x, area.bottom))
    }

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
        doubtful.retain(|&layer| self.stances[layer].fill.is_some());
        let grounds: Vec<_> =
            self.layers().filter(|&it| !self.is_backdrop(it) && self.has_solids(it)).collect();
        let is_stated = grounds.iter().any(|&layer| {
            surveys[layer].is_cells() && surveys[layer].stated_meaning() == Some(Meaning::Solid)
        });
        let is_carried = grounds.iter().any(|&layer| self.footing(layer) == Footing::Carried);
        for layer in doubtful {
            if !grounds.is_empty() && self.is_backdrop(layer) {
                self.stances[layer].dismiss("it fills the map like a backdrop");
            } else if is_carried && self.footing(layer) == Footing::Buried {
                self.stances[layer].dismiss("the start is inside it");
            } else if is_stated && self.stances[layer].fill == Some(Meaning::Ground) {
                self.stances[layer].dismiss("only other layers have a solid property");
            }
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
        let surveys = self.surveys;
        let solid: Vec<_> = self.layers().filter(|&layer| self.has_solids(layer)).collect();
        let cover = (!solid.is_empty()).then(|| self.cover(&solid));
        let could_be = |&layer: &usize| {
            let survey = &surveys[layer];
            let is_free = survey.given.is_none() && self.stances[layer].fill.is_none();
            let is_art = survey.is_scenery() && (cover.is_some() || !survey.is_cells());
            let is_ruled_out = survey.layer.nature == Nature::Parallax
                || survey.meaning() == Some(Meaning::Passable);
            is_free && !is_art && !is_ruled_out && self.unmarked(layer) > 0
        };
        let (tiles, shapes): (Vec<_>, Vec<_>) =
            self.layers().filter(could_be).partition(|&layer| surveys[layer].is_cells());
        if self.take_all_but_exceptions(&tiles) {
            return;
        }
        let [tiles, shapes] =
            [tiles, shapes].map(|layers| layers.into_iter().max_by_key(|&it| self.likelihood(it)));
        let is_bare = |&layer: &usize| {
            cover.as_ref().is_none_or(|it| !it.hides(&surveys[layer].layer.content))
        };
        let Some(likeliest) = tiles.or(shapes).filter(is_bare) else { return };
        if let Some(shapes) = shapes.filter(|&shapes| shapes != likeliest) {
            let before = self.stances[shapes];
            self.stances[shapes].take(Basis::Fallback, "its shapes trace the tiles");
            if self.traces(shapes, likeliest) {
                return;
            }
            self.stances[shapes] = before;
        }
        self.stances[likeliest].take(Basis::Fallback, "nothing is marked as solid");
    }

    /// Some games mark only the tile layers that do not collide. Returns whether this is one.
    fn take_all_but_exceptions(&mut self, tiles: &[usize]) -> bool {
        let is_exception =
            |it: &Survey| it.is_cells() && it.stated_meaning() == Some(Meaning::Passable);
        let is_taken = |&it: &usize| !self.surveys[it].is_scenery() && !self.is_backdrop(it);
        let mut taken = Vec::new();
        if self.surveys.iter().any(is_exception) {
            taken.extend(tiles.iter().copied().filter(is_taken));
        }
        for &layer in &taken {
            self.stances[layer].take(Basis::Label, "only other layers are marked not to collide");
        }
        !taken.is_empty()
    }

    /// The points in favour of a layer's being the ground, the weightiest first.
    fn likelihood(&self, layer: usize) -> impl Ord + use<> {
        let survey = &self.surveys[layer];
        // "Foreground" is the ground in some maps, and a few tufts of grass in others.
        let weight = if survey.meaning() == Some(Meaning::Main) { 4 } else { 1 };
        let looks = (!self.is_backdrop(layer), !survey.is_scenery(), self.footing(layer));
        (looks, weight * self.unmarked(layer), Reverse(layer))
    }

    /// Whether solid shapes follow a layer's tiles, where a camera's zones would take in the air.
    fn traces(&self, shapes: usize, tiles: usize) -> bool {
        let (area, survey) = (self.solid_area(shapes), &self.surveys[tiles]);
        if self.is_backdrop(tiles) {
            self.is_wide(shapes) && area < 0.6 * self.cell_count() as f64
        } else {
            area < 1.5 * survey.count(|_| true) as f64
                && self.cover(&[shapes]).share_of(&survey.layer.content) > 0.8
        }
    }

    /// Ground cannot fill a level. Where it seems to, one of its tiles is a picture of the air.
    fn find_skies(&mut self) {
        for (layer, survey) in self.surveys.iter().enumerate() {
            if let Content::Cells(cells) = &survey.layer.content
                && survey.given.is_none()
                && cells.count() >= self.cell_count()
                && self.verdicts(layer).all(|it| it.role != Role::Empty)
                && matches!(self.stances[layer].fill, Some(Meaning::Solid | Meaning::Ground))
            {
                self.stances[layer].sky = footing::sky(self.start, cells);
            }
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
            self.verdicts(layer).any(is_ground) || self.is_wide(layer)
        })
    }

    /// Whether its solids, laid side by side, would span half of the level.
    fn is_wide(&self, layer: usize) -> bool {
        2.0 * self.solid_sizes(layer).map(|size| size.x).sum::<f64>() > self.frame.columns as f64
    }

    fn footing(&self, layer: usize) -> Footing {
        match (self.start, &self.surveys[layer].layer.content) {
            (Some(feet), Content::Cells(cells)) => Footing::of(feet, cells),
            _ => Footing::Unknown,
        }
    }

    fn cell_count(&self) -> usize {
        self.frame.columns * self.frame.rows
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
            let is_nameless = survey.is_cells() || !thing.is_named();
            let is_free = thing.given.is_none() && thing.tile.is_none_or(|it| it.legend.is_none());
            thing.guess.clue.is_none() && is_free && is_nameless && !thing.is_point
        })
    }

    fn is_backdrop(&self, layer: usize) -> bool {
        let survey = &self.surveys[layer];
        survey.is_cells() && survey.count(|_| true) as f64 >= 0.95 * self.cell_count() as f64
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
