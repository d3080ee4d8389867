//! Routes in the model, from wherever the real player stands.

use hangtime::{Character, Event, Input, Level, Profile, Rect, Vec2};
use hangtime_reach::{Options, Router};

use super::legs::Plan;

/// A plan that takes more states than this is given up: there are other places to plan from.
const MOST_STATES: u64 = 400_000;

/// A route first aims at this share of a target's width and height, in its middle. A coin is
/// round, and so may the player be, so the corners of their boxes do not count.
const MIDDLE: f64 = 0.4;

/// Plans for one size of box.
pub struct Planner<'a> {
    router: Router<'a>,
    profile: &'a Profile,
    /// A copy whose start is moved about, to find room for the box.
    level: Level,
}

impl<'a> Planner<'a> {
    pub fn new(level: &'a Level, profile: &'a Profile) -> Self {
        let options = Options::new().buttons_only(true).max_states(MOST_STATES);
        Self { router: Router::new(level, profile, &options), profile, level: level.clone() }
    }

    /// A route to `target`, for a player that stands at `feet` after this many ticks.
    pub fn plan(&mut self, feet: Vec2, tick: u64, target: Rect) -> Option<Plan> {
        let mut character = self.standing(feet, tick)?;
        let aims = [middle_of(target), target];
        let inputs = aims.into_iter().find_map(|aim| self.router.route(&character, aim).inputs)?;
        let inputs: Vec<Input> = inputs.iter().collect();
        let mut landings = Vec::new();
        for (played, &input) in (1..).zip(&inputs) {
            if character.step(self.profile, &self.level.world, input).contains(Event::Land) {
                landings.push(played);
            }
        }
        Some(Plan { inputs, landings })
    }

    /// The model's body where the real one stands. A round body sinks lower into a slope than a
    /// box can, and an engine keeps a hair's breadth above a floor.
    fn standing(&mut self, feet: Vec2, tick: u64) -> Option<Character> {
        self.level.start = Some(feet - Vec2::new(0.0, 0.5));
        let clear = self.level.spawn(self.profile).ok()?.position();
        let at = |feet| Character::new_at_tick(self.profile, &self.level.world, feet, tick);
        let mut falling = at(clear);
        for _ in 0..(0.1 * self.profile.tick_rate()) as usize {
            if !falling.is_grounded() {
                falling.step(self.profile, &self.level.world, Input::NONE);
            }
        }
        let landed = at(Vec2::new(clear.x, falling.position().y));
        Some(if landed.is_grounded() { landed } else { at(clear) })
    }
}

fn middle_of(area: Rect) -> Rect {
    let size = Vec2::new(area.width(), area.height()) * MIDDLE;
    let corner = area.centre() - size / 2.0;
    Rect::new(corner.x, corner.y, size.x, size.y)
}
