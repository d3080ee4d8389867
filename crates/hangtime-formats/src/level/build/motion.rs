//! Moving platforms: those whose motion is stated, and where the others could be.

use std::collections::{BTreeMap, BTreeSet};

use hangtime::{Platform, Rect, Vec2, World};

use super::properties::Properties;
use super::unsimulated::Unsimulated;
use super::{Builder, Subject};
use crate::level::error::Result;
use crate::level::geometry::{Form, Outline, corner, rect_at, union};
use crate::level::rules::labels::{find, truth};
use crate::level::rules::words::words;
use crate::level::sketch::{Content, Label, Object, Sketch};

/// Words that make a property about motion, as in `change_x` or `boundaryLeft`.
const MOTION_WORDS: &[&str] =
    &["move", "speed", "velocity", "change", "distance", "range", "boundary"];

/// The words for sideways and for upright.
const AXIS_WORDS: [&[&str]; 2] =
    [&["x", "left", "right", "horizontal"], &["y", "up", "down", "top", "bottom", "vertical"]];

/// The outlines that some object names as its `path`, by id.
pub fn paths(sketch: &Sketch) -> BTreeMap<u32, &Outline> {
    let objects = || {
        sketch.layers.iter().flat_map(|layer| match &layer.content {
            Content::Objects(objects) => objects.as_slice(),
            Content::Cells(_) => &[],
        })
    };
    let path_of =
        |it: &Object| find(&it.labels, "path")?.parse().ok().filter(|&id| Some(id) != it.id);
    let wanted: BTreeSet<u32> = objects().filter_map(path_of).collect();
    objects()
        .filter_map(|it| Some((it.id.filter(|id| wanted.contains(id))?, &it.outline)))
        .collect()
}

struct Track {
    /// Where it goes, as offsets from where it begins.
    stops: Vec<Vec2>,
    is_closed: bool,
}

impl Builder<'_> {
    /// The platform that an object's properties describe, if they give a way to go and a speed.
    pub(super) fn platform(
        &mut self,
        object: &Object,
        extent: Rect,
        properties: Properties,
    ) -> Result<Option<Platform>> {
        if properties.text("speed").is_none() {
            return Ok(None);
        }
        let Some(track) = self.track(object, properties)? else { return Ok(None) };
        let platform = Platform::new(extent, properties.number("speed", 0.0, 1e7)?.unwrap_or(0.0))
            .pause(properties.number("pause", 0.0, 1e6)?.unwrap_or(0.0))
            .looped(properties.text("loop").and_then(truth).unwrap_or(track.is_closed));
        Ok(Some(track.stops.into_iter().fold(platform, Platform::through)))
    }

    /// Remembers a platform whose motion is not stated in full, over all that it could sweep.
    pub(super) fn add_unstated_platform(
        &mut self,
        object: &Object,
        subject: Subject,
        properties: Properties,
    ) -> Result<()> {
        let home = object.outline.bounds();
        let all = union(self.frame.area(), home);
        let size = Vec2::new(home.width(), home.height());
        let range = match (self.track(object, properties)?, axes(&object.labels)) {
            (Some(track), _) => {
                track.stops.iter().map(|&by| rect_at(corner(home) + by, size)).fold(home, union)
            }
            (None, _) if object.outline.form == Form::Point => all,
            (None, [true, false]) => Rect { left: all.left, right: all.right, ..home },
            (None, [false, true]) => Rect { top: all.top, bottom: all.bottom, ..home },
            (None, _) => all,
        };
        self.add_unstated_motion(range, subject)
    }

    pub(super) fn add_unstated_motion(&mut self, range: Rect, subject: Subject) -> Result<()> {
        self.has_unstated_motion = true;
        self.add_unknown(range, subject, Unsimulated::PlatformWithoutMotion)
    }

    fn track(&mut self, object: &Object, properties: Properties) -> Result<Option<Track>> {
        let along = |key| properties.number(key, -World::MAX_COORDINATE, World::MAX_COORDINATE);
        let step = Vec2::new(along("move_x")?.unwrap_or(0.0), along("move_y")?.unwrap_or(0.0));
        let path = properties.text("path").and_then(|id| self.paths.get(&id.parse().ok()?));
        let (stops, is_closed) = match path.map(|path| (path.form, &path.points[..])) {
            Some((Form::Point, &[target])) => {
                (vec![target - corner(object.outline.bounds())], false)
            }
            Some((form @ (Form::Polygon | Form::Polyline), [first, rest @ ..])) => {
                (rest.iter().map(|&at| at - *first).collect(), form == Form::Polygon)
            }
            _ if step != Vec2::ZERO => (vec![step], false),
            _ if object.track.is_empty() => return Ok(None),
            _ => (object.track.clone(), false),
        };
        self.work.spend(stops.len())?;
        Ok(Some(Track { stops, is_closed }))
    }
}

/// Whether the labels speak of sideways motion, and of upright motion.
fn axes(labels: &[Label]) -> [bool; 2] {
    let mut axes = [false; 2];
    for label in labels.iter().filter(|it| it.value.as_deref().and_then(truth) != Some(false)) {
        let words = words(&label.setting_name());
        let has = |wanted: &[&str]| words.iter().any(|word| wanted.contains(&word.as_str()));
        if has(MOTION_WORDS) || has(&["horizontal", "vertical", "axis"]) {
            axes = [0, 1].map(|axis| axes[axis] || has(AXIS_WORDS[axis]));
        }
    }
    axes
}
