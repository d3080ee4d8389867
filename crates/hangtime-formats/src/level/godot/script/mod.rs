//! What a script may do to which nodes.
//!
//! Scripts are never run or trusted for numbers. They are scanned a line at a time for the
//! engine's own property and method names, only to learn which parts of a scene are in doubt and
//! what an unnamed trigger is for.

mod effects;
mod tokens;

use std::collections::{BTreeSet, HashMap};
use std::rc::Rc;

pub use effects::Effects;
use tokens::{Token, assigns, fold, split_arguments, tokens};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Effect {
    Removes,
    /// Turns its collision on or off.
    Switches,
    /// Moves, turns or resizes it.
    Moves,
    /// Sets the cells of a tile layer.
    Repaints,
    /// Starts, stops or hurries an animation.
    Plays,
    /// Sets a body's velocity.
    Pushes,
    Hurts,
}

/// Properties that have an effect when they are set, in [folded](fold) form.
#[rustfmt::skip]
const PROPERTIES: &[(Effect, &str)] = &[
    (Effect::Moves, "position globalposition rotation rotationdegrees globalrotation \
        globalrotationdegrees scale globalscale transform globaltransform progress progressratio \
        offset unitoffset shape polygon freeze freezeenabled"),
    (Effect::Repaints, "cell cellv cellsterrainconnect cellsterrainpath pattern tilemapdata"),
    (Effect::Switches, "disabled enabled collisionenabled collisionlayer collisionlayervalue \
        collisionlayerbit onewaycollision processmode monitoring layerenabled"),
    (Effect::Plays, "speedscale playbackspeed currentanimation active"),
    (Effect::Pushes, "velocity linearvelocity motion"),
];

#[rustfmt::skip]
const METHODS: &[(Effect, &str)] = &[
    (Effect::Moves, "translate globaltranslate rotate lookat movelocalx movelocaly moveandslide \
        moveandslidewithsnap moveandcollide reparent"),
    (Effect::Removes, "queuefree free erasecell clear clearlayer"),
    (Effect::Plays, "play playbackwards pause stop seek advance"),
    (Effect::Pushes, "applyimpulse applycentralimpulse applyforce jump bounce launch spring boost"),
    (Effect::Hurts, "hit respawn"),
];

/// The node that a line acts on.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Subject {
    /// The variable that the path starts from, if not from the script's own node. The scene may
    /// give it a value.
    pub variable: Option<String>,
    /// A node path. Empty for the starting node itself.
    pub path: String,
}

pub struct Script {
    pub effects: BTreeSet<(Subject, Effect)>,
    /// Whether its text was read, and is the whole of it: it extends no other script.
    pub is_complete: bool,
    pub reads_input: bool,
    /// Whether it moves its body as a character does.
    pub walks: bool,
    pub changes_scene: bool,
    pub reloads_scene: bool,
    pub instantiates: bool,
    /// Whether it changes how the player moves, as a power-up does.
    pub grants_moves: bool,
    /// The scenes whose paths it holds.
    pub scenes: BTreeSet<Rc<str>>,
}

impl Script {
    pub const UNREADABLE: Self = Self {
        effects: BTreeSet::new(),
        is_complete: false,
        reads_input: false,
        walks: false,
        changes_scene: false,
        reloads_scene: false,
        instantiates: false,
        grants_moves: false,
        scenes: BTreeSet::new(),
    };

    pub fn scan(source: &str) -> Self {
        let lines = || source.lines().map(tokens);
        let mut aliases = Aliases::new();
        for line in lines() {
            aliases.extend(alias(&line, &aliases));
        }
        let mut script = Self { is_complete: true, ..Self::UNREADABLE };
        for line in lines() {
            for (index, token) in line.iter().enumerate() {
                script.note(token, &line[index + 1..]);
                script.grants_moves |= grants_moves(&line[index..]);
                let continues = match &line[..index] {
                    [.., Token::Mark('.')] => true,
                    [.., Token::Word(keyword)] => matches!(&**keyword, "var" | "func"),
                    _ => false,
                };
                if !continues && let Some((subject, Some(effect))) = chain(&line[index..], &aliases)
                {
                    script.effects.insert((subject, effect));
                }
                script.effects.extend(tween(&line[index..], &aliases));
            }
        }
        script
    }

    fn note(&mut self, token: &Token, after: &[Token]) {
        let scene = token.text().filter(|it| it.starts_with("res://") && it.ends_with(".tscn"));
        self.scenes.extend(scene.map(Rc::from));
        match (token.word().unwrap_or_default(), after) {
            ("instantiate" | "instance", _) => self.instantiates = true,
            ("input", [Token::Mark('.'), ..]) => self.reads_input = true,
            ("reloadcurrentscene", _) => self.reloads_scene = true,
            ("extends", [base, ..]) => self.is_complete &= base.word().is_some_and(is_engine_class),
            (word, _) if word.starts_with("moveandslide") => self.walks = true,
            (word, _) if word.starts_with("changescene") => self.changes_scene = true,
            _ => {}
        }
    }

    /// Whether it does this to a body that it is handed, as a trigger's script is.
    pub fn affects_visitor(&self, effect: Effect) -> bool {
        let is_of_visitor =
            |it: &Subject| it.path.is_empty() && it.variable.as_deref().is_some_and(is_visitor);
        self.effects.iter().any(|(subject, found)| *found == effect && is_of_visitor(subject))
    }
}

fn is_visitor(name: &str) -> bool {
    name.contains("body") || name.contains("player")
}

/// `player.max_jumps = 2`, `body.unlock_dash()` or `Game.has_double_jump = true`.
fn grants_moves(tokens: &[Token]) -> bool {
    let [
        Token::Word(owner) | Token::Node(owner),
        Token::Mark('.'),
        Token::Word(member),
        after @ ..,
    ] = tokens
    else {
        return false;
    };
    let has = |parts: &str| parts.split(' ').any(|part| member.contains(part));
    let is_players = is_visitor(&fold(owner)) && !owner.to_lowercase().contains("anim");
    let is_granting = has("unlock enable grant give upgrade") || member.starts_with("has");
    match after {
        // This stops the player, or resets a counter.
        [Token::Mark('='), Token::Word(value), ..] if matches!(&**value, "0" | "false") => false,
        [Token::Mark('('), ..] => {
            is_granting && !member.starts_with("has") && has("jump dash ability")
        }
        // A flag such as `is_jumping` is a state, and not a move.
        _ if !assigns(after) || member.starts_with("is") && !is_granting => false,
        _ if is_players => has("jump dash gravity speed") && !has("scale"),
        _ => has("doublejump walljump") || is_granting && has("jump dash"),
    }
}

fn is_engine_class(word: &str) -> bool {
    word.ends_with("2d") || word.starts_with("tilemap") || word == "node"
}

/// Variables that hold a node, as in `@onready var door = $Door`.
type Aliases = HashMap<String, Subject>;

fn alias(line: &[Token], aliases: &Aliases) -> Option<(String, Subject)> {
    let divider = line.iter().position(|it| *it == Token::Mark('=') || it.word() == Some("in"))?;
    let keyword = line[..divider].iter().position(|it| matches!(it.word(), Some("var" | "for")));
    let name = line.get(keyword.map(|index| index + 1).or(divider.checked_sub(1))?)?.word()?;
    let (subject, _) = chain(&line[divider + 1..], aliases)?;
    // A path that grows with every line names no node.
    (!subject.path.is_empty() && subject.path.len() < 1000).then(|| (name.into(), subject))
}

/// `tween_property(node, "position", ...)`, which names what it changes in its arguments.
fn tween(tokens: &[Token], aliases: &Aliases) -> Option<(Subject, Effect)> {
    let [Token::Word(method), Token::Mark('('), arguments @ ..] = tokens else { return None };
    matches!(&**method, "tweenproperty" | "interpolateproperty").then_some(())?;
    Some((chain(arguments, aliases)?.0, named_effect(arguments)?))
}

/// Follows `a.b().c` to the node that it leads to, and to what it does there.
fn chain(mut tokens: &[Token], aliases: &Aliases) -> Option<(Subject, Option<Effect>)> {
    let (mut subject, mut is_first) = (Subject::default(), true);
    loop {
        let (token, after) = tokens.split_first()?;
        let (arguments, rest) = split_arguments(after);
        match token {
            Token::Node(path) => subject.descend(path),
            Token::Word(word) => match (effect_of(word, arguments, after), &**word) {
                (Some(effect), _) => return Some((subject, Some(effect))),
                (_, "self" | "this" | "shape" | "getchild" | "getchildren") => {}
                (_, "getparent" | "owner") => subject.descend(".."),
                (_, "getnode" | "getnodeornull") => match arguments {
                    [_, Token::Word(variable), ..] => subject.variable = Some(variable.clone()),
                    _ => subject.descend(arguments.iter().find_map(Token::text)?),
                },
                _ if is_first => {
                    let variable = Subject { variable: Some(word.clone()), path: String::new() };
                    subject = aliases.get(word).cloned().unwrap_or(variable);
                }
                _ => return None,
            },
            _ => return None,
        }
        match rest {
            [Token::Mark('.'), rest @ ..] => (tokens, is_first) = (rest, false),
            _ => return Some((subject, None)),
        }
    }
}

impl Subject {
    fn descend(&mut self, path: &str) {
        if !self.path.is_empty() {
            self.path.push('/');
        }
        self.path.push_str(path);
    }
}

fn effect_of(word: &str, arguments: &[Token], after: &[Token]) -> Option<Effect> {
    match after {
        [Token::Mark('.'), Token::Word(member), ..]
            if word == "shape" && member.starts_with("set") =>
        {
            Some(Effect::Moves)
        }
        _ if assigns(after) => listed(PROPERTIES, word),
        _ if arguments.is_empty() => None,
        _ if matches!(word, "set" | "setdeferred" | "call" | "calldeferred") => {
            named_effect(arguments)
        }
        _ => method_effect(word),
    }
}

/// The effect of a property or a method that is named in a string, as in `"position:x"`.
fn named_effect(arguments: &[Token]) -> Option<Effect> {
    let mut names = arguments.iter().filter_map(Token::text);
    names.find_map(|text| {
        let name = fold(text.split(':').next()?);
        listed(PROPERTIES, &name).or_else(|| method_effect(&name))
    })
}

fn method_effect(name: &str) -> Option<Effect> {
    let hurts = ["damage", "hurt", "kill", "death"].iter().any(|it| name.contains(it))
        || name.ends_with("die");
    listed(METHODS, name)
        .or(hurts.then_some(Effect::Hurts))
        .or_else(|| listed(PROPERTIES, name.strip_prefix("set")?))
}

fn listed(table: &[(Effect, &str)], name: &str) -> Option<Effect> {
    table.iter().find(|(_, names)| names.split(' ').any(|it| it == name)).map(|(effect, _)| *effect)
}

#[cfg(test)]
mod tests {
    use super::{Effect::*, *};

    fn effects(source: &str) -> Vec<(String, Effect)> {
        let name = |it: Subject| {
            it.variable.map_or(it.path.clone(), |name| format!("<{name}>{}", it.path))
        };
        Script::scan(source).effects.into_iter().map(|(subject, it)| (name(subject), it)).collect()
    }

    #[test]
    fn a_line_is_traced_to_the_node_that_it_changes() {
        for (source, node, effect) in [
            ("\tposition.x += speed * delta", "", Moves),
            ("if open: $Door/Shape.set_deferred(\"disabled\", true)", "Door/Shape", Switches),
            (
                "@onready var lift: Node2D = $\"../Lift\"\nlift.global_position = p",
                "../Lift",
                Moves,
            ),
            ("create_tween().tween_property(%Raft, \"position:y\", 3, 1)", "%Raft", Moves),
            ("for step in $Steps.get_children():\n\tstep.queue_free()", "Steps", Removes),
            ("GetNode<Node2D>(\"Gate\").QueueFree();", "Gate", Removes),
            ("get_parent().progress += 2", "..", Moves),
            ("var s = $Shape\ns.shape.set_size(v)", "Shape", Moves),
            ("$Shape.shape.size.x = 9", "Shape", Moves),
            ("body.get_node(\"Shape\").queue_free()", "<body>Shape", Removes),
            ("body.velocity.y = -500", "<body>", Pushes),
        ] {
            assert_eq!(effects(source), [(node.to_owned(), effect)], "{source}");
        }
    }

    #[test]
    fn a_change_to_the_players_moves_is_told_from_its_state_and_from_an_enemys_moves() {
        for (source, grants) in [
            ("player.max_jumps = 2", true),
            ("%Player.jump_velocity *= 1.5", true),
            ("body.unlock_dash()", true),
            ("Game.has_double_jump = true", true),
            ("if player.max_jumps == 2 and body.has_dash(): pass", false),
            ("body.is_jumping = true", false),
            ("player.speed = 0", false),
            ("animation_player.playback_speed = 2", false),
            ("boss.dash_speed = 300", false),
            ("can_double_jump = true", false),
        ] {
            assert_eq!(Script::scan(source).grants_moves, grants, "{source}");
        }
    }

    #[test]
    fn reading_a_property_or_writing_about_it_changes_nothing() {
        for source in [
            "var home = $Ground.position",
            "if position.x == 3 or position.y >= 2: pass",
            "# position = home",
            "print(\"queue_free()\")",
            "var position = 3",
            "func rotate(by):",
            "$Label.text.position = 3",
        ] {
            assert_eq!(effects(source), [], "{source}");
        }
    }
}
