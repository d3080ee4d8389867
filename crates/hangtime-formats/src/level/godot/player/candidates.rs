//! Weighs the evidence that a body is the player's.

use crate::level::godot::labels;
use crate::level::godot::project::Project;
use crate::level::godot::text::Lookup;
use crate::level::godot::tree::{Kind, NodeId, ROOT, Tree};
use crate::level::rules::{Meaning, same};
use crate::level::scene::names::first_meaning;

/// A root with more children than this is a level, and not the player's own scene.
const MAX_PARTS: usize = 16;

/// The points in a body's favour, the weightiest first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Claim {
    is_named: bool,
    /// Its scripts read input, and move it.
    is_steered: bool,
    is_character: bool,
    has_camera: bool,
}

impl Claim {
    /// The claim without what differs from one scene of the same player to the next.
    pub fn rank(self) -> Self {
        Self { has_camera: false, ..self }
    }
}

pub struct Candidate {
    pub body: NodeId,
    pub claim: Claim,
}

/// The likeliest player in a tree, or the first of several. With `wanted`, only a body of that
/// name, path or scene counts.
pub fn best(tree: &Tree, wanted: Option<&str>, project: &mut Project) -> Option<Candidate> {
    let may_be = |&id: &NodeId| {
        matches!(tree[id].kind(), Kind::CharacterBody | Kind::RigidBody | Kind::Area)
            && tree.shapes(id).next().is_some()
    };
    let candidates =
        tree.ids().rev().filter(may_be).filter_map(|body| {
            Some(Candidate { body, claim: claim(tree, body, wanted, project)? })
        });
    candidates.max_by_key(|candidate| candidate.claim)
}

fn claim(tree: &Tree, body: NodeId, wanted: Option<&str>, project: &mut Project) -> Option<Claim> {
    let has_ground =
        |id: NodeId| tree[id].children.iter().any(|&it| tree[it].kind() == Kind::StaticBody);
    // The body may lie just inside the player's scene, and not be its root.
    let is_wrapper = |&id: &NodeId| {
        !tree[id].scenes.is_empty()
            && !tree[id].holds_tiles
            && !tree[id].is_collision_object()
            && (id != ROOT || tree[id].children.len() <= MAX_PARTS && !has_ground(id))
    };
    let wrapper = tree[body].parent.filter(is_wrapper).filter(|_| tree[body].scenes.is_empty());
    let parts = || [body].into_iter().chain(wrapper);
    let labels: Vec<_> = parts().flat_map(|id| labels::own(tree, id)).collect();
    let is_named = match wanted {
        Some(wanted) => {
            let is_its_scene =
                |id: NodeId| tree[id].scenes.iter().any(|it| is_same_file(it, wanted));
            let is_its_name = labels.iter().any(|label| same(&label.text, wanted));
            let is_wanted =
                is_its_name || parts().any(|id| is_its_scene(id) || tree.path(id) == wanted);
            is_wanted.then_some(true)?
        }
        None => match first_meaning(&labels, &[Meaning::Player, Meaning::Actor]) {
            Some(Meaning::Actor) => return None,
            meaning => meaning.is_some(),
        },
    };
    let kind = tree[body].kind();
    if kind == Kind::Area && !is_named {
        return None;
    }
    let (mut reads_input, mut walks, mut has_camera) = (false, kind != Kind::CharacterBody, false);
    for id in tree.subtree(body).chain(wrapper) {
        has_camera |= &*tree[id].class == "Camera2D";
        if let Some(script) = project.script(tree[id].get("script")) {
            (reads_input, walks) = (reads_input || script.reads_input, walks || script.walks);
        }
    }
    let claim = Claim {
        is_named,
        is_steered: reads_input && walks,
        is_character: kind == Kind::CharacterBody,
        has_camera,
    };
    let is_enough = match kind {
        _ if wanted.is_some() => true,
        Kind::CharacterBody => is_named || claim.is_steered || has_camera,
        Kind::RigidBody => is_named || claim.is_steered && has_camera,
        _ => claim.is_steered,
    };
    is_enough.then_some(claim)
}

/// Whether a path as the user typed it, from any folder, may be this `res://` path.
fn is_same_file(path: &str, typed: &str) -> bool {
    let typed = typed.replace('\\', "/");
    let [own, typed] = [path, &typed].map(|it| it.trim_start_matches("res://").rsplit('/'));
    own.zip(typed.filter(|part| !matches!(*part, "." | "..")))
        .map(|(a, b)| a == b)
        .reduce(|a, b| a && b)
        == Some(true)
}
