//! The names and properties on a node, which say what it is and which settings can name.

use super::text::{Lookup, Value};
use super::tree::{NodeId, Tree};
use crate::level::keys;
use crate::level::loader::stem;
use crate::level::sketch::{Label, LabelKind};

/// More groups or metadata than this on one node are passed over.
const MAX_OF_A_KIND: usize = 32;

/// A node's own labels, with the best evidence first: its scene's file, its script's, its groups
/// and its name. Its metadata are its properties, and so are its script's variables for keys and
/// exits.
pub fn own(tree: &Tree, id: NodeId) -> Vec<Label> {
    let node = &tree[id];
    let scenes = node.scenes.iter().map(|path| Label::new(LabelKind::Scene, stem(path)));
    let script = match node.get("script") {
        Some(Value::External(link)) => Label::new(LabelKind::Script, stem(&link.path)),
        _ => None,
    };
    let groups = node.groups().take(MAX_OF_A_KIND).map(|it| Label::new(LabelKind::Group, it));
    let name = Label::new(LabelKind::Name, &node.name);
    let metadata =
        node.under("metadata/").chain(node.get("__meta__").into_iter().flat_map(Value::entries));
    // The editor's own metadata begin with an underscore.
    let metadata = metadata.take(MAX_OF_A_KIND).filter(|(key, _)| !key.starts_with('_'));
    let exported = keys::PROPERTIES.into_iter().filter_map(|key| Some((key, node.get(key)?)));
    let properties =
        metadata.chain(exported).map(|(key, value)| Label::property(key, &value.as_setting()?));
    scenes.chain([script]).chain(groups).chain([name]).chain(properties).flatten().collect()
}

/// A node's own labels, then those of its [holders](Tree::holders).
pub fn with_holders(tree: &Tree, id: NodeId) -> Vec<Label> {
    let (mut labels, mut default_names) = (Vec::new(), Vec::new());
    for part in [id].into_iter().chain(tree.holders(id)) {
        // Reports take the first name, and `Coin3` says more than the `Area2D` inside it.
        let is_unnamed = tree[part].name.starts_with(&*tree[part].class);
        for label in own(tree, part) {
            let is_default = is_unnamed && label.kind == LabelKind::Name;
            if is_default { &mut default_names } else { &mut labels }.push(label);
        }
    }
    labels.append(&mut default_names);
    labels
}
