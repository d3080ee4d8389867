//! Puts a layer of objects into the level.

use hangtime::{Block, Material, Vec2};

use super::collision::{Collision, material};
use super::properties::{self, Properties};
use super::unsimulated::Unsimulated;
use super::{Builder, Subject, slope};
use crate::level::error::Result;
use crate::level::geometry::{Form, Outline, Transform, corner, union};
use crate::level::rules::{Meaning, Reason, Ruling};
use crate::level::sketch::{Layer, Object};
use crate::level::{Basis, Role};

impl Builder<'_> {
    pub(super) fn add_objects(
        &mut self,
        layer: &Layer,
        objects: &[Object],
        rulings: &[Ruling],
    ) -> Result<()> {
        let inherited = properties::inherited(layer);
        for (object, &ruling) in objects.iter().zip(rulings) {
            let is_path =
                object.id.is_some_and(|id| self.paths.contains_key(&id)) && object.tile.is_none();
            let ruling = if is_path && ruling.basis != Basis::Setting {
                Ruling { doubt: None, ..ruling.ignored(Reason::Path) }
            } else {
                ruling
            };
            let subject = Subject { layer, ruling: &ruling, tile: None, object: Some(object) };
            let properties = Properties { own: &object.labels, inherited: &inherited };
            let ruling = self
                .add_object(object, subject, properties)
                .map_err(|it| it.at(subject.title()))?;
            self.account.decide(layer, &ruling, 0, 1);
        }
        Ok(())
    }

    /// Returns the ruling as it turned out.
    fn add_object<'v>(
        &mut self,
        object: &Object,
        subject: Subject<'_, 'v>,
        properties: Properties,
    ) -> Result<Ruling<'v>> {
        let (ruling, area) = (*subject.ruling, object.outline.bounds());
        self.add_stated_doubts(object.stated.as_ref(), area, subject)?;
        let Some(material) = material(&ruling) else {
            self.add_doubt(area, subject)?;
            match ruling.meaning {
                Some(Meaning::Loose) => {
                    self.add_unknown(area, subject, Unsimulated::MovedByPhysics)?
                }
                _ => self.add_marker(area, subject)?,
            }
            return Ok(ruling);
        };

        let mut collision = self.collision_of(object, &ruling, material)?;
        let surface = properties.surface()?;
        collision.set_surface(surface);
        collision.lock(ruling.ties.needs);
        // A door's motion is how it opens.
        let may_move = ruling.ties.needs.is_empty();
        if may_move
            && let Some(timetable) = object.stated.as_ref().and_then(|it| it.timetable.as_ref())
        {
            self.shapes.spend(1)?;
            self.world.add_platform(timetable.platform(area).material(material).surface(surface));
            return Ok(Ruling { reason: Reason::MovingPlatform, ..ruling });
        }
        let extent = collision.blocks.iter().map(|it| it.shape.bounds()).reduce(union);
        if may_move
            && matches!(material, Material::Solid | Material::OneWay)
            && let Some(extent) = extent
            && let Some(platform) = self.platform(object, extent, properties)?
        {
            if ruling.role == Role::Switched {
                // The checker switches only what stands still.
                self.add_unstated_platform(object, subject, properties)?;
                return Ok(ruling.ignored(Reason::NotSimulated));
            }
            self.shapes.spend(1)?;
            self.world.add_platform(platform.material(material).surface(surface));
            return Ok(Ruling { reason: Reason::MovingPlatform, ..ruling });
        }
        if ruling.meaning == Some(Meaning::Moving) {
            self.add_unstated_platform(object, subject, properties)?;
            return Ok(ruling.ignored(Reason::NotSimulated));
        }
        if let Some(what) = Unsimulated::of(&ruling, surface) {
            self.add_unknown(area, subject, what)?;
            return Ok(ruling.ignored(Reason::NotSimulated));
        }

        collision
            .unknown
            .iter()
            .try_for_each(|&(area, what)| self.add_unknown(area, subject, what))?;
        collision.blocks.iter().try_for_each(|&block| self.add_block(block))?;
        self.add_doubt(extent.unwrap_or(area), subject)?;
        if collision.blocks.is_empty() {
            return Ok(ruling.ignored(Reason::NotSimulated));
        }
        Ok(ruling)
    }

    fn collision_of(
        &mut self,
        object: &Object,
        ruling: &Ruling,
        material: Material,
    ) -> Result<Collision> {
        let mut collision = Collision::default();
        let area = object.outline.bounds();
        match &object.tile {
            Some((tile, place)) if !tile.shapes.is_empty() => {
                collision.add_tile_shapes(tile, *place, ruling, self.given, &mut self.work)?;
            }
            _ if ruling.role == Role::Slope && is_box(&object.outline) => {
                match stated_slope(object) {
                    Some(outline) => collision.add(&outline, material, &mut self.work)?,
                    None => collision.unknown.push((area, Unsimulated::SlopeWithoutShape)),
                }
            }
            _ => collision.add(&object.outline, material, &mut self.work)?,
        }
        if ruling.is_also_one_way {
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
