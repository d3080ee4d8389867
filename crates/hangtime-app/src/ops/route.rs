//! One route from any state, for a caller that asks many times about the same level.

use hangtime::{Character, Rect, Vec2};
use hangtime_formats::quantity::Quantity;
use hangtime_messages::Voice;
use hangtime_reach::{Route, Router};
use serde::Serialize;

use super::Answer;
use super::check::{CheckRequest, steps};
use crate::messages::place::undecided;
use crate::open::Setup;
use crate::{Axes, Result};

/// A level that has been prepared for questions about routes.
pub struct Routing<'a> {
    setup: &'a Setup,
    router: Router<'a>,
}

/// Where a route starts.
pub enum RouteStart {
    /// A body as it is, on its own tick.
    Body(Character),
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
        Ok(Self { setup, router: Router::new(setup.level(), &setup.profile, &options) })
    }

    /// A route to an area in the level's own axes, or else to any goal.
    pub fn answer(&mut self, start: RouteStart, area: Option<Rect>) -> Result<RouteReport> {
        let (setup, axes) = (self.setup, self.setup.axes());
        let body = match start {
            RouteStart::Body(body) => body,
            RouteStart::Rest { position, tick } => {
                let start = setup.start_at_tick("tick", tick)?;
                let feet = position.map_or(start.position(), |position| axes.shown(position));
                Character::new_at_tick(&setup.profile, &setup.level().world, feet, start.tick())
            }
        };
        let route = match area {
            None => self.router.route_to_goal(&body),
            Some(area) => {
                let [top, bottom] =
                    [area.top, area.bottom].map(|y| axes.shown(Vec2::new(0.0, y)).y);
                self.router.route(&body, Rect { top, bottom, ..area })
            }
        };
        Ok(RouteReport { route, axes })
    }
}

/// One route, or why there is none.
pub struct RouteReport {
    route: Route,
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
        Document {
            verdict: route.verdict.name(),
            inputs: route.inputs.as_ref().map(steps),
            side_jump: route.side_jump.map(|at| self.axes.point(at)),
            reason: route.reason.as_ref().and_then(undecided).map(|reason| voice.say(&reason)),
            states: route.states,
        }
    }
}
