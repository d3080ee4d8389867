//! One route from any state, for a caller that asks many times about the same level.

use hangtime::{Attempt, Character, Groups, Level, Place, Profile, Rect, Unlocks};

use super::exploration::Exploration;
use super::replay::Replayer;
use super::schedule::Schedule;
use super::uncertainty::Uncertainty;
use super::verdicts::place_check;
use super::world::{is_world, route_from};
use crate::model::{Course, Options, PlaceId, Route, Simulator, Verdict};
use crate::proof::Proofs;
use crate::search::Objective;

/// Finds single routes in one level. It prepares the level once, and each question then searches
/// only until it has its answer.
///
/// Of the [`Options`], it uses the effort, the most states, the least window and whether to keep to
/// the buttons. In a level with keys, the body starts with none.
///
/// ```
/// # use hangtime::{Character, Level, Preset, Rect, Tile, Vec2, WorldBuilder};
/// use hangtime_reach::{Options, Router, Verdict};
/// # let tile = Vec2::new(16.0, 16.0);
/// # let mut builder = WorldBuilder::new(24, 8, tile)?;
/// # for column in (0..10).chain(14..24) {
/// #     builder.place(column, 7, Tile::SOLID);
/// # }
/// # let level = Level::new("gap", builder.build()?);
/// # let profile = Preset::Balanced.settings(tile).compile()?;
///
/// let mut router = Router::new(&level, &profile, &Options::new());
/// let player = Character::new_at_tick(&profile, &level.world, Vec2::new(40.0, 112.0), 600);
/// let route = router.route(&player, Rect::new(352.0, 96.0, 16.0, 16.0));
/// assert_eq!(route.verdict, Verdict::Reachable);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Router<'a> {
    sim: Simulator<'a>,
    bounds: Proofs<'a>,
}

impl<'a> Router<'a> {
    /// Prepares a level.
    pub fn new(level: &'a Level, profile: &'a Profile, options: &Options) -> Self {
        Self { sim: Simulator::new(level, profile, options), bounds: Proofs::new(level, profile) }
    }

    /// A route from a state, on its own tick, until the body overlaps `area`.
    ///
    /// The area of one of the level's goals must be reached alive. Any other counts as a pickup does.
    pub fn route(&mut self, from: &Character, area: Rect) -> Route {
        if is_world(self.sim.course.level) {
            return self.through_doors(from, Some(area));
        }
        let place = self.sim.course.place_at(area);
        let route = self.search(from, Objective::Places(vec![place]), &[place]);
        let Course { level, profile, .. } = self.sim.course;
        let is_marked = place < level.goals.len() + level.pickups.len() + level.forbidden.len();
        if route.verdict != Verdict::Undecided || is_marked {
            return route;
        }
        // A bound tells heights apart only where the level has something, such as a place.
        let mut marked = level.clone();
        marked.pickups.push(Place::new("", area));
        let again = Router::new(&marked, profile, &self.sim.options).route(from, area);
        Route { states: route.states + again.states, ..again }
    }

    /// A route from a state to any of the level's goals. With none, that is unreachable.
    pub fn route_to_goal(&mut self, from: &Character) -> Route {
        if is_world(self.sim.course.level) {
            return self.through_doors(from, None);
        }
        let goals: Vec<PlaceId> = (0..self.sim.course.level.goals.len()).collect();
        self.search(from, Objective::Goal, &goals)
    }

    /// A route that may fetch keys and take exits, to an area or else to any goal.
    fn through_doors(&self, from: &Character, area: Option<Rect>) -> Route {
        let Course { level, profile, .. } = self.sim.course;
        let unlocks = Unlocks::from(profile.clone());
        route_from(level, &unlocks, &self.sim.options, (*from, Groups::NONE), area)
    }

    /// The best answer for any of `places`.
    fn search(&self, from: &Character, objective: Objective, places: &[PlaceId]) -> Route {
        let (sim, course, before) = (&self.sim, &self.sim.course, self.sim.budget.spent());
        sim.budget.renew();
        let mut exploration =
            Exploration::new(sim, *from, objective, sim.options.min_window.max(1));
        exploration.run(sim, &self.bounds, Schedule::Thorough);

        let attempt = Attempt::from_character(course.level, course.profile, *from);
        let mut replayer = Replayer::new(attempt, &course.level.world);
        let with = |verdict| {
            places.iter().find(|&&it| exploration.routes().marks.of_place(it).verdict() == verdict)
        };
        let uncertainty = Uncertainty::new(sim, *from, |area| exploration.may_near(area));
        let judge = |&id: &PlaceId| {
            let place = Place::new("", course.places[id]);
            let mut place = place_check(course, &exploration, &mut replayer, id, &place);
            uncertainty.revise_place(&mut place);
            place
        };
        let likeliest = with(Verdict::Reachable).or(with(Verdict::Undecided));
        let mut judged = likeliest.into_iter().chain(places).map(judge);
        let best = judged.find(|place| place.verdict != Verdict::Unreachable);
        let states = sim.budget.spent() - before;
        let Some(place) = best else {
            let verdict = Verdict::Unreachable;
            return Route {
                verdict,
                inputs: None,
                end: None,
                side_jump: None,
                reason: None,
                states,
            };
        };
        let end = place.inputs.as_ref().and_then(|inputs| replayer.play(inputs));
        Route {
            verdict: place.verdict,
            inputs: place.inputs,
            end: end.map(|replay| *replay.attempt.character()),
            side_jump: place.side_jump,
            reason: place.reason,
            states,
        }
    }
}
