//! Timing windows: on how many ticks in a row each jump of a route can be pressed.
//!
//! A tick works if the body still gets to where the jump took it, with the press moved to that
//! tick and the inputs after it either left where they were or moved along with it.

use std::collections::VecDeque;

use hangtime::{Character, Event, Events, Input, Inputs, Vec2};

use crate::model::tolerances::WINDOW_GRACE_SECONDS;
use crate::model::{Course, Fate, JumpKind, JumpWindow, Simulator, Support, Target};

/// A jump of the route. Ticks are counts of the inputs that were played before.
struct RouteJump {
    press: usize,
    /// The earliest tick to which the press can move, which leaves the previous press alone.
    soonest: usize,
    kind: JumpKind,
    from: Vec2,
    landing: Option<Touchdown>,
}

#[derive(Clone, Copy)]
struct Touchdown {
    tick: usize,
    feet: Vec2,
    /// `None` for the end of the route.
    support: Option<Support>,
}

/// The window of each jump on a route to `target`, counted to `limit` ticks on each side.
pub(crate) fn measure_windows(
    sim: &Simulator,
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
    let window = |jump: RouteJump| {
        while played < jump.press {
            let mut body = history[history.len() - 1];
            sim.step(&mut body, route[played]);
            history.push_back(body);
            history.drain(..history.len().saturating_sub(limit as usize + 2));
            played += 1;
        }
        let landing = jump.landing?;
        let held = route[jump.press..].iter().take_while(|input| input.holds(Input::JUMP)).count();
        let moved =
            MovedPress { sim, route: &route, history: &history, jump, landing, held, target };
        Some(moved.window(limit))
    };
    jumps(sim, start, &route).into_iter().filter_map(window).collect()
}

fn jumps(sim: &Simulator, start: &Character, route: &[Input]) -> Vec<RouteJump> {
    let course = &sim.course;
    let (mut body, mut jumps) = (*start, Vec::<RouteJump>::new());
    let (mut press, mut soonest, mut landed) = (0, 0, 0);
    for (tick, &input) in route.iter().enumerate() {
        if input.holds(Input::JUMP) && (tick == 0 || !route[tick - 1].holds(Input::JUMP)) {
            (press, soonest) = (tick, if jumps.is_empty() { 0 } else { press + 2 });
        }
        let before = body;
        let events = sim.step(&mut body, input).0;
        if events.contains(Event::Jump) {
            jumps.push(RouteJump {
                press,
                soonest,
                kind: kind_of(course, &before, events),
                from: before.position(),
                landing: None,
            });
        }
        let support = (landed < jumps.len()).then(|| course.support(&body)).flatten();
        if support.is_some() || tick + 1 == route.len() {
            let landing = Touchdown { tick: tick + 1, feet: body.position(), support };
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
    } else if before.is_grounded() || course.support(before).is_some() {
        JumpKind::Ground
    } else {
        JumpKind::Coyote
    }
}

/// Plays one jump of a route with its press on other ticks.
struct MovedPress<'a> {
    sim: &'a Simulator<'a>,
    route: &'a [Input],
    /// The latest states, up to the one in which the route presses.
    history: &'a VecDeque<Character>,
    jump: RouteJump,
    landing: Touchdown,
    /// For how many ticks the route holds the button.
    held: usize,
    target: Target,
}

impl MovedPress<'_> {
    fn window(&self, limit: u32) -> JumpWindow {
        let (mut kind, press) = (self.jump.kind, self.jump.press);
        let mut furthest = |direction: isize, most: usize| {
            let mut shift = 0;
            // At a high tick rate, single ticks are tried only near the end.
            for stride in [self.sim.course.frame_ticks() as usize, 1]
                .into_iter()
                .skip(usize::from(self.sim.course.frame_ticks() == 1))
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
            is_open: early == limit || late == limit || self.sim.budget.is_exhausted(),
        }
    }

    /// Presses on `press`, and returns the kind of jump that it made if the body arrives.
    fn play(&self, press: usize, moves_the_rest: bool) -> Option<JumpKind> {
        let (sim, course, original) = (self.sim, &self.sim.course, self.jump.press);
        // One tick early, since a press needs the button to have been up.
        let first = press.min(original).saturating_sub(1);
        let mut body = self.history[self.history.len() - 1 - (original - first)];
        let last = self.landing.tick
            + press.saturating_sub(original)
            + course.ticks(WINDOW_GRACE_SECONDS) as usize;
        let mut kind = None;
        for tick in first..last {
            let before = body;
            let (events, fate) = sim.step(&mut body, self.input(tick, press, moves_the_rest));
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

    /// A ladder has no identity, so one counts only if it is near where the route took hold.
    fn has_arrived(&self, body: &Character, fate: Fate) -> bool {
        let is_near = (body.position().x - self.landing.feet.x).abs()
            <= 2.0 * self.sim.course.envelope.unit.x;
        self.sim.course.is_at(self.target, body, fate)
            || (fate == Fate::Alive
                && self.landing.support.is_some_and(|support| {
                    (support != Support::Ladder || is_near)
                        && self.sim.course.support(body) == Some(support)
                }))
    }

    /// The input of `tick`, with the press moved to `press`.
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
