//! An object, completed from its template and its tile.

use std::rc::Rc;

use hangtime::Vec2;

use super::library::{Library, Tilesets, find_tile};
use super::model;
use crate::level::error::Result;
use crate::level::geometry::{Curve, Form, ID_BITS, Outline, Transform, over, times};
use crate::level::sketch::{Label, LabelKind, Object, Tile};

/// An object that is not yet in its place. A template is one too.
#[derive(Clone, Default)]
pub struct Draft {
    id: Option<u32>,
    labels: Vec<Label>,
    position: Vec2,
    size: Vec2,
    rotation: f64,
    body: Body,
}

#[derive(Clone, Default)]
enum Body {
    #[default]
    Rectangle,
    Text,
    Curved(Curve),
    Drawn(Outline),
    Tile {
        tile: Rc<Tile>,
        anchor: Vec2,
        gid: u32,
    },
}

impl Draft {
    pub fn new(written: model::Object, tilesets: &Tilesets, library: &mut Library) -> Result<Self> {
        let template = written.template.as_ref().map(|path| library.template(path)).transpose()?;
        let base = template.map(Rc::unwrap_or_clone).unwrap_or_default();
        let body = body(&written, tilesets).unwrap_or(base.body);

        let mut labels: Vec<_> = Label::new(LabelKind::Name, &written.name).into_iter().collect();
        let classes = [&written.r#type, &written.class];
        labels.extend(classes.into_iter().find_map(|class| Label::new(LabelKind::Class, class)));
        labels.extend(library.properties(&written.properties)?);
        inherit(&mut labels, &base.labels);
        let mut corners = 0;
        match &body {
            Body::Tile { tile, .. } => inherit(&mut labels, &tile.labels),
            Body::Drawn(outline) => corners = outline.points.len(),
            _ => {}
        }
        library.add_class_defaults(&mut labels, "object")?;
        library.details.spend(labels.len() + corners)?;

        Ok(Self {
            id: written.id,
            labels,
            position: Vec2::new(written.x, written.y),
            size: Vec2::new(
                written.width.unwrap_or(base.size.x),
                written.height.unwrap_or(base.size.y),
            ),
            rotation: written.rotation.unwrap_or(base.rotation),
            body,
        })
    }

    pub fn named_after(mut self, template: &str) -> Self {
        self.labels.extend(Label::new(LabelKind::Template, template));
        self
    }

    /// The object in a layer with this offset. Text is a note to the reader, and gives nothing.
    pub fn placed(self, offset: Vec2, cell_size: Vec2) -> Option<Object> {
        let place = Transform::turn(self.rotation).shifted(self.position + offset);
        let value = match self.body {
            Body::Tile { gid, .. } => Label::new(LabelKind::Number, &(gid & ID_BITS).to_string()),
            _ => None,
        };
        let (outline, tile) = match self.body {
            Body::Text => return None,
            Body::Rectangle => (Outline::sized(self.size).placed(place), None),
            Body::Drawn(outline) => (outline.placed(place), None),
            Body::Curved(_) if self.size == Vec2::ZERO => {
                (Outline::point(place.apply(Vec2::ZERO)), None)
            }
            Body::Curved(curve) => (
                Outline { form: Form::Curved(curve), ..Outline::sized(self.size).placed(place) },
                None,
            ),
            Body::Tile { tile, anchor, gid } => {
                let own_size = tile.size.unwrap_or(cell_size);
                let (flips, flipped_size) = Transform::flips(gid, own_size);
                // Old maps give tile objects no size.
                let size = if self.size == Vec2::ZERO { flipped_size } else { self.size };
                let picture = flips
                    .shifted(tile.offset)
                    .then(Transform::scale(over(size, flipped_size)))
                    .shifted(-times(anchor, size))
                    .then(place);
                (Outline::sized(own_size).placed(picture), Some((tile, picture)))
            }
        };
        Some(Object { id: self.id, tile, value, ..Object::new(self.labels, outline) })
    }
}

fn body(written: &model::Object, tilesets: &Tilesets) -> Option<Body> {
    let drawn = |form, points: &Option<Vec<model::Point>>| {
        let points = points.as_ref().filter(|points| !points.is_empty())?;
        let points = points.iter().map(|point| Vec2::new(point.x, point.y)).collect();
        Some(Body::Drawn(Outline { form, points }))
    };
    match written.gid {
        Some(gid) if gid & ID_BITS != 0 => {
            let (tile, anchor) = find_tile(tilesets, gid);
            Some(Body::Tile { tile, anchor, gid })
        }
        _ if written.point => Some(Body::Drawn(Outline::point(Vec2::ZERO))),
        _ if written.ellipse => Some(Body::Curved(Curve::Ellipse)),
        _ if written.capsule => Some(Body::Curved(Curve::Capsule)),
        _ if written.text.is_some() => Some(Body::Text),
        _ => drawn(Form::Polygon, &written.polygon)
            .or_else(|| drawn(Form::Polyline, &written.polyline)),
    }
}

/// Adds the labels that `labels` does not override.
pub fn inherit(labels: &mut Vec<Label>, inherited: &[Label]) {
    let slot = |label: &Label| (label.kind, label.value.is_some().then(|| label.text.clone()));
    let taken: std::collections::BTreeSet<_> = labels.iter().map(slot).collect();
    labels.extend(inherited.iter().filter(|label| !taken.contains(&slot(label))).cloned());
}
