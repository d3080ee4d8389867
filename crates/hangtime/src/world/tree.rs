//! A bounding-box tree, for what does not lie on the grid.

use alloc::vec::Vec;

use super::lattice::Bounds;

/// Few enough to scan faster than to split.
const LEAF: usize = 4;

/// An immutable tree in two flat arrays. Node `n` has the children `2n + 1` and `2n + 2`, which
/// share its items half and half, so memory stays in step with the items however large they are.
#[derive(Clone, Debug)]
pub(super) struct Tree<T> {
    items: Vec<(Bounds, T)>,
    nodes: Vec<Bounds>,
}

impl<T> Tree<T> {
    pub(super) fn new(mut items: Vec<(Bounds, T)>) -> Self {
        let mut nodes = Vec::new();
        split(&mut nodes, 0, &mut items);
        Self { items, nodes }
    }

    #[inline]
    pub(super) fn is_empty(&self) -> bool {
        self.items.is_empty()
    }

    pub(super) fn items(&self) -> impl Iterator<Item = &T> {
        self.items.iter().map(|(_, item)| item)
    }

    /// Calls `visit` with each item whose bounds overlap `area`, in no particular order.
    pub(super) fn visit(&self, area: Bounds, visit: &mut dyn FnMut(&T)) {
        self.descend(0, &self.items, area, visit);
    }

    fn descend(&self, node: usize, items: &[(Bounds, T)], area: Bounds, visit: &mut dyn FnMut(&T)) {
        if items.len() <= LEAF {
            let hits = items.iter().filter(|(bounds, _)| bounds.overlaps(area));
            hits.for_each(|(_, item)| visit(item));
        } else if self.nodes[node].overlaps(area) {
            let (first, second) = items.split_at(items.len() / 2);
            self.descend(2 * node + 1, first, area, visit);
            self.descend(2 * node + 2, second, area, visit);
        }
    }
}

fn split<T>(nodes: &mut Vec<Bounds>, node: usize, items: &mut [(Bounds, T)]) {
    if items.len() <= LEAF {
        return;
    }
    let all = items.iter().fold(items[0].0, |all, (bounds, _)| all.union(*bounds));
    if nodes.len() <= node {
        nodes.resize(node + 1, all);
    }
    nodes[node] = all;
    let is_wide = all.right - all.left >= all.bottom - all.top;
    let middle = items.len() / 2;
    items.select_nth_unstable_by_key(middle, |(bounds, _)| {
        if is_wide { bounds.left + bounds.right } else { bounds.top + bounds.bottom }
    });
    let (first, second) = items.split_at_mut(middle);
    split(nodes, 2 * node + 1, first);
    split(nodes, 2 * node + 2, second);
}
