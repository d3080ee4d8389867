//! Single routes in a level that has been prepared once.

use hangtime::Rect;
use hangtime_app::open::Setup;
use hangtime_app::ops::check::CheckRequest;
use hangtime_app::ops::route::{RouteStart, Routing};
use self_cell::self_cell;
use wasm_bindgen::prelude::wasm_bindgen;

use crate::boundary::{Result, answer, from_json};
use crate::character::restored;
use crate::level::Level;
use crate::options::Options;
use crate::profile::Profile;
use crate::reports::read_search;

self_cell!(
    struct OwnedRouting {
        owner: Setup,
        #[not_covariant]
        dependent: Routing,
    }
);

#[wasm_bindgen]
pub struct Router(OwnedRouting);

#[wasm_bindgen]
impl Router {
    #[wasm_bindgen(constructor)]
    pub fn new(level: &Level, profile: &Profile, options: &str) -> Result<Self> {
        let request: CheckRequest = Options::read(options, read_search)?;
        Ok(Self(OwnedRouting::try_new(level.under(profile)?, |it| Routing::new(it, &request))?))
    }

    pub fn route_from_body(&mut self, saved: &[u8], to: &str) -> Result<String> {
        let (body, held) = restored(saved)?;
        self.route(RouteStart::Body(body, held), to)
    }

    pub fn route_from_rest(&mut self, start: &str, to: &str) -> Result<String> {
        let start = Options::read(start, |options| {
            let position = options.take::<[f64; 2]>("position")?.map(Into::into);
            Ok(RouteStart::Rest { position, tick: options.take("tick")? })
        })?;
        self.route(start, to)
    }

    fn route(&mut self, start: RouteStart, to: &str) -> Result<String> {
        let area = from_json::<Option<[f64; 4]>>("to", to)?;
        let area = area.map(|[left, top, right, bottom]| Rect { left, top, right, bottom });
        answer(&self.0.with_dependent_mut(|_, routing| routing.answer(start, area))?)
    }
}
