//! Which game object is the player, and what it can touch.

use hangtime::Rect;

use super::class::{Class, Collider};
use super::collider::{Attached, Senses};
use super::collision::Shaper;
use super::hierarchy::{GameObject, Hierarchy};
use super::labels::Labels;
use crate::level::error::Result;
use crate::level::geometry::union;
use crate::level::rules::{Meaning, same};
use crate::level::scene::names;
use crate::level::sketch::{Label, LabelKind};

pub struct Player<'a> {
    pub object: GameObject<'a>,
    /// The box around its body in the level.
    pub body: Rect,
    /// The radius of its feet, if they are round.
    pub radius: Option<f64>,
    pub senses: Senses,
}

impl<'a> Player<'a> {
    /// The game object with this name or path, or else the one that is most like a player.
    pub fn find(
        hierarchy: &'a Hierarchy,
        labels: &Labels,
        name: Option<&str>,
    ) -> Option<GameObject<'a>> {
        let objects = hierarchy.objects();
        let has_body = |object: &GameObject| !body_colliders(*object).is_empty();
        if let Some(name) = name {
            let is_named = |it: &GameObject| {
                same(it.name(), name) || name.contains('/') && same(&it.path(), name)
            };
            return objects.filter(is_named).filter(has_body).min_by_key(|it| !it.is_active());
        }
        let claims = objects.filter_map(|object| Some((claim(object, labels.of(object))?, object)));
        // Of equal claims, the first wins.
        claims
            .filter(|(_, object)| has_body(object))
            .min_by_key(|(claim, _)| claim.map(|point| !point))
            .map(|it| it.1)
    }

    pub fn new(object: GameObject<'a>, shaper: &mut Shaper) -> Result<Option<Self>> {
        let colliders = body_colliders(object);
        let mut shapes = Vec::new();
        for collider in &colliders {
            let shape = shaper.shape(*collider)?;
            shapes.extend(shape.bounds().map(|bounds| (bounds, collider.kind)));
        }
        let Some(body) = shapes.iter().map(|(bounds, _)| *bounds).reduce(union) else {
            return Ok(None);
        };
        let feet = shapes.iter().find(|(bounds, _)| bounds.bottom == body.bottom);
        let round_feet =
            feet.filter(|(_, kind)| matches!(kind, Collider::Circle | Collider::Capsule));
        let all = object.and_descendants().flat_map(Attached::all_on).filter(|it| it.is_enabled());
        Ok(Some(Self {
            object,
            body,
            radius: round_feet.map(|(bounds, _)| bounds.width().min(bounds.height()) / 2.0),
            senses: Senses::new(&colliders, all),
        }))
    }
}

/// The points in a game object's favour as the player, the weightiest first. Enemies and spawn
/// points carry the tag or the word too.
fn claim(object: GameObject, labels: &[Label]) -> Option<[bool; 5]> {
    let is_tagged = object.tag() == Some("Player");
    let says = |kind, meanings: &[Meaning]| {
        labels
            .chunks(1)
            .any(|label| label[0].kind == kind && names::first_meaning(label, meanings).is_some())
    };
    let has_rigidbody = object.enabled(Class::Rigidbody).next().is_some();
    let is_named = says(LabelKind::Name, &[Meaning::Player]);
    let is_hinted = [LabelKind::Name, LabelKind::Script, LabelKind::Layer]
        .into_iter()
        .any(|kind| says(kind, &[Meaning::Player, Meaning::Players]));
    let is_other = says(LabelKind::Name, &[Meaning::Actor])
        || says(LabelKind::Script, &[Meaning::Actor]) && !is_hinted;
    let has_solid = || body_colliders(object).iter().any(|it| !it.is_trigger());
    let is_likely =
        !is_other && (is_tagged || is_hinted && has_rigidbody || is_named && has_solid());
    is_likely.then_some([object.is_active(), has_rigidbody, is_tagged, is_named, is_hinted])
}

/// A player's own solid colliders, or else those below it. A controller that casts rays may have
/// only a trigger.
fn body_colliders(player: GameObject) -> Vec<Attached> {
    let is_shown = |it: &GameObject| it.is_active() || !player.is_active();
    let all = player.and_descendants().filter(is_shown).flat_map(Attached::all_on);
    let all = all.filter(|it| !it.fields.get("m_Enabled").is_off() && it.kind != Collider::Tilemap);
    let rank = |it: &Attached| (it.is_trigger(), it.object != player);
    let best = all.clone().map(|it| rank(&it)).min();
    all.filter(|it| Some(rank(it)) == best).collect()
}
