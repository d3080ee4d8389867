//! Which of a game's input actions stands for each of our buttons.

use std::str::FromStr;

use hangtime::Input;
use hangtime_messages::{Message, msg};

/// For each button, words that its action's name may hold, the likeliest first.
const WORDS: [(Input, &[&str]); 6] = [
    (Input::LEFT, &["left", "左"]),
    (Input::RIGHT, &["right", "右"]),
    (Input::JUMP, &["jump", "ジャンプ", "accept", "select", "space", "up"]),
    (Input::UP, &["up", "climb", "上"]),
    (Input::DOWN, &["down", "crouch", "下"]),
    (Input::DASH, &["dash", "ダッシュ"]),
];

/// The actions that every Godot project has, and that a game may move its player by.
const BUILT_IN: [&str; 6] = ["ui_left", "ui_right", "ui_up", "ui_down", "ui_accept", "ui_select"];

/// The user's word for which action a button is, as `jump=leap`.
#[derive(Clone, Debug)]
pub struct NamedAction {
    pub(super) button: Input,
    pub(super) action: String,
}

impl FromStr for NamedAction {
    type Err = Message;

    fn from_str(text: &str) -> Result<Self, Message> {
        let named = text.split_once('=').and_then(|(name, action)| {
            let &(_, button) = Input::BUTTONS.iter().find(|it| it.0 == name.trim())?;
            Some(Self { button, action: action.trim().to_owned() })
        });
        let buttons: Vec<_> = Input::BUTTONS.iter().map(|&(name, _)| name).collect();
        named.ok_or_else(|| msg!("game-bad-action", buttons))
    }
}

/// The actions whose names suit a button: the project's own before the engine's, and short names
/// before long ones, which are often a second player's.
pub fn candidates(button: Input, actions: &[String]) -> Vec<&str> {
    let words = WORDS.iter().find(|it| it.0 == button).map_or(&[][..], |it| it.1);
    let usable = actions.iter().filter(|name| is_own(name) || BUILT_IN.contains(&name.as_str()));
    let ranked = usable.filter_map(|name| {
        let word = words.iter().position(|word| has_word(name, word))?;
        Some(((word, !is_own(name), name.len()), name.as_str()))
    });
    let mut ranked: Vec<_> = ranked.collect();
    ranked.sort_unstable();
    ranked.into_iter().map(|(_, name)| name).collect()
}

/// Whether the project declares an action, and not the engine.
pub fn is_own(action: &str) -> bool {
    !action.starts_with("ui_") || action.contains("jump") || action.contains("dash")
}

/// A word as short as `up` must stand alone, or `pickup` and `upgrade` would have it.
fn has_word(name: &str, word: &str) -> bool {
    let name = name.to_lowercase();
    if word == "up" {
        name.split(['_', '-', ' ']).any(|part| part == word)
    } else {
        name.contains(word)
    }
}

#[test]
fn a_first_players_own_actions_come_before_the_engines() {
    let actions =
        ["ui_accept", "ui_page_up", "pickup", "jump_p2", "Jump", "move_up"].map(String::from);
    assert_eq!(candidates(Input::JUMP, &actions), ["Jump", "jump_p2", "ui_accept", "move_up"]);
}
