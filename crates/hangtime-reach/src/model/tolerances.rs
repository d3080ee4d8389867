//! The time limits, budgets and tolerances of the search and of the questions that use it.
//!
//! They decide how much is tried, and so what stays undecided. None can make a verdict wrong: every
//! route is replayed, and no proof reads them. Each name has its unit. Budgets are for an effort
//! of 1, and a state is one tick of the controller.

// Time limits

/// Stop following a walk or a fall that comes to no new spot for this long.
pub const WALK_TIMEOUT_SECONDS: f64 = 20.0;

/// Stop following a run-up, a turn or a braking after this long.
pub const RUN_TIMEOUT_SECONDS: f64 = 10.0;

/// Follow a hop for this much longer than its estimated airtime, since springs and slides add time.
pub const FLIGHT_OVERTIME_SECONDS: f64 = 2.0;

/// A state search drops an action that has not changed the state's key after this long.
pub const ACTION_TIMEOUT_SECONDS: f64 = 3.0;

/// The novelty search holds one input, or waits without anything novel, for at most this long.
pub const ROLLOUT_TIMEOUT_SECONDS: f64 = 4.0;

/// The novelty search rides each platform once for this long, because two platforms with unlike
/// periods may meet only once in many trips.
pub const RIDE_SECONDS: f64 = 180.0;

/// The time between the take-offs that a hop tries, short of trying every tick.
pub const TAKE_OFF_STRIDE_SECONDS: f64 = 0.067;

/// A simplified leg may arrive this much later than the original did.
pub const SIMPLIFY_GRACE_SECONDS: f64 = 1.0;

// Timing windows

/// A jump with a window this wide is easy enough not to look for an easier one.
pub const EASY_WINDOW_SECONDS: f64 = 0.2;

/// A window is counted for this long on each side of the route's own press.
pub const WIDEST_WINDOW_SECONDS: f64 = 2.0;

/// A jump that was moved to another tick may land this much later than the route's own.
pub const WINDOW_GRACE_SECONDS: f64 = 1.5;

// Budgets

/// The budget of each part of a check, which is a few seconds' work, and what each spot adds to it.
pub const PART_STATES: u64 = 20_000_000;
pub const PART_STATES_PER_SPOT: u64 = 2_000;

/// The first try of a hop is broken off once flights that miss have cost this much. Most hops that
/// work do so within it, and one that does not costs several times as much.
pub const QUICK_GLANCE_STATES: u64 = 800;
pub const VARIED_GLANCE_STATES: u64 = 8_000;

/// Once hops at one target have cost this much, the rest are put off until after a state search.
pub const HOP_STATES_PER_TARGET: u64 = 20_000;

/// A state search pauses after this many states, to let other work and a report of progress in.
pub const SLICE_STATES: u64 = 100_000;

/// Progress is reported at most once in this many states.
pub const PROGRESS_STATES: u64 = 500_000;

/// The budget for finding the places with no way back, in a level with no goal.
pub const WAY_BACK_STATES: u64 = 4_000_000;

/// The budget for finding a way round one tight jump. With no limit, that search would cross the
/// rest of the level by the very jump that it is meant to avoid.
pub const DETOUR_STATES: u64 = 30_000;

/// The novelty search gives up after this many states without progress. The limit is multiplied by
/// the states that it keeps for each situation.
pub const STALL_STATES: u64 = 400_000;

/// The same limit for a body that can only run and jump, where hops have already tried most ways.
pub const PLAIN_STALL_STATES: u64 = 25_000;

/// The most states that one state search remembers having seen, and the most at any effort.
pub const REMEMBERED_STATES: usize = 250_000;
pub const MAX_REMEMBERED_STATES: usize = 900_000;

/// The most states that one state search keeps to expand, at any effort. It drops the worst.
pub const FRONTIER_STATES: usize = 100_000;

/// The most memory that the state searches may hold, the running one apart, at any effort.
pub const IDLE_SEARCH_BYTES: usize = 16 << 20;

/// The most states that the search for landings remembers for one take-off.
pub const LANDING_STATES: usize = 60_000;

/// Simplifying a leg may cost as much as playing it this many times.
pub const SIMPLIFY_REPLAYS: u64 = 600;

/// A leg that is longer than this gets no more budget for simplifying than one of this length.
pub const SIMPLIFY_LONGEST_SECONDS: f64 = 30.0;

/// The budget for all the suggested jump heights of a level.
pub const ALL_HEIGHTS_STATES: u64 = 6_000_000;

/// The budget for trying one jump height.
pub const ONE_HEIGHT_STATES: u64 = 300_000;

/// The check that confirms a jump height may cost this many times as much as trying one.
pub const CONFIRMATION_FACTOR: u64 = 8;

/// About what a coarse proof costs for each spot that it covers, as the states that take as long:
/// with plain jumps, and with air jumps, dashes or wall jumps.
pub const PROOF_STATES_PER_SPOT: u64 = 500;
pub const RICH_PROOF_STATES_PER_SPOT: u64 = 5_000;

/// A proof about one spot or place covers about this many spots around it.
pub const PROOF_SPOTS_PER_TARGET: usize = 10;

/// A proof that costs no more than this is worked out as soon as the quick hops are done.
pub const CHEAP_PROOF_STATES: u64 = 150_000;

/// What a proof of a soft-lock is charged, so that their number is bounded too.
pub const SOFT_LOCK_PROOF_STATES: u64 = 20_000;

/// How many places get the gap that keeps them out of reach.
pub const EXPLAINED_PLACES: usize = 64;

/// How many places get a suggested jump height.
pub const ADVISED_PLACES: usize = 8;

/// How many unknowns are tried alone, to tell which of them keeps a place from being proved.
pub const BLAME_RUNS: usize = 12;

/// Up to this many layers that may be art, every choice of them is tried.
pub const EXACTLY_SUPPOSED_LAYERS: usize = 3;

/// In a larger level, a spot that an unknown puts in doubt is not worth a fine proof.
pub const FINE_SPOT_PROOF_CELLS: usize = 5_000;

// Worlds

/// Up to this many spots, every phase of a world is searched thoroughly, and in every order.
pub const SMALL_WORLD_SPOTS: usize = 600;

/// The most phases that are explored in any world, and what each name that matters adds to that.
pub const PHASES: usize = 16;
pub const PHASES_PER_NAME: usize = 6;

/// The budget of a world's searches for each of its names, and what each spot adds to it.
pub const WORLD_STATES: u64 = 10_000_000;
pub const WORLD_STATES_PER_SPOT: u64 = 1_000;

/// The budget for finding other ways to catch one pickup in the air.
pub const CATCH_STATES: u64 = 500_000;

/// Up to this many names, a proof may keep each set of them apart.
pub const EXACTLY_TRACKED_NAMES: usize = 5;

/// An exit leads nowhere known if more names than this have a door beside its far end, since each
/// set of them may put the body somewhere else.
pub const DOORS_BESIDE_AN_ENTRANCE: usize = 6;

/// The most bounds that one proof about a world may run.
pub const MAX_LEGS: usize = 96;

/// In a large world, how often a question that is still open gets a harder search or another order.
pub const LARGE_WORLD_RETRIES: u32 = 2;

/// A focused proof of what a place needs does at most the work of one in a level of this many cells.
pub const FOCUSED_PROOF_CELLS: usize = 60_000;

/// The share of a bound's budget that the proof of a soft-lock gets in a large world. A trap is
/// small, and what is no trap would otherwise cost as much as all of the world.
pub const LOCAL_PROOF_SHARE: f64 = 1.0 / 16.0;

/// What the proof of a soft-lock is charged, so that their number is bounded too.
pub const WORLD_SOFT_LOCK_PROOF_STATES: u64 = 1_000_000;

// Distances

/// A route keeps this far from switched collision, so that it neither stands on it nor bumps it.
pub const SWITCHED_CLEARANCE_TILES: f64 = 1.0 / 64.0;

/// A body with less floor than this under it is on a sliver.
pub const SLIVER_BODY_WIDTHS: f64 = 0.25;

/// Floors in one column that are nearer to each other than this are one spot.
pub const SAME_FLOOR_TILES: f64 = 0.125;

/// A position at which the body is tried for fit is kept this far off the line between columns.
pub const INSET_TILES: f64 = 1.0 / 64.0;

/// Hops aim at most this far below their ledge. State searches find what is deeper.
pub const DEEPEST_HOP_JUMP_HEIGHTS: f64 = 4.0;

/// A hop that was broken off waits as if its target were this much further from the objective.
pub const BROKEN_OFF_CELLS: u32 = 60;

/// Each cell of a hop's length counts as this many cells of its target's distance to the objective.
/// A long hop that gains much is mostly blocked on the way, and each of its misses is a long flight.
pub const HOP_LENGTH_WEIGHT: u32 = 3;

/// Quick hops that are this much further from the objective than a varied one lead the wrong way.
pub const WRONG_WAY_CELLS: u32 = 40;

/// The best-first search drops a state that is this far, round walls, from anything unreached.
pub const HORIZON_CELLS: usize = 20;

/// This near to something unreached, the novelty search keeps more states for each situation.
pub const NEAR_CELLS: usize = 6;
