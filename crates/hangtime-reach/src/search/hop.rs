//! Aimed hops: from a ledge that has been reached to one target, in the ways a player would try.
//!
//! Nearly all of a level is explored like this. It is cheap, and its inputs are tidy as they are.

use hangtime::{Character, Input, Inputs, Side, Vec2};

use super::pilot::{Flight, Press, Style};
use super::run_up::{Lead, Runway};
use super::tree::{Tree, joined};
use super::{Exit, Leg, Visit, toward};
use crate::course::{Course, Target};
use crate::map::{grown, nearest_in};

/// The seconds between the take-offs that are tried first.
const STRIDE: f64 = 0.067;

/// How many of the last take-offs are tried where only the longest jump can help.
const LAST_TAKE_OFFS: usize = 2;

/// How many ways of making a hop are tried.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Care {
    /// A walk off the edge, or a full jump.
    Quick,
    /// Short jumps, air jumps and dashes too, and with a run-up.
    Varied,
    /// Every tick of take-off, from starts that are a fraction of a tick's travel apart.
    Exact,
}

pub(super) struct Hop<'a> {
    pub course: &'a Course<'a>,
    pub tree: &'a Tree,
    pub visit: &'a Visit,
    pub target: Target,
    /// A window that is good enough, in ticks.
    pub comfort: u32,
    /// Where the tries that missed came out.
    pub exits: Vec<Exit>,
}

impl<'a> Hop<'a> {
    /// The most forgiving leg that is found.
    pub fn search(&mut self, care: Care) -> Option<Leg> {
        let mut best: Option<Leg> = None;
        let stride =
            if care == Care::Exact { self.course.beat() } else { self.course.ticks(STRIDE) }
                as usize;
        for runway in self.runways() {
            for lead in runway.leads(care) {
                let take_offs = runway.take_offs(&lead);
                for (style, count) in self.styles(care, &runway, &lead) {
                    let last = &take_offs[take_offs.len().saturating_sub(count)..];
                    let leg = self.sweep(&runway, &lead, last, style, stride);
                    if leg
                        .as_ref()
                        .is_some_and(|leg| leg.ease >= self.comfort || care == Care::Exact)
                    {
                        return leg;
                    }
                    best = leg.into_iter().chain(best).max_by_key(|leg| leg.ease);
                }
            }
        }
        best
    }

    /// The run toward each side that might get there, the one that faces the target first.
    fn runways(&self) -> Vec<Runway<'a>> {
        let mut runways: Vec<Runway> = [Side::Right, Side::Left]
            .into_iter()
            .filter_map(|side| {
                Runway::new(self.course, self.tree, self.visit, side, self.aim(side)?)
            })
            .collect();
        runways.sort_by(|a, b| a.detour().total_cmp(&b.detour()));
        runways
    }

    /// Where the feet should get to, for a run toward this side.
    fn aim(&self, side: Side) -> Option<Vec2> {
        let (course, sign) = (self.course, side.sign());
        let (map, ledge) = (&course.map, self.visit.ledge?);
        let (back, front) =
            (map.spot_near(ledge, -sign * f64::MAX), map.spot_near(ledge, sign * f64::MAX));
        let nearest = |point: Vec2| match self.target {
            Target::Ledge(other) => map.spot_near(other, point.x).feet,
            Target::Spot(spot) => map.spots[spot].feet,
            Target::Place(place) => {
                let area = course.places[place];
                let inset = (area.width() / 2.0).min(course.envelope.unit.x / 2.0);
                let mut feet = grown(area, -inset, 0.0);
                feet.bottom += course.profile.body_size().y;
                nearest_in(feet, point)
            }
        };
        // What is higher is met at its near end, and what is lower just past this ledge's far end.
        let floor = map.spot_near(ledge, nearest(Vec2::new(-sign * f64::MAX, 0.0)).x).feet;
        let near_end = nearest(Vec2::new(-sign * f64::MAX, floor.y));
        let is_above = near_end.y < floor.y;
        Some(if is_above && (near_end.x - back.feet.x) * sign > 0.0 {
            near_end
        } else {
            nearest(front.feet + Vec2::new(sign * course.envelope.unit.x, 0.0))
        })
    }

    /// Each style to try, with how many of the last take-offs to try it from.
    fn styles(&self, care: Care, runway: &Runway, lead: &Lead) -> Vec<(Style, usize)> {
        let (course, envelope) = (self.course, &self.course.envelope);
        let rise = course.ticks(envelope.rise_time);
        let every = if lead.is_shifted { LAST_TAKE_OFFS } else { usize::MAX };
        let mut tries = Vec::from_iter((runway.rise <= 0.0).then_some((Press::None, None, 1)));
        tries.push((Press::Full, None, every));
        if care != Care::Quick && envelope.has_short_jumps {
            tries.extend([rise.div_ceil(3), 1].map(|ticks| (Press::Short(ticks), None, every)));
        }
        if care == Care::Varied && envelope.has_boosts {
            tries.extend([0, rise / 2, rise].map(|delay| (Press::Full, Some(delay), every)));
        }
        let both_ways = |(press, boost_delay, count)| {
            [false, true].map(|stops| (Style { press, stops, boost_delay }, count))
        };
        let mut styles: Vec<_> = tries.into_iter().flat_map(both_ways).collect();
        if care == Care::Exact {
            // Under a ceiling, the longest jump is the one that is let go just in time to miss it.
            let beats = |last| (1..=last).step_by(course.beat() as usize);
            let holds = beats(rise)
                .filter(|_| envelope.has_short_jumps)
                .map(|ticks| (Press::Short(ticks), None));
            let delays = beats(2 * rise)
                .filter(|_| envelope.has_boosts)
                .map(|delay| (Press::Full, Some(delay - 1)));
            let going =
                |(press, boost_delay)| (Style { press, stops: false, boost_delay }, LAST_TAKE_OFFS);
            styles.extend(holds.chain(delays).map(going));
        }
        styles
    }

    /// Tries take-offs from the last to the first, and takes the middle of the longest streak.
    fn sweep(
        &mut self,
        runway: &Runway,
        lead: &Lead,
        take_offs: &[(u32, Character)],
        style: Style,
        stride: usize,
    ) -> Option<Leg> {
        let flight = Flight {
            course: self.course,
            target: self.target,
            aim: runway.aim,
            side: runway.side,
            style,
        };
        let (mut streak, mut longest) = (Vec::new(), Vec::new());
        for &(ticks, body) in take_offs.iter().rev().step_by(stride) {
            let mut inputs = Inputs::new();
            match flight.fly(body, &mut inputs) {
                Ok(end) => streak.push((ticks, inputs, end)),
                Err(exit) => {
                    self.exits.extend((self.exits.last() != Some(&exit)).then_some(exit));
                    longest = std::cmp::max_by_key(std::mem::take(&mut streak), longest, Vec::len);
                }
            }
            if streak.len() * stride > self.comfort as usize {
                break;
            }
        }
        let mut longest = std::cmp::max_by_key(streak, longest, Vec::len);
        let (ticks, flown, end) =
            (!longest.is_empty()).then(|| longest.swap_remove(longest.len() / 2))?;
        let run: (u32, Input) = (ticks, toward(runway.side));
        let inputs = joined(lead.inputs.steps().chain([run]).chain(flown.steps()));
        Some(Leg::new(self.course, self.tree, lead.node, inputs, &end, self.target, self.comfort))
    }
}
