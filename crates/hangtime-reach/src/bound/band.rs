//! What the feet can meet within one band of rows.

use hangtime::analysis::{Bounds, Kinds, Units};
use hangtime::{Edge, Side, Surface};

use super::extremes::contact_zone;
use super::leeway::Presence;
use super::obstacle::Obstacle;
use super::scenario::Scenario;
use super::spans::{Span, Spans};
use super::tolerances::{LEVEL_GRADIENT, WEDGE_PROBE};

/// Sets of columns for the middle of the feet. Each errs on the side that lets the body do more.
#[derive(Debug, Default)]
pub(crate) struct Band {
    /// The body may fit.
    pub free: Spans,
    /// The attempt certainly ends, in a hazard or at a goal.
    pub ends: Spans,
    /// The attempt may end.
    pub(super) may_end: Spans,
    /// The body may stand.
    pub(super) floor: Spans,
    /// The floor, broken where a hazard or a goal is too wide for a walking body to get past.
    pub walks: Spans,
    /// The feet may be on a slope that is too steep to stand on.
    pub(super) steep: Spans,
    /// The head may touch a ceiling.
    pub(super) ceiling: Spans,
    /// A side may touch a wall that is not smooth.
    pub(super) wall: Spans,
    /// The parts of `wall` on each side of the body.
    pub(super) wall_on_left: Spans,
    pub(super) wall_on_right: Spans,
    /// A level move may be kept from ending here. It is only worked out for wall jumps and momentum.
    pub(super) obstructed: Spans,
    /// The body may be on a ladder.
    pub(super) ladder: Spans,
    /// The ladder, broken where the attempt ends.
    pub(super) climbs: Spans,
    /// A moving platform may act on the body at some time.
    pub(super) platform: Spans,
    pub(super) springs: Vec<Spring>,
    /// The work that it took to make this.
    pub(super) cost: usize,
}

/// The springs of one height in a band.
#[derive(Debug)]
pub(super) struct Spring {
    /// In px.
    pub height: f64,
    pub columns: Spans,
}

impl Band {
    pub(super) fn new(scenario: &Scenario, rows: Span) -> Self {
        let (level, body) = (scenario.level, scenario.moveset.body);
        let inside = scenario.inside_walls();
        let strip = Bounds { top: rows.min + body.top - 1, bottom: rows.max + 1, ..inside };
        let mut builder = BandBuilder::default();
        scenario.pieces(strip, |piece, surface| {
            builder.add(&Obstacle { scenario, piece, rows }, surface);
        });
        for goal in &level.goals {
            builder.add_goal(scenario, goal.area.into(), rows);
        }
        let between_walls = Span::new(inside.left - body.left, inside.right - body.right);
        for (side, x) in [(Side::Left, between_walls.min), (Side::Right, between_walls.max)] {
            builder.add_wall(side, x, level.world.edge(side) != Edge::Wall);
        }

        let footholds = scenario.alterations.footholds.iter().map(|&it| scenario.feet_touching(it));
        builder.ladder.extend(footholds.filter(|it| it.rows.meets(rows)).map(|it| it.columns));

        let zones = level.world.platforms().iter().map(|platform| contact_zone(scenario, platform));
        let platform =
            zones.filter(|zone| zone.rows.meets(rows)).map(|zone| zone.columns).collect();
        let cost = builder.pieces + level.goals.len() + level.world.platforms().len();
        Self { platform, cost, ..builder.build(scenario, between_walls) }
    }
}

/// The spans of each set, piece by piece and not yet merged.
#[derive(Default)]
struct BandBuilder {
    blocked: Vec<Span>,
    ends: Vec<Span>,
    may_end: Vec<Span>,
    level_floor: Vec<Span>,
    sloped_floor: Vec<Span>,
    steep_to_left: Vec<Span>,
    steep_to_right: Vec<Span>,
    ceiling: Vec<Span>,
    wall: Vec<Span>,
    rough_on_left: Vec<Span>,
    rough_on_right: Vec<Span>,
    obstructed: Vec<Span>,
    ladder: Vec<Span>,
    springs: Vec<(f64, Span)>,
    pieces: usize,
}

impl BandBuilder {
    fn add(&mut self, obstacle: &Obstacle, surface: &Surface) {
        self.pieces += 1;
        let Obstacle { scenario, piece, .. } = obstacle;
        let presence = scenario.alterations.presence(piece);
        let kind = if presence == Presence::Avoided { Kinds::HAZARD } else { piece.kind };
        if scenario.moveset.wall_jump.is_some() || scenario.inertia.is_some() {
            self.add_obstruction(obstacle, surface);
        }
        match kind {
            Kinds::HAZARD => {
                if presence != Presence::Optional {
                    self.ends.push(obstacle.always_inside());
                }
                self.may_end.push(obstacle.ever_inside());
            }
            Kinds::LADDER => self.ladder.push(obstacle.ever_inside()),
            Kinds::SOLID => {
                self.add_floor(obstacle, surface);
                self.add_ceiling_and_walls(obstacle, surface);
                if presence != Presence::Optional {
                    self.blocked.push(obstacle.blocked());
                }
            }
            _ => self.add_floor(obstacle, surface),
        }
    }

    /// Solids stop a level move, and so do one-way slopes and the end of a conveyor.
    fn add_obstruction(&mut self, obstacle: &Obstacle, surface: &Surface) {
        let piece = obstacle.piece;
        if piece.kind == Kinds::SOLID || (piece.kind == Kinds::ONE_WAY && piece.is_sloped()) {
            self.obstructed.push(obstacle.ever_inside());
        }
        if surface.conveyor != 0.0 {
            self.obstructed.push(obstacle.on_top());
        }
    }

    fn add_ceiling_and_walls(&mut self, obstacle: &Obstacle, surface: &Surface) {
        let heights = [-obstacle.scenario.moveset.body.top, obstacle.scenario.clearance];
        self.ceiling.extend(heights.map(|height| obstacle.under(height)));
        if !obstacle.ever_inside().is_empty() {
            let beside = obstacle.columns().grown(1);
            self.add_wall(Side::Right, beside.min, surface.is_smooth);
            self.add_wall(Side::Left, beside.max, surface.is_smooth);
        }
    }

    /// A wall on this side of a body at `x`.
    fn add_wall(&mut self, side: Side, x: Units, is_smooth: bool) {
        self.wall.push(Span::at(x));
        let rough =
            if side == Side::Left { &mut self.rough_on_left } else { &mut self.rough_on_right };
        rough.extend((!is_smooth).then_some(Span::at(x)));
    }

    fn add_floor(&mut self, obstacle: &Obstacle, surface: &Surface) {
        let (piece, top) = (obstacle.piece, obstacle.on_top());
        if top.is_empty() {
            return;
        }
        if surface.spring > 0.0 {
            self.springs.push((surface.spring, top));
        }
        let gradient = piece.gradient();
        if gradient == 0.0 {
            self.level_floor.push(top);
        } else if !obstacle.scenario.is_steep(piece) {
            self.sloped_floor.push(top);
        } else {
            let steep =
                if gradient > 0.0 { &mut self.steep_to_left } else { &mut self.steep_to_right };
            steep.push(top);
            // Any slope can be stood on at its peak.
            let is_peak = obstacle.rows.min == piece.bounds().top;
            if is_peak || gradient.abs() < LEVEL_GRADIENT {
                self.sloped_floor.push(top);
            }
        }
    }

    fn add_goal(&mut self, scenario: &Scenario, goal: Bounds, rows: Span) {
        let touching = scenario.feet_touching(goal);
        if touching.rows.min <= rows.max && touching.rows.max >= rows.min {
            self.may_end.push(touching.columns);
        }
        if touching.rows.min <= rows.min && rows.max < goal.bottom + scenario.moveset.low_height {
            self.ends.push(touching.columns);
        }
    }

    fn build(self, scenario: &Scenario, between_walls: Span) -> Band {
        let free = Spans::of(between_walls).without(&Spans::from_iter(self.blocked));
        let in_free = |spans: Vec<Span>| Spans::from_iter(spans).and(&free);
        let (ends, ceiling) = (Spans::from_iter(self.ends), in_free(self.ceiling));
        let (wall, ladder) = (in_free(self.wall), in_free(self.ladder));
        let (wall_on_left, wall_on_right) =
            (in_free(self.rough_on_left), in_free(self.rough_on_right));
        let mut rough_wall = wall_on_left.clone();
        rough_wall.add(&wall_on_right);
        let mut obstructed = Spans::of(Span::ALL).without(&Spans::of(between_walls));
        obstructed.add(&Spans::from_iter(self.obstructed));

        let (to_left, to_right) = (in_free(self.steep_to_left), in_free(self.steep_to_right));
        let mut sloped = in_free(self.sloped_floor);
        // `free` is for the crouching body, so a wall that stops only the head is named too.
        let wedged = [
            wedges(&to_left, Side::Left, &free, [&ceiling, &wall, &to_right, &sloped]),
            wedges(&to_right, Side::Right, &free, [&ceiling, &wall, &to_left, &sloped]),
        ];
        wedged.iter().for_each(|wedged| sloped.add(wedged));
        let mut steep = to_left;
        steep.add(&to_right);

        // A tick can cross the edge of a hazard and end outside it, but not cross its middle.
        let mut floor = in_free(self.level_floor);
        let impassable = floor.and(&ends).without(&sloped).grown(-scenario.ground_stride());
        let mut walks = floor.without(&impassable);
        walks.add(&sloped);
        floor.add(&sloped);

        Band {
            springs: by_height(self.springs),
            climbs: ladder.without(&ends),
            may_end: Spans::from_iter(self.may_end),
            free,
            ends,
            floor,
            walks,
            steep,
            ceiling,
            wall: rough_wall,
            wall_on_left,
            wall_on_right,
            obstructed,
            ladder,
            ..Band::default()
        }
    }
}

fn by_height(mut springs: Vec<(f64, Span)>) -> Vec<Spring> {
    springs.sort_by(|(a, _), (b, _)| a.total_cmp(b));
    let merged = |alike: &[(f64, Span)]| Spring {
        height: alike[0].0,
        columns: alike.iter().map(|&(_, columns)| columns).collect(),
    };
    springs.chunk_by(|(a, _), (b, _)| a == b).map(merged).collect()
}

/// The steep slopes on which something may stop the slide, so that the body stands.
fn wedges(slopes: &Spans, downhill: Side, free: &Spans, stops: [&Spans; 4]) -> Spans {
    let is_stopped = |slope: &Span| {
        let path = match downhill {
            Side::Left => Span::new(slope.min - WEDGE_PROBE, slope.max),
            Side::Right => Span::new(slope.min, slope.max + WEDGE_PROBE),
        };
        !free.covers(path) || stops.iter().any(|stop| stop.meets_span(path))
    };
    slopes.iter().filter(is_stopped).collect()
}
