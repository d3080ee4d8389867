//! One hop: where to aim it, which styles to try, and which take-off to keep.

use hangtime::{Character, Inputs, Side, Vec2};

use super::drop::drop_through;
use super::flight::{AimedFlight, Press, Style};
use super::overhang::round_overhang;
use super::pass::Pass;
use super::runway::{RunStart, Runway, TakeOff};
use crate::model::geometry::{grown, nearest_in};
use crate::model::tolerances::TAKE_OFF_STRIDE_SECONDS;
use crate::model::{Simulator, Target, is_on_sliver};
use crate::search::escapes::Destination;
use crate::search::leg::Leg;
use crate::search::steering::{opposite, toward};
use crate::search::tree::{Tree, joined};
use crate::search::visit::Visit;

/// How many of the last take-offs are tried where only the longest jump can help.
const LAST_TAKE_OFFS: usize = 2;

pub(in crate::search) struct Hop<'a> {
    pub sim: &'a Simulator<'a>,
    pub tree: &'a Tree,
    pub visit: &'a Visit,
    pub target: Target,
    /// A window that is wide enough, in ticks.
    pub easy_window: u32,
    /// Where the flights that missed led.
    pub destinations: Vec<Destination>,
    /// The states that may still go on flights that miss. The hop is broken off at 0.
    pub patience: u64,
}

/// A style, and how many of a run's last take-offs to try it from.
#[derive(Clone, Copy)]
struct Try {
    style: Style,
    take_offs: usize,
}

/// A flight that got to the target.
struct Hit {
    /// The ticks of running before it.
    run: u32,
    inputs: Inputs,
    end: Character,
    is_on_sliver: bool,
}

impl<'a> Hop<'a> {
    /// The first easy leg that is found, or else the one with the widest window.
    pub fn search(&mut self, pass: Pass) -> Option<Leg> {
        let course = &self.sim.course;
        let stride = match pass {
            Pass::Exact | Pass::Tilted => course.frame_ticks(),
            _ => course.ticks(TAKE_OFF_STRIDE_SECONDS),
        };
        let mut best = None;
        if pass == Pass::Quick && course.envelope.has_one_ways {
            best = drop_through(self.sim, self.tree, self.visit, self.target, self.easy_window);
        } else if pass == Pass::Tilted {
            best = round_overhang(self.sim, self.tree, self.visit, self.target, self.easy_window);
        }
        if best.as_ref().is_some_and(|leg| leg.is_easy) {
            return best;
        }
        for runway in self.runways() {
            for start in runway.starts(pass) {
                let take_offs = runway.take_offs(&start);
                for tried in self.tries(pass, &runway, &start) {
                    let last = &take_offs[take_offs.len().saturating_sub(tried.take_offs)..];
                    let leg = self.sweep(&runway, &start, last, tried.style, stride as usize);
                    if leg.as_ref().is_some_and(|leg| leg.is_easy || pass >= Pass::Exact) {
                        return leg;
                    }
                    best = leg.into_iter().chain(best).max_by_key(|leg| leg.window);
                    if self.patience == 0 {
                        return best;
                    }
                }
            }
        }
        best
    }

    /// The run toward each side that might get there, the one that faces the target first.
    fn runways(&self) -> Vec<Runway<'a>> {
        let runway = |side| Runway::new(self.sim, self.tree, self.visit, side, self.aim(side)?);
        let mut runways: Vec<_> =
            [Side::Right, Side::Left].into_iter().filter_map(runway).collect();
        runways.sort_by(|a, b| a.backtrack().total_cmp(&b.backtrack()));
        runways
    }

    /// Where the feet should get to, for a run toward this side. A higher target is met at its near
    /// end, and a lower one just past the far end of this ledge.
    fn aim(&self, side: Side) -> Option<Vec2> {
        let (course, ledge, sign) = (&self.sim.course, self.visit.ledge?, side.sign());
        let [back, front] = [opposite(side), side].map(|end| course.map.ledge_end(ledge, end).feet);
        let far_behind = |y| Vec2::new(-sign * f64::MAX, y);
        let floor = course.map.spot_near(ledge, self.nearest_feet(far_behind(0.0)).x).feet;
        let near_end = self.nearest_feet(far_behind(floor.y));
        Some(if near_end.y < floor.y && (near_end.x - back.x) * sign > 0.0 {
            near_end
        } else {
            self.nearest_feet(front + Vec2::new(sign * course.envelope.unit.x, 0.0))
        })
    }

    /// Of the positions at which the feet are at the target, the nearest to `point`.
    fn nearest_feet(&self, point: Vec2) -> Vec2 {
        let course = &self.sim.course;
        match self.target {
            Target::Ledge(ledge) => course.map.spot_near(ledge, point.x).feet,
            Target::Spot(spot) => course.map.spots[spot].feet,
            Target::Place(place) => {
                let area = course.places[place];
                let inset = (area.width() / 2.0).min(course.envelope.unit.x / 2.0);
                let mut feet = grown(area, -inset, 0.0);
                feet.bottom += course.profile.body_size().y;
                nearest_in(feet, point)
            }
        }
    }

    /// What a pass tries, the simplest first.
    fn tries(&self, pass: Pass, runway: &Runway, start: &RunStart) -> Vec<Try> {
        let course = &self.sim.course;
        let (is_variable, has_boosts) = (course.moves.jump.is_variable, course.envelope.has_boosts);
        let rise = course.ticks(course.envelope.rise_time);
        let every = if start.is_shifted { LAST_TAKE_OFFS } else { usize::MAX };

        let mut tries = Vec::new();
        let mut add_both_ways = |press, boost_delay, take_offs| {
            let style = |stops| Style { press, stops, boost_delay };
            tries.extend([false, true].map(|stops| Try { style: style(stops), take_offs }));
        };
        if runway.rise <= 0.0 {
            add_both_ways(Press::None, None, 1);
        }
        add_both_ways(Press::Full, None, every);
        if pass != Pass::Quick && is_variable {
            for ticks in [rise.div_ceil(3), 1] {
                add_both_ways(Press::Short(ticks), None, every);
            }
        }
        if pass == Pass::Varied && has_boosts {
            for delay in [0, rise / 2, rise] {
                add_both_ways(Press::Full, Some(delay), every);
            }
        }

        let longest = |press, boost_delay| Try {
            style: Style { press, stops: false, boost_delay },
            take_offs: LAST_TAKE_OFFS,
        };
        let frames = |last| (1..=last).step_by(course.frame_ticks() as usize);
        if pass >= Pass::Exact && is_variable {
            // Under a ceiling, the longest jump is the one that is let go just in time to miss it.
            tries.extend(frames(rise).map(|ticks| longest(Press::Short(ticks), None)));
        }
        if pass >= Pass::Exact && has_boosts {
            tries.extend(frames(2 * rise).map(|delay| longest(Press::Full, Some(delay - 1))));
        }
        tries
    }

    /// Tries take-offs from the last to the first, and takes the middle of the longest streak of hits.
    fn sweep(
        &mut self,
        runway: &Runway,
        start: &RunStart,
        take_offs: &[TakeOff],
        style: Style,
        stride: usize,
    ) -> Option<Leg> {
        let Self { sim, tree, target, easy_window, .. } = *self;
        let flight = AimedFlight { sim, target, aim: runway.aim, side: runway.side, style };
        let (mut streak, mut longest) = (Vec::new(), Vec::new());
        let in_range =
            take_offs.iter().rev().step_by(stride).filter(|it| flight.may_arrive(&it.body));
        for take_off in in_range {
            let mut inputs = Inputs::new();
            match flight.fly(take_off.body, &mut inputs) {
                Ok(end) => {
                    let is_on_sliver = end.is_grounded() && is_on_sliver(&sim.course, &end);
                    streak.push(Hit { run: take_off.ticks, inputs, end, is_on_sliver });
                }
                Err(destination) => {
                    if self.destinations.last() != Some(&destination) {
                        self.destinations.push(destination);
                    }
                    longest = std::cmp::max_by_key(std::mem::take(&mut streak), longest, Vec::len);
                    self.patience = self.patience.saturating_sub(inputs.ticks());
                    if self.patience == 0 {
                        break;
                    }
                }
            }
            if streak.len() * stride > easy_window as usize
                && streak.iter().any(|it| !it.is_on_sliver)
            {
                break;
            }
        }
        let longest = std::cmp::max_by_key(streak, longest, Vec::len);
        let rank =
            |(index, hit): &(usize, &Hit)| (hit.is_on_sliver, index.abs_diff(longest.len() / 2));
        let (_, hit) = longest.iter().enumerate().min_by_key(rank)?;
        let run = [(hit.run, toward(runway.side))];
        let inputs = joined(start.inputs.steps().chain(run).chain(hit.inputs.steps()));
        Some(Leg::new(sim, tree, start.node, inputs, &hit.end, target, easy_window))
    }
}
