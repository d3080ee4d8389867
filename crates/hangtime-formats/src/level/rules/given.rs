//! The roles that the user gave, matched against labels.

use std::{cell::Cell, ops::RangeInclusive};

use super::labels::truth;
use super::words::narrowed;
use crate::level::sketch::{Label, LabelKind, Layer};
use crate::level::{LevelSettings, Role};

pub struct Given<'a> {
    /// The latest first.
    entries: Vec<Entry<'a>>,
    only_named: bool,
}

struct Entry<'a> {
    role: Role,
    selector: Selector<'a>,
    is_used: Cell<bool>,
}

/// A name in the settings, which picks out the things that have a label like it.
pub struct Selector<'a> {
    name: &'a str,
    /// The layer that it is confined to and the values that it names, as in `Walls:2-5`.
    numbers: Option<(Option<&'a str>, RangeInclusive<f64>)>,
    /// Whether a layer has this name, which then means no number.
    names_a_layer: Cell<bool>,
}

impl<'a> Given<'a> {
    pub fn new(settings: &'a LevelSettings) -> Self {
        let entries = settings.roles.iter().rev().map(|(role, name)| Entry {
            role,
            selector: Selector::new(name),
            is_used: Cell::new(false),
        });
        Self { entries: entries.collect(), only_named: settings.only_named }
    }

    /// The role given to any of these labels, which are in the layer at `path`. The latest
    /// setting wins.
    pub fn role<'l>(&self, labels: &'l [Label], path: &str) -> Option<(Role, &'l Label)> {
        let matches = self.entries.iter().filter_map(|entry| {
            let label = labels.iter().find(|label| entry.selector.matches(label, path))?;
            entry.is_used.set(true);
            Some((entry.role, label))
        });
        // Every match is visited, so that none is reported as unused.
        matches.reduce(|first, _| first)
    }

    /// Whether only what the user named may have this role.
    pub fn reserves(&self, role: Role) -> bool {
        self.only_named && role != Role::Empty && self.entries.iter().any(|it| it.role == role)
    }

    pub fn note_layers(&self, layers: &[Layer]) {
        for entry in &self.entries {
            entry.selector.note_layers(layers);
        }
    }

    /// Each role and name, oldest first, and whether it has matched anything so far.
    pub fn uses(&self) -> impl Iterator<Item = (Role, &str, bool)> {
        self.entries.iter().rev().map(|it| (it.role, it.selector.name, it.is_used.get()))
    }
}

impl<'a> Selector<'a> {
    pub fn new(name: &'a str) -> Self {
        let (layer, values) = name.rsplit_once(':').map_or((None, name), |(a, b)| (Some(a), b));
        let numbers = range(values).map(|range| (layer, range));
        Self { name, numbers, names_a_layer: Cell::new(false) }
    }

    pub fn note_layers(&self, layers: &[Layer]) {
        self.names_a_layer.set(layers.iter().any(|layer| same(self.name, &layer.path)));
    }

    /// Whether it picks out a label in the layer at `path`.
    pub fn matches(&self, label: &Label, path: &str) -> bool {
        let is_listed = || {
            self.numbers.as_ref().is_some_and(|(layer, range)| {
                layer.is_none_or(|layer| same(layer, path))
                    && label.text.parse().is_ok_and(|number| range.contains(&number))
            })
        };
        match (label.kind, &label.value) {
            (LabelKind::Number, _) => is_listed() && !self.names_a_layer.get(),
            (LabelKind::Character, _) if self.numbers.is_some() => is_listed(),
            // Punctuation needs no commas, and a word meant for a layer must not match its letters.
            (LabelKind::Character, _) => {
                self.name == &*label.text
                    || !self.name.contains(char::is_alphanumeric)
                        && self.name.contains(&*label.text)
            }
            (LabelKind::Layer, _) => {
                same(self.name, &label.text)
                    || same(self.name, path) && path.ends_with(&*label.text)
            }
            (_, Some(value)) => match self.name.split_once('=') {
                Some((key, wanted)) => same(key, &label.text) && same(wanted, value),
                None if truth(value).is_none() && same(self.name, value) => true,
                None => same(self.name, &label.text) && truth(value) != Some(false),
            },
            (_, None) => same(self.name, &label.text),
        }
    }
}

/// Whether two names differ at the most in case, in width and in the space around them.
pub fn same(a: &str, b: &str) -> bool {
    folded_letters(a).eq(folded_letters(b))
}

/// What all the names that are the [`same`] have in common.
pub fn folded(name: &str) -> String {
    folded_letters(name).collect()
}

fn folded_letters(name: &str) -> impl Iterator<Item = char> {
    name.trim().chars().map(narrowed).flat_map(char::to_lowercase)
}

/// `3`, `-1` or `3-7`.
fn range(text: &str) -> Option<RangeInclusive<f64>> {
    let number = |text: &str| text.trim().parse().ok().filter(|it: &f64| it.is_finite());
    let (low, high) = if number(text).is_some() { (text, text) } else { text.split_once('-')? };
    Some(number(low)?..=number(high)?)
}
