//! Puts a scene's colliders into the level.

use std::collections::{BTreeMap, HashMap};

use hangtime::{Influence, Rect, Unknown};
use hangtime_messages::msg;

use super::class::Class;
use super::collider::{Attached, Senses};
use super::collision::{self, Collision, Estimate, Shaper, boxes};
use super::hierarchy::{GameObject, Hierarchy};
use super::labels::{Labels, without_copy_number};
use super::limits::Budget;
use super::project::AssetKind;
use super::remarks;
use super::roles::{Judgement, Subject};
use crate::level::Role;
use crate::level::error::Result;
use crate::level::scene::{Figure, Scene, Thing, carries};
use crate::level::sketch::Label;

/// A surface that gives back less of a fall's speed than this does not change where a body gets to.
const BOUNCY: f64 = 0.5;

pub struct Things<'a, 'l, 'f> {
    shaper: Shaper<'a, 'l, 'f>,
    labels: &'a Labels<'a>,
    senses: Senses,
    scene: &'a mut Scene,
    /// Whether the physics material with each GUID bounces.
    materials: HashMap<String, bool>,
    /// The things that end the level if nothing else does, by their place in the scene's list.
    likely_goals: Vec<usize>,
    solid_count: usize,
    /// The paths of the solid colliders that are switched off.
    switched_off: Vec<String>,
    /// The first collider whose shape is an estimate, for each cause.
    estimated: BTreeMap<Estimate, String>,
    details: Budget,
}

impl<'a, 'l, 'f> Things<'a, 'l, 'f> {
    pub fn new(
        shaper: Shaper<'a, 'l, 'f>,
        labels: &'a Labels,
        senses: Senses,
        scene: &'a mut Scene,
    ) -> Self {
        Self {
            shaper,
            labels,
            senses,
            scene,
            materials: HashMap::new(),
            likely_goals: Vec::new(),
            solid_count: 0,
            switched_off: Vec::new(),
            estimated: BTreeMap::new(),
            details: Budget::DETAILS,
        }
    }

    /// Adds every collider but the player's own.
    pub fn add_all(mut self, hierarchy: &'a Hierarchy, player: Option<GameObject>) -> Result<()> {
        for collider in hierarchy.objects().flat_map(Attached::all_on) {
            let is_players = collider
                .object
                .and_ancestors()
                .any(|it| Some(it.index()) == player.map(GameObject::index));
            if !is_players && !collision::is_member(collider) {
                self.add(collider).map_err(|it| {
                    it.at(msg!("read-label-object", name = collider.object.path()))
                })?;
            }
        }
        self.finish();
        Ok(())
    }

    fn add(&mut self, collider: Attached<'a>) -> Result<()> {
        let is_on = collider.object.is_active() && collider.is_enabled();
        let is_touched = self.senses.touch(collider, &self.shaper.project.settings);
        if !is_on && (collider.is_trigger() || !is_touched) {
            return Ok(());
        }
        let subject = Subject::new(collider, self.labels, self.is_bouncy(collider)?);
        let collision = self.shaper.shape(collider)?;
        let path = collider.object.path();
        if collision.is_unread && is_on && is_touched {
            self.scene.unread.push(msg!("unity-grid-not-rectangular", path = &path));
        }
        let Some(bounds) = collision.bounds() else { return Ok(()) };

        let judgement = if !is_touched {
            Judgement::new(Role::Empty, msg!("unity-is-on-other-layer"))
        } else if is_on {
            subject.judge()
        } else {
            if carries(subject.judge().role) {
                self.switched_off.push(path.clone());
            }
            subject.judge_switched_off()
        };
        let is_ground = carries(judgement.role);
        self.solid_count += usize::from(is_ground);
        if is_ground || judgement.role == Role::Hazard {
            self.add_estimates(&path, &subject.labels, &collision);
        }
        if is_on && is_touched && judgement.role == Role::Empty && subject.is_likely_goal() {
            self.likely_goals.push(self.scene.things.len());
        }

        // A place is a box, and one thing however many shapes it has. Tiles are each their own.
        let is_place = matches!(judgement.role, Role::Goal | Role::Pickup | Role::Forbidden);
        let is_whole = is_place && !subject.is_tiled()
            || subject.is_likely_goal() && judgement.role == Role::Empty;
        let figures = match is_whole && collision.polygons.len() != 1 {
            true => vec![Figure::rectangle(bounds)],
            false => figures(collision),
        };
        self.details.spend(figures.len() * (1 + subject.labels.len()))?;
        let group = group_of(collider.object);
        let thing = |figure, role, doubts| Thing {
            path: group.clone(),
            labels: subject.labels.clone(),
            figure,
            role,
            reason: judgement.reason.clone(),
            timetable: None,
            doubts,
        };
        let things =
            figures.into_iter().map(|it| thing(it, judgement.role, judgement.doubts.clone()));
        self.scene.things.extend(things);
        if judgement.is_also_goal {
            let touching =
                boxes::grown(bounds, self.shaper.project.settings.contact_offset.max(0.01));
            let goal = thing(Figure::rectangle(touching), Role::Goal, Vec::new());
            self.scene.things.push(Thing { reason: msg!("unity-is-named-solid"), ..goal });
        }
        Ok(())
    }

    fn add_estimates(&mut self, path: &str, labels: &[Label], collision: &Collision) {
        for why in collision.estimates.keys() {
            self.estimated.entry(why.clone()).or_insert_with(|| path.to_owned());
        }
        let areas: Vec<Rect> = collision.estimates.values().flatten().copied().collect();
        if !areas.is_empty() {
            let name = labels.first().map_or(path, |name| &name.text);
            self.scene.facts.estimated.push(name.to_owned());
            self.scene.unknowns.push(Unknown::new(name, Influence::Roams, boxes::merged(areas)));
        }
    }

    fn is_bouncy(&mut self, collider: Attached) -> Result<bool> {
        let of_body = || collider.object.nearest(Class::Rigidbody)?.1.get("m_Material").guid();
        let Some(guid) = collider.fields.get("m_Material").guid().or_else(of_body) else {
            return Ok(false);
        };
        if !self.materials.contains_key(guid) {
            let project = &mut *self.shaper.project;
            let path = project.find(guid, AssetKind::PhysicsMaterial);
            let material = path.map(|path| project.first_object(&path)).transpose()?.flatten();
            let bounciness = material.and_then(|it| it.get("bounciness").number());
            self.materials.insert(guid.to_owned(), bounciness.is_some_and(|it| it >= BOUNCY));
        }
        Ok(self.materials[guid])
    }

    fn finish(self) {
        let scene = self.scene;
        if !scene.things.iter().any(|thing| thing.role == Role::Goal) {
            for index in self.likely_goals {
                let thing = &mut scene.things[index];
                (thing.role, thing.reason) = (Role::Goal, msg!("unity-is-likely-goal"));
                thing.doubts.clear();
            }
        }
        for (why, path) in &self.estimated {
            // Tracing is the usual case, and is seldom off by more than a pixel or two.
            let remarks =
                if *why == Estimate::Traced { &mut scene.notes } else { &mut scene.warnings };
            remarks.push(remarks::estimate(path, why));
        }
        let count = self.switched_off.len();
        if count > self.solid_count {
            let names = remarks::listed(self.switched_off.into_iter());
            scene.warnings.push(msg!(
                "unity-mostly-switched-off",
                count,
                on = self.solid_count,
                names
            ));
        }
    }
}

/// The path of a game object's parent, under which a report counts all the copies of one thing.
pub fn group_of(object: GameObject) -> String {
    let mut names: Vec<_> =
        object.and_ancestors().skip(1).map(|it| without_copy_number(it.name())).collect();
    names.reverse();
    names.join("/")
}

fn figures(collision: Collision) -> Vec<Figure> {
    let polygons = collision.polygons.into_iter().map(Figure::polygon);
    polygons.chain(collision.lines.into_iter().map(Figure::line)).collect()
}
