//! Soft-locks: places that a route reaches, and from which the attempt can never end.

use crate::SoftLock;
use crate::bound::Precision;
use crate::course::Course;
use crate::map::{LedgeId, point, union};
use crate::proof::Proofs;
use crate::replay::Replayer;
use crate::search::{Exit, Exits, Explorer, Quest};

/// What one question to the bound is charged, in states, so that their number is bounded too.
const PROOF_COST: u64 = 20_000;

/// The ledges of a trap, and whether it is proved to be one.
struct Trap {
    ledges: Vec<LedgeId>,
    is_proved: bool,
}

/// The soft-locks that are proved, and the places from which no way out was found.
pub(crate) fn find(
    course: &Course,
    proofs: &Proofs,
    explorer: &mut Explorer,
    replayer: &mut Replayer,
) -> (Vec<SoftLock>, Vec<SoftLock>) {
    explorer.link_ledges();
    let (mut proved, mut possible) = (Vec::new(), Vec::new());
    let mut is_trapped = vec![false; course.map.ledges.len()];
    // A visit comes after the one that it was reached from, so the way in is met first.
    for index in 0..explorer.visits.len() {
        let (node, ledge) = (explorer.visits[index].node, explorer.visits[index].ledge);
        let Some(ledge) =
            ledge.filter(|&ledge| !explorer.exits.escapes[ledge] && !is_trapped[ledge])
        else {
            continue;
        };
        // The first ledge that there is no budget for stands for all of them.
        let is_last = course.is_spent();
        let feared = || Some(Trap { ledges: vec![ledge], is_proved: false });
        let trap = if is_last { feared() } else { examine(course, proofs, explorer, index) };
        let Some(Trap { mut ledges, is_proved }) = trap else {
            explorer.exits.record(Some(ledge), Exit::End);
            continue;
        };
        ledges.retain(|&other| !is_trapped[other] && explorer.progress.is_visited[other]);
        // What is only feared must not hide a proved trap further in.
        let covered = if is_proved { &ledges[..] } else { &[ledge] };
        covered.iter().for_each(|&other| is_trapped[other] = true);
        let (inputs, body) = (explorer.tree.route(node), explorer.tree.body(node));
        if replayer.play(&inputs).is_some_and(|end| end.character() == body) {
            let position = body.position();
            let floors = ledges.iter().map(|&ledge| course.map.ledge_area(ledge));
            let area = floors.fold(point(position), union);
            if is_proved {
                proved.push(SoftLock { position, area, inputs });
            } else if !possible.iter().any(|known: &SoftLock| union(known.area, area) == known.area)
            {
                possible.push(SoftLock { position, area, inputs });
            }
        }
        if is_last {
            break;
        }
    }
    (proved, possible)
}

/// Returns `None` if there is a way out from a visit's arrival.
fn examine(course: &Course, proofs: &Proofs, explorer: &Explorer, visit: usize) -> Option<Trap> {
    let body = explorer.tree.body(explorer.visits[visit].node);
    let prove = |precision| {
        course.spend(PROOF_COST);
        let bound = proofs.bound(precision);
        let reach = (!bound.may_escape(body)).then(|| bound.flood(body))?;
        let is_inside = |&ledge: &LedgeId| {
            !explorer.exits.escapes[ledge]
                && course.map.ledges[ledge]
                    .iter()
                    .any(|&spot| reach.may_stand(course.map.spots[spot].area))
        };
        Some(Trap {
            ledges: (0..course.map.ledges.len()).filter(is_inside).collect(),
            is_proved: true,
        })
    };
    prove(Precision::Coarse).or_else(|| {
        let mut search = Explorer::new(course, proofs, *body, Quest::Escape, 1);
        search.exits = Exits::new(explorer.exits.escapes.clone());
        search.explore();
        let ledges = search.visits.iter().filter_map(|visit| visit.ledge).collect();
        (!search.has_escaped())
            .then(|| prove(Precision::Fine).unwrap_or(Trap { ledges, is_proved: false }))
    })
}
