//! Finds the ground by weighing the layers against each other. Names are not enough for that:
//! "Ground" may be a picture of a collision layer, and a map's only layer may be "background".

mod art;

use std::cmp::Reverse;

use hangtime::Vec2;

use super::mask::CollisionMask;
use super::policy::{Policy, is_marked_solid};
use super::reason::Reason;
use super::ruling::{self, Ruling};
use super::start_fit::{self, StartFit};
use super::survey::{Survey, Thing};
use super::vocabulary::Meaning;
use crate::level::geometry::Frame;
use crate::level::sketch::{Content, Nature};
use crate::level::{Basis, Role};

/// A policy for each layer, and the feet of the object that marks the start.
pub fn policies(surveys: &[Survey], frame: Frame) -> (Vec<Policy>, Option<Vec2>) {
    let policies = surveys.iter().map(Policy::by_name).collect();
    let mut map = Map { surveys, policies, frame, start: None };
    map.start = map.find_start();
    map.take_value_layers();
    map.keep_a_floor_under_the_start();
    map.dismiss_pictures();
    map.dismiss_beside_collision();
    map.find_some_ground();
    map.find_skies();
    map.settle_platforms();
    map.mark_weak_guesses();
    (map.policies, map.start)
}

struct Map<'s, 'a> {
    surveys: &'s [Survey<'a>],
    policies: Vec<Policy>,
    frame: Frame,
    /// The feet of the object that marks the start.
    start: Option<Vec2>,
}

impl<'a> Map<'_, 'a> {
    fn find_start(&self) -> Option<Vec2> {
        let objects = self.layers().filter_map(|layer| match &self.surveys[layer].layer.content {
            Content::Objects(objects) => Some(objects.iter().zip(self.rulings(layer))),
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
            values.partition(|&it| self.policies[it].fill.is_some());
        unnamed.retain(|&layer| !surveys[layer].is_scenery());
        let is_likely = |&layer: &usize| {
            surveys[layer].meaning() == Some(Meaning::Main) || self.has_solids(layer)
        };
        let mut taken: Vec<_> = unnamed.iter().copied().filter(is_likely).collect();
        if taken.is_empty() && !named.iter().any(|&layer| self.has_solids(layer)) {
            taken = unnamed;
        }
        for layer in taken {
            self.policies[layer].take(Basis::Label, Reason::ValuesAreSolid);
        }
    }

    /// Drops the layers that only look like ground, where collision is stated elsewhere.
    fn dismiss_pictures(&mut self) {
        let surveys = self.surveys;
        let is_doubtful = |&layer: &usize| {
            let (survey, policy) = (&surveys[layer], &self.policies[layer]);
            let is_vague = matches!(policy.fill, Some(Meaning::Ground | Meaning::Platform))
                || policy.shapes_are_solid && survey.things.iter().any(Thing::has_shapes);
            is_vague
                && survey.given.is_none()
                && survey.is_pictorial()
                && !survey.things.iter().any(is_marked_solid)
        };
        let (mut doubtful, sure): (Vec<_>, Vec<_>) = self.layers().partition(is_doubtful);
        if !doubtful.is_empty() && sure.iter().any(|&layer| self.has_solids(layer)) {
            let mask = self.mask(&sure);
            for &layer in doubtful.iter().filter(|&&it| mask.hides(&surveys[it].layer.content)) {
                self.policies[layer].dismiss(Reason::CollisionIsElsewhere);
            }
        }
        doubtful.retain(|&layer| self.policies[layer].fill.is_some());
        let grounds: Vec<_> =
            self.layers().filter(|&it| !self.is_backdrop(it) && self.has_solids(it)).collect();
        let is_stated = grounds.iter().any(|&layer| {
            surveys[layer].is_cells() && surveys[layer].stated_meaning() == Some(Meaning::Solid)
        });
        let is_carried = grounds.iter().any(|&layer| self.start_fit(layer) == StartFit::Carried);
        for layer in doubtful {
            if !grounds.is_empty() && self.is_backdrop(layer) {
                self.policies[layer].dismiss(Reason::FillsTheMap);
            } else if is_carried && self.start_fit(layer) == StartFit::Buried {
                self.policies[layer].dismiss(Reason::StartIsInside);
            } else if is_stated && self.policies[layer].fill == Some(Meaning::Ground) {
                self.policies[layer].dismiss(Reason::OtherLayersAreMarkedSolid);
            }
        }
    }

    /// Where nothing is marked as ground, takes the likeliest layer for it.
    fn find_some_ground(&mut self) {
        if self.has_ground() {
            return;
        }
        self.policies.iter_mut().for_each(|policy| policy.marks_count = true);
        if self.has_ground() {
            return;
        }
        let surveys = self.surveys;
        let solid: Vec<_> = self.layers().filter(|&layer| self.has_solids(layer)).collect();
        let mask = (!solid.is_empty()).then(|| self.mask(&solid));
        let could_be = |&layer: &usize| {
            let survey = &surveys[layer];
            let is_free = survey.given.is_none() && self.policies[layer].fill.is_none();
            let is_art = survey.is_scenery() && (mask.is_some() || !survey.is_cells());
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
            mask.as_ref().is_none_or(|it| !it.hides(&surveys[layer].layer.content))
        };
        let Some(likeliest) = tiles.or(shapes).filter(is_bare) else { return };
        if let Some(shapes) = shapes.filter(|&shapes| shapes != likeliest) {
            let before = self.policies[shapes];
            self.policies[shapes].take(Basis::Fallback, Reason::TracesTheTiles);
            if self.traces(shapes, likeliest) {
                return;
            }
            self.policies[shapes] = before;
        }
        self.policies[likeliest].take(Basis::Fallback, Reason::NothingElseIsSolid);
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
            self.policies[layer].take(Basis::Label, Reason::OtherLayersAreMarkedPassable);
        }
        !taken.is_empty()
    }

    /// The points in favour of a layer's being the ground, the weightiest first.
    fn likelihood(&self, layer: usize) -> impl Ord + use<> {
        let survey = &self.surveys[layer];
        // "Foreground" is the ground in some maps, and a few tufts of grass in others.
        let weight = if survey.meaning() == Some(Meaning::Main) { 4 } else { 1 };
        let looks = (!self.is_backdrop(layer), !survey.is_scenery(), self.start_fit(layer));
        (looks, weight * self.unmarked(layer), Reverse(layer))
    }

    /// Whether solid shapes follow a layer's tiles, where a camera's zones would take in the air.
    fn traces(&self, shapes: usize, tiles: usize) -> bool {
        let (area, survey) = (self.solid_area(shapes), &self.surveys[tiles]);
        if self.is_backdrop(tiles) {
            self.is_wide(shapes) && area < 0.6 * self.cell_count() as f64
        } else {
            area < 1.5 * survey.count(|_| true) as f64
                && self.mask(&[shapes]).share_of(&survey.layer.content) > 0.8
        }
    }

    /// Ground cannot fill a level. Where it seems to, one of its tiles is a picture of the air.
    fn find_skies(&mut self) {
        for (layer, survey) in self.surveys.iter().enumerate() {
            if let Content::Cells(cells) = &survey.layer.content
                && survey.given.is_none()
                && cells.count() >= self.cell_count()
                && self.rulings(layer).all(|it| it.role != Role::Empty)
                && matches!(self.policies[layer].fill, Some(Meaning::Solid | Meaning::Ground))
            {
                self.policies[layer].sky = start_fit::sky(self.start, cells);
            }
        }
    }

    fn settle_platforms(&mut self) {
        let has_solids = self.layers().any(|layer| self.has_solids(layer));
        let solid_area: f64 = self.layers().map(|layer| self.solid_area(layer)).sum();
        for layer in self.layers() {
            self.policies[layer].platforms_are_one_way = false;
            // Tiles called "Platforms" beside a few blocks or two walls are the ground itself.
            let is_main = self.policies[layer].fill == Some(Meaning::Platform)
                && self.surveys[layer].layer.nature != Nature::Values
                && self.solid_area(layer) > 2.0 * solid_area;
            self.policies[layer].platforms_are_one_way = has_solids && !is_main;
        }
    }

    fn layers(&self) -> std::ops::Range<usize> {
        0..self.surveys.len()
    }

    fn rulings(&self, layer: usize) -> impl Iterator<Item = Ruling<'a>> {
        let (survey, policy) = (&self.surveys[layer], self.policies[layer]);
        survey.things.iter().map(move |thing| ruling::of(thing, survey, &policy))
    }

    fn has_solids(&self, layer: usize) -> bool {
        self.rulings(layer).any(is_fixed_solid)
    }

    /// Two side walls, a crate or a few tiles classed as bricks are not yet the ground.
    fn has_ground(&self) -> bool {
        self.layers().any(|layer| {
            let (survey, fill) = (&self.surveys[layer], self.policies[layer].fill);
            let is_ground = |it: Ruling| match it.meaning {
                Some(Meaning::Platform) => fill == Some(Meaning::Platform),
                Some(Meaning::Ground) => survey.is_cells() && fill.is_some(),
                Some(Meaning::Solid) => survey.is_cells() || fill.is_some(),
                _ => is_fixed_solid(it),
            };
            self.rulings(layer).any(is_ground) || self.is_wide(layer)
        })
    }

    /// Whether its solids, laid side by side, would span half of the level.
    fn is_wide(&self, layer: usize) -> bool {
        2.0 * self.solid_sizes(layer).map(|size| size.x).sum::<f64>() > self.frame.columns as f64
    }

    fn start_fit(&self, layer: usize) -> StartFit {
        match (self.start, &self.surveys[layer].layer.content) {
            (Some(feet), Content::Cells(cells)) => StartFit::of(feet, cells),
            _ => StartFit::Unknown,
        }
    }

    fn cell_count(&self) -> usize {
        self.frame.columns * self.frame.rows
    }

    /// The size in cells of each solid object, and of each kind of solid cell laid in a row.
    fn solid_sizes(&self, layer: usize) -> impl Iterator<Item = Vec2> {
        let solids = self.rulings(layer).enumerate().filter(|(_, it)| is_fixed_solid(*it));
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
            let is_free = thing.given.is_none() && thing.stated.is_none();
            thing.guess.clue.is_none() && is_free && is_nameless && !thing.is_point
        })
    }

    fn is_backdrop(&self, layer: usize) -> bool {
        let survey = &self.surveys[layer];
        survey.is_cells() && survey.count(|_| true) as f64 >= 0.95 * self.cell_count() as f64
    }

    fn mask(&self, layers: &[usize]) -> CollisionMask {
        let flagged = |&layer: &usize| {
            (&self.surveys[layer].layer.content, self.rulings(layer).map(carries).collect())
        };
        CollisionMask::new(self.frame, layers.iter().map(flagged))
    }
}

fn carries(ruling: Ruling) -> bool {
    matches!(ruling.role, Role::Solid | Role::OneWay | Role::Slope)
}

fn is_fixed_solid(ruling: Ruling) -> bool {
    ruling.role == Role::Solid && !matches!(ruling.meaning, Some(Meaning::Moving | Meaning::Spring))
}
