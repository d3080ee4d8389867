//! Keys, unlocks and locks: who gives each name, and what needs it or comes after it.
//!
//! The properties `gives`, `needs` and `after` state that, and `implied` reads it from the names of
//! keys and locked doors. A key may lie in another room than its door, so [`Names`] is gathered
//! from all the rooms before any of them is built.

pub mod implied;

use std::collections::{BTreeSet, HashMap, HashSet};

use hangtime::{Group, Groups, Influence};
use hangtime_messages::msg;

use super::error::{LevelError, Result};
use super::rules::labels::{is_property, truth};
use super::rules::{Doubt, Meaning, Reason, Ruling, Rulings, folded};
use super::sketch::{Item, Label, Layer, Sketch};
use super::{Basis, Notice, Role};

/// The properties that bear on keys and exits, for readers that must pick them out of many.
pub const PROPERTIES: [&str; 4] = ["gives", "needs", "after", "leads_to"];

/// The properties in which a game's own pickup says which ability it gives.
const ABILITY_PROPERTIES: [&str; 5] = ["ability", "unlock", "upgrade", "power_up", "skill"];

/// What one thing gives, needs and comes after.
#[derive(Clone, Copy, Default)]
pub struct Ties {
    pub gives: Groups,
    pub needs: Groups,
    pub after: Groups,
}

/// The names in a level or a world. Case does not tell two apart.
#[derive(Default)]
pub struct Names {
    /// As they were first written, each at the index of its group.
    pub written: Vec<String>,
    groups: HashMap<String, Group>,
    /// All that some thing could give, even if nothing needs it.
    on_offer: HashSet<String>,
}

impl Names {
    pub fn among<'s, 'r: 's>(
        rooms: impl Iterator<Item = (&'s Sketch, &'s Rulings<'r>)>,
    ) -> Result<Self> {
        let mut all = Vec::new();
        for (sketch, rulings) in rooms {
            for (layer, rulings) in sketch.layers.iter().zip(rulings) {
                let claims = layer.items().zip(rulings);
                all.extend(claims.filter_map(|(item, ruling)| Claims::of(item, layer, ruling)));
            }
        }
        let on_offer = all.iter().flat_map(|it| &it.gives).map(|it| folded(&it.name)).collect();
        let mut names = Self { on_offer, ..Self::default() };
        for claims in &all {
            let gifts = claims.gives.iter().filter(|it| it.stands_alone);
            let after = claims.after.iter().filter(|it| names.is_on_offer(it));
            let used: Vec<_> = gifts.chain(names.needed(claims)).chain(after).collect();
            used.into_iter().try_for_each(|claim| names.add(&claim.name))?;
        }
        Ok(names)
    }

    /// Ties each thing to its names. One that had no role gets the role that they call for.
    pub fn apply<'a>(&self, sketch: &'a Sketch, rulings: &mut Rulings<'a>) -> Vec<Notice> {
        let (mut not_given, mut doors) = (BTreeSet::new(), BTreeSet::new());
        for (layer, rulings) in sketch.layers.iter().zip(rulings.iter_mut()) {
            for (item, ruling) in layer.items().zip(rulings) {
                let Some(claims) = Claims::of(item, layer, ruling) else { continue };
                let needed = self.needed(&claims);
                let after = claims.after.iter().filter(|it| self.is_on_offer(it));
                let ties = Ties {
                    gives: self.groups_of(&claims.gives),
                    needs: self.groups_of(needed.iter().copied()),
                    after: self.groups_of(after),
                };
                let wanted = needed.iter().copied().chain(&claims.after);
                let lacking = wanted.filter(|it| it.stands_alone && !self.is_on_offer(it));
                not_given.extend(lacking.map(|it| it.name.clone()));
                let has_its_keys = needed.iter().all(|it| self.is_on_offer(it));
                *ruling = tied(*ruling, item, ties, has_its_keys);
                if ruling.role.is_collision() && !ties.needs.is_empty() && has_its_keys {
                    doors.insert(item.labels);
                }
            }
        }
        if !doors.is_empty() {
            settle_triggers(sketch, rulings, &doors);
        }
        not_given.into_iter().take(10).map(|name| Notice::NotGiven { name }).collect()
    }

    fn is_on_offer(&self, claim: &Claim) -> bool {
        self.on_offer.contains(&folded(&claim.name))
    }

    /// What a thing is stated to need, or else the most particular key that its name implies.
    fn needed<'c>(&self, claims: &'c Claims) -> Vec<&'c Claim> {
        let counts = |claim: &&Claim| claim.stands_alone || self.is_on_offer(claim);
        let most = if claims.are_needs_implied { 1 } else { usize::MAX };
        claims.needs.iter().filter(counts).take(most).collect()
    }

    fn add(&mut self, name: &str) -> Result<()> {
        if !self.groups.contains_key(&folded(name)) {
            let too_many = || LevelError::new(msg!("keys-too-many", limit = Groups::CAPACITY));
            self.groups.insert(folded(name), Group::new(self.written.len()).ok_or_else(too_many)?);
            self.written.push(name.into());
        }
        Ok(())
    }

    fn groups_of<'c>(&self, claims: impl IntoIterator<Item = &'c Claim>) -> Groups {
        claims.into_iter().filter_map(|it| self.groups.get(&folded(&it.name)).copied()).collect()
    }
}

struct Claim {
    name: String,
    /// Whether it counts with no partner. A number may be an amount, as in `gives = 5`, and a
    /// thing named key may be only something to collect.
    stands_alone: bool,
}

struct Claims {
    gives: Vec<Claim>,
    needs: Vec<Claim>,
    after: Vec<Claim>,
    are_needs_implied: bool,
}

impl Claims {
    fn of(item: Item, layer: &Layer, ruling: &Ruling) -> Option<Self> {
        let is_free = ruling.basis != Basis::Setting && ruling.exit.is_none();
        let is_collision = ruling.role.is_collision();
        let is_trigger = item.stated.is_some() && ruling.role == Role::Empty;
        let may_be_pickup = ruling.role == Role::Pickup
            || is_free && (ruling.role == Role::Empty || is_collision && item.stated.is_none());
        let may_be_door = is_collision || is_free && !is_trigger && !item.is_point();
        let is_place = matches!(ruling.role, Role::Goal | Role::Pickup) || ruling.exit.is_some();
        // A key in a picture opens nothing.
        let is_in_play = item.count > 0
            && !matches!(ruling.meaning, Some(Meaning::Art | Meaning::Note | Meaning::Actor));
        let stated = |key, applies: bool| match applies && item.count > 0 {
            true => stated(key, item.labels, layer),
            false => Vec::new(),
        };
        let implied = |names: Vec<String>| {
            names.into_iter().map(|name| Claim { name, stands_alone: false }).collect()
        };

        let mut gives = stated("gives", may_be_pickup);
        if gives.is_empty() && ruling.role == Role::Pickup {
            gives.extend(ABILITY_PROPERTIES.into_iter().flat_map(|key| stated(key, true)));
        }
        if gives.is_empty() && may_be_pickup && is_in_play && !is_collision {
            gives = implied(implied::given_by(item.labels, layer));
        }
        let after = stated("after", is_place || may_be_pickup && !is_collision);
        let takes_needs = may_be_door || is_place || !gives.is_empty();
        let mut needs = stated("needs", takes_needs);
        let are_needs_implied = needs.is_empty();
        if are_needs_implied && takes_needs && is_in_play && ruling.role != Role::Switched {
            needs = implied(implied::needed_by(item.labels, layer));
        }
        let is_any = !(gives.is_empty() && needs.is_empty() && after.is_empty());
        is_any.then_some(Self { gives, needs, after, are_needs_implied })
    }
}

/// The names in a thing's property, or else in its layer's.
fn stated(key: &str, own: &[Label], layer: &Layer) -> Vec<Claim> {
    let mut holders = [own].into_iter().chain(layer.labels.iter().map(|labels| &**labels));
    let labels = holders.find(|labels| labels.iter().any(|label| is_property(label, key)));
    let labels = labels.into_iter().flatten().filter(|label| is_property(label, key));
    let names =
        labels.filter_map(|it| it.value.as_deref()).flat_map(|it| it.split([',', '、', '，']));
    let claim = |name: &str| {
        let is_number = name.parse::<f64>().is_ok_and(|number| number > 0.0);
        let stands_alone = truth(name).is_none();
        (stands_alone || is_number).then(|| Claim { name: name.into(), stands_alone })
    };
    names.map(str::trim).filter_map(claim).collect()
}

/// A ruling on a thing with these ties. They say what it does, which settles any doubt, but a
/// door whose key is nowhere may be opened by something that is not known.
fn tied<'a>(ruling: Ruling<'a>, item: Item<'a>, ties: Ties, has_its_keys: bool) -> Ruling<'a> {
    let has_no_role = ruling.role == Role::Empty && ruling.exit.is_none();
    let role = match ruling.role {
        _ if !ties.gives.is_empty() || has_no_role && !ties.after.is_empty() => Role::Pickup,
        _ if ties.needs.is_empty() => return Ruling { ties, ..ruling },
        Role::Switched => ruling.meaning.map_or(Role::Solid, Meaning::role),
        _ if has_no_role => Role::Solid,
        role => role,
    };
    let subject = ruling.subject.or(item.labels.first());
    let is_unsettled = role.is_collision() && !has_its_keys && ruling.basis != Basis::Setting;
    let doubt = is_unsettled.then_some(Doubt { influence: Influence::Door, subject });
    let reason = match ruling.basis {
        Basis::Setting => ruling.reason,
        _ if !ties.gives.is_empty() => Reason::Gives,
        _ if role.is_collision() => Reason::Locked,
        _ if role == ruling.role => ruling.reason,
        _ => Reason::OwnProperty,
    };
    let meaning = ruling.meaning.filter(|&it| it.role() == role && it != Meaning::Moving);
    let subject = if role == ruling.role { ruling.subject } else { subject };
    Ruling { role, subject, reason, meaning, doubt, ties, is_settled: !is_unsettled, ..ruling }
}

/// In an engine's scene, a door has a trigger beside its body, which only opens it.
fn settle_triggers(sketch: &Sketch, rulings: &mut Rulings, doors: &BTreeSet<&[Label]>) {
    let of_doors: BTreeSet<&Label> = doors.iter().filter_map(|labels| own_name(labels)).collect();
    for (layer, rulings) in sketch.layers.iter().zip(rulings) {
        for (item, ruling) in layer.items().zip(rulings) {
            let is_trigger = item.stated.is_some() && ruling.role == Role::Empty;
            ruling.is_settled |= is_trigger && item.labels.iter().any(|it| of_doors.contains(it));
        }
    }
}

fn own_name(labels: &[Label]) -> Option<&Label> {
    labels.iter().find(|label| label.kind == super::sketch::LabelKind::Name)
}
