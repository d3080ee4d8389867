//! Puts a layer of objects into the level.

use hangtime::{Block, Material, Vec2};

use super::collision::{Collision, material};
use super::properties::{self, Properties};
use super::{Builder, Subject, slope};
use crate::level::error::Result;
use crate::level::geometry::{Form, Outline, Transform, corner, union};
use crate::level::rules::{Meaning, Verdict};
use crate::level::sketch::{Layer, Object};
use crate::level::{Basis, Role};

const LEFT_OUT: &str = "it cannot be simulated";

impl Builder<'_> {
    pub(super) fn add_objects(
        &mut self,
        layer: &Layer,
        objects: &[Object],
        verdicts: &[Verdict],
    ) -> Result<()> {
        let inherited = properties::inherited(layer);
        for (object, &verdict) in objects.iter().zip(verdicts) {
            let is_path =
                object.id.is_some_and(|id| self.paths.contains_key(&id)) && object.tile.is_none();
            let verdict = if is_path && verdict.basis != Basis::Setting {
                verdict.ignored("it is a path")
            } else {
                verdict
            };
            let subject = Subject { layer, verdict: &verdict, tile: None, object: Some(object) };
            let properties = Properties { own: &object.labels, inherited: &inherited };
            let verdict = self
                .add_object(object, subject, properties)
                .map_err(|it| it.at(subject.title()))?;
            self.account.decide(layer, &verdict, 0, 1);
        }
        Ok(())
    }

    /// Returns the verdict as it turned out.
    fn add_object<'v>(
        &mut self,
        object: &Object,
        subject: Subject<'_, 'v>,
        properties: Properties,
    ) -> Result<Verdict<'v>> {
        let (verdict, area) = (*subject.verdict, object.outline.bounds());
        let Some(material) = material(verdict.role) else {
            match verdict.meaning {
                Some(Meaning::Loose) => self.add_unknown(area, subject, super::LOOSE)?,
                _ => self.add_marker(area, subject)?,
            }
            return Ok(verdict);
        };

        let mut collision = self.collision_of(object, &verdict, material)?;
        let surface = properties.surface()?;
        collision.set_surface(surface);
        if matches!(material, Material::Solid | Material::OneWay)
            && let Some(extent) = collision.blocks.iter().map(|it| it.shape.bounds()).reduce(union)
            && let Some(platform) = self.platform(object, extent, properties)?
        {
            self.shapes.spend(1)?;
            self.world.add_platform(platform.material(material).surface(surface));
            return Ok(Verdict { reason: "a moving platform", ..verdict });
        }
        if verdict.meaning == Some(Meaning::Moving) {
            self.add_stray_object(object, subject, properties)?;
            return Ok(verdict.ignored(LEFT_OUT));
        }
        if let Some(what) = super::lack(&verdict, surface) {
            self.add_unknown(area, subject, what)?;
            return Ok(verdict.ignored(LEFT_OUT));
        }

        collision
            .unknown
            .iter()
            .try_for_each(|&(area, what)| self.add_unknown(area, subject, what))?;
        collision.blocks.iter().try_for_each(|&block| self.add_block(block))?;
        if collision.blocks.is_empty() {
            return Ok(verdict.ignored(LEFT_OUT));
        }
        Ok(verdict)
    }

    fn collision_of(
        &mut self,
        object: &Object,
        verdict: &Verdict,
        material: Material,
    ) -> Result<Collision> {
        let mut collision = Collision::default();
        let area = object.outline.bounds();
        match &object.tile {
            Some((tile, place)) if !tile.shapes.is_empty() => {
                collision.add_tile_shapes(tile, *place, verdict, self.given, &mut self.work)?;
            }
            _ if verdict.role == Role::Slope && is_box(&object.outline) => {
                match stated_slope(object) {
                    Some(outline) => collision.add(&outline, material, &mut self.work)?,
                    None => {
                        collision.unknown.push((area, "a slope with no polygon and no heights"))
                    }
                }
            }
            _ => collision.add(&object.outline, material, &mut self.work)?,
        }
        if verdict.is_also_one_way {
            collision.blocks.push(Block::new(area, Material::OneWay));
        }
        Ok(collision)
    }
}

fn is_box(outline: &Outline) -> bool {
    let area = outline.bounds();
    let is_corner = |at: &Vec2| {
        [area.left, area.right].contains(&at.x) && [area.top, area.bottom].contains(&at.y)
    };
    let is_upright = |ends: &[Vec2]| ends[0].x == ends[1].x || ends[0].y == ends[1].y;
    let points = &outline.points;
    outline.form == Form::Polygon
        && points.len() == 4
        && points[0] != points[3]
        && points.iter().all(is_corner)
        && points.windows(2).all(is_upright)
}

fn stated_slope(object: &Object) -> Option<Outline> {
    let area = object.outline.bounds();
    let as_drawn = (Vec2::new(area.width(), area.height()), Transform::NONE.shifted(corner(area)));
    let as_tile = object.tile.as_ref().and_then(|(tile, place)| Some((tile.size?, *place)));
    let (size, place) = as_tile.unwrap_or(as_drawn);
    Some(slope::outline(slope::stated(&object.labels, size.y)?, size).placed(place))
}
