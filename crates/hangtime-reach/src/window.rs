//! Timing windows: on how many ticks in a row each jump of a route can be pressed.
//!
//! A tick works if the body still gets to where the jump took it, with the press moved to that
//! tick and the inputs after it either left where they were or moved along with it.

use std::collections::VecDeque;

use hangtime::{Character, Event, Events, Input, Inputs, Vec2};

use crate::course::{Course, Fate, Perch, Target};
use crate::{JumpKind, JumpWindow};

/// How long a moved jump has to arrive, after the inputs up to the landing have run out.
const GRACE: f64 = 1.5;

/// A jump of the route. Ticks are counts of the inputs that were played before.
struct Jump {
    press: usize,
    /// The tick after the press before this one.
    soonest: usize,
    kind: JumpKind,
    from: Vec2,
    landing: Option<Landing>,
}

#[derive(Clone, Copy)]
struct Landing {
    tick: usize,
    feet: Vec2,
    /// `None` for the end of the route.
    perch: Option<Perch>,
}

/// The window of each jump on a route to `target`, counted to `limit` ticks on each side.
pub(crate) fn measure(
    course: &Course,
    start: &Character,
    inputs: &Inputs,
    target: Target,
    limit: u32,
) -> Vec<JumpWindow> {
    let route: Vec<Input> = inputs.iter().collect();
    if !route.iter().any(|input| input.holds(Input::JUMP)) {
        return Vec::new();
    }
    let (mut history, mut played) = (VecDeque::from([*start]), 0);
    let window = |jump: Jump| {
        while played < jump.press {
            let mut body = history[history.len() - 1];
            course.step(&mut body, route[played]);
            history.push_back(body);
            history.drain(..history.len().saturating_sub(limit as usize + 2));
            played += 1;
        }
        let landing = jump.landing?;
        let held = route[jump.press..].iter().take_while(|input| input.holds(Input::JUMP)).count();
        let trial = Trial { course, route: &route, history: &history, jump, landing, held, target };
        Some(trial.window(limit))
    };
    jumps(course, start, &route).into_iter().filter_map(window).collect()
}

fn jumps(course: &Course, start: &Character, route: &[Input]) -> Vec<Jump> {
    let (mut body, mut jumps) = (*start, Vec::<Jump>::new());
    let (mut press, mut soonest, mut landed) = (0, 0, 0);
    for (tick, &input) in route.iter().enumerate() {
        if input.holds(Input::JUMP) && (tick == 0 || !route[tick - 1].holds(Input::JUMP)) {
            (press, soonest) = (tick, if jumps.is_empty() { 0 } else { press + 2 });
        }
        let before = body;
        let events = course.step(&mut body, input).0;
        if events.contains(Event::Jump) {
            jumps.push(Jump {
                press,
                soonest,
                kind: kind_of(course, &before, events),
                from: before.position(),
                landing: None,
            });
        }
        let perch = (landed < jumps.len()).then(|| course.perch(&body)).flatten();
        if perch.is_some() || tick + 1 == route.len() {
            let landing = Landing { tick: tick + 1, feet: body.position(), perch };
            jumps[landed..].iter_mut().for_each(|jump| jump.landing = Some(landing));
            landed = jumps.len();
        }
    }
    jumps
}

fn kind_of(course: &Course, before: &Character, events: Events) -> JumpKind {
    if events.contains(Event::AirJump) {
        JumpKind::Air
    } else if events.contains(Event::WallJump) {
        JumpKind::Wall
    } else if before.is_grounded() || course.perch(before).is_some() {
        JumpKind::Ground
    } else {
        JumpKind::Coyote
    }
}

struct Trial<'a> {
    course: &'a Course<'a>,
    route: &'a [Input],
    /// The latest states, up to the one in which the route presses.
    history: &'a VecDeque<Character>,
    jump: Jump,
    landing: Landing,
    /// For how many ticks the route holds the button.
    held: usize,
    target: Target,
}

impl Trial<'_> {
    fn window(&self, limit: u32) -> JumpWindow {
        let (mut kind, press) = (self.jump.kind, self.jump.press);
        let mut furthest = |direction: isize, most: usize| {
            let mut shift = 0;
            // At a high tick rate, single ticks are tried only near the end.
            for stride in [self.course.beat() as usize, 1]
                .into_iter()
                .skip(usize::from(self.course.beat() == 1))
            {
                while shift + stride <= most {
                    let tick = press.saturating_add_signed(direction * (shift + stride) as isize);
                    let Some(made) = self.play(tick, false).or_else(|| self.play(tick, true))
                    else {
                        break;
                    };
                    kind = if kind == JumpKind::Coyote && made == JumpKind::Ground {
                        made
                    } else {
                        kind
                    };
                    shift += stride;
                }
            }
            shift as u32
        };
        let early = furthest(-1, press.saturating_sub(self.jump.soonest).min(limit as usize));
        let late = furthest(1, limit as usize);
        JumpWindow {
            kind,
            from: self.jump.from,
            to: self.landing.feet,
            tick: press as u32,
            earliest: press as u32 - early,
            window: early + 1 + late,
            is_open: early == limit || late == limit || self.course.is_spent(),
        }
    }

    /// Presses on `press`, and returns the kind of jump that it made if the body arrives.
    fn play(&self, press: usize, moves_the_rest: bool) -> Option<JumpKind> {
        let (course, original) = (self.course, self.jump.press);
        // One tick early, since a press needs the button to have been up.
        let first = press.min(original).saturating_sub(1);
        let mut body = self.history[self.history.len() - 1 - (original - first)];
        let last =
            self.landing.tick + press.saturating_sub(original) + course.ticks(GRACE) as usize;
        let mut kind = None;
        for tick in first..last {
            let before = body;
            let (events, fate) = course.step(&mut body, self.input(tick, press, moves_the_rest));
            if tick >= press && events.contains(Event::Jump) {
                kind = kind.or(Some(kind_of(course, &before, events)));
            }
            if kind.is_some() && self.has_arrived(&body, fate) {
                return kind;
            }
            let is_at_rest = tick > press + self.held
                && tick >= self.landing.tick
                && body.position() == before.position()
                && body.is_grounded();
            if fate != Fate::Alive || is_at_rest {
                break;
            }
        }
        None
    }

    fn has_arrived(&self, body: &Character, fate: Fate) -> bool {
        let is_near =
            (body.position().x - self.landing.feet.x).abs() <= 2.0 * self.course.envelope.unit.x;
        self.course.is_at(self.target, body, fate)
            || (fate == Fate::Alive
                && self.landing.perch.is_some_and(|perch| {
                    (perch != Perch::Ladder || is_near) && self.course.perch(body) == Some(perch)
                }))
    }

    fn input(&self, tick: usize, press: usize, moves_the_rest: bool) -> Input {
        let original = self.jump.press;
        let at = |tick: usize| match self.route[..self.landing.tick].get(tick) {
            Some(&input) => input,
            None => self.route[self.landing.tick - 1].with(Input::JUMP | Input::DASH, false),
        };
        let input = match moves_the_rest {
            true if tick >= press => return at(tick - press + original),
            true => at(tick.min(original.saturating_sub(1))),
            false => at(tick),
        };
        let is_own = |tick| (original..original + self.held).contains(&tick);
        let precedes_another = tick >= original + self.held
            && !at(tick).holds(Input::JUMP)
            && at(tick + 1).holds(Input::JUMP);
        if (press..press + self.held).contains(&tick) {
            input.with(Input::JUMP, !precedes_another)
        } else if tick + 1 == press || is_own(tick) || (tick >= original && tick < press) {
            input.with(Input::JUMP, false)
        } else {
            input
        }
    }
}
