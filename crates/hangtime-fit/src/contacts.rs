//! What the body touched on each tick, read from its positions and inputs without any profile.

use std::ops::Range;

use hangtime::{Input, Side};

use crate::Recording;
use crate::precision::Precision;
use crate::statistics::median;

/// Rounded positions can seem to stand still for this many seconds at the top of a jump.
const LONGEST_APEX: f64 = 0.12;

/// A rigid body sinks into the floor on landing, and is pushed out within this many seconds.
const LONGEST_SINKING: f64 = 0.2;

/// A body that is steered and does not move for this many seconds is against a wall.
const SHORTEST_PUSH: f64 = 0.06;

/// Gravity is seldom this many times stronger than usual, even in a fall or after a release.
const HEAVIEST_GRAVITY: f64 = 4.5;

/// What the body touches at the end of a tick.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Touch {
    pub ground: bool,
    pub ceiling: bool,
    pub wall: Option<Side>,
}

/// A recording, as the movement along each axis with the trembling of a resting body removed.
pub struct Track<'a> {
    recording: &'a Recording,
    /// Index `i` is the tick that leads to sample `i`, so the first is zero.
    rightward: Vec<f64>,
    downward: Vec<f64>,
    precision: Precision,
    tick_rate: f64,
}

impl<'a> Track<'a> {
    pub fn new(recording: &'a Recording, precision: Precision, tick_rate: f64) -> Self {
        let steps = recording.steps();
        let rightward = steadied(steps.iter().map(|step| step.x), precision);
        let downward = steadied(steps.iter().map(|step| step.y), precision);
        Self { recording, rightward, downward, precision, tick_rate }
    }

    /// The touch at each sample, on a floor at the height of the first.
    pub fn on_flat_floor(&self) -> Vec<Touch> {
        let ground = |index| self.height(index) >= self.height(0) - self.precision.jitter();
        (0..self.len()).map(|index| Touch { ground: ground(index), ..Touch::default() }).collect()
    }

    /// The touch at each sample, wherever the body stood, stopped or bumped its head.
    pub fn in_level(&self) -> Vec<Touch> {
        let (ground, walls) = (self.ground(), self.walls());
        let gravity = self.usual_gravity();
        let touch = |index: usize| Touch {
            ground: ground[index],
            ceiling: !ground[index] && self.bumps_head(index, gravity),
            wall: walls[index],
        };
        (0..self.len()).map(touch).collect()
    }

    /// Whether the body leaves the floor that it started on for somewhere lower.
    pub fn goes_below_start(&self) -> bool {
        let lowest = self.height(0) + 2.0 * self.precision.pixel + self.precision.noise;
        let is_below: Vec<bool> =
            (0..self.len()).map(|index| self.height(index) > lowest).collect();
        spans(&is_below, |it| it).iter().any(|span| span.len() > self.ticks(LONGEST_SINKING))
    }

    /// Whether it starts from rest, and touches nothing but a floor at that height.
    pub fn looks_flat(&self) -> bool {
        let is_plain = |(index, touch): (usize, &Touch)| {
            let is_on_ledge = touch.ground && !self.is_level(index, self.height(0));
            !is_on_ledge && !touch.ceiling && touch.wall.is_none()
        };
        let starts_at_rest = self.len() < 2
            || ((self.rightward[1] == 0.0
                || self.input(1).axis() != 0.0
                || self.presses(1, Input::DASH))
                && (self.downward[1] == 0.0 || self.input(1).holds(Input::JUMP)));
        starts_at_rest
            && !self.goes_below_start()
            && self.in_level().iter().enumerate().all(is_plain)
    }

    /// Whether the ticks that lead to these samples show a slope, a lift, a ladder or a spring.
    pub fn is_carried(&self, samples: Range<usize>, touches: &[Touch]) -> bool {
        // A buffered jump may have been let go before it starts.
        let memory = self.ticks(0.25);
        let may_jump = |index: usize| {
            (index.saturating_sub(memory)..=index).any(|it| self.input(it).holds(Input::JUMP))
        };
        samples.filter(|&index| touches[index - 1].ground).any(|index| {
            let is_steady =
                |steps: &[f64]| steps[2] > 0.0 && (steps[2] - steps[0]).abs() < 0.05 * steps[2];
            let sinks = self.downward[index] > 0.0
                && self.precision.noise < self.precision.jitter()
                && self.downward.get(index + 1..index + 4).is_some_and(is_steady);
            sinks || (self.downward[index] < 0.0 && !may_jump(index))
        })
    }

    fn ground(&self) -> Vec<bool> {
        let still = spans(&self.downward, |step| step == 0.0);
        let is_long = |span: &Range<usize>| span.len() > self.ticks(LONGEST_APEX);
        let floors =
            Places::new(still.iter().filter(|it| is_long(it)).map(|it| self.height(it.start)));
        let is_at_floor = |index| floors.has(self.height(index), self.precision.jitter());

        let mut ground = vec![false; self.len()];
        for span in still.iter().filter(|span| span.end > 1) {
            // The sample before the first still tick is the landing.
            let landing = span.start.saturating_sub(1);
            let was_falling = self.downward[landing] > 0.0
                && (is_at_floor(landing)
                    || self.downward[landing - 1] > 2.0 * self.precision.noise);
            let is_air_dash =
                span.start > 0 && self.presses(span.start, Input::DASH) && !is_at_floor(landing);
            let starts_on_floor = span.start == 0 && (span.len() > 2 || is_at_floor(0));
            if (starts_on_floor || is_long(span) || was_falling) && !is_air_dash {
                // A body that walks off a ledge is in the air a tick before it starts to fall.
                let walks_off = self.downward.get(span.end).is_some_and(|&step| step > 0.0);
                ground[landing..span.end - usize::from(walks_off)].fill(true);
            }
        }
        // A jump on the tick after a landing leaves no still tick.
        for (index, ground) in ground.iter_mut().enumerate().take(self.len() - 1) {
            let turns_up =
                (index == 0 || self.downward[index] > 0.0) && self.downward[index + 1] < 0.0;
            *ground |= turns_up && (index == 0 || is_at_floor(index));
        }
        ground
    }

    fn walls(&self) -> Vec<Option<Side>> {
        let mut walls = vec![None; self.len()];
        for side in [Side::Left, Side::Right] {
            let is_blocked = |index: usize| {
                self.rightward[index] == 0.0 && self.input(index).axis() * side.sign() > 0.0
            };
            let blocked: Vec<bool> = (0..self.len()).map(is_blocked).collect();
            let pushes = spans(&blocked, |it| it).into_iter();
            let pushes = pushes.filter(|span| span.len() >= self.ticks(SHORTEST_PUSH).max(2));
            let faces = Places::new(pushes.map(|span| self.across(span.start)));

            let mut is_touching = false;
            for (index, wall) in walls.iter_mut().enumerate() {
                let toward = |index| self.rightward.get(index).map_or(0.0, |it| it * side.sign());
                let arrives = (toward(index) > 0.0 && toward(index + 1) <= 0.0) || blocked[index];
                is_touching = (is_touching && self.rightward[index] == 0.0)
                    || (arrives && faces.has(self.across(index), self.precision.jitter()));
                if is_touching {
                    *wall = Some(side);
                }
            }
        }
        walls
    }

    /// The usual change between two steps in the air.
    fn usual_gravity(&self) -> f64 {
        let changes = self.downward.windows(2).map(|pair| pair[1] - pair[0]);
        median(changes.filter(|&change| change > self.precision.step()))
            .unwrap_or(self.precision.step())
    }

    /// Whether a rise ends here more sharply than gravity or the jump button would end it.
    fn bumps_head(&self, index: usize, gravity: f64) -> bool {
        let Some(&[before, step, after]) =
            self.downward.get(index.wrapping_sub(1)..index + 2).and_then(|it| it.first_chunk())
        else {
            return false;
        };
        let lets_go = |index| {
            self.input(index - 1).holds(Input::JUMP) && !self.input(index).holds(Input::JUMP)
        };
        let sharpest = (step - before).max(after - step);
        step < 0.0
            && after >= 0.0
            && sharpest > HEAVIEST_GRAVITY * gravity + self.precision.step()
            && !lets_go(index)
            && !lets_go(index + 1)
            && !self.presses(index + 1, Input::DASH)
    }

    fn presses(&self, index: usize, button: Input) -> bool {
        self.input(index).holds(button) && (index == 1 || !self.input(index - 1).holds(button))
    }

    fn is_level(&self, index: usize, floor: f64) -> bool {
        (self.height(index) - floor).abs() <= self.precision.jitter()
    }

    fn ticks(&self, seconds: f64) -> usize {
        (seconds * self.tick_rate).ceil() as usize
    }

    fn len(&self) -> usize {
        self.recording.samples.len()
    }

    fn input(&self, index: usize) -> Input {
        self.recording.samples[index].input
    }

    fn across(&self, index: usize) -> f64 {
        self.recording.samples[index].position.x
    }

    fn height(&self, index: usize) -> f64 {
        self.recording.samples[index].position.y
    }
}

/// A zero and then the steps, with those zeroed that go one way for less than a tremble in all.
fn steadied(steps: impl Iterator<Item = f64>, precision: Precision) -> Vec<f64> {
    let mut steps: Vec<f64> = [0.0].into_iter().chain(steps).collect();
    for step in steps.iter_mut().filter(|step| step.abs() < 1e-4 * precision.pixel) {
        *step = 0.0;
    }
    for one_way in steps.chunk_by_mut(|a, b| a * b > 0.0) {
        if one_way.iter().sum::<f64>().abs() <= precision.jitter() {
            one_way.fill(0.0);
        }
        // An engine may stop a fast body a little short of a surface, and close the gap a tick later.
        if let [.., free, stopped, last] = one_way
            && stopped.abs() < free.abs()
            && last.abs() < 0.02 * free.abs()
        {
            *last = 0.0;
        }
    }
    steps
}

/// The longest ranges of values that all pass the test.
fn spans<T: Copy>(values: &[T], test: impl Fn(T) -> bool) -> Vec<Range<usize>> {
    let (mut spans, mut start) = (Vec::new(), 0);
    for chunk in values.chunk_by(|&a, &b| test(a) == test(b)) {
        if test(chunk[0]) {
            spans.push(start..start + chunk.len());
        }
        start += chunk.len();
    }
    spans
}

/// The coordinates at which floors, or walls, were met.
struct Places(Vec<f64>);

impl Places {
    fn new(coordinates: impl Iterator<Item = f64>) -> Self {
        let mut sorted: Vec<f64> = coordinates.collect();
        sorted.sort_by(f64::total_cmp);
        Self(sorted)
    }

    fn has(&self, coordinate: f64, tolerance: f64) -> bool {
        let next = self.0.partition_point(|&place| place < coordinate - tolerance);
        self.0.get(next).is_some_and(|&place| place <= coordinate + tolerance)
    }
}
