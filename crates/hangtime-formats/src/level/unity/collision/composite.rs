//! A composite collider: the outline that Unity saved, or else its members' own shapes.

use hangtime::{Rect, Vec2};

use super::{Collision, Estimate, Shaper, boxes, cell_size, fill, stale};
use crate::level::error::Result;
use crate::level::unity::class::{Class, Collider};
use crate::level::unity::collider::Attached;
use crate::level::unity::hierarchy::GameObject;
use crate::level::unity::matrix::Matrix;
use crate::level::unity::yaml::Value;

/// The `m_CompositeOperation` that adds a member to the others.
const MERGE: i64 = 1;

/// Unity bevels each corner of an outline by about 0.00005 units. Coordinates this close are one.
const BEVEL: f64 = 0.00015;

/// Whether a collider gives its shape to a composite, and has none of its own.
pub fn is_member(Attached { object, kind, fields }: Attached) -> bool {
    let has_composite = |(body, _): (GameObject, _)| {
        body.enabled(Class::Collider(Collider::Composite)).next().is_some()
    };
    kind != Collider::Composite
        && fields.get_any(&["m_CompositeOperation", "m_UsedByComposite"]).is_on()
        && object.nearest(Class::Rigidbody).or(Some((object, fields))).is_some_and(has_composite)
}

impl Shaper<'_, '_, '_> {
    pub(super) fn composite(
        &mut self,
        body: GameObject,
        fields: &Value,
        edge_radius: f64,
    ) -> Result<Collision> {
        let members = self.members(body)?;
        let mut paths =
            self.saved_paths(body, fields, members.as_ref().and_then(Collision::bounds))?;
        let Some(rebuilt) = members else { return self.outline(&mut paths, edge_radius) };
        if paths.is_empty() || rebuilt.bounds().is_none() && !rebuilt.is_unread {
            return Ok(rebuilt);
        }
        let mut saved = self.outline(&mut paths, edge_radius)?;
        if !rebuilt.is_unread && edge_radius == 0.0 {
            let tilemap =
                body.and_descendants().find(|it| it.enabled(Class::Tilemap).next().is_some());
            let cell = tilemap.map_or(Vec2::new(1.0, 1.0), cell_size);
            let differences: Vec<Rect> =
                stale::differences(&saved, &rebuilt, cell, &mut self.work)?;
            if !differences.is_empty() {
                saved.estimates.insert(Estimate::Stale, differences);
            }
        }
        Ok(saved)
    }

    /// No scaled composite was at hand to show whether its paths are saved before or after the
    /// scaling. So both are tried, against the box around its members.
    fn saved_paths(
        &mut self,
        body: GameObject,
        fields: &Value,
        members: Option<Rect>,
    ) -> Result<Vec<Vec<Vec2>>> {
        let (saved, to_world) = (fields.get("m_CompositePaths"), body.to_world());
        let offset = Matrix::shift(fields.get("m_Offset").pair(0.0));
        let scaled = self.paths(saved, to_world.around(offset))?;
        let Some(members) = members.filter(|_| to_world.scale() != Vec2::new(1.0, 1.0)) else {
            return Ok(scaled);
        };
        let as_saved = self.paths(saved, to_world.unscaled().around(offset))?;
        let misfit = |paths: &[Vec<Vec2>]| {
            let area = boxes::around(&paths.concat());
            (area.width() - members.width()).abs() + (area.height() - members.height()).abs()
        };
        Ok(if misfit(&as_saved) < misfit(&scaled) { as_saved } else { scaled })
    }

    fn outline(&mut self, paths: &mut [Vec<Vec2>], edge_radius: f64) -> Result<Collision> {
        weld(paths, |point| &mut point.x);
        weld(paths, |point| &mut point.y);
        let mut polygons = fill::even_odd(paths, &mut self.work)?;
        for path in paths.iter_mut().filter(|_| edge_radius > 0.0) {
            path.extend(path.first().copied());
            polygons.extend(self.thickened(path, edge_radius)?);
        }
        Ok(Collision { polygons, ..Collision::default() })
    }

    /// The shapes of the members that are switched on. Absent if it has no members at all.
    fn members(&mut self, body: GameObject) -> Result<Option<Collision>> {
        let mut all: Option<Collision> = None;
        let is_attached = |object: &GameObject| {
            object.nearest(Class::Rigidbody).is_none_or(|(it, _)| it == body) || *object == body
        };
        for object in body.and_descendants() {
            self.work.spend(1)?;
            let members =
                Attached::all_on(object).filter(|&it| is_member(it) && is_attached(&object));
            for member @ Attached { fields, .. } in members {
                let all = all.get_or_insert_default();
                if fields.get("m_Enabled").is_off() || body.is_active() && !object.is_active() {
                    continue;
                }
                let shape = self.shape(member)?;
                if fields.get("m_CompositeOperation").integer().is_none_or(|it| it == MERGE) {
                    all.extend(shape);
                } else {
                    let areas = shape.polygons.iter().map(|polygon| boxes::around(polygon));
                    all.estimates.entry(Estimate::Subtracted).or_default().extend(areas);
                }
            }
        }
        Ok(all)
    }
}

/// Makes each run of nearly equal coordinates equal, so that floors are level and walls upright.
fn weld(paths: &mut [Vec<Vec2>], coordinate: impl Fn(&mut Vec2) -> &mut f64) {
    let mut values: Vec<&mut f64> = paths.iter_mut().flatten().map(coordinate).collect();
    values.sort_by(|a, b| a.total_cmp(b));
    for run in values.chunk_by_mut(|a, b| **b - **a <= BEVEL) {
        // The corner itself is the value that is round, where there is one.
        let is_round = |value: &f64| ((value * 1e3).round() - value * 1e3).abs() < 1e-6;
        let welded = run.iter().map(|value| **value).find(is_round).unwrap_or(*run[run.len() / 2]);
        run.iter_mut().for_each(|value| **value = welded);
    }
}
