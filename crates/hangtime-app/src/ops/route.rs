//! One route from any state, for a caller that asks many times about the same level.

use hangtime::{Attempt, Character, Groups, Level, Outcome, Rect, Vec2};
use hangtime_formats::quantity::Quantity;
use hangtime_messages::{Voice, msg};
use hangtime_reach::{Options, Route, Router, Verdict};
use serde::Serialize;

use super::Answer;
use super::check::{CheckRequest, steps};
use crate::messages::place::undecided;
use crate::open::Setup;
use crate::{Axes, Result};

/// A level that has been prepared for questions about routes.
pub struct Routing<'a> {
    setup: &'a Setup,
    options: Options,
    router: Router<'a>,
}

/// Where a route starts.
pub enum RouteStart {
    /// A body as it is, on its own tick, and the names that it holds.
    Body(Character, Groups),
    /// A body at rest, with its feet at a position in the level's own axes or else at the start.
    Rest {
        /// The middle of the feet.
        position: Option<Vec2>,
        /// The tick of the moving platforms' cycles.
        tick: Option<Quantity>,
    },
}

impl<'a> Routing<'a> {
    /// Prepares a level. Routes are searched for as `request` would search for them.
    pub fn new(setup: &'a Setup, request: &CheckRequest) -> Result<Self> {
        let options = request.options(setup, &setup.profile)?;
        Ok(Self { setup, router: Router::new(setup.level(), &setup.profile, &options), options })
    }

    /// A route to an area in the level's own axes, or else to any goal.
    pub fn answer(&mut self, start: RouteStart, area: Option<Rect>) -> Result<RouteReport> {
        let (setup, axes) = (self.setup, self.setup.axes());
        let (body, held) = match start {
            RouteStart::Body(body, held) => (body, held),
            RouteStart::Rest { position, tick } => {
                let start = setup.start_at_tick("tick", tick)?;
                let feet = position.map_or(start.position(), |position| axes.shown(position));
                (
                    Character::new_at_tick(
                        &setup.profile,
                        &setup.level().world,
                        feet,
                        start.tick(),
                    ),
                    Groups::NONE,
                )
            }
        };
        let area = area.map(|area| {
            let [top, bottom] = [area.top, area.bottom].map(|y| axes.shown(Vec2::new(0.0, y)).y);
            Rect { top, bottom, ..area }
        });
        let level = setup.level();
        if held.is_empty() && setup.unlocks.groups().is_empty() {
            let route = search(&mut self.router, &body, area);
            return Ok(RouteReport { route, depends_on_unlocks: false, axes });
        }

        // A router starts with no names, and keeps one profile all the way.
        let mut attempt = Attempt::with_unlocks(level, &setup.unlocks, body, held);
        let opened = opened(level, attempt.held());
        let mut route =
            search(&mut Router::new(&opened, attempt.profile(), &self.options), &body, area);
        let stands = match &route.inputs {
            Some(inputs) => {
                let outcome = attempt.play(inputs);
                area.map_or(outcome == Some(Outcome::Goal), |it| attempt.character().overlaps(it))
            }
            None => attempt.held().contains_all(setup.unlocks.groups()),
        };
        if !stands {
            (route.verdict, route.inputs, route.side_jump) = (Verdict::Undecided, None, None);
        }
        Ok(RouteReport { route, depends_on_unlocks: !stands, axes })
    }
}

/// A level in which nothing needs these names any more.
fn opened(level: &Level, held: Groups) -> Level {
    let mut opened = level.clone();
    opened.world = level.world.without(held);
    let exits = opened.exits.iter_mut().map(|exit| &mut exit.place);
    for place in opened.goals.iter_mut().chain(&mut opened.pickups).chain(exits) {
        place.needs = place.needs - held;
    }
    opened
}

fn search(router: &mut Router, body: &Character, area: Option<Rect>) -> Route {
    match area {
        Some(area) => router.route(body, area),
        None => router.route_to_goal(body),
    }
}

/// One route, or why there is none.
pub struct RouteReport {
    route: Route,
    /// Whether its verdict was withdrawn, since an unlock on the way could change it.
    depends_on_unlocks: bool,
    axes: Axes,
}

impl Answer for RouteReport {
    fn document(&self, voice: Voice) -> impl Serialize {
        #[derive(Serialize)]
        struct Document {
            verdict: &'static str,
            #[serde(skip_serializing_if = "Option::is_none")]
            inputs: Option<String>,
            #[serde(skip_serializing_if = "Option::is_none")]
            side_jump: Option<[f64; 2]>,
            #[serde(skip_serializing_if = "Option::is_none")]
            reason: Option<String>,
            states: u64,
        }
        let route = &self.route;
        let reason = self.depends_on_unlocks.then(|| msg!("route-depends-on-unlocks"));
        let reason = reason.or_else(|| route.reason.as_ref().and_then(undecided));
        Document {
            verdict: route.verdict.name(),
            inputs: route.inputs.as_ref().map(steps),
            side_jump: route.side_jump.map(|at| self.axes.point(at)),
            reason: reason.map(|reason| voice.say(&reason)),
            states: route.states,
        }
    }
}
