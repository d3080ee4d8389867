//! Finds the tracks of a tree's `AnimationPlayer`s that move nodes or switch their collision.

use std::{collections::HashMap, rc::Rc};

use super::track::{Channel, Track};
use crate::level::error::Result;
use crate::level::godot::project::Project;
use crate::level::godot::script::{Effect, Effects};
use crate::level::godot::text::{Lookup, Resource, Value};
use crate::level::godot::tree::{Node, NodeId, ROOT, Tree};
use crate::level::limits::Budget;

/// Properties that turn collision on or off.
const SWITCHES: &[&str] = &[
    "disabled",
    "enabled",
    "collision_enabled",
    "collision_layer",
    "one_way_collision",
    "monitoring",
];

/// Properties that move a node or reshape it, in a way that is not simulated.
const OTHER_MOVES: &[&str] = &["global_", "transform", "scale:", "skew", "shape", "polygon"];

/// A track, and how it is played.
pub struct Driver {
    pub node: NodeId,
    pub track: Track,
    /// The same for the tracks of one animation in one player.
    pub animation: usize,
    /// Its player's speed, if it plays from the start and no script interferes.
    pub speed: Option<f64>,
}

/// The drivers of each node. What cannot be a driver joins `effects`.
pub fn drivers(
    tree: &Tree,
    effects: &mut Effects,
    project: &mut Project,
    work: &mut Budget,
) -> Result<HashMap<NodeId, Vec<Driver>>> {
    let (mut drivers, mut count) = (HashMap::<NodeId, Vec<Driver>>::new(), 0);
    for id in tree.ids().filter(|&id| &*tree[id].class == "AnimationPlayer") {
        let player = &tree[id];
        let Some(root) = tree.find(id, player.text("root_node").unwrap_or("..")) else { continue };
        let (animations, unavailable) = project.apart(|project| animations(player, project));
        // An animation that cannot be read may move the thing that holds it.
        if !unavailable.is_empty() && root != ROOT && !tree[root].holds_tiles {
            effects.add(root, Effect::Moves);
        }
        let is_left_alone = !effects.has(id, Effect::Plays) && player.flag("active") != Some(false);
        let speed = player.number("speed_scale").or(player.number("playback_speed")).unwrap_or(1.0);
        for (name, animation) in animations? {
            work.spend(1)?;
            let plays = is_left_alone && player.text("autoplay") == Some(&name) && speed > 0.0;
            count += 1;
            for prefix in (0..).map(|index| format!("tracks/{index}/")) {
                let Some(path) = animation.text(&format!("{prefix}path")) else { break };
                work.spend(1)?;
                let (path, property) = path.split_once(':').unwrap_or((path, ""));
                let is_on = animation.flag(&format!("{prefix}enabled")) != Some(false);
                let Some(node) = tree.find(root, path).filter(|_| is_on && name != "RESET") else {
                    continue;
                };
                let is_of_values = animation.text(&format!("{prefix}type")) == Some("value");
                match Channel::of(property) {
                    Some(channel) if is_of_values => {
                        let Some(track) = Track::read(&animation, &prefix, channel) else {
                            continue;
                        };
                        work.spend(track.key_count())?;
                        let driver =
                            Driver { node, track, animation: count, speed: plays.then_some(speed) };
                        drivers.entry(node).or_default().push(driver);
                    }
                    Some(_) => effects.add(node, Effect::Moves),
                    None if SWITCHES.contains(&property) => effects.add(node, Effect::Switches),
                    None if OTHER_MOVES.iter().any(|it| property.starts_with(it)) => {
                        effects.add(node, Effect::Moves)
                    }
                    None => {}
                }
            }
        }
    }
    Ok(drivers)
}

/// A player's animations, by the names that `autoplay` uses.
fn animations(player: &Node, project: &mut Project) -> Result<Vec<(String, Rc<Resource>)>> {
    let mut animations = Vec::new();
    // Godot 3 has no libraries. Godot 4 first kept them in one dictionary, and later one a line.
    for (name, value) in player.under("anims/") {
        animations.extend(project.resource(Some(value))?.map(|it| (name.to_owned(), it)));
    }
    let in_dictionary = player.get("libraries").into_iter().flat_map(Value::entries);
    for (library_name, value) in player.under("libraries/").chain(in_dictionary) {
        let Some(library) = project.resource(Some(value))? else { continue };
        for (name, value) in library.get("_data").into_iter().flat_map(Value::entries) {
            let name = if library_name.is_empty() {
                name.into()
            } else {
                format!("{library_name}/{name}")
            };
            animations.extend(project.resource(Some(value))?.map(|it| (name, it)));
        }
    }
    // An override comes before what it replaces, and the sort keeps that order.
    animations.sort_by(|a, b| a.0.cmp(&b.0));
    animations.dedup_by(|later, earlier| later.0 == earlier.0);
    Ok(animations)
}
