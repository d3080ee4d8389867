//! What the place of the start says about a layer: the ground is under it, and not around it.

use hangtime::{Rect, Vec2};

use crate::level::sketch::{Cells, Content, Run};

/// How a layer's cells lie around the start, from the least like ground to the most.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum StartFit {
    /// Cells cover the start too deeply for that to be careless placing.
    Buried,
    Unknown,
    /// There is a cell somewhere below the start.
    Carried,
}

impl StartFit {
    pub fn of(feet: Vec2, cells: &Cells) -> Self {
        let above = |rows: f64| feet.y - rows * cells.cell_size.y;
        let (mut covered, mut is_carried) = ([false; 2], false);
        for (_, area) in column_at(feet.x, cells) {
            for (covered, y) in covered.iter_mut().zip([above(0.5), above(1.5)]) {
                *covered |= (area.top..area.bottom).contains(&y);
            }
            is_carried |= area.top > above(0.5);
        }
        match covered {
            [true, true] => Self::Buried,
            _ if is_carried => Self::Carried,
            _ => Self::Unknown,
        }
    }
}

/// The height of the first floor under the start, among the things of a layer that are `solid`.
pub fn floor_under(feet: Vec2, content: &Content, solid: &[bool]) -> Option<f64> {
    let areas: Vec<Rect> = match content {
        Content::Cells(cells) if solid.contains(&true) => {
            column_at(feet.x, cells).filter(|(run, _)| solid[run.kind]).map(|it| it.1).collect()
        }
        Content::Cells(_) => Vec::new(),
        Content::Objects(objects) => {
            let areas =
                objects.iter().zip(solid).filter(|it| *it.1).map(|it| it.0.outline.bounds());
            areas.filter(|area| (area.left..=area.right).contains(&feet.x)).collect()
        }
    };
    areas.iter().filter(|area| area.bottom >= feet.y).map(|area| area.top).reduce(f64::min)
}

/// The id of the likeliest sky in a layer with no empty cell: the tile at the start, or else
/// one that fills most of it and lies higher on the whole than the others.
pub fn sky(feet: Option<Vec2>, cells: &Cells) -> Option<u32> {
    let count = cells.count();
    let at_start = |feet: Vec2| {
        let y = feet.y - cells.cell_size.y / 2.0;
        let (run, _) = column_at(feet.x, cells).find(|(_, it)| (it.top..it.bottom).contains(&y))?;
        Some(run.kind)
    };
    let commonest = || {
        let kind = cells.kinds.iter().position(|kind| 2 * kind.count > count)?;
        let middle = cells.bounds()?.centre().y - cells.cell_size.y / 2.0;
        let runs = cells.runs().filter(|run| run.kind == kind);
        let depth: f64 = runs.map(|run| (run.corner.y - middle) * run.length as f64).sum();
        (depth < 0.0).then_some(kind)
    };
    let kind = &cells.kinds[feet.and_then(at_start).or_else(commonest)?];
    (kind.count < count && kind.tile.shapes.is_empty()).then_some(kind.id)
}

fn column_at(x: f64, cells: &Cells) -> impl Iterator<Item = (Run, Rect)> {
    let runs = cells.runs().map(|run| (run, cells.area_of(&run)));
    runs.filter(move |(_, area)| (area.left..area.right).contains(&x))
}
