//! What a body can do from a floor or a ladder.

use hangtime::analysis::{Air, Units, to_units};

use super::flood::Flood;
use super::heights::Heights;
use super::launches::Moves;
use super::space::Space;
use super::spans::{Span, Spans};

/// More rows than the steepest walkable slope climbs in one column.
const SLOPE_ROWS: Units = 16;

/// Something that a body can stay on for as long as it likes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Hold {
    Floor,
    Ladder,
}

/// The stretches of floor and ladder that have been reached. Reaching any of one reaches it all.
pub(super) struct Holds {
    /// By band, for floors and for ladders: those that the flood has left from.
    left: Vec<[Spans; 2]>,
    waiting: Vec<(Hold, usize, Span)>,
}

impl Holds {
    pub(super) fn new(space: &Space) -> Self {
        Self { left: vec![Default::default(); space.len()], waiting: Vec::new() }
    }

    /// Counts these floors, by band, as left from already.
    pub(super) fn skip_floors(&mut self, floors: &[Spans]) {
        for (left, floors) in self.left.iter_mut().zip(floors) {
            left[Hold::Floor as usize].add(floors);
        }
    }

    /// Marks a stretch as left from, and returns whether it is new.
    fn take(&mut self, hold: Hold, band: usize, stretch: Span) -> bool {
        let left = &mut self.left[band][hold as usize];
        let is_new = !left.covers(stretch);
        left.add(&Spans::of(stretch));
        is_new
    }
}

impl<'s> Flood<'s> {
    /// Bodies in these columns may end a tick on a floor or a ladder of this band.
    pub(super) fn reach_hold(&mut self, hold: Hold, index: usize, columns: &Spans) {
        let band = self.band(index);
        if hold == Hold::Floor {
            self.arrive(self.space.rows(index), columns);
            self.cover.stood[index].add(columns);
        }
        for span in columns.without(&band.ends).iter() {
            for stretch in self.stretches(hold, index).meeting(span) {
                let found = (hold, index, stretch);
                let is_known = self.holds.left[index][hold as usize].covers(stretch)
                    || self.holds.waiting.iter().rev().take(RECENT).any(|&known| known == found);
                if !is_known {
                    self.holds.waiting.push(found);
                }
            }
        }
    }

    fn stretches(&mut self, hold: Hold, index: usize) -> &'s Spans {
        let band = self.band(index);
        if hold == Hold::Floor { &band.walks } else { &band.ladder }
    }

    /// Launches every flight from the next stretch, and from all that join it.
    pub(super) fn leave_next_hold(&mut self) -> bool {
        let Some((hold, index, stretch)) = self.holds.waiting.pop() else { return false };
        let mut joined = vec![(index, stretch)];
        while let Some((index, stretch)) = joined.pop() {
            if !self.holds.take(hold, index, stretch) {
                continue;
            }
            let (columns, rows) = match hold {
                Hold::Floor => self.leave_floor(index, stretch),
                Hold::Ladder => self.leave_ladder(index, stretch),
            };
            for next in self.space.bands_over(rows) {
                joined.extend(self.stretches(hold, next).meeting(columns).map(|span| (next, span)));
            }
        }
        true
    }

    /// Returns the columns and rows in which a floor joins this one, by a slope or a step.
    fn leave_floor(&mut self, index: usize, stretch: Span) -> (Span, Span) {
        let (space, band, rows) = (self.space, self.band(index), self.space.rows(index));
        let (profile, moveset) = (space.profile, &space.moveset);
        self.cover.stood[index].add(&Spans::of(stretch));
        let standing = self.arrive(rows, &Spans::of(stretch));
        self.cover.trace(rows.0, &standing);
        self.launch(Moves::fresh(Air::jump(profile), 0), Heights::at(rows), &standing);
        for (height, spring) in &band.springs {
            let moves = Moves::fresh(Air::spring(profile, *height), 0);
            self.launch(moves, Heights::at(rows), &standing.and(spring));
        }

        // One tick on the ground may end off its edge. It may have crossed a hazard's edge or a
        // step on the way, so it starts from the whole stretch. The extra row is for a drop.
        let off_edge = Spans::of(stretch).spread(space.ground_step(), &band.free);
        let heights = Heights::at((rows.0, rows.1 + 1));
        let falling = Moves::fresh(Air::REST, moveset.jump.coyote_ticks);
        self.launch(Moves { is_dashing: moveset.dash.is_some(), ..falling }, heights, &off_edge);
        if let Some(air) = Air::wall_jump(profile).filter(|_| space.features.has_slopes) {
            // A slope that stops a grounded body counts as a wall for one tick.
            self.launch(Moves::fresh(air, 0), heights, &off_edge);
        }

        let stride = if moveset.walk.step_down > 0 { space.ground_step() } else { 2 };
        let joined_rows = (
            rows.0 - moveset.walk.step_up - SLOPE_ROWS,
            rows.1 + moveset.walk.step_down + SLOPE_ROWS,
        );
        ((stretch.0 - stride, stretch.1 + stride), joined_rows)
    }

    /// Returns the columns and rows in which a ladder continues this one.
    fn leave_ladder(&mut self, index: usize, stretch: Span) -> (Span, Span) {
        let (space, rows) = (self.space, self.space.rows(index));
        let climbing = self.arrive(rows, &Spans::of(stretch));
        self.launch(Moves::fresh(Air::jump(space.profile), 0), Heights::around(rows), &climbing);

        // One tick of climbing may end off the ladder, or in the air above another.
        let climb = self.climb_step();
        let near = (rows.0 - climb, rows.1 + climb);
        let mut stride =
            space.side_step(space.moveset.top_side_speed().min(self.climb_speed()), 0.0);
        if space.bands_over(near).any(|next| climbing.meets(&self.band(next).ceiling)) {
            stride += space.moveset.jump.corner_correction;
        }
        if space.features.has_steep_slopes {
            stride += climb + super::sweep::SLIDE_SLACK;
        }
        let falling = Moves::fresh(Air::REST, space.moveset.jump.coyote_ticks);
        let off_ladder = climbing.grown(stride);
        self.launch(falling, Heights::around(near), &off_ladder);
        // It may also end on a floor, even one where a hazard would stop that fall at once.
        for next in space.bands_over(near) {
            let floor = off_ladder.and(&self.band(next).floor);
            self.cover.stood[next].add(&floor);
        }
        (stretch, (rows.0 - 1, rows.1 + 1))
    }

    fn climb_speed(&self) -> f64 {
        self.space.moveset.climb_speed.unwrap_or(0.0)
    }

    fn climb_step(&self) -> Units {
        to_units(self.climb_speed() * self.space.moveset.tick_seconds) + 2
    }

    /// At least how far a tick that begins on a floor or a ladder strays from one. Every floor
    /// that a walk passes is recorded, so a flight of steps counts as one.
    pub(super) fn longest_ground_move(&self) -> Units {
        let (moveset, stride) = (&self.space.moveset, self.space.ground_step());
        let gradient =
            if self.space.features.has_slopes { moveset.walk.max_gradient.max(1.0) } else { 1.0 };
        let walk =
            (stride as f64 * gradient) as Units + moveset.walk.step_up + moveset.walk.step_down;
        walk.max(self.climb_step() + stride + moveset.jump.corner_correction)
    }
}

/// Many flights land on the same few floors. Looking this far back spares most repeats.
const RECENT: usize = 8;
