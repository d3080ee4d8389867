//! Compares a composite's saved outline with its members, which may have been edited since.
//!
//! Both are drawn on a grid of probes, each half a cell wide, so that any tile holds one whole. They
//! disagree at a probe whose middle is inside one and which the other does not even touch. That
//! finds a single tile, and passes over the small differences between two tracings.

use hangtime::{Rect, Vec2};

use super::{Collision, boxes};
use crate::level::error::Result;
use crate::level::geometry::{Frame, rect_at, times, union};
use crate::level::unity::limits::Budget;

/// Larger composites are not compared.
const MAX_PROBES: usize = 2_000_000;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Cover {
    Clear,
    Touched,
    Inside,
}

/// The places where the two disagree.
pub fn differences(
    saved: &Collision,
    rebuilt: &Collision,
    cell: Vec2,
    work: &mut Budget,
) -> Result<Vec<Rect>> {
    let area = saved.bounds().into_iter().chain(rebuilt.bounds()).reduce(union).unwrap_or_default();
    let probes = Frame::over(area, cell / 2.0).ok().filter(|it| it.columns * it.rows <= MAX_PROBES);
    let Some(probes) = probes else { return Ok(Vec::new()) };
    work.spend(probes.columns * probes.rows / 16)?;
    let (saved, rebuilt) = (cover(saved, probes, work)?, cover(rebuilt, probes, work)?);
    let disagree = |&index: &usize| {
        matches!(
            (saved[index], rebuilt[index]),
            (Cover::Clear, Cover::Inside) | (Cover::Inside, Cover::Clear)
        )
    };
    // A tile reaches up to one probe beyond those that it holds whole.
    let around =
        |index| rect_at(middle(probes, index) - probes.tile_size * 1.5, probes.tile_size * 3.0);
    Ok(boxes::merged((0..saved.len()).filter(disagree).map(around).collect()))
}

fn cover(collision: &Collision, probes: Frame, work: &mut Budget) -> Result<Vec<Cover>> {
    let mut cover = vec![Cover::Clear; probes.columns * probes.rows];
    for polygon in &collision.polygons {
        for index in touched(probes, boxes::around(polygon), work)? {
            let is_inside = contains(polygon, middle(probes, index));
            cover[index] = cover[index].max(if is_inside { Cover::Inside } else { Cover::Touched });
        }
    }
    for &area in collision.estimates.values().flatten() {
        touched(probes, area, work)?.for_each(|index| cover[index] = Cover::Touched);
    }
    Ok(cover)
}

/// The indices of the probes that overlap an area.
fn touched(
    probes: Frame,
    area: Rect,
    work: &mut Budget,
) -> Result<impl Iterator<Item = usize> + use<>> {
    let from = probes.measure(Vec2::new(area.left, area.top));
    let to = probes.measure(Vec2::new(area.right, area.bottom));
    let span = |from: f64, to: f64, count: usize| {
        (from + 0.01) as usize..((to - 0.01).ceil() as usize).min(count)
    };
    let (columns, rows) = (span(from.x, to.x, probes.columns), span(from.y, to.y, probes.rows));
    work.spend(columns.len() * rows.len() / 16)?;
    Ok(rows.flat_map(move |row| columns.clone().map(move |column| row * probes.columns + column)))
}

fn middle(probes: Frame, index: usize) -> Vec2 {
    let (column, row) = (index % probes.columns, index / probes.columns);
    probes.origin + times(Vec2::new(column as f64 + 0.5, row as f64 + 0.5), probes.tile_size)
}

/// Whether a point is on the same side of every edge of a convex polygon.
fn contains(polygon: &[Vec2], point: Vec2) -> bool {
    let ends = polygon.iter().zip(polygon.iter().cycle().skip(1));
    let mut sides =
        ends.map(|(a, b)| (b.x - a.x) * (point.y - a.y) - (b.y - a.y) * (point.x - a.x));
    sides.clone().all(|side| side >= 0.0) || sides.all(|side| side <= 0.0)
}
