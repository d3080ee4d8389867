//! Every margin and limit of the bounds, with its unit.
//!
//! The margins are in lattice units, of which a pixel has 960,000. Each covers a rounding or a
//! probe of the controller's, so making one smaller can make a proof false. The limits only decide
//! when a bound gives up or loosens, which is always sound.

use hangtime::analysis::Units;

/// In lattice units. The most by which rounding lengthens one move: a unit for the move itself and
/// a unit for the remainder that it carries.
pub(super) const ROUNDING: Units = 2;

/// In lattice units. More than the sideways move with which the controller tests whether a body on
/// a steep slope is wedged.
pub(super) const WEDGE_PROBE: Units = 4096;

/// In lattice units. More than a slide down a steep slope adds sideways in one tick, beyond the
/// fall that it is made of.
pub(super) const SLIDE_SLACK: Units = 1 << 16;

/// In lattice units. More than the steepest walkable slope climbs over one unit sideways.
pub(super) const SLOPE_STEP: Units = 16;

/// A rise over a run. The controller's probe cannot tell a slope this shallow from level ground,
/// so a body may stand on it even where no slope at all is walkable.
pub(super) const LEVEL_GRADIENT: f64 = 1e-3;

/// A factor. Covers the single precision in which the motor keeps a conveyor's speed.
pub(super) const CONVEYOR_PRECISION: f64 = 1.0 + 1e-6;

/// A factor. Covers the single precision in which it keeps a gradient or a platform's speed.
pub(super) const FOOTING_PRECISION: f64 = 1.0001;

/// In px/s. Covers measuring a platform's speed between two lattice points, at any tick rate.
pub(super) const PLATFORM_SPEED_ERROR: f64 = 0.01;

/// In tiles. How far round the places that are asked about a focused bound works things out anew.
pub(super) const FOCUS_TILES: f64 = 4.0;

/// In tiles. How far to each side an enemy, a crate or a scripted solid is taken to roam.
pub(super) const ROAMING_TILES: f64 = 3.0;

/// In jump heights. How high a bounce off one of those is taken to go.
pub(super) const BOUNCE_JUMPS: f64 = 1.5;

/// In runs of a bound. After this many that each met a new door or spring, all count as met.
pub(super) const MAX_TRANSPORT_ROUNDS: usize = 6;

/// In ticks. After this long the push of a wall jump is no longer followed.
pub(super) const MAX_PUSH_TICKS: usize = 1000;

/// In ticks. A wall slide that takes longer to reach its speed is not begun in the middle.
pub(super) const MAX_SLIDE_TICKS: usize = 1000;

/// In bands. More would cost more than any proof is worth.
pub(super) const MAX_BANDS: usize = 200_000;

/// In slices of height. The most in one launch: a ladder thousands of tiles long.
pub(super) const MAX_SLICES: usize = 100_000;

/// In work, whose unit is one look at a band. What a coarse bound may do in any level: about half
/// a second's worth.
pub(super) const BASE_BUDGET: usize = 10_000_000;

/// In work. What it may do for each of the level's cells, up to [`MAX_BUDGETED_CELLS`].
pub(super) const BUDGET_PER_CELL: usize = 500;

/// In cells.
pub(super) const MAX_BUDGETED_CELLS: usize = 100_000;

/// In work. What one slice of a launch costs in time and memory.
pub(super) const LAUNCH_COST: usize = 8;
