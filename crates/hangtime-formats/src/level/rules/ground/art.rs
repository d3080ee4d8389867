//! Tells art from ground where the two lie side by side, and marks where that is a weak guess.

use super::{Map, carries};
use crate::level::Role;
use crate::level::rules::policy::is_marked_solid;
use crate::level::rules::{Meaning, Reason, start_fit};
use crate::level::sketch::Nature;

impl Map<'_, '_> {
    /// Unmarked tiles among marked ones are art, unless the start has nothing else to stand on.
    /// Then the marks are on a few special tiles, and the layer's name speaks for the rest.
    pub(super) fn keep_a_floor_under_the_start(&mut self) {
        if self.start.is_none() || self.layers().any(|layer| self.floor(layer).is_some()) {
            return;
        }
        for layer in self.layers() {
            let reason = self.policies[layer].unmarked_are_art.take();
            // A mark that says "collides" outright is trusted, unless the layer says as much.
            let is_marked_outright = self.surveys[layer].meaning() != Some(Meaning::Solid)
                && self.surveys[layer]
                    .things
                    .iter()
                    .any(|it| it.guess.meaning() == Some(Meaning::Solid));
            let is_by_marks = matches!(reason, Some(Reason::OthersAreMarkedSolid));
            if !is_by_marks || is_marked_outright || self.floor(layer).is_none() {
                self.policies[layer].unmarked_are_art = reason;
            }
        }
    }

    /// Beside a layer that is named for collision and is the level's ground, a layer of pictures
    /// or values that is only named like ground, such as "Pipes", is decoration.
    pub(super) fn dismiss_beside_collision(&mut self) {
        let surveys = self.surveys;
        let is_values = |layer: usize| surveys[layer].layer.nature == Nature::Values;
        let collisions: Vec<_> = self.layers().filter(|&it| self.is_collision(it)).collect();
        let first_floor = collisions.iter().filter_map(|&it| self.floor(it)).reduce(f64::min);
        let is_the_ground = first_floor.is_some() && collisions.iter().any(|&it| self.is_wide(it));
        // The values of a project are the same in all its levels, so all are read alike.
        let has_values = collisions.iter().any(|&layer| is_values(layer));
        for layer in self.layers() {
            let survey = &surveys[layer];
            let is_vague = self.policies[layer].fill == Some(Meaning::Ground)
                && survey.given.is_none()
                && survey.is_cells()
                && !survey.things.iter().any(|it| is_marked_solid(it) || it.has_shapes());
            let is_first_floor =
                self.floor(layer).is_some_and(|own| first_floor.is_none_or(|other| own < other));
            let is_decoration =
                if is_values(layer) { has_values } else { is_the_ground && !is_first_floor };
            if is_vague && is_decoration {
                self.policies[layer].dismiss(Reason::BesideCollision);
                self.policies[layer].may_be_ground = true;
            }
        }
    }

    /// The layer under the start and the largest one are the ground, whatever they are called.
    /// Any other that is solid by its name alone may be art. Where all the ground is guessed from
    /// names, a layer whose name says nothing may be more of it.
    pub(super) fn mark_weak_guesses(&mut self) {
        let surveys = self.surveys;
        let by_area = |a: &usize, b: &usize| self.solid_area(*a).total_cmp(&self.solid_area(*b));
        let largest = self.layers().max_by(by_area);
        let floors = self.layers().filter_map(|layer| Some((self.floor(layer)?, layer)));
        let under_start = floors.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, layer)| layer);
        let is_ground_stated = self.layers().any(|layer| {
            let survey = &surveys[layer];
            let is_stated = self.is_collision(layer)
                || !survey.is_pictorial()
                || survey.things.iter().any(|it| is_marked_solid(it) || it.given.is_some())
                || survey.given.is_some();
            is_stated && self.is_wide(layer)
        });
        for layer in self.layers() {
            let (survey, fill) = (&surveys[layer], self.policies[layer].fill);
            let is_main = [largest, under_start].contains(&Some(layer));
            let is_nameless = survey.meaning().is_none() && fill.is_none() && survey.is_cells();
            let may_be_ground = is_nameless && !is_ground_stated && !self.is_backdrop(layer);
            let policy = &mut self.policies[layer];
            policy.may_be_art =
                !is_main && matches!(fill, Some(Meaning::Ground | Meaning::Platform));
            // Such a layer's name and the marks within it disagree about its unmarked tiles, until
            // the user names what is solid.
            let is_disputed = fill == Some(Meaning::Solid)
                && policy.unmarked_are_art.is_some()
                && !survey.things.iter().any(|it| matches!(it.given, Some((Role::Solid, _))));
            policy.may_be_ground |= may_be_ground || is_disputed;
        }
    }

    /// Whether a layer says outright that it collides, and has something solid in it.
    fn is_collision(&self, layer: usize) -> bool {
        self.surveys[layer].meaning() == Some(Meaning::Solid) && self.has_solids(layer)
    }

    /// The height of a layer's first floor under the start.
    fn floor(&self, layer: usize) -> Option<f64> {
        let feet = self.start?;
        let carrying: Vec<_> = self.rulings(layer).map(carries).collect();
        start_fit::floor_under(feet, &self.surveys[layer].layer.content, &carrying)
    }
}
