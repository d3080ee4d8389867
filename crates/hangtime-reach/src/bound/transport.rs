//! Doors, portals and springs of unknown strength: things that put a body somewhere else.

use hangtime::analysis::{Bounds, FAR, Units, to_pixels, to_units};
use hangtime::{Influence, Unknown};

use super::reach_set::ReachSet;
use super::space::Space;
use super::spans::Spans;

/// Columns of a band in which a body may be put, at rest and with all of its moves.
#[derive(Clone, Debug)]
pub(super) struct Arrival {
    pub band: usize,
    pub columns: Spans,
}

/// One way of being moved.
enum Transport {
    /// From any of these boxes to any other.
    Between(Vec<Bounds>),
    Anywhere(Bounds),
    Up(Bounds),
}

/// The transports that a bound has not met yet, and where those that it has met lead.
pub(super) struct Transports {
    unused: Vec<Transport>,
    pub arrivals: Vec<Arrival>,
}

/// What a reach set did to the transports.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Boarding {
    NoneNew,
    /// There are more arrivals, so the bound has to be run again.
    New,
    /// The body may be anywhere.
    Anywhere,
}

impl Transports {
    pub fn new(acting: &[&Unknown]) -> Self {
        let boxes = |influence| -> Vec<Bounds> {
            let unknowns = acting.iter().filter(|unknown| unknown.influence == influence);
            unknowns.flat_map(|unknown| &unknown.areas).map(|&area| area.into()).collect()
        };
        let mut unused: Vec<_> = boxes(Influence::Throws).into_iter().map(Transport::Up).collect();
        let (doors, portals) = (boxes(Influence::Door), boxes(Influence::Portal));
        if !is_one_thing(&doors) {
            unused.push(Transport::Between(doors));
        }
        if !is_one_thing(&portals) {
            unused.push(Transport::Between(portals));
        } else {
            unused.extend(portals.into_iter().map(Transport::Anywhere));
        }
        Self { unused, arrivals: Vec::new() }
    }

    /// Takes the transports that `set` comes near to or, with no set, all of them.
    pub fn board(&mut self, space: &Space, set: Option<&ReachSet>) -> Boarding {
        let is_met = |&area: &Bounds| set.is_none_or(|set| set.touches(space, area.grown(1, 1)));
        let met = self.unused.extract_if(.., |transport| match transport {
            Transport::Between(areas) => areas.iter().any(is_met),
            Transport::Anywhere(area) | Transport::Up(area) => is_met(area),
        });
        let mut boarding = Boarding::NoneNew;
        for transport in met {
            match transport {
                Transport::Anywhere(_) => return Boarding::Anywhere,
                Transport::Between(areas) => {
                    self.arrivals.extend(areas.into_iter().flat_map(|area| inside(space, area)));
                }
                Transport::Up(area) => self.arrivals.extend(above(space, area)),
            }
            boarding = Boarding::New;
        }
        boarding
    }
}

/// Whether the boxes are the cells of one thing, as those of a door that is two tiles high are.
fn is_one_thing(boxes: &[Bounds]) -> bool {
    let (mut joined, mut apart) = (Vec::new(), boxes.to_vec());
    joined.extend(apart.pop());
    while let Some(area) = joined.pop() {
        joined.extend(apart.extract_if(.., |other| other.overlaps(area.grown(1, 1))));
    }
    apart.is_empty()
}

/// The positions at which the body overlaps a box.
fn inside<'s>(space: &'s Space, area: Bounds) -> impl Iterator<Item = Arrival> + 's {
    let touching = space.scenario.feet_touching(area);
    let arrival = move |band| Arrival { band, columns: Spans::of(touching.columns) };
    space.bands_over(touching.rows).map(arrival)
}

/// The positions that a throw of any height from a box passes on its way up.
fn above(space: &Space, area: Bounds) -> Vec<Arrival> {
    let touching = space.scenario.feet_touching(area.grown(1, 1));
    let (mut arrivals, mut columns) = (Vec::new(), Spans::default());
    // The top band has no end. A body that is thrown into it can come down anywhere.
    for band in (1..=space.band_at(touching.rows.max)).rev() {
        let (rows, free) = (space.rows(band), &space.band(band).free);
        if rows.meets(touching.rows) {
            columns.add(&Spans::of(touching.columns));
        }
        let drift =
            if band == 1 { FAR } else { drift_while_rising(space, touching.rows.min - rows.min) };
        columns = columns.spread(FAR, free).and(&Spans::of(touching.columns.grown(drift)));
        if !columns.is_empty() {
            arrivals.push(Arrival { band, columns: columns.clone() });
        }
    }
    arrivals
}

/// How far a body can steer while it rises by `height`. The throw that only just gets there takes
/// the longest.
fn drift_while_rising(space: &Space, height: Units) -> Units {
    let moveset = &space.scenario.moveset;
    let seconds = (2.0 * to_pixels(height.max(0)) / moveset.jump.gravity).sqrt();
    to_units(seconds * moveset.top_side_speed())
}
