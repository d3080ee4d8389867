//! How a shape moves: by an `AnimationPlayer`, along a path, after a `RemoteTransform2D`, or by
//! a script. A cycle that the scene states in full is sampled on every tick, and the rest is doubt.

mod curve;
mod players;
mod track;

use std::collections::HashMap;

use hangtime::{Rect, Vec2};

use super::limits::{self, TREE_DEPTH};
use super::placement::{self, Pose, anchor};
use super::project::Project;
use super::script::{Effect, Effects};
use super::text::Lookup;
use super::tree::{NodeId, ROOT, Tree};
use crate::level::error::Result;
use crate::level::geometry::{Outline, Transform, union};
use crate::level::limits::Budget;
use crate::level::scene::{Timetable, corners_of};
use curve::Curve;
use players::Driver;
use track::{Channel, Repeat, Track};

/// The most ticks of a cycle that are sampled: ten minutes at 60 Hz.
const MAX_TICKS: f64 = 36_000.0;

/// How many moments of an animation are looked at, to find the area that a shape sweeps.
const SWEEP_SAMPLES: usize = 240;

pub enum Movement {
    /// It stays where this puts it.
    Still(Transform),
    /// It begins where this puts it.
    Timed(Transform, Timetable),
    /// It stays within this area.
    Sweeps(Rect),
    Anywhere,
}

pub struct Motion<'t> {
    tree: &'t Tree,
    pub saved: Vec<Transform>,
    drivers: HashMap<NodeId, Vec<Driver>>,
    /// The `RemoteTransform2D` that places a node.
    leaders: HashMap<NodeId, NodeId>,
    /// The curve of each `Path2D`.
    curves: HashMap<NodeId, Curve>,
    tick_rate: f64,
    work: Budget,
}

impl<'t> Motion<'t> {
    pub fn of(tree: &'t Tree, effects: &mut Effects, project: &mut Project) -> Result<Self> {
        let mut work = limits::MOTION;
        let drivers = players::drivers(tree, effects, project, &mut work)?;
        let (mut leaders, mut curves) = (HashMap::new(), HashMap::new());
        for (id, node) in tree.nodes.iter().enumerate() {
            if &*node.class == "RemoteTransform2D" && node.flag("update_position") != Some(false) {
                let follower = node.text("remote_path").and_then(|path| tree.find(id, path));
                leaders.extend(follower.filter(|&it| it != id).map(|it| (it, id)));
            } else if &*node.class == "Path2D" {
                let (curve, _) = project.apart(|project| project.resource(node.get("curve")));
                let Some(curve) = curve?.and_then(|it| Curve::read(&it)) else { continue };
                work.spend(curve.point_count())?;
                curves.insert(id, curve);
            }
        }
        let (saved, tick_rate) = (placement::saved(tree), project.tick_rate());
        Ok(Self { tree, saved, drivers, leaders, curves, tick_rate, work })
    }

    /// How a node moves, whose shape fits in `bounds`. A circle is the same however it turns.
    pub fn of_shape(
        &mut self,
        id: NodeId,
        bounds: Rect,
        is_circle: bool,
        effects: &Effects,
    ) -> Result<Movement> {
        let carriers = self.carriers(id);
        let scripted: Vec<_> =
            carriers.iter().copied().filter(|&it| effects.has(it, Effect::Moves)).collect();
        let of_carriers = carriers.iter().filter_map(|id| self.drivers.get(id));
        let mut drivers: Vec<&Driver> = of_carriers.flatten().collect();
        let is_playing = drivers.iter().any(|driver| driver.speed.is_some());
        drivers.retain(|driver| driver.speed.is_some() == is_playing);

        let mut work = self.work;
        let mut sample = |drivers: &[&Driver], count: usize| -> Result<Vec<Transform>> {
            work.spend(count * (carriers.len() + drivers.len()))?;
            // After the first cycle Godot goes from the end straight to the tick after the start.
            let phases = [count].into_iter().chain(1..=count).map(|it| it as f64 / count as f64);
            Ok(phases.map(|phase| self.place(&carriers, drivers, phase)).collect())
        };
        let movement = match (&scripted[..], self.cycle(&drivers)) {
            ([], _) if drivers.is_empty() => Movement::Still(self.saved[id]),
            ([], Some(period)) => {
                let ticks = (period * self.tick_rate).round().clamp(1.0, MAX_TICKS);
                timed(&sample(&drivers, ticks as usize)?, period, bounds, is_circle)
            }
            ([], None) => {
                let mut places = vec![self.saved[id]];
                drivers.sort_by_key(|driver| driver.animation);
                for animation in drivers.chunk_by(|a, b| a.animation == b.animation) {
                    places.extend(sample(animation, SWEEP_SAMPLES)?);
                }
                let is_still = places.iter().all(|&it| is_alike(it, places[0], bounds));
                if is_still { Movement::Still(places[0]) } else { sweep(&places, bounds) }
            }
            (&[node], _)
                if self.curve_of(node).is_some() && drivers.iter().all(|it| it.node == node) =>
            {
                let driver = Driver { node, track: Track::whole_path(), animation: 0, speed: None };
                sweep(&sample(&[&driver], SWEEP_SAMPLES)?, bounds)
            }
            _ => Movement::Anywhere,
        };
        self.work = work;
        Ok(movement)
    }

    /// The node, then each that carries it along, up to one that nothing carries.
    fn carriers(&self, id: NodeId) -> Vec<NodeId> {
        let next = |id: &NodeId| self.leaders.get(id).copied().or_else(|| anchor(self.tree, *id));
        // Leaders may follow each other in a ring.
        std::iter::successors(Some(id), next).take(2 * TREE_DEPTH).collect()
    }

    /// The seconds after which these drivers repeat, if they all play and keep in step.
    fn cycle(&self, drivers: &[&Driver]) -> Option<f64> {
        let period = |driver: &&Driver| {
            let speed = driver.speed.filter(|_| driver.track.repeat != Repeat::Once)?;
            Some(driver.track.period() / speed)
        };
        let first = period(drivers.first()?).filter(|it| (1e-3..=1e6).contains(it))?;
        drivers.iter().all(|driver| period(driver) == Some(first)).then_some(first)
    }

    fn curve_of(&self, id: NodeId) -> Option<&Curve> {
        let node = &self.tree[id];
        self.curves.get(&node.parent.filter(|_| &*node.class == "PathFollow2D")?)
    }

    /// The global transform of the first of `carriers`, at a phase of the drivers' cycle.
    fn place(&self, carriers: &[NodeId], drivers: &[&Driver], phase: f64) -> Transform {
        carriers.iter().rev().fold(Transform::NONE, |outer, &id| match self.leaders.get(&id) {
            Some(&leader) if self.tree[leader].flag("update_rotation") == Some(false) => {
                self.saved[id].shifted(outer.origin() - self.saved[id].origin())
            }
            Some(_) => outer,
            // Moving the whole level moves nothing within it.
            None if id == ROOT => self.saved[ROOT],
            None => self.pose(id, drivers, phase).transform().then(outer),
        })
    }

    fn pose(&self, id: NodeId, drivers: &[&Driver], phase: f64) -> Pose {
        let mut pose = Pose::of(&self.tree[id]);
        for track in drivers.iter().filter(|driver| driver.node == id).map(|driver| &driver.track) {
            let value = track.at(phase);
            match (track.channel, self.curve_of(id)) {
                (Channel::Position, _) => pose.position = value,
                (Channel::X, _) => pose.position.x = value.x,
                (Channel::Y, _) => pose.position.y = value.x,
                (Channel::Rotation, _) => pose.rotation = value.x,
                (Channel::RotationDegrees, _) => pose.rotation = value.x.to_radians(),
                (Channel::Scale, _) => pose.scale = value,
                (Channel::Progress, Some(curve)) => self.follow(id, curve, value.x, &mut pose),
                (Channel::ProgressRatio, Some(curve)) => {
                    self.follow(id, curve, value.x * curve.length(), &mut pose)
                }
                (Channel::Progress | Channel::ProgressRatio, None) => {}
            }
        }
        pose
    }

    /// Puts a `PathFollow2D` at a distance along its curve.
    fn follow(&self, id: NodeId, curve: &Curve, distance: f64, pose: &mut Pose) {
        let node = &self.tree[id];
        let wraps = node.flag("loop") != Some(false) && !(0.0..=curve.length()).contains(&distance);
        let (point, direction) =
            curve.at(if wraps { distance.rem_euclid(curve.length()) } else { distance });
        let mut forward = Vec2::new(1.0, 0.0);
        if node.flag("rotates").or(node.flag("rotate")) != Some(false) {
            (forward, pose.rotation) = (direction, libm::atan2(direction.y, direction.x));
        }
        let [along, across] = ["h_offset", "v_offset"].map(|key| node.number(key).unwrap_or(0.0));
        pose.position = point + forward * along + Vec2::new(-forward.y, forward.x) * across;
    }
}

/// The movement through these places, one for each tick of a cycle.
fn timed(places: &[Transform], period: f64, bounds: Rect, is_circle: bool) -> Movement {
    let start = places[0];
    let offsets: Vec<Vec2> = places.iter().map(|place| place.origin() - start.origin()).collect();
    let size = |place: Transform| place.direction(Vec2::new(bounds.width(), 0.0)).length();
    let keeps_its_form = |(&place, &offset): (&Transform, &Vec2)| {
        is_alike(place, start.shifted(offset), bounds)
            || is_circle && (size(place) - size(start)).abs() < 0.01
    };
    match Timetable::through(&offsets, period) {
        Some(timetable) if places.iter().zip(&offsets).all(keeps_its_form) => {
            if timetable.stops.is_empty() {
                Movement::Still(start)
            } else {
                Movement::Timed(start, timetable)
            }
        }
        _ => sweep(places, bounds),
    }
}

/// Whether two transforms put a box in the same place, to a hundredth of a pixel.
fn is_alike(a: Transform, b: Transform, bounds: Rect) -> bool {
    corners_of(bounds).iter().all(|&corner| (a.apply(corner) - b.apply(corner)).length() < 0.01)
}

fn sweep(places: &[Transform], bounds: Rect) -> Movement {
    let outline = Outline::polygon(corners_of(bounds));
    let areas = places.iter().map(|&place| outline.placed(place).bounds());
    areas.reduce(union).map_or(Movement::Anywhere, Movement::Sweeps)
}
