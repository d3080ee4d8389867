//! Findings as a person reads them: fifty coins behind one jump are one thing to mend.

use hangtime::Inputs;
use hangtime_messages::Message;
use hangtime_reach::{Finding, PlaceCheck};

use super::CheckReport;

/// One line of a level's findings.
pub struct Listed<'a> {
    /// What is wrong.
    pub sentence: Message,
    /// Inputs that show it.
    pub inputs: Option<&'a Inputs>,
}

impl CheckReport {
    /// Each finding on a line of its own.
    pub fn each_finding(&self) -> Vec<Listed<'_>> {
        self.check.findings().map(|finding| self.listed(finding)).collect()
    }

    /// The findings, with the pickups that lie behind one obstacle on one line.
    pub fn findings_by_obstacle(&self) -> Vec<Listed<'_>> {
        let mut lines: Vec<Vec<Finding>> = Vec::new();
        for finding in self.check.findings() {
            match lines.iter_mut().find(|line| share_an_obstacle(line[0], finding)) {
                Some(line) => line.push(finding),
                None => lines.push(vec![finding]),
            }
        }
        let word = |line: Vec<Finding<'_>>| {
            let pickups: Vec<_> = line.into_iter().filter_map(unreachable_pickup).collect();
            Listed { sentence: self.words().pickups_behind(&pickups), inputs: None }
        };
        lines
            .into_iter()
            .map(|it| if it.len() == 1 { self.listed(it[0]) } else { word(it) })
            .collect()
    }

    fn listed<'a>(&self, finding: Finding<'a>) -> Listed<'a> {
        Listed { sentence: self.words().finding(&finding), inputs: inputs_showing(finding) }
    }
}

/// Inputs that show a finding, for those that are about getting somewhere.
pub(super) fn inputs_showing(finding: Finding<'_>) -> Option<&Inputs> {
    match finding {
        Finding::ReachableForbidden(place) => place.inputs.as_ref(),
        Finding::SequenceBreak(sequence) => sequence.place.inputs.as_ref(),
        Finding::SoftLock(lock) => Some(&lock.inputs),
        _ => None,
    }
}

fn unreachable_pickup(finding: Finding<'_>) -> Option<&PlaceCheck> {
    if let Finding::UnreachablePickup(pickup) = finding { Some(pickup) } else { None }
}

/// The checker names the jump that falls short, and not the pickup's own distance, so pickups
/// behind one obstacle have the same gap. Those too many to be explained have none.
fn share_an_obstacle(one: Finding, other: Finding) -> bool {
    let pickups = unreachable_pickup(one).zip(unreachable_pickup(other));
    pickups.is_some_and(|(one, other)| {
        (one.gap, one.is_sealed, &one.locked_by) == (other.gap, other.is_sealed, &other.locked_by)
    })
}
