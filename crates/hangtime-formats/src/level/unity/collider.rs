//! A collider in its place in the hierarchy, and the layers that it touches.

use super::class::{Class, Collider};
use super::hierarchy::GameObject;
use super::project::Settings;
use super::yaml::Value;

/// A collider, and the game object that has it.
#[derive(Clone, Copy)]
pub struct Attached<'a> {
    pub object: GameObject<'a>,
    pub kind: Collider,
    pub fields: &'a Value,
}

impl<'a> Attached<'a> {
    /// Each collider of a game object, enabled or not.
    pub fn all_on(object: GameObject<'a>) -> impl Iterator<Item = Self> + Clone {
        object.colliders().map(move |(kind, fields)| Self { object, kind, fields })
    }

    pub fn is_trigger(self) -> bool {
        self.fields.get("m_IsTrigger").is_on()
    }

    pub fn is_enabled(self) -> bool {
        let body = self.object.nearest(Class::Rigidbody);
        !self.fields.get("m_Enabled").is_off()
            && body.is_none_or(|(_, it)| !it.get("m_Simulated").is_off())
    }

    fn filter(self) -> Filter {
        let body = self.object.nearest(Class::Rigidbody).map_or(&Value::Absent, |(_, body)| body);
        let mask = |name| {
            [self.fields, body].iter().filter_map(|it| it.get(name).mask()).fold(0, |a, b| a | b)
        };
        Filter {
            layer: self.object.layer(),
            included: mask("m_IncludeLayers"),
            excluded: mask("m_ExcludeLayers"),
        }
    }
}

/// A collider's layer, and the layers for which it overrides the project's matrix.
#[derive(Clone, Copy, PartialEq)]
struct Filter {
    layer: usize,
    included: u32,
    excluded: u32,
}

impl Filter {
    fn touches(self, other: Self, settings: &Settings) -> bool {
        let either = |mine: u32, theirs: u32| (mine >> other.layer | theirs >> self.layer) & 1 == 1;
        !either(self.excluded, other.excluded)
            && (either(self.included, other.included) || settings.collide(self.layer, other.layer))
    }
}

/// What the player touches.
pub struct Senses {
    /// Those of the colliders that make its body.
    body: Vec<Filter>,
    /// Those of all its colliders, any of which can enter a trigger.
    all: Vec<Filter>,
}

impl Senses {
    pub fn new<'a>(body: &[Attached<'a>], all: impl Iterator<Item = Attached<'a>>) -> Self {
        Self {
            body: distinct(body.iter().copied()),
            all: distinct(body.iter().copied().chain(all)),
        }
    }

    pub fn of_layer(layer: usize) -> Self {
        let filter = Filter { layer, included: 0, excluded: 0 };
        Self { body: vec![filter], all: vec![filter] }
    }

    pub fn touch(&self, collider: Attached, settings: &Settings) -> bool {
        let (own, other) =
            (if collider.is_trigger() { &self.all } else { &self.body }, collider.filter());
        own.iter().any(|filter| filter.touches(other, settings))
    }
}

fn distinct<'a>(colliders: impl Iterator<Item = Attached<'a>>) -> Vec<Filter> {
    let mut distinct = Vec::new();
    // Every collider of the level is tried against each, so their number is bounded.
    for filter in colliders.take(256).map(Attached::filter) {
        if !distinct.contains(&filter) {
            distinct.push(filter);
        }
    }
    distinct
}
