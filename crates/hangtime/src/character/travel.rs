//! Making a plan's move through the world: up, sideways, then down.

use super::ledge::SideLeg;
use crate::motor::Intent;
use crate::world::lattice::{Bounds, Units, quantise, quantise_side};
use crate::world::piece::Kinds;
use crate::world::scene::{Scene, Support};
use crate::world::walk::{Gait, Obstacle};
use crate::{Event, Motor, Profile, Side};

/// Enough halvings to bring a body to the bottom of a steep V in one tick.
const MAX_SLIDES: usize = 32;

/// A slope so shallow that it needs more lattice units than this to drop one counts as level.
const MAX_LEAST_SLIDE: f64 = 1024.0;

/// More than a few least slides, and still only 0.004 px.
const SETTLING: Units = 4096;

/// A box on its way through one tick, and what it has touched so far.
#[derive(Clone, Copy)]
pub(super) struct Mover<'a> {
    pub(super) profile: &'a Profile,
    pub(super) scene: Scene<'a>,
    pub(super) body: Bounds,
    pub(super) remainder: [f32; 2],
    pub(super) support: Option<Support>,
    pub(super) wall: Option<Side>,
    pub(super) is_wall_smooth: bool,
    pub(super) ceiling: bool,
    pub(super) cut_corner: bool,
    pub(super) passed_hatch: bool,
}

impl<'a> Mover<'a> {
    #[inline]
    pub(super) fn new(
        profile: &'a Profile,
        scene: Scene<'a>,
        body: Bounds,
        remainder: [f32; 2],
    ) -> Self {
        Self {
            profile,
            scene,
            body,
            remainder,
            support: None,
            wall: None,
            is_wall_smooth: false,
            ceiling: false,
            cut_corner: false,
            passed_hatch: false,
        }
    }

    #[inline]
    pub(super) fn travel(&mut self, intent: &Intent, motor: &Motor) {
        if motor.is_climbing() && self.pass_hatch(intent) {
            return;
        }
        let rise = if intent.lift.rise > 0.0 {
            quantise(intent.lift.rise, &mut self.remainder[1])
        } else {
            0
        };
        if rise > 0 {
            self.rise(rise);
        }
        let is_rising = motor.up_speed() > 0.0 && (motor.is_climbing() || !self.ceiling);

        let side = quantise_side(intent.side, &mut self.remainder[0]);
        let leg = SideLeg { from: self.body, distance: side, speed: motor.side_speed() };
        if side != 0 {
            self.go_sideways(side, motor.is_grounded());
        }

        if motor.is_grounded() {
            self.stay_on_ground(self.profile.step_down);
        } else if !is_rising {
            let fall = -quantise(-intent.lift.fall, &mut self.remainder[1]);
            // The least step takes the feet under a one-way top, which then no longer counts.
            let fall = fall.max(intent.drops.into());
            let is_at_apex = self.ceiling || intent.events.contains(Event::Apex);
            if motor.is_climbing() || intent.drops || !self.snap_to_ledge(&leg, is_at_apex) {
                if rise == 0 && self.has_boarded_fast_belt(&leg) {
                    self.body = leg.from;
                    self.meet_wall(None);
                }
                self.find_ground(fall, intent.drops);
            }
        } else if motor.is_climbing() && !self.scene.overlaps(self.body, Kinds::LADDER) {
            self.stay_on_ground(rise);
        }

        if side == 0 {
            self.meet_wall(motor.wall().filter(|&wall| self.is_walled(wall, motor.is_grounded())));
        }
    }

    /// Notes the wall that the body touches where it is now, or that there is none.
    #[inline]
    pub(super) fn meet_wall(&mut self, wall: Option<Side>) {
        self.wall = wall;
        self.is_wall_smooth = self.scene.world.has_smooth_walls()
            && wall.is_some_and(|side| self.scene.is_wall_smooth(self.body, side.sign() as Units));
    }

    #[inline]
    fn rise(&mut self, distance: Units) {
        let room = self.scene.headroom(self.body, distance);
        self.body = self.body.moved(0, -room);
        if room < distance && !self.slip_round_corner(distance - room) {
            self.ceiling = true;
            self.remainder[1] = 0.0;
        }
    }

    #[inline]
    fn go_sideways(&mut self, distance: Units, is_grounded: bool) {
        let (body, obstacle) = self.sideways(distance, is_grounded);
        self.body = body;
        if let Some(obstacle) = obstacle {
            self.remainder[0] = 0.0;
            self.meet_wall(
                Side::of(distance as f64).filter(|_| acts_as_wall(obstacle, is_grounded)),
            );
        }
    }

    /// Whether the least move to this side would meet a wall.
    fn is_walled(&self, side: Side, is_grounded: bool) -> bool {
        let (_, obstacle) = self.sideways(side.sign() as Units, is_grounded);
        obstacle.is_some_and(|obstacle| acts_as_wall(obstacle, is_grounded))
    }

    #[inline]
    fn sideways(&self, distance: Units, is_grounded: bool) -> (Bounds, Option<Obstacle>) {
        // Only a grounded body follows slopes, so that a ramp can never add to a jump.
        let gait = if is_grounded { Gait::Follow } else { Gait::Level };
        let target = self.body.left + distance;
        let (mut body, mut obstacle) = self.scene.walk(self.body, distance, gait);
        while is_grounded
            && obstacle == Some(Obstacle::Wall)
            && let Some(stepped) = self.step_up(body, target - body.left)
        {
            (body, obstacle) = stepped;
        }
        (body, obstacle)
    }

    /// Lifts the body over the wall that it touches and walks on, if the wall is low enough.
    fn step_up(&self, body: Bounds, distance: Units) -> Option<(Bounds, Option<Obstacle>)> {
        if self.profile.step_up == 0 {
            return None;
        }
        self.scene.footing(body)?;
        self.mount(body, distance, self.profile.step_up)
    }

    /// As [`step_up`](Self::step_up), from any height, for a wall whose top is within `limit`.
    pub(super) fn mount(
        &self,
        body: Bounds,
        distance: Units,
        limit: Units,
    ) -> Option<(Bounds, Option<Obstacle>)> {
        let mut lifted = body;
        while let Some(top) = self.scene.wall_top(lifted, distance.signum()) {
            let lift = body.bottom - top;
            if lift > limit || self.scene.headroom(body, lift) < lift {
                return None;
            }
            lifted = body.moved(0, -lift);
        }
        Some(self.scene.walk(lifted, distance, Gait::Follow))
            .filter(|(end, _)| end.left != body.left)
    }

    /// Moves down to walkable ground within `reach`, and otherwise stays at this height.
    #[inline(always)]
    fn stay_on_ground(&mut self, reach: Units) {
        match self.scene.fall(self.body, reach, false) {
            (gap, Some(support)) if !support.is_steep => self.land(gap, support),
            _ => self.settle(),
        }
    }

    /// Keeps a body standing in a wedge, or at the foot of a steep slope, where rounding can
    /// leave it a few units off the ground.
    fn settle(&mut self) {
        let mut settled = *self;
        settled.find_ground(SETTLING, false);
        if settled.support.is_some() {
            *self = settled;
        }
    }

    #[inline(always)]
    pub(super) fn find_ground(&mut self, distance: Units, drops: bool) {
        match self.scene.fall(self.body, distance, drops) {
            (gap, Some(support)) if !support.is_steep => self.land(gap, support),
            (gap, steep) => {
                self.body = self.body.moved(0, gap);
                if let Some(steep) = steep {
                    self.slide(steep, distance - gap);
                }
            }
        }
    }

    #[inline]
    pub(super) fn land(&mut self, gap: Units, support: Support) {
        self.body = self.body.moved(0, gap);
        self.support = Some(support);
        self.remainder[1] = 0.0;
    }

    /// Spends the rest of a fall on sliding down a steep slope, and never goes further sideways
    /// than that. A body that is wedged and cannot slide stands, so that it can jump out.
    fn slide(&mut self, mut slope: Support, mut distance: Units) {
        for _ in 0..MAX_SLIDES {
            let mut across = self.downhill(&slope, distance);
            let (gap, support) = loop {
                let fall = self.scene.fall(self.body.moved(across, 0), distance.max(1), false);
                // A fast fall would be flung far past the slope's end, so long strides must stay on it.
                let stays_on = fall.1.is_some_and(|support| support.is_steep);
                if stays_on || across.abs() <= self.body.right - self.body.left {
                    break fall;
                }
                across /= 2;
            };
            let is_stuck = gap == 0 && across.abs() <= least_slide(&slope);
            if is_stuck && support.is_some_and(|support| support.is_steep) {
                return self.land(0, Support { gradient: 0.0, ..slope });
            } else if distance == 0 {
                return;
            }
            self.body = self.body.moved(across, gap);
            distance = (distance - gap.max(across.abs())).max(0);
            match support {
                Some(steep) if steep.is_steep => slope = steep,
                Some(ground) => return self.land(0, ground),
                None => return,
            }
        }
    }

    /// How far to move sideways off a slope, so as to drop `distance` and meet it again.
    fn downhill(&self, slope: &Support, distance: Units) -> Units {
        if slope.gradient == 0.0 {
            return 0;
        }
        let run = (1.0 / slope.gradient.abs()).clamp(0.0, 1.0);
        let wanted = (distance as f64 * run) as Units + least_slide(slope);
        let (end, obstacle) =
            self.scene.walk(self.body, wanted * -slope.gradient.signum() as Units, Gait::Level);
        let across = end.left - self.body.left;
        if obstacle != Some(Obstacle::Slope) {
            return across;
        }
        // Going all the way to the far side of a V would leave the body no lower. The least slide
        // is always tried, so that whether a body is wedged does not depend on how fast it falls.
        (across.abs() / 2).max(least_slide(slope)).min(across.abs()) * across.signum()
    }
}

/// In the air a slope only delays the body, which keeps its speed and slides past.
fn acts_as_wall(obstacle: Obstacle, is_grounded: bool) -> bool {
    obstacle == Obstacle::Wall || is_grounded
}

/// The least sideways move that is sure to lower a body on this slope.
fn least_slide(slope: &Support) -> Units {
    (1.0 / slope.gradient.abs()).clamp(0.0, MAX_LEAST_SLIDE) as Units + 1
}
