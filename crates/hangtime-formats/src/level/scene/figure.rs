//! The outlines of an engine's collision shapes. Round ones become polygons.

use std::f64::consts::TAU;

use hangtime::{Rect, Vec2};

use crate::level::geometry::{Form, Outline, Transform};

/// The most corners that a circle gets. Its sides then lie within 0.12% of its radius.
const MAX_CORNERS: usize = 64;

/// How far, in pixels, the sides of a circle's polygon may lie inside it.
const MAX_SAG: f64 = 0.1;

#[derive(Clone)]
pub enum Figure {
    Outline(Outline),
    /// Everything behind a line. `normal` points away from it.
    HalfPlane {
        point: Vec2,
        normal: Vec2,
    },
}

impl Figure {
    pub fn polygon(points: Vec<Vec2>) -> Self {
        Self::Outline(Outline { form: Form::Polygon, points })
    }

    pub fn line(points: Vec<Vec2>) -> Self {
        Self::Outline(Outline { form: Form::Polyline, points })
    }

    pub fn rectangle(area: Rect) -> Self {
        Self::polygon(corners_of(area))
    }

    /// An upright capsule about the origin, or a circle if it is no higher than it is wide. The
    /// corners lie on the curve and include its extremes, so the box around it is exact.
    pub fn capsule(radius: f64, height: f64) -> Self {
        let sag = |corners: &usize| radius * (1.0 - libm::cos(TAU / 2.0 / *corners as f64));
        let corners = (8..MAX_CORNERS).step_by(4).find(|corners| sag(corners) <= MAX_SAG);
        let corners = corners.unwrap_or(MAX_CORNERS);
        let lower_middle = Vec2::new(0.0, (height / 2.0 - radius).max(0.0));
        let lower_cap = (0..=corners / 2).map(|index| {
            let turn = Transform::turn(360.0 * index as f64 / corners as f64);
            turn.apply(Vec2::new(radius, 0.0)) + lower_middle
        });
        let mut points: Vec<Vec2> =
            lower_cap.clone().chain(lower_cap.map(|it| it * -1.0)).collect();
        points.dedup();
        if points.first() == points.last() {
            points.pop();
        }
        Self::polygon(points)
    }

    /// The figure in its place, with its corners rounded to the four decimals that a world holds.
    pub fn placed(&self, transform: Transform) -> Self {
        match self {
            Self::Outline(outline) => {
                let points = outline.points.iter().map(|&at| rounded(transform.apply(at)));
                Self::Outline(Outline { form: outline.form, points: points.collect() })
            }
            &Self::HalfPlane { point, normal } => {
                let along = transform.direction(Vec2::new(-normal.y, normal.x));
                let across = Vec2::new(along.y, -along.x);
                let side = dot(across, transform.direction(normal)).signum();
                Self::HalfPlane { point: rounded(transform.apply(point)), normal: across * side }
            }
        }
    }

    /// The box around it. A half plane has none.
    pub fn bounds(&self) -> Option<Rect> {
        match self {
            Self::Outline(outline) => Some(outline.bounds()),
            Self::HalfPlane { .. } => None,
        }
    }

    pub fn corner_count(&self) -> usize {
        match self {
            Self::Outline(outline) => outline.points.len(),
            Self::HalfPlane { .. } => 1,
        }
    }

    pub fn is_finite(&self) -> bool {
        let is_finite = |at: &Vec2| at.x.is_finite() && at.y.is_finite();
        match self {
            Self::Outline(outline) => outline.points.iter().all(is_finite),
            Self::HalfPlane { point, normal } => is_finite(point) && is_finite(normal),
        }
    }

    /// Its outline. A half plane's is the part that lies in `area`, if any does.
    pub fn outline(&self, area: Rect) -> Option<Outline> {
        let (point, normal) = match self {
            Self::Outline(outline) => return Some(outline.clone()),
            &Self::HalfPlane { point, normal } => (point, normal),
        };
        let (corners, mut points) = (corners_of(area), Vec::new());
        for (&from, &to) in corners.iter().zip(corners.iter().cycle().skip(1)) {
            let (height_from, height_to) = (dot(from - point, normal), dot(to - point, normal));
            if height_from <= 0.0 {
                points.push(from);
            }
            if height_from * height_to < 0.0 {
                points
                    .push(rounded(from + (to - from) * (height_from / (height_from - height_to))));
            }
        }
        (points.len() > 2).then_some(Outline { form: Form::Polygon, points })
    }
}

pub fn corners_of(area: Rect) -> Vec<Vec2> {
    let Rect { left, top, right, bottom } = area;
    [(left, top), (right, top), (right, bottom), (left, bottom)]
        .map(|(x, y)| Vec2::new(x, y))
        .into()
}

pub fn rounded(point: Vec2) -> Vec2 {
    Vec2::new((point.x * 1e4).round() / 1e4, (point.y * 1e4).round() / 1e4)
}

pub fn dot(a: Vec2, b: Vec2) -> f64 {
    a.x * b.x + a.y * b.y
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_capsule_fills_its_box_and_stays_close_to_its_curve() {
        for (radius, height) in [(3.0, 6.0), (5.0, 30.0), (40.0, 100.0)] {
            let outline = Figure::capsule(radius, height).outline(Rect::default()).unwrap();
            assert_eq!(outline.bounds(), Rect::new(-radius, -height / 2.0, 2.0 * radius, height));
            for side in outline.points.windows(2) {
                let middle = (side[0] + side[1]) / 2.0;
                let past_the_shaft = (middle.y.abs() - (height / 2.0 - radius)).max(0.0);
                let sag = radius - Vec2::new(middle.x, past_the_shaft).length();
                assert!((-1e-9..=MAX_SAG).contains(&sag), "{radius}: {sag}");
            }
        }
    }

    #[test]
    fn a_half_plane_keeps_its_side_when_it_is_mirrored() {
        let floor = Figure::HalfPlane { point: Vec2::new(0.0, 4.0), normal: Vec2::new(0.0, -1.0) };
        let part = |scale: [f64; 2]| {
            let placed = floor.placed(Transform::scale(scale.into()));
            placed.outline(Rect::new(-10.0, -10.0, 20.0, 20.0)).unwrap().bounds()
        };
        assert_eq!(part([-1.0, 1.0]), Rect::new(-10.0, 4.0, 20.0, 6.0));
        assert_eq!(part([1.0, -1.0]), Rect::new(-10.0, -10.0, 20.0, 6.0));
    }
}
