//! Things that a game's code brings to life. None is simulated, but each may take the player
//! further than the level's shapes allow, so the checker is told of them.

use std::{collections::HashMap, sync::LazyLock};

use super::labels::truth;
use super::vocabulary::DESCRIBING_KEYS;
use super::words::{is_unspaced, words};
use crate::level::sketch::{Label, LabelKind};

/// Where a name has words for several, the earliest here wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Device {
    /// It works some other device, as a "door switch" does, and does nothing itself.
    Control,
    /// Collision that the game turns on and off.
    Switched,
    /// Collision that crumbles, breaks or is pushed about.
    Breakable,
    /// A door that bars the way until something opens it.
    Gate,
    Door,
    Portal,
    /// It throws the player.
    Thrower,
    /// The player can hang from it or swim in it.
    Foothold,
    /// The player may bounce off it.
    Creature,
    /// It often stands at the end of a level.
    Landmark,
}

use Device::*;

/// Lower case, without accents, and singular. A phrase is written as one word.
#[rustfmt::skip]
const WORDS: &[(Device, &str)] = &[
    (Control, "button lever switch key keyhole sign text sound スイッチ"),
    (Switched, "switched switchable switchblock switchwall switchplatform toggle toggled \
        toggleable onoff inactive timed blinking phasing オンオフ"),
    (Breakable, "breakable destructible destructable destroyable crumble crumbling crumbly \
        cracked fragile collapsing disappearing vanishing temp temporary crate barrel boulder \
        cassable rompible quebravel zerstorbar 壊れる 崩れる 木箱 可破坏"),
    (Gate, "gate locked lock lockeddoor keydoor keyblock 鍵付き"),
    (Door, "door doorway exitdoor porte puerta porta tur tuer drzwi дверь ドア 扉 门 門"),
    (Portal, "portal teleport teleporter teleportation warp wormhole transition portail \
        teletransporte портал телепорт ワープ ポータル テレポート 传送 포탈"),
    (Thrower, "cannon fan wind updraft geyser booster boost launcher bumper bounce catapult \
        jetpack balloon antigravity gravity ressort resorte mola 大砲 弹簧"),
    (Foothold, "rope vine chain liana swing zipline grapple grappling hook pole water bubble \
        corde cuerda corda seil eau agua wasser веревка вода ロープ 鎖 ツタ 绳"),
    (Creature, "slime bat spider zombie skeleton goblin goomba koopa frog snail crab bee rat \
        snake ghost mushroom chicken turtle worm スライム"),
    (Landmark, "princess castle rocket spaceship destination next checkpoint"),
];

static DEVICES: LazyLock<HashMap<&str, Device>> = LazyLock::new(|| {
    let each =
        |&(device, words): &(_, &'static str)| words.split_whitespace().map(move |it| (it, device));
    WORDS.iter().flat_map(each).collect()
});

/// The device that some labels name, and the label that does.
pub fn of(labels: &[Label]) -> Option<(Device, &Label)> {
    let named = labels.iter().filter_map(|label| Some((of_label(label)?, label)));
    // A door may have a property about its switch, and is still a door.
    let named = named.filter(|&(device, label)| device != Control || label.value.is_none());
    named.min_by_key(|&(device, label)| (label.value.is_some(), device))
}

/// Whether some property speaks of a lock, as on a door that bars the way.
pub fn has_lock(labels: &[Label]) -> bool {
    let is_about_locks = |word: &String| {
        ["lock", "key", "open", "requir", "need"].iter().any(|stem| word.starts_with(stem))
    };
    let mut properties = labels.iter().filter(|label| label.value.is_some());
    properties.any(|label| words(&label.text).iter().any(is_about_locks))
}

/// Whether a name is that of a door or a portal.
pub fn names_way_through(name: &str) -> bool {
    matches!(of_name(name), Some(Gate | Door | Portal))
}

/// Whether a control's name is that of something to press or pull, and not of a key or a sign.
pub fn names_switch(name: &str) -> bool {
    words(name)
        .iter()
        .any(|word| ["button", "lever", "switch", "スイッチ"].iter().any(|it| word.contains(it)))
}

fn of_label(label: &Label) -> Option<Device> {
    match (label.kind, label.value.as_deref()) {
        (LabelKind::Number | LabelKind::Character | LabelKind::Tileset, _) => None,
        (_, None) => of_name(&label.text),
        (_, Some(value)) if DESCRIBING_KEYS.contains(&&*label.text.to_lowercase()) => {
            of_name(value)
        }
        // `breakable=true` says what its owner is, and `gravity=300` does not.
        (_, Some(value)) if truth(value) == Some(true) && value.parse::<f64>().is_err() => {
            of_name(&label.text).filter(|&device| device != Landmark)
        }
        _ => None,
    }
}

fn of_name(name: &str) -> Option<Device> {
    let mut words = words(name);
    words.retain(|word| !word.starts_with(char::is_numeric));
    // `red_active` and `block_off` are one state of something that has two.
    if matches!(&words[..], [_, .., last] if matches!(last.as_str(), "active" | "on" | "off")) {
        return Some(Switched);
    }
    let phrase = words.windows(2).filter_map(|pair| of_word(&pair.concat())).min();
    phrase.or_else(|| words.iter().filter_map(|word| of_word(word)).min())
}

fn of_word(word: &str) -> Option<Device> {
    if word.chars().all(is_unspaced) {
        return DEVICES.iter().filter(|(it, _)| word.contains(*it)).map(|(_, &it)| it).min();
    }
    let forms = [Some(word), word.strip_suffix('s'), word.strip_suffix("es")];
    let listed = forms.into_iter().flatten().find_map(|form| DEVICES.get(form).copied());
    // Two words run together, as in "finaldoor". "Outdoor" is not two.
    let is_compound =
        |end: &&str| word.strip_suffix(end).is_some_and(|it| it.len() > 2 && it != "out");
    listed.or_else(|| {
        ["door", "portal", "rope"].into_iter().find(is_compound).map(|end| DEVICES[end])
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_device_is_known_by_a_whole_word_of_its_name() {
        for (device, names) in [
            (Some(Door), "Door, doors, big_door_2, finaldoor, Tür, 赤い扉"),
            (Some(Gate), "Locked Door, KeyDoor, iron gate"),
            (Some(Portal), "BluePortal, teleporter1, ワープ地点"),
            (Some(Switched), "red_active, Block Off, SwitchBlock, toggle walls"),
            (Some(Control), "DoorSwitch, portal key"),
            (None, "outdoor, Active, battle, fancy, window"),
        ] {
            for name in names.split(", ") {
                assert_eq!(of_name(name), device, "{name}");
            }
        }
    }
}
