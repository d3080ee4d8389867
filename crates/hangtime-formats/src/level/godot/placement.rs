//! Where a node is, as it is saved.

use std::f64::consts::FRAC_PI_2;

use hangtime::Vec2;

use super::text::Lookup;
use super::tree::{Node, NodeId, Tree};
use crate::level::geometry::Transform;

/// Classes that have no place on the canvas. Their children are placed from the origin.
#[rustfmt::skip]
const PLACELESS: &[&str] = &[
    "Node", "CanvasLayer", "ParallaxBackground", "Viewport", "SubViewport", "Window", "Timer",
    "Tween", "AnimationPlayer", "AnimationTree", "AudioStreamPlayer", "WorldEnvironment",
    "NavigationAgent2D", "MultiplayerSpawner", "MultiplayerSynchronizer", "ResourcePreloader",
];

/// Angles are saved to six digits, so one this close to a quarter turn, in radians, is one.
const QUARTER_TURN_SLACK: f64 = 6e-6;

/// A node's place within its parent.
#[derive(Clone, Copy)]
pub struct Pose {
    pub position: Vec2,
    pub rotation: f64,
    pub scale: Vec2,
    skew: f64,
}

impl Pose {
    pub fn of(node: &Node) -> Self {
        // A `Control` keeps its place as offsets, which Godot 3 calls margins.
        let edge = |keys: [&str; 2]| keys.into_iter().find_map(|key| node.number(key));
        let corner = || {
            let [left, top] =
                [["offset_left", "margin_left"], ["offset_top", "margin_top"]].map(edge);
            Vec2::new(left.unwrap_or(0.0), top.unwrap_or(0.0))
        };
        Self {
            position: node.vector("position").unwrap_or_else(corner) + node.cell_offset,
            rotation: node.number("rotation").unwrap_or(0.0),
            scale: node.vector("scale").unwrap_or(Vec2::new(1.0, 1.0)),
            skew: node.number("skew").unwrap_or(0.0),
        }
    }

    pub fn transform(self) -> Transform {
        let x = turn(self.rotation).direction(Vec2::new(self.scale.x, 0.0));
        let y = turn(self.rotation + self.skew).direction(Vec2::new(0.0, self.scale.y));
        Transform::new(x, y, self.position)
    }
}

fn turn(radians: f64) -> Transform {
    let quarters = (radians / FRAC_PI_2).round();
    let is_square = (radians - quarters * FRAC_PI_2).abs() < QUARTER_TURN_SLACK;
    Transform::turn(if is_square { quarters * 90.0 } else { radians.to_degrees() })
}

fn is_placeless(node: &Node) -> bool {
    PLACELESS.contains(&&*node.class) || node.class.ends_with("3D")
}

/// The node whose transform this one's is measured in.
pub fn anchor(tree: &Tree, id: NodeId) -> Option<NodeId> {
    let is_free = tree[id].flag("top_level") == Some(true);
    tree[id].parent.filter(|&parent| !is_free && !is_placeless(&tree[parent]))
}

/// The global transform of every node.
pub fn saved(tree: &Tree) -> Vec<Transform> {
    let mut transforms: Vec<Transform> = Vec::with_capacity(tree.nodes.len());
    for id in tree.ids() {
        let own =
            if is_placeless(&tree[id]) { Transform::NONE } else { Pose::of(&tree[id]).transform() };
        transforms.push(anchor(tree, id).map_or(own, |anchor| own.then(transforms[anchor])));
    }
    transforms
}
