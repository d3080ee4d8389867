//! What a layer's, a tile's or an object's labels say about it.

use super::vocabulary::{DESCRIBING_KEYS, LEADING_KEYS, LEVEL_FILES, Meaning, SLOPE_KEYS};
use super::words::{Phrase, words};
use crate::level::Role;
use crate::level::sketch::{Label, LabelKind};

/// A meaning, and the label that has it.
pub type Clue<'a> = (Meaning, &'a Label);

/// Everything that a thing's own labels say.
#[derive(Clone, Copy, Default)]
pub struct Guess<'a> {
    pub clue: Option<Clue<'a>>,
    /// What the name of its picture or its template suggests.
    pub hint: Option<Clue<'a>>,
    /// The first name that it has, which may mean nothing to us.
    pub name: Option<&'a Label>,
    /// Whether it has a name that is not a start's.
    pub has_other_name: bool,
    /// Whether it is one-way besides, as the top of a ladder is.
    pub is_one_way: bool,
    pub is_moving: bool,
}

impl<'a> Guess<'a> {
    pub fn of(labels: &'a [Label]) -> Self {
        let mut guess = Self::default();
        let mut clues = Vec::new();
        for label in labels {
            let clue = meaning_of(label).map(|meaning| (meaning, label));
            match label.kind {
                LabelKind::Property => clues.extend(clue),
                LabelKind::Image | LabelKind::Template => guess.hint = clue.or(guess.hint),
                // A tileset holds all sorts, unless it was made for collision or for the player.
                LabelKind::Tileset => {
                    let is_of_one_sort =
                        |it: &Clue| matches!(it.0, Meaning::Solid | Meaning::Player);
                    guess.hint = guess.hint.or(clue.filter(is_of_one_sort));
                }
                _ => {
                    guess.name.get_or_insert(label);
                    guess.has_other_name |= clue.is_none_or(|it| it.0.role() != Role::Start);
                    clues.extend(clue);
                }
            }
        }
        // In a set of flags such as `collision=Top,Bottom`, the top alone does not make it one-way.
        let has_bottom = |top: &Label| {
            let values = labels.iter().filter(|it| it.text == top.text);
            let mut values = values.filter_map(|it| it.value.as_deref());
            values.any(|it| it.eq_ignore_ascii_case("bottom") || it.eq_ignore_ascii_case("down"))
        };
        clues.retain(|&(meaning, label)| meaning != Meaning::OneWay || !has_bottom(label));
        clues.extend(sided(labels));
        // A stated height makes a spring of anything, even an enemy that is bounced off.
        let is_stated_spring =
            clues.iter().any(|it| it.0 == Meaning::Spring && it.1.value.is_some());
        clues.retain(|clue| !(is_stated_spring && clue.0 == Meaning::Actor));
        let has = |meaning| clues.iter().any(|clue| clue.0 == meaning);
        (guess.is_one_way, guess.is_moving) = (has(Meaning::OneWay), has(Meaning::Moving));
        // A camera's start is not the player's.
        let (is_note, markers) = (has(Meaning::Note), Meaning::Goal..=Meaning::Players);
        clues.retain(|clue| !(is_note && markers.contains(&clue.0)));
        guess.clue = clues.into_iter().min_by_key(|clue| clue.0);
        guess
    }

    pub fn meaning(&self) -> Option<Meaning> {
        self.clue.map(|(meaning, _)| meaning)
    }
}

fn meaning_of(label: &Label) -> Option<Meaning> {
    match (label.kind, &label.value) {
        (LabelKind::Number | LabelKind::Character, _) => None,
        (_, Some(value)) => property(&label.text, value),
        (LabelKind::Layer, _) => Phrase::of(&label.text).meaning(),
        // A group gathers things loosely: "Crystals" may be gems, or blocks made of crystal.
        (LabelKind::ValueGroup, _) => {
            Phrase::of(&label.text).without_weak_words().meaning().filter(|&it| it != Meaning::Main)
        }
        _ => name_of_a_thing(&label.text),
    }
}

fn name_of_a_thing(name: &str) -> Option<Meaning> {
    Phrase::of(name).meaning().filter(|&meaning| meaning != Meaning::Main)
}

fn unprefixed(name: &str) -> &str {
    name.rsplit(':').next().unwrap_or(name)
}

/// Whether a label is the property `key`, whatever its case, punctuation or engine's prefix.
pub fn is_property(label: &Label, key: &str) -> bool {
    let letters =
        |text| str::chars(text).filter(|c| c.is_alphanumeric()).map(|c| c.to_ascii_lowercase());
    label.value.is_some() && letters(unprefixed(&label.text)).eq(letters(key))
}

/// The value of the property `key`.
pub fn find<'a>(labels: &'a [Label], key: &str) -> Option<&'a str> {
    labels.iter().find(|label| is_property(label, key))?.value.as_deref()
}

/// Whether a value says yes or no. Merely being there says yes.
pub fn truth(value: &str) -> Option<bool> {
    match value.to_lowercase().as_str() {
        "" | "true" | "yes" | "on" => Some(true),
        "false" | "no" | "off" | "none" | "null" => Some(false),
        number => number.parse::<f64>().ok().map(|number| number != 0.0),
    }
}

fn property(name: &str, value: &str) -> Option<Meaning> {
    use Meaning::*;
    let words = words(unprefixed(name));
    let (key, truth) = (words.concat(), truth(value));
    let is_in = |word: Option<&String>, keys: &[&str]| word.is_some_and(|it| keys.contains(&&**it));
    if SLOPE_KEYS.iter().any(|(keys, _)| keys.contains(&key.as_str())) {
        return (truth != Some(false)).then_some(Slope);
    } else if key == "springheight" {
        return (truth != Some(false)).then_some(Spring);
    } else if is_in(words.first(), LEADING_KEYS) && truth.is_none() {
        return names_a_level(value).then_some(Goal);
    } else if LEVEL_FILES.iter().any(|ending| value.ends_with(ending)) {
        return Some(Goal);
    }

    let phrase = Phrase::of(unprefixed(name));
    // `wallJump` and `spawnRate` say nothing about what their owner is.
    let own = phrase.meaning().filter(|_| phrase.is_plain);
    let describes = phrase.is_plain && is_in(words.last(), DESCRIBING_KEYS)
        || words.iter().all(|word| is_in(Some(word), DESCRIBING_KEYS));
    let is_about_bodies = key.contains("body") || own == Some(Solid);
    let named = || match value.to_lowercase().as_str() {
        "static" | "fixed" if is_about_bodies => Some(Solid),
        "dynamic" if is_about_bodies => Some(Loose),
        "top" | "up" if is_about_bodies => Some(OneWay),
        _ => name_of_a_thing(value),
    };
    let is_amount = value.parse::<f64>().is_ok() && value != "1";
    match (own, truth) {
        (Some(Solid), None) => named().filter(|&it| it != Ground).or(own),
        (Some(Solid), Some(false)) => Some(Passable),
        (_, Some(false)) => None,
        (Some(Hazard | Ladder | OneWay | Slope | Platform), None) => own,
        (Some(Goal), _) if key.starts_with("next") => own,
        (Some(Actor | Pickup), None) if describes => own,
        (None | Some(Spawn | Note), None) if describes => named(),
        (_, None) | (Some(Note | Open | Main), _) => None,
        // `coins=5` and `end=100` are amounts, and `ladder=1` is a yes.
        // `startFireLevel=2` sets something up, where `damage=2` says that its owner hurts.
        (Some(Hazard), _) if value.parse::<f64>().is_ok() && phrase.has(Main) => None,
        _ if is_amount => own.filter(|it| matches!(it, Solid | Slope | Hazard)),
        (Some(Ground), _) => Some(Solid),
        _ => own,
    }
}

/// Whether a property's value is another level, or the end of the game.
fn names_a_level(value: &str) -> bool {
    let phrase = Phrase::of(value);
    let is_numbered = |word: &String| matches!(word.as_str(), "level" | "lvl" | "map" | "stage");
    phrase.has(Meaning::Main)
        || phrase.has(Meaning::Goal)
        || words(value).iter().any(is_numbered)
        || LEVEL_FILES.iter().any(|ending| value.ends_with(ending))
}

/// Collision stated side by side, as `collideUp` and `collideDown`.
fn sided(labels: &[Label]) -> Option<Clue<'_>> {
    let side = |names: [&str; 2]| {
        labels.iter().filter(|label| label.value.as_deref().and_then(truth) == Some(true)).find(
            |label| {
                matches!(&words(&label.text)[..], [what, side]
                if names.contains(&side.as_str()) && name_of_a_thing(what) == Some(Meaning::Solid))
            },
        )
    };
    let top = side(["up", "top"])?;
    Some((if side(["down", "bottom"]).is_some() { Meaning::Solid } else { Meaning::OneWay }, top))
}

#[cfg(test)]
mod tests {
    use super::{Meaning::*, *};

    #[test]
    fn a_property_counts_by_its_name_and_its_value() {
        for (name, value, meaning) in [
            ("collides", "true", Some(Solid)),
            ("collider", "", Some(Solid)),
            ("Solid", "False", Some(Passable)),
            ("collision", "top", Some(OneWay)),
            ("collisionType", "ladder", Some(Ladder)),
            ("engine:isOneWayPlatform", "true", Some(OneWay)),
            ("isSpike", "false", None),
            ("damage", "2", Some(Hazard)),
            ("type", "level_end", Some(Goal)),
            ("category-name", "ladder", Some(Ladder)),
            ("enemyType", "player", Some(Actor)),
            ("bodyType", "static", Some(Solid)),
            ("bodytype", "dynamic", Some(Loose)),
            ("to", "map2", Some(Goal)),
            ("destination", "End of Game", Some(Goal)),
            ("nextLevel", "2", Some(Goal)),
            ("file", "cave.tmx", Some(Goal)),
            ("startFireLevel", "2", None),
            ("target", "player", None),
            ("wallJump", "true", None),
            ("coins", "5", None),
            ("sound", "coin", None),
        ] {
            assert_eq!(property(name, value), meaning, "{name}={value}");
        }
    }
}
