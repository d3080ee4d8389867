//! Explaining a proof: the jump that falls short, and by how much.

use std::sync::OnceLock;

use hangtime::Vec2;
use hangtime::analysis::{Bounds, FAR, Units, to_pixels, to_units};

use super::cover::Cover;
use super::space::Space;
use super::spans::{Span, Spans};

/// How many unreached ledges are tried as the way on: those most nearly reached, and as many again
/// of those nearest to the place.
const LEDGES_TRIED: usize = 12;

/// A ledge that is missed by more tiles than this explains nothing.
const FURTHEST_MISS: f64 = 8.0;

/// The closest that the feet can get to somewhere they need to be.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Miss {
    /// As far as the bound lets the feet get.
    pub(crate) from: Vec2,
    /// Where they would need to be.
    pub(crate) to: Vec2,
}

impl Miss {
    fn distance(&self) -> f64 {
        (self.to - self.from).length()
    }
}

/// An unreached floor near to what is reached.
pub(super) struct Ledge {
    pub(super) band: usize,
    pub(super) stretch: Span,
    miss: Miss,
    /// What it leads to, once that has been asked.
    beyond: OnceLock<Option<Cover>>,
}

/// The unreached floors near to what is reached, the smallest miss first.
pub(super) fn ledges(space: &Space, cover: &Cover) -> Vec<Ledge> {
    let furthest = space.level.world.tile_size().length() * FURTHEST_MISS;
    let mut ledges = Vec::new();
    for band in 0..space.len() {
        let rows = space.rows(band);
        if cover.outline.range(rows.0..=rows.1.saturating_add(to_units(furthest))).next().is_none()
        {
            continue;
        }
        let floors = space.band(band).walks.without(&space.band(band).ends);
        for stretch in floors.iter().filter(|&floor| !Spans::of(floor).meets(&cover.stood[band])) {
            let rims = [stretch.0 - 1, stretch.1 + 1].map(|x| rim(space, band, x));
            let miss = (rims.into_iter().flatten().chain([rows]))
                .filter_map(|rows| shortfall(space, cover, (stretch, rows), furthest, false))
                .min_by(|a, b| a.distance().total_cmp(&b.distance()));
            ledges.extend(miss.map(|miss| Ledge { band, stretch, miss, beyond: OnceLock::new() }));
        }
    }
    ledges.sort_by(|a, b| a.miss.distance().total_cmp(&b.miss.distance()));
    ledges
}

/// The top of the hazard that lies on a floor at `x`, if one does. A jump over spikes falls short
/// there, and not on the floor under them.
fn rim(space: &Space, floor: usize, x: Units) -> Option<Span> {
    let clear = (0..=floor).rev().find(|&band| !space.band(band).ends.covers((x, x)))?;
    (clear < floor).then(|| space.rows(clear))
}

/// The smallest miss that keeps the body from `area`: of the area itself, or of a ledge that
/// leads to it or, failing that, toward it.
pub(super) fn explain(
    space: &Space,
    cover: &Cover,
    ledges: &[Ledge],
    area: Bounds,
    flood_from: impl Fn(&Ledge) -> Option<Cover>,
) -> Option<Miss> {
    let direct = approach(space, cover, area, false);
    let distance = direct.map_or(f64::INFINITY, |miss| miss.distance());
    let nearer = &ledges[..ledges.partition_point(|ledge| ledge.miss.distance() < distance)];
    let straight = approach(space, cover, area, true);
    let (mut best, mut least_cost) = (direct.or(straight), f64::INFINITY);
    let without_a_ledge = straight.map_or(distance, |miss| miss.distance());
    let mut tried: Vec<&Cover> = Vec::new();
    for ledge in worth_trying(nearer, area) {
        if ledge.miss.distance() >= least_cost {
            break;
        } else if tried.iter().any(|cover| cover.stood[ledge.band].covers(ledge.stretch)) {
            // A smaller miss leads here, and so to all that this does.
            continue;
        }
        let beyond = ledge.beyond.get_or_init(|| flood_from(ledge)).as_ref();
        tried.extend(beyond);
        let rest = match beyond.filter(|beyond| !beyond.touches(space, area)) {
            None => Some(0.0),
            Some(beyond) => rest_of_the_way(space, beyond, area, ledge.miss, without_a_ledge),
        };
        let cost = ledge.miss.distance() + rest.unwrap_or(f64::INFINITY);
        if cost < least_cost {
            (best, least_cost) = (Some(ledge.miss), cost);
        }
    }
    best
}

/// How far `beyond` still is from `area`, unless that and `miss` come to `limit` or more. It counts
/// double if it lies through a wall.
fn rest_of_the_way(
    space: &Space,
    beyond: &Cover,
    area: Bounds,
    miss: Miss,
    limit: f64,
) -> Option<f64> {
    let straight = approach(space, beyond, area, true)?.distance();
    (straight == 0.0 || miss.distance() + straight < limit).then(|| {
        let open = approach(space, beyond, area, false);
        open.map_or(f64::INFINITY, |open| open.distance()).min(2.0 * straight)
    })
}

/// Some of `ledges`, in their order.
fn worth_trying(ledges: &[Ledge], area: Bounds) -> Vec<&Ledge> {
    let corner = Vec2::new(to_pixels(area.left), to_pixels(area.bottom));
    let away = |&index: &usize| (ledges[index].miss.to - corner).length();
    let mut indices: Vec<usize> = (0..ledges.len()).collect();
    indices[LEDGES_TRIED.min(ledges.len())..].sort_by(|a, b| away(a).total_cmp(&away(b)));
    indices.truncate(2 * LEDGES_TRIED);
    indices.sort_unstable();
    indices.into_iter().map(|index| &ledges[index]).collect()
}

/// The closest approach to the places where the body fits and overlaps `area`.
fn approach(space: &Space, cover: &Cover, area: Bounds, through_walls: bool) -> Option<Miss> {
    let (columns, (top, bottom)) = space.feet_touching(area);
    let misses = space.bands_over((top - 1, bottom + 1)).flat_map(|band| {
        let rows = space.rows(band);
        let rooms: Vec<Span> = Spans::of(columns).and(&space.band(band).free).iter().collect();
        let miss = move |room| shortfall(space, cover, (room, rows), f64::INFINITY, through_walls);
        rooms.into_iter().filter_map(miss)
    });
    misses.min_by(|a, b| a.distance().total_cmp(&b.distance()))
}

/// The nearest point of the outline that is level with a box of feet positions, or under it.
fn shortfall(
    space: &Space,
    cover: &Cover,
    (columns, (top, bottom)): (Span, Span),
    mut within: f64,
    through_walls: bool,
) -> Option<Miss> {
    let point = |x: Units, y: Units| Vec2::new(to_pixels(x), to_pixels(y));
    let mut best = None;
    for (&row, reached) in cover.outline.range(top..) {
        if to_pixels(row - bottom) >= within {
            break;
        }
        for x in reached.nearest(columns) {
            let to = (x.clamp(columns.0, columns.1), row.min(bottom));
            let miss = Miss { from: point(x, row), to: point(to.0, to.1) };
            if miss.distance() < within && (through_walls || is_open(space, (x, row), to)) {
                (within, best) = (miss.distance(), Some(miss));
            }
        }
    }
    best
}

/// Whether the body fits on some way that goes only up, and only across toward `to`. No jump
/// would mend a miss through a wall.
fn is_open(space: &Space, (x, row): (Units, Units), to: (Units, Units)) -> bool {
    let between = Spans::of((x.min(to.0), x.max(to.0)));
    let rise = |columns: Spans, band| columns.spread(FAR, &space.band(band).free).and(&between);
    space.bands_over((to.1, row)).rev().fold(Spans::of((x, x)), rise).covers((to.0, to.0))
}
