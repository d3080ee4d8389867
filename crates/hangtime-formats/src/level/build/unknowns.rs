//! Gathers where each thing in doubt lies, for the checker.

use std::collections::BTreeMap;

use hangtime::{Influence, Rect, Unknown, Vec2};

use crate::level::geometry::{Frame, rect_at, union};

/// Past this many boxes for one name, the box around them all stands for the rest.
const MAX_AREAS: usize = 100_000;

pub struct Unknowns {
    frame: Frame,
    areas: BTreeMap<String, Vec<(Influence, Vec<Rect>)>>,
    /// Which cells a solid that is in no doubt fills. Empty where no solid is in doubt.
    filled: Vec<bool>,
}

impl Unknowns {
    pub fn new(frame: Frame, has_doubted_solids: bool) -> Self {
        let cells = if has_doubted_solids { frame.columns * frame.rows } else { 0 };
        Self { frame, areas: BTreeMap::new(), filled: vec![false; cells] }
    }

    pub fn add(&mut self, name: &str, influence: Influence, area: Rect) {
        let known = self.areas.entry(name.to_owned()).or_default();
        match known.iter_mut().find(|(other, _)| *other == influence) {
            Some((_, areas)) if areas.last() == Some(&area) => {}
            Some((_, areas)) if areas.len() < MAX_AREAS => areas.push(area),
            Some((_, areas)) => areas[MAX_AREAS - 1] = union(areas[MAX_AREAS - 1], area),
            None => known.push((influence, vec![area])),
        }
    }

    pub fn has(&self, name: &str) -> bool {
        self.areas.contains_key(name)
    }

    /// Notes a cell that stays solid whatever becomes of the things in doubt.
    pub fn fill(&mut self, cell: usize) {
        if let Some(is_filled) = self.filled.get_mut(cell) {
            *is_filled = true;
        }
    }

    pub fn finish(self) -> Vec<Unknown> {
        let Self { frame, areas, filled } = self;
        let is_filled = |area: &Rect| {
            let cell = frame.index(area.centre()).filter(|&cell| filled.get(cell) == Some(&true));
            cell.is_some_and(|cell| *area == cell_area(frame, cell))
        };
        let mut unknowns = Vec::new();
        for (name, influences) in areas {
            for (influence, mut areas) in influences {
                areas.retain(|area| !is_filled(area));
                if !areas.is_empty() {
                    unknowns.push(Unknown::new(name.clone(), influence, areas));
                }
            }
        }
        unknowns
    }
}

fn cell_area(frame: Frame, cell: usize) -> Rect {
    let (column, row) = ((cell % frame.columns) as f64, (cell / frame.columns) as f64);
    let size = frame.tile_size;
    rect_at(frame.origin + Vec2::new(column * size.x, row * size.y), size)
}
