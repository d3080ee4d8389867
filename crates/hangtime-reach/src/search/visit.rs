//! An arrival on a ledge, and what a hop from there might get to.

use hangtime::Side;

use super::tree::NodeId;
use crate::model::geometry::grown;
use crate::model::tolerances::DEEPEST_HOP_JUMP_HEIGHTS;
use crate::model::{Arcs, LedgeId, Simulator, SpotId, Target};

/// Looking at this many cells takes about as long as a tick.
const CELLS_PER_STATE: u64 = 8;

/// An index into the visits, which are in the order in which they were made.
pub(crate) type VisitId = usize;

/// One arrival on a ledge, and the walks from it.
pub(crate) struct Visit {
    /// `None` for a start in the air.
    pub ledge: Option<LedgeId>,
    pub node: NodeId,
    /// To the left and to the right: the arrival, then the state on coming to each further spot.
    pub(super) walks: [Vec<NodeId>; 2],
}

impl Visit {
    pub fn walk(&self, side: Side) -> &[NodeId] {
        &self.walks[usize::from(side == Side::Right)]
    }

    /// The arrival, and every node of the two walks.
    pub fn nodes(&self) -> impl Iterator<Item = NodeId> {
        self.walks[0].iter().chain(&self.walks[1][1..]).copied()
    }

    /// The other ledges and the places that are in range of a hop, and not hidden by walls.
    pub fn neighbours(&self, sim: &Simulator) -> Vec<Target> {
        let Some(ledge) = self.ledge else { return Vec::new() };
        let (course, map, envelope) = (&sim.course, &sim.course.map, &sim.course.envelope);
        let depth = DEEPEST_HOP_JUMP_HEIGHTS * course.profile.jump_height();
        let mut area = grown(map.ledge_area(ledge), envelope.reach(-depth).unwrap_or(0.0), 0.0);
        (area.top, area.bottom) = (area.top - envelope.height * 1.001, area.bottom + depth);
        let ledges = map.spots_in(area).map(|spot| map.spots[spot].ledge);
        let places = course.places_in(grown(area, 0.0, course.profile.body_size().y));
        let ledges = ledges.filter(|&other| other != ledge).map(Target::Ledge);
        let mut targets: Vec<Target> = ledges.chain(places.map(Target::Place)).collect();
        sim.budget.spend(targets.len() as u64);
        targets.sort_unstable();
        targets.dedup();

        let body = course.profile.body_size();
        let middle = |&spot: &SpotId| course.area_of(Target::Spot(spot)).centre();
        let starts = map.ledges[ledge].iter().map(middle);
        let arcs = Arcs::new(&course.cells, grown(area, body.x, body.y), starts);
        sim.budget.spend(arcs.cell_count() as u64 / CELLS_PER_STATE);
        let is_in_sight = |target| {
            let rise = map.ledge_area(ledge).bottom - course.feet_at(target).bottom;
            let reach = envelope.reach(rise.min(envelope.height)).unwrap_or(0.0);
            arcs.reaches(course.area_of(target), reach)
        };
        targets.retain(|&target| match target {
            Target::Ledge(other) => {
                map.ledges[other].iter().map(|&it| Target::Spot(it)).any(is_in_sight)
            }
            _ => is_in_sight(target),
        });
        targets
    }
}
