//! What the feet can meet within one band of rows.

use hangtime::Surface;
use hangtime::analysis::{self, Bounds, Kinds, Piece, Units};

use super::space::{Space, inside_walls, is_steep};
use super::spans::{Span, Spans};

/// More than the sideways move by which the controller tests whether it is wedged.
const WEDGE_PROBE: Units = 4096;

/// Sets of x for the middle of the feet. Each errs on the side that lets the body do more.
#[derive(Debug, Default)]
pub(super) struct Band {
    /// The body may fit.
    pub(super) free: Spans,
    /// The attempt certainly ends, in a hazard or at a goal.
    pub(super) ends: Spans,
    /// The attempt may end.
    pub(super) may_end: Spans,
    /// The body may stand.
    pub(super) floor: Spans,
    /// The floor, broken where a body on it cannot get past the attempt's end.
    pub(super) walks: Spans,
    /// The feet may be on a slope that is too steep to stand on.
    pub(super) steep: Spans,
    /// The head may touch a ceiling.
    pub(super) ceiling: Spans,
    /// A side may touch a wall.
    pub(super) wall: Spans,
    /// The body may be on a ladder, and go on.
    pub(super) ladder: Spans,
    /// The body may touch a moving platform at some time.
    pub(super) platform: Spans,
    /// The height of each kind of spring, and where it may act.
    pub(super) springs: Vec<(f64, Spans)>,
    /// The work that it took to make this.
    pub(super) cost: usize,
}

/// The spans of each set, before they are merged.
#[derive(Default)]
struct Lists {
    blocked: Vec<Span>,
    ends: Vec<Span>,
    may_end: Vec<Span>,
    level_floor: Vec<Span>,
    sloped_floor: Vec<Span>,
    /// Those that fall away to the left, and to the right.
    steep: [Vec<Span>; 2],
    ceiling: Vec<Span>,
    wall: Vec<Span>,
    ladder: Vec<Span>,
    springs: Vec<(f64, Span)>,
    pieces: usize,
}

impl Band {
    pub(super) fn new(space: &Space, rows: Span) -> Self {
        let (level, body) = (space.level, space.moveset.body);
        let inside = inside_walls(space.level);
        let strip = Bounds { top: rows.0 + body.top - 1, bottom: rows.1 + 1, ..inside };
        let mut lists = Lists::default();
        analysis::pieces(space.profile, &level.world, strip, |piece, surface| {
            lists.add(&Obstacle { space, piece, rows }, surface);
        });
        for goal in &level.goals {
            lists.add_goal(space, goal.area.into(), rows);
        }
        let between_walls = (inside.left - body.left, inside.right - body.right);
        lists.wall.extend([between_walls.0, between_walls.1].map(|x| (x, x)));

        let ranges = level.world.platforms().iter().map(|platform| Bounds::from(platform.range()));
        let near = ranges.map(|range| space.feet_touching(range.grown(1, 1)));
        let platform =
            near.filter(|(_, y)| y.0 <= rows.1 && y.1 >= rows.0).map(|(x, _)| x).collect();
        let cost = lists.pieces + level.goals.len() + level.world.platforms().len();
        Self { platform, cost, ..lists.merge(space, between_walls) }
    }
}

impl Lists {
    fn add(&mut self, obstacle: &Obstacle, surface: &Surface) {
        let Obstacle { space, piece, .. } = obstacle;
        self.pieces += 1;
        match piece.kind {
            Kinds::HAZARD => {
                self.ends.push(obstacle.always_inside());
                self.may_end.push(obstacle.ever_inside());
            }
            Kinds::LADDER => self.ladder.push(obstacle.ever_inside()),
            _ => self.add_floor(obstacle, surface),
        }
        if piece.kind == Kinds::SOLID {
            self.blocked.push(obstacle.always_inside());
            let heights = [-space.moveset.body.top, space.moveset.low_height];
            self.ceiling.extend(heights.map(|height| obstacle.under(height)));
            let (inside, (left, right)) = (obstacle.ever_inside(), obstacle.columns());
            if inside.0 <= inside.1 {
                self.wall.extend([left - 1, right + 1].map(|x| (x, x)));
            }
        }
    }

    fn add_floor(&mut self, obstacle: &Obstacle, surface: &Surface) {
        let (piece, top) = (obstacle.piece, obstacle.on_top());
        if top.0 > top.1 {
            return;
        }
        if surface.spring > 0.0 {
            self.springs.push((surface.spring, top));
        }
        if piece.top[0] == piece.top[1] {
            self.level_floor.push(top);
        } else if !is_steep(piece, &obstacle.space.moveset) {
            self.sloped_floor.push(top);
        } else {
            self.steep[usize::from(piece.gradient() < 0.0)].push(top);
            // Any slope can be stood on at its peak.
            if obstacle.rows.0 == piece.bounds().top {
                self.sloped_floor.push(top);
            }
        }
    }

    fn add_goal(&mut self, space: &Space, goal: Bounds, (top, bottom): Span) {
        let (columns, rows) = space.feet_touching(goal);
        if rows.0 <= bottom && rows.1 >= top {
            self.may_end.push(columns);
        }
        if rows.0 <= top && bottom < goal.bottom + space.moveset.low_height {
            self.ends.push(columns);
        }
    }

    fn merge(self, space: &Space, between_walls: Span) -> Band {
        let free = Spans::of(between_walls).without(&Spans::from_iter(self.blocked));
        let in_free = |spans: Vec<Span>| Spans::from_iter(spans).and(&free);
        let (ends, ceiling) = (Spans::from_iter(self.ends), in_free(self.ceiling));
        let [mut steep, to_the_right] = self.steep.map(in_free);
        let mut sloped = in_free(self.sloped_floor);
        // `free` is for the crouching body, so a wall that stops only the head is named too.
        let wall = in_free(self.wall);
        sloped.add(&wedges(&steep, -1, &free, [&ceiling, &wall, &to_the_right]));
        sloped.add(&wedges(&to_the_right, 1, &free, [&ceiling, &wall, &steep]));
        steep.add(&to_the_right);

        // A tick can cross the edge of a hazard and end outside it, but not cross its middle.
        let mut floor = in_free(self.level_floor);
        let mut walks =
            floor.without(&floor.and(&ends).without(&sloped).grown(-space.ground_step()));
        walks.add(&sloped);
        floor.add(&sloped);

        let mut springs = self.springs;
        springs.sort_by(|a, b| a.0.total_cmp(&b.0));
        let springs = springs.chunk_by(|a, b| a.0 == b.0);
        Band {
            springs: springs.map(|kind| (kind[0].0, kind.iter().map(|s| s.1).collect())).collect(),
            ladder: in_free(self.ladder).without(&ends),
            may_end: Spans::from_iter(self.may_end),
            free,
            ends,
            floor,
            walks,
            steep,
            ceiling,
            wall,
            ..Band::default()
        }
    }
}

/// The steep slopes on which something may stop the slide, so that the body stands.
fn wedges(slopes: &Spans, downhill: Units, free: &Spans, stops: [&Spans; 3]) -> Spans {
    let is_stopped = |&(low, high): &Span| {
        let path = if downhill < 0 { (low - WEDGE_PROBE, high) } else { (low, high + WEDGE_PROBE) };
        !free.covers(path) || stops.iter().any(|stop| stop.meeting(path).next().is_some())
    };
    slopes.iter().filter(is_stopped).collect()
}

/// One piece, as seen from one band.
struct Obstacle<'a> {
    space: &'a Space<'a>,
    piece: &'a Piece,
    rows: Span,
}

impl Obstacle<'_> {
    fn columns(&self) -> Span {
        self.space.feet_touching(self.piece.bounds()).0
    }

    /// Even the crouching body overlaps the piece, at every row of the band.
    fn always_inside(&self) -> Span {
        let (low_height, (top, bottom)) = (self.space.moveset.low_height, self.rows);
        both(self.where_top(|y| y < top), self.where_bottom(|y| y + low_height > bottom))
    }

    /// The standing body overlaps the piece at some row.
    fn ever_inside(&self) -> Span {
        let (height, (top, bottom)) = (-self.space.moveset.body.top, self.rows);
        both(self.where_top(|y| y < bottom), self.where_bottom(|y| y + height > top))
    }

    fn on_top(&self) -> Span {
        both(self.where_top(|y| y >= self.rows.0), self.where_top(|y| y <= self.rows.1))
    }

    fn under(&self, height: Units) -> Span {
        let (top, bottom) = self.rows;
        both(self.where_bottom(|y| y + height >= top), self.where_bottom(|y| y + height <= bottom))
    }

    fn where_top(&self, holds: impl Fn(Units) -> bool) -> Span {
        monotone_part(self.columns(), |x| holds(self.piece.top_under(self.body_at(x))))
    }

    fn where_bottom(&self, holds: impl Fn(Units) -> bool) -> Span {
        monotone_part(self.columns(), |x| holds(self.piece.bottom_over(self.body_at(x))))
    }

    fn body_at(&self, x: Units) -> Bounds {
        let body = self.space.moveset.body;
        Bounds { left: x + body.left, right: x + body.right, ..body }
    }
}

fn both(a: Span, b: Span) -> Span {
    (a.0.max(b.0), a.1.min(b.1))
}

/// The part of a span where `holds`, which changes once at the most. Inverted if there is none.
fn monotone_part((low, high): Span, holds: impl Fn(Units) -> bool) -> Span {
    let at_low = holds(low);
    if at_low == holds(high) {
        return if at_low { (low, high) } else { (high + 1, low - 1) };
    }
    let (mut like_low, mut like_high) = (low, high);
    while like_high - like_low > 1 {
        let middle = like_low + (like_high - like_low) / 2;
        *(if holds(middle) == at_low { &mut like_low } else { &mut like_high }) = middle;
    }
    if at_low { (low, like_low) } else { (like_high, high) }
}
