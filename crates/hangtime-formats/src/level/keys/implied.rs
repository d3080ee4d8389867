//! With no properties, a thing named key opens the things named locked door.
//!
//! The other words of a name tell keys apart, so a "red key" gives `red key`, and that is what a
//! "red locked door" needs. A colour or an id in a property does the same.

use crate::level::rules::DESCRIBING_KEYS;
use crate::level::rules::labels::{is_property, truth};
use crate::level::rules::words::{is_unspaced, words};
use crate::level::sketch::{Label, LabelKind, Layer};

const KEY: &str = "key keys cle clef llave chave chiave schlussel ключ 鍵 カギ かぎ 钥匙 열쇠";
const LOCKED: &str = "locked lock verrouillee cerrada trancada verschlossene запертая";
const DOOR: &str = "door doors gate gates block porte puerta porta tur дверь 扉 ドア とびら 门";
const LOCKED_DOOR: &str = "lockeddoor keydoor";
/// Words that tell no key from another.
const FILLERS: &str = "the a of item pickup entity object";
/// Properties whose value tells keys apart.
const QUALIFIERS: [&str; 5] = ["color", "colour", "key", "key_id", "key_color"];

/// The names that a thing gives if it is named as a key, the most particular first.
pub fn given_by(labels: &[Label], layer: &Layer) -> Vec<String> {
    implied(labels, layer, |words| has(words, KEY) && !has(words, DOOR) && !has(words, LOCKED))
}

/// The names that may open a thing if it is named as a locked door, the most particular first.
pub fn needed_by(labels: &[Label], layer: &Layer) -> Vec<String> {
    let says_locked = |label: &Label| {
        let is_about_it = is_property(label, "locked") || is_property(label, "is_locked");
        is_about_it.then(|| label.value.as_deref().and_then(truth) == Some(true))
    };
    match labels.iter().find_map(says_locked) {
        Some(false) => Vec::new(),
        Some(true) => implied(labels, layer, |words| has(words, DOOR) || is_locked_door(words)),
        None => implied(labels, layer, is_locked_door),
    }
}

/// Whether a name is that of a locked door.
pub fn names_locked_door(name: &str) -> bool {
    is_locked_door(&words(name))
}

/// Whether a name is that of a key, unless it is that of a locked door.
pub fn names_key(name: &str) -> bool {
    has(&words(name), KEY)
}

fn is_locked_door(words: &[String]) -> bool {
    has(words, LOCKED_DOOR) || has(words, DOOR) && (has(words, LOCKED) || has(words, KEY))
}

fn implied(own: &[Label], layer: &Layer, is_one: impl Fn(&[String]) -> bool) -> Vec<String> {
    let of_layer = layer.labels.first().filter(|_| !own.iter().any(|it| name_in(it).is_some()));
    let labels = of_layer.map_or(own, |labels| labels);
    let named = labels.iter().filter_map(name_in).filter(|name| may_bear_on_keys(name)).map(words);
    let mut qualifiers: Vec<String> = named.filter(|it| is_one(it)).map(qualifier).collect();
    if qualifiers.is_empty() {
        return qualifiers;
    }
    qualifiers.sort_by_key(String::is_empty);
    let stated = own.iter().filter(|label| QUALIFIERS.iter().any(|key| is_property(label, key)));
    let stated = stated.filter_map(Label::telling_value).map(str::to_lowercase);
    stated.chain(qualifiers).map(|it| format!("{it} key").trim().into()).collect()
}

fn name_in(label: &Label) -> Option<&str> {
    match (label.kind, &label.value) {
        (LabelKind::Number | LabelKind::Character | LabelKind::Tileset | LabelKind::Image, _) => {
            None
        }
        (_, None) => Some(&label.text),
        (_, Some(value)) => {
            DESCRIBING_KEYS.iter().any(|key| label.text.eq_ignore_ascii_case(key)).then_some(value)
        }
    }
}

/// A quick test that spares most of a large level's names from being split into words.
fn may_bear_on_keys(name: &str) -> bool {
    let name = name.to_ascii_lowercase();
    !name.is_ascii() || [KEY, DOOR].iter().flat_map(|it| it.split(' ')).any(|it| name.contains(it))
}

/// The words of a name that tell it from other keys or doors. Numbers only count copies.
fn qualifier(mut words: Vec<String>) -> String {
    for word in words.iter_mut().filter(|word| word.starts_with(is_unspaced)) {
        let common =
            ["のかかった", "付き", "の"].into_iter().chain(KEY.split(' ')).chain(DOOR.split(' '));
        *word = common.fold(word.clone(), |word, part| word.replace(part, ""));
    }
    words.retain(|word| {
        let is_common = [KEY, LOCKED, DOOR, LOCKED_DOOR, FILLERS].iter().any(|it| lists(it, word));
        !is_common && !word.is_empty() && !word.starts_with(char::is_numeric)
    });
    words.join(" ")
}

fn has(words: &[String], list: &str) -> bool {
    words.iter().any(|word| lists(list, word))
}

fn lists(list: &str, word: &str) -> bool {
    list.split(' ').any(|it| it == word || it.starts_with(is_unspaced) && word.contains(it))
}
