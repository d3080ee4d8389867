//! Explaining a proof: the jump that falls short, and by how much.
//!
//! A reach set keeps the outline of its flights. A place is explained by the smallest miss between
//! that outline and either the place itself or an unreached ledge that would lead to it.

use std::cell::OnceCell;

use hangtime::analysis::{Bounds, FAR, Units, to_pixels, to_units};
use hangtime::{Rect, Vec2};

use crate::bound::{Reach, ReachSet, Region, Space, Span, Spans};
use crate::model::Gap;

/// How many unreached ledges are tried as the way on: those most nearly reached, and as many again
/// of those nearest to the place.
const LEDGES_TRIED: usize = 12;

/// A ledge that is missed by more tiles than this explains nothing.
const FURTHEST_MISS: f64 = 8.0;

/// Finds the jumps that fall short. Places share their ledges, so it keeps those of each reach.
#[derive(Default)]
pub(crate) struct Shortfalls<'r> {
    ledges: Vec<(&'r ReachSet, Vec<MissedLedge>)>,
}

impl<'r> Shortfalls<'r> {
    /// The jump that falls short on the way to an area that `reach` rules out.
    pub fn find(&mut self, reach: &'r Reach, area: Rect) -> Option<Gap> {
        let (space, set) = reach.proof()?;
        let outline = Outline { space, set };
        let known = self.ledges.iter().position(|(known, _)| std::ptr::eq(*known, set));
        let index = known.unwrap_or_else(|| {
            self.ledges.push((set, outline.missed_ledges()));
            self.ledges.len() - 1
        });
        smallest_miss(reach, outline, &self.ledges[index].1, area.into())
    }
}

/// An unreached floor near to what is reached.
struct MissedLedge {
    band: usize,
    columns: Span,
    miss: Gap,
    /// What it leads to, once that has been asked.
    beyond: OnceCell<Option<ReachSet>>,
}

fn length(gap: &Gap) -> f64 {
    (gap.to - gap.from).length()
}

fn shortest(gaps: impl Iterator<Item = Gap>) -> Option<Gap> {
    gaps.min_by(|a, b| length(a).total_cmp(&length(b)))
}

/// The smallest miss that keeps the body from `area`: of the area itself, or of a ledge that
/// leads to it or, failing that, toward it.
fn smallest_miss(
    reach: &Reach,
    outline: Outline,
    ledges: &[MissedLedge],
    area: Bounds,
) -> Option<Gap> {
    let space = outline.space;
    let direct = outline.approach(area, Way::Open);
    let distance = direct.as_ref().map_or(f64::INFINITY, length);
    let nearer = &ledges[..ledges.partition_point(|ledge| length(&ledge.miss) < distance)];
    let straight = outline.approach(area, Way::ThroughWalls);
    let (mut best, mut least_cost) = (direct.or(straight), f64::INFINITY);
    let without_a_ledge = straight.as_ref().map_or(distance, length);
    let mut tried: Vec<&ReachSet> = Vec::new();
    for ledge in worth_trying(nearer, area) {
        let miss = length(&ledge.miss);
        if miss >= least_cost {
            break;
        } else if tried.iter().any(|set| set.stood[ledge.band].covers(ledge.columns)) {
            // A smaller miss leads here, and so to all that this does.
            continue;
        }
        let beyond = ledge.beyond.get_or_init(|| reach.beyond(ledge.band, ledge.columns)).as_ref();
        tried.extend(beyond);
        let rest = match beyond.filter(|beyond| !beyond.touches(space, area)) {
            None => Some(0.0),
            Some(set) => Outline { space, set }.rest_of_the_way(area, miss, without_a_ledge),
        };
        let cost = miss + rest.unwrap_or(f64::INFINITY);
        if cost < least_cost {
            (best, least_cost) = (Some(ledge.miss), cost);
        }
    }
    best
}

/// The first of `ledges` and those nearest to `area`, in their order.
fn worth_trying(ledges: &[MissedLedge], area: Bounds) -> Vec<&MissedLedge> {
    let corner = Vec2::new(to_pixels(area.left), to_pixels(area.bottom));
    let away = |&index: &usize| (ledges[index].miss.to - corner).length();
    let mut indices: Vec<usize> = (0..ledges.len()).collect();
    indices[LEDGES_TRIED.min(ledges.len())..].sort_by(|a, b| away(a).total_cmp(&away(b)));
    indices.truncate(2 * LEDGES_TRIED);
    indices.sort_unstable();
    indices.into_iter().map(|index| &ledges[index]).collect()
}

/// Which misses count.
#[derive(Clone, Copy, PartialEq)]
enum Way {
    /// Those that a bigger jump would mend.
    Open,
    ThroughWalls,
}

/// The outline of a reach set, to measure misses from.
#[derive(Clone, Copy)]
struct Outline<'a> {
    space: &'a Space<'a>,
    set: &'a ReachSet,
}

impl Outline<'_> {
    /// The unreached floors near to what is reached, the smallest miss first.
    fn missed_ledges(self) -> Vec<MissedLedge> {
        let Self { space, set } = self;
        let furthest = space.scenario.level.world.tile_size().length() * FURTHEST_MISS;
        let mut ledges = Vec::new();
        for band in 0..space.len() {
            let rows = space.rows(band);
            let lowest = rows.max.saturating_add(to_units(furthest));
            if set.outline.range(rows.min..=lowest).next().is_none() {
                continue;
            }
            let floors = space.band(band).walks.without(&space.band(band).ends);
            for columns in floors.iter().filter(|&floor| !set.stood[band].meets_span(floor)) {
                let rims = [columns.min - 1, columns.max + 1].map(|x| self.hazard_top(band, x));
                let targets = rims.into_iter().flatten().chain([rows]);
                let misses = targets
                    .filter_map(|rows| self.miss(Region { columns, rows }, furthest, Way::Open));
                let ledge = |miss| MissedLedge { band, columns, miss, beyond: OnceCell::new() };
                ledges.extend(shortest(misses).map(ledge));
            }
        }
        ledges.sort_by(|a, b| length(&a.miss).total_cmp(&length(&b.miss)));
        ledges
    }

    /// The top of the hazard that lies on a floor at `x`, if one does. A jump over spikes falls
    /// short there, and not on the floor under them.
    fn hazard_top(self, floor: usize, x: Units) -> Option<Span> {
        let is_clear = |&band: &usize| !self.space.band(band).ends.covers(Span::at(x));
        let clear = (0..=floor).rev().find(is_clear)?;
        (clear < floor).then(|| self.space.rows(clear))
    }

    /// How far this still is from `area`, unless that and `so_far` come to `limit` or more. It
    /// counts double if it lies through a wall.
    fn rest_of_the_way(self, area: Bounds, so_far: f64, limit: f64) -> Option<f64> {
        let straight = length(&self.approach(area, Way::ThroughWalls)?);
        (straight == 0.0 || so_far + straight < limit).then(|| {
            let open = self.approach(area, Way::Open);
            open.as_ref().map_or(f64::INFINITY, length).min(2.0 * straight)
        })
    }

    /// The closest approach to the positions where the body fits and overlaps `area`.
    fn approach(self, area: Bounds, way: Way) -> Option<Gap> {
        let touching = self.space.scenario.feet_touching(area);
        shortest(self.space.bands_over(touching.rows.grown(1)).filter_map(|band| {
            let rows = self.space.rows(band);
            let rooms = Spans::of(touching.columns).and(&self.space.band(band).free);
            let miss = |columns| self.miss(Region { columns, rows }, f64::INFINITY, way);
            shortest(rooms.iter().filter_map(miss))
        }))
    }

    /// The nearest point of the outline that is level with `target` or under it, and less than
    /// `within` px away.
    fn miss(self, target: Region, mut within: f64, way: Way) -> Option<Gap> {
        let point = |x: Units, y: Units| Vec2::new(to_pixels(x), to_pixels(y));
        let mut best = None;
        for (&row, reached) in self.set.outline.range(target.rows.min..) {
            if to_pixels(row - target.rows.max) >= within {
                break;
            }
            for x in reached.nearest(target.columns.min) {
                let to_x = x.clamp(target.columns.min, target.columns.max);
                let rows = Span::new(row.min(target.rows.max), row);
                let gap = Gap { from: point(x, row), to: point(to_x, rows.min) };
                if length(&gap) < within
                    && (way == Way::ThroughWalls || self.is_open(x, to_x, rows))
                {
                    (within, best) = (length(&gap), Some(gap));
                }
            }
        }
        best
    }

    /// Whether the body fits on some way from the bottom of `rows` to their top that goes only up,
    /// and only across from `from_x` toward `to_x`.
    fn is_open(self, from_x: Units, to_x: Units, rows: Span) -> bool {
        let between = Spans::of(Span::new(from_x.min(to_x), from_x.max(to_x)));
        let mut columns = Spans::of(Span::at(from_x));
        for band in self.space.bands_over(rows).rev() {
            columns = columns.spread(FAR, &self.space.band(band).free).and(&between);
        }
        columns.covers(Span::at(to_x))
    }
}
