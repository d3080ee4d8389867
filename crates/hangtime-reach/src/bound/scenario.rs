//! A level and a profile together, and the figures that follow from the two.

use hangtime::analysis::{self, Bounds, FAR, Kinds, Moveset, Piece, Units};
use hangtime::{Edge, Level, Profile, Side, Surface, Unknown};

use super::leeway::{Alterations, Leeway, Presence};
use super::momentum::Inertia;
use super::spans::{Region, Span};
use super::tolerances::{CONVEYOR_PRECISION, ROUNDING};

/// What the level has that changes which rules apply.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Features {
    pub has_slopes: bool,
    pub has_steep_slopes: bool,
    pub has_ladders: bool,
    /// Whether a surface has a friction or a traction of its own.
    pub has_own_grip: bool,
    /// In px/s.
    pub fastest_conveyor: f64,
    /// In px.
    pub highest_spring: f64,
}

impl Features {
    fn add_surface(&mut self, surface: &Surface) {
        self.fastest_conveyor = self.fastest_conveyor.max(surface.conveyor.abs());
        self.has_own_grip |= surface.friction.is_some() || surface.traction != 1.0;
        self.highest_spring = self.highest_spring.max(surface.spring);
    }
}

/// What is being proved about: this profile in this level.
pub(crate) struct Scenario<'a> {
    pub level: &'a Level,
    pub(super) profile: &'a Profile,
    pub(super) moveset: Moveset,
    pub(super) features: Features,
    pub(super) alterations: Alterations,
    /// The unknowns that may do what their influence says.
    pub(super) acting: Vec<&'a Unknown>,
    /// The least height of a gap between solids that the body may pass.
    pub(super) clearance: Units,
    /// `None` unless momentum is followed.
    pub(super) inertia: Option<Inertia>,
}

impl<'a> Scenario<'a> {
    pub(super) fn new(level: &'a Level, profile: &'a Profile, leeway: &Leeway<'a>) -> Self {
        let (alterations, acting) =
            (Alterations::new(level, profile, leeway), leeway.acting.clone());
        let mut moveset = Moveset::of(profile);
        // A gap that is too low by less than the margin is a near miss as well.
        moveset.low_height -= alterations.margin.min(moveset.low_height / 2);
        let mut features =
            Features { has_ladders: !alterations.footholds.is_empty(), ..Features::default() };
        let (clearance, inertia) = (moveset.low_height, None);
        let scenario =
            Self { level, profile, moveset, features, alterations, acting, clearance, inertia };
        scenario.pieces(scenario.inside_walls(), |piece, surface| {
            features.has_ladders |= piece.kind.meets(Kinds::LADDER);
            features.has_slopes |= piece.is_sloped();
            features.has_steep_slopes |= scenario.is_steep(piece);
            features.add_surface(surface);
        });
        level.world.platforms().iter().for_each(|platform| features.add_surface(&platform.surface));
        Self { features, ..scenario }
    }

    /// Calls `visit` with each fixed piece whose bounds overlap `area`.
    pub(super) fn pieces(&self, area: Bounds, mut visit: impl FnMut(&Piece, &Surface)) {
        analysis::pieces(self.profile, &self.level.world, area, |piece, surface| {
            if self.alterations.presence(piece) != Presence::Absent {
                visit(piece, surface);
            }
        });
    }

    /// Everything between the level's side walls. An open side has none.
    pub(super) fn inside_walls(&self) -> Bounds {
        let (world, grid) = (&self.level.world, Bounds::from(self.level.world.bounds()));
        let far = Bounds::EVERYWHERE.grown(self.moveset.body.right, 0);
        let left = if world.edge(Side::Left) == Edge::Open { far.left } else { grid.left };
        let right = if world.edge(Side::Right) == Edge::Open { far.right } else { grid.right };
        Bounds { left, right, top: -FAR, bottom: FAR }
    }

    /// Whether the piece's top is too steep to walk on.
    pub(super) fn is_steep(&self, piece: &Piece) -> bool {
        !piece.kind.meets(Kinds::HAZARD.with(Kinds::LADDER))
            && piece.gradient().abs() > self.moveset.walk.max_gradient
    }

    /// The positions of the feet at which the standing body overlaps `area`.
    pub fn feet_touching(&self, area: Bounds) -> Region {
        let body = self.moveset.body;
        Region {
            columns: Span::new(area.left - body.right + 1, area.right - body.left - 1),
            rows: Span::new(area.top + 1, area.bottom - body.top - 1),
        }
    }

    /// The furthest that the motor moves sideways in a tick, given its own speed in px/s and the
    /// share of a conveyor's that is added.
    pub(super) fn stride(&self, speed: f64, conveyor_share: f64) -> Units {
        let seconds = self.moveset.tick_seconds;
        let conveyor = self.features.fastest_conveyor * seconds * conveyor_share;
        // Only a speed that nothing is added to is exact, and can miss a ledge by exactly nothing.
        let is_carried = conveyor > 0.0 || !self.level.world.platforms().is_empty();
        let error = if is_carried { ROUNDING } else { 0 };
        analysis::longest_stride(speed * seconds + conveyor * CONVEYOR_PRECISION) + error
    }

    /// The furthest that a body moves sideways in a tick that it begins on the ground.
    pub(super) fn ground_stride(&self) -> Units {
        let dash = self.moveset.dash.map_or(0.0, |dash| dash.speed);
        self.stride(self.moveset.top_side_speed().max(dash), 1.0)
    }

    /// The furthest that a body moves in passing through a floor, or 0 if it never does.
    pub(super) fn longest_hatch(&self) -> Units {
        let thickness = self.moveset.hatch_thickness;
        if thickness > 0 && self.features.has_ladders {
            thickness - self.moveset.body.top
        } else {
            0
        }
    }

    /// The furthest that a body moves up or down in a tick on a ladder.
    pub(super) fn climb_stride(&self) -> Units {
        let speed = self.moveset.climb_speed.unwrap_or(0.0);
        analysis::to_units(speed * self.moveset.tick_seconds) + ROUNDING
    }
}
