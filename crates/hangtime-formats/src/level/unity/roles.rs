//! What each collider is to the player, and what a script may do with it.
//!
//! The scene states whether a collider is solid, one-way or a trigger. Names decide only what a
//! trigger means and whether a solid hurts. All that code may change is doubt.

use hangtime::{Influence, Vec2};
use hangtime_messages::{Message, msg};

use super::animation::Effect;
use super::class::{Class, Collider};
use super::collider::Attached;
use super::hierarchy::GameObject;
use super::labels::Labels;
use super::script::{Script, only_draws};
use super::yaml::Value;
use crate::level::Role;
use crate::level::rules::Meaning::*;
use crate::level::rules::devices::{self, Device};
use crate::level::rules::words::words;
use crate::level::scene::{Doubt, names};
use crate::level::sketch::Label;

/// Words that say of a script, or of one of its fields, that it moves its game object.
const MOTION_WORDS: &str = "move moves mover moving movement patrol waypoint waypoints follow \
    follower rotate rotator rotation spin swing pendulum oscillate oscillator elevator lift speed";

/// Words that make a trigger a pickup whatever else its name says, as in `ScoreItem`.
const ITEM_WORDS: &str = "item token";

/// The `m_BodyType` of a body that physics moves, and of one that only code moves.
const DYNAMIC: i64 = 0;
const KINEMATIC: i64 = 1;

/// The bits of `m_Constraints` that freeze both axes of a body's position.
const FROZEN: i64 = 0b11;

/// A one-way surface that leans further than this from level is no floor. It is 60 degrees.
const LEAST_UPWARD: f64 = 0.5;

pub struct Judgement {
    pub role: Role,
    pub reason: Message,
    pub doubts: Vec<Doubt>,
    /// A goal that is solid, and so is reached by touching it.
    pub is_also_goal: bool,
}

impl Judgement {
    pub fn new(role: Role, reason: Message) -> Self {
        Self { role, reason, doubts: Vec::new(), is_also_goal: false }
    }

    pub fn doubted(mut self, influence: Influence) -> Self {
        self.doubts.push(Doubt::InPlace(influence));
        self
    }
}

/// A collider, with all that bears on what it is.
pub struct Subject<'a> {
    collider: Attached<'a>,
    /// Those of its game object, then of the rigid body that it is part of, then of its parent.
    pub labels: Vec<Label>,
    /// How many of the labels are not the parent's, which may be only a folder.
    own_labels: usize,
    /// On its game object and every ancestor, any of which may move it.
    scripts: Vec<&'a Script<'a>>,
    animation: Effect,
    /// Whether its physics material throws the player back.
    is_bouncy: bool,
}

impl<'a> Subject<'a> {
    pub fn new(collider: Attached<'a>, all: &'a Labels<'a>, is_bouncy: bool) -> Self {
        let object = collider.object;
        let body =
            object.nearest(Class::Rigidbody).map(|(body, _)| body).filter(|&it| it != object);
        let mut labels = all.of(object).to_vec();
        labels.extend(body.iter().flat_map(|&body| all.of(body)).cloned());
        let own_labels = labels.len();
        let parent = object.parent().filter(|&parent| Some(parent) != body);
        labels.extend(parent.iter().flat_map(|&parent| all.of(parent)).cloned());
        let scripts = object.and_ancestors().flat_map(|it| all.scripts(it)).collect();
        Self { collider, labels, own_labels, scripts, animation: all.animation(object), is_bouncy }
    }

    pub fn judge(&self) -> Judgement {
        let own = self.own_labels();
        let is_tiled = self.is_tiled();
        let is_actor = names::first_meaning(own, &[Actor]).is_some() && self.may_move();
        // A mushroom that stands still may be a platform.
        let is_beast = names::is_beast(own)
            && names::first_meaning(own, &[Hazard, Goal, Pickup]).is_none()
            && self.scripts.iter().any(|script| speaks_of_motion(script));
        if !is_tiled && (is_actor || is_beast) {
            return Judgement::new(Role::Empty, msg!("unity-is-creature"))
                .doubted(Influence::Roams);
        }
        let judgement =
            if self.collider.is_trigger() { self.as_trigger() } else { self.as_solid() };
        let pushes = self.effector(Class::ForceEffector).is_some();
        if pushes || self.is_bouncy && !self.collider.is_trigger() {
            return Judgement {
                reason: msg!("unity-pushes"),
                ..judgement.doubted(Influence::Throws)
            };
        }
        judgement
    }

    /// A solid that is switched off is doubt only if code has the means to switch it on.
    pub fn judge_switched_off(&self) -> Judgement {
        let is_held = self.collider.object.and_ancestors().any(|it| !it.held_by().is_empty());
        let runs_code = self
            .collider
            .object
            .and_ancestors()
            .filter(|it| it.is_active())
            .any(|it| it.enabled(Class::Script).next().is_some());
        if is_held || runs_code || self.is_animated() {
            return Judgement::new(Role::Empty, msg!("unity-may-be-switched-on"))
                .doubted(Influence::Roams);
        }
        Judgement::new(Role::Empty, msg!("unity-is-switched-off"))
    }

    /// Whether it may end the level, where nothing is named as doing so.
    pub fn is_likely_goal(&self) -> bool {
        self.collider.is_trigger() && names::is_likely_goal(self.own_labels())
    }

    fn as_trigger(&self) -> Judgement {
        let of = |labels| {
            names::first_meaning(labels, &[Forbidden, Hazard, Ladder, Spring, Goal, Pickup])
                .or_else(|| names::first_meaning(labels, &[Note]))
        };
        let is_item = || self.own_labels().iter().any(|label| has_word(&label.text, ITEM_WORDS));
        let meaning = of(self.own_labels())
            .or_else(|| is_item().then_some(Pickup))
            .or_else(|| of(&self.labels));
        let ignored = |reason| Judgement::new(Role::Empty, reason);
        match meaning {
            Some(Hazard) if !self.scripts.is_empty() && names::may_only_set_off(&self.labels) => {
                Judgement::new(Role::Hazard, msg!("scene-may-only-set-off"))
                    .doubted(Influence::Switched)
            }
            Some(Hazard) => self.as_hazard(),
            Some(Pickup) if self.falls() => ignored(msg!("unity-is-loose")),
            Some(meaning @ (Forbidden | Ladder | Goal | Pickup)) => {
                Judgement::new(meaning.role(), msg!("unity-is-named-trigger"))
            }
            Some(Spring) => ignored(msg!("unity-is-spring")).doubted(Influence::Throws),
            Some(Note) => ignored(msg!("unity-is-other-trigger")),
            _ => self.as_device(),
        }
    }

    /// A trigger that is none of the level's places.
    fn as_device(&self) -> Judgement {
        let ignored = |reason| Judgement::new(Role::Empty, reason);
        match devices::of(self.own_labels()).map(|(device, _)| device) {
            Some(Device::Door | Device::Gate | Device::Portal) => {
                ignored(msg!("unity-is-door")).doubted(Influence::Portal)
            }
            Some(Device::Foothold) => ignored(msg!("unity-is-water")).doubted(Influence::Foothold),
            Some(Device::Control) => ignored(msg!("unity-is-other-trigger")),
            _ if self.scripts.is_empty() => ignored(msg!("unity-is-other-trigger")),
            _ => ignored(msg!("unity-is-scripted-trigger")).doubted(Influence::Throws),
        }
    }

    fn as_solid(&self) -> Judgement {
        let firm = [Solid, Ground, Platform, OneWay, Moving, Loose, Slope];
        let meaning = names::first_meaning(self.own_labels(), &[Hazard, Spring, Goal, Pickup])
            .or_else(|| names::first_meaning(&self.labels, &[&firm[..], &[Hazard]].concat()));
        if self.is_loose() {
            return Judgement::new(Role::Empty, msg!("unity-is-loose")).doubted(Influence::Roams);
        }
        // The ground of a level may be called anything, such as "Spike Cave".
        let is_ground =
            self.is_tiled() && names::first_meaning(self.own_labels(), &[Solid, Ground]).is_some();
        match meaning.filter(|_| !is_ground) {
            Some(Hazard) => self.as_hazard(),
            Some(Pickup)
                if !self.is_tiled() && names::first_meaning(self.own_labels(), &firm).is_none() =>
            {
                Judgement::new(Role::Pickup, msg!("unity-is-solid-pickup"))
                    .doubted(Influence::Roams)
            }
            Some(Spring) => Judgement {
                reason: msg!("unity-is-spring"),
                ..self.as_ground().doubted(Influence::Throws)
            },
            Some(Goal) if !self.is_tiled() => Judgement { is_also_goal: true, ..self.as_ground() },
            _ => self.with_scripted_doubt(self.as_ground()),
        }
    }

    fn as_ground(&self) -> Judgement {
        let effector = self.effector(Class::PlatformEffector);
        let Some(effector) = effector.filter(|it| it.get("m_UseOneWay").is_on()) else {
            return Judgement::new(Role::Solid, msg!("unity-is-solid"));
        };
        let turn = effector.get("m_RotationalOffset").number().unwrap_or(0.0).to_radians();
        let (sin, cos) = libm::sincos(turn);
        let facing = self.collider.object.to_world().along(Vec2::new(-sin, cos));
        if facing.y > LEAST_UPWARD * facing.length() {
            return Judgement::new(Role::OneWay, msg!("unity-is-one-way"));
        }
        Judgement::new(Role::Solid, msg!("unity-is-one-way-wall")).doubted(Influence::Switched)
    }

    /// A hazard that moves or is switched off at times may not bar the way that it seems to.
    fn as_hazard(&self) -> Judgement {
        let is_explained = |script: &&Script| {
            let label = Vec::from_iter(script.label());
            names::first_meaning(&label, &[Hazard]).is_some() && !speaks_of_motion(script)
        };
        let stays =
            self.scripts.iter().all(is_explained) && !self.is_animated() && !self.is_loose();
        if stays {
            return Judgement::new(Role::Hazard, msg!("unity-is-hazard"));
        }
        Judgement::new(Role::Hazard, msg!("unity-is-changing-hazard")).doubted(Influence::Switched)
    }

    /// Adds what code may do with a solid.
    fn with_scripted_doubt(&self, mut solid: Judgement) -> Judgement {
        let is_held =
            self.collider.object.held_by().iter().any(|script| !only_draws(&script.fields));
        if self.scripts.is_empty() && !self.is_animated() && !is_held {
            return solid;
        }
        let is_named_moving = names::first_meaning(&self.labels, &[Moving]).is_some();
        let travels = is_named_moving
            || self.scripts.iter().any(|script| speaks_of_motion(script))
            || self.animation == Effect::Moves
            || !self.is_tiled() && self.body_type() == Some(KINEMATIC);
        solid.doubts.push(if travels { Doubt::Anywhere } else { Doubt::InPlace(Influence::Roams) });
        Judgement {
            reason: if travels { msg!("unity-may-travel") } else { msg!("unity-may-change") },
            ..solid
        }
    }

    fn own_labels(&self) -> &[Label] {
        &self.labels[..self.own_labels]
    }

    fn may_move(&self) -> bool {
        !self.scripts.is_empty() || self.is_animated() || self.is_loose()
    }

    pub fn is_tiled(&self) -> bool {
        let has_tilemap = |object: GameObject| object.enabled(Class::Tilemap).next().is_some();
        self.collider.kind == Collider::Tilemap
            || self.collider.kind == Collider::Composite
                && self.collider.object.and_descendants().any(has_tilemap)
    }

    fn is_animated(&self) -> bool {
        self.animation != Effect::Looks
    }

    fn rigidbody(&self) -> Option<&'a Value> {
        self.collider.object.nearest(Class::Rigidbody).map(|(_, fields)| fields)
    }

    fn body_type(&self) -> Option<i64> {
        self.rigidbody().map(|body| body.get("m_BodyType").integer().unwrap_or(DYNAMIC))
    }

    /// Whether physics moves it.
    fn is_loose(&self) -> bool {
        let constraints = self.rigidbody().and_then(|body| body.get("m_Constraints").integer());
        self.body_type() == Some(DYNAMIC) && constraints.unwrap_or(0) & FROZEN != FROZEN
    }

    fn falls(&self) -> bool {
        self.is_loose()
            && self.rigidbody().is_some_and(|it| it.get("m_GravityScale").number() != Some(0.0))
    }

    /// The effector of this class that acts through the collider.
    fn effector(&self, class: Class) -> Option<&'a Value> {
        let is_used = self.collider.fields.get("m_UsedByEffector").is_on();
        self.collider.object.enabled(class).next().filter(|_| is_used)
    }
}

fn speaks_of_motion(script: &Script) -> bool {
    let fields = script.fields.fields().iter().map(|field| &*field.name);
    let mut names =
        script.name.as_deref().into_iter().chain(fields.filter(|it| !it.starts_with("m_")));
    names.any(|name| has_word(name, MOTION_WORDS))
}

fn has_word(name: &str, list: &str) -> bool {
    words(name).iter().any(|word| list.split_whitespace().any(|listed| listed == word))
}
