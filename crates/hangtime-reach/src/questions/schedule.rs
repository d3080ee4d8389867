//! The order in which searches and proofs take turns.
//!
//! A schedule is a list of kinds of work, the cheapest first. The first kind that has anything to
//! do does one piece, and then the list starts again, because that piece may have made cheap work.

use crate::bound::Precision;
use crate::model::Simulator;
use crate::search::{Pass, Search};

/// Which bound a proof comes from, the quickest and weakest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Strength {
    /// It rules out what is sealed off, or too high for any jump.
    Loose,
    Coarse,
    Fine,
    Finest,
}

impl Strength {
    /// The loose bound runs in the coarse one's space.
    pub fn precision(self) -> Precision {
        match self {
            Self::Loose | Self::Coarse => Precision::Coarse,
            Self::Fine => Precision::Fine,
            Self::Finest => Precision::Finest,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Work {
    Hop(Pass),
    /// A varied hop that is much nearer to the objective than any quick one. It is tried only where
    /// the rest of the level need not be explored, and only while quick hops have cost more.
    HopAhead,
    /// A hop that was put off, because its target had already cost too much.
    DeferredHop,
    /// A short state search for a way round a tight leg.
    Detour,
    TightLeg,
    Search(Search),
    /// The same, but only while a place is undecided. A spot alone is not worth it.
    SearchForPlaces(Search),
    Prove(Strength),
    /// The coarse proof, once searching has cost about as much as that would. Neither the search
    /// nor the proof can then waste much more than the other would have cost.
    ProveIfDue,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Schedule {
    /// Everything that may decide something.
    Thorough,
    /// For places that are expected to be reachable, so it has few searches, and proofs come last.
    Trial,
    /// Aimed hops alone, which fail as quickly as they succeed.
    Hops,
    /// What finds nearly everything in a large world, with no proof but the loose one.
    Brief,
    /// Every search, for a large world that is proved by other means.
    Persistent,
}

impl Schedule {
    pub fn work(self, sim: &Simulator) -> Vec<Work> {
        let hops = [Work::Hop(Pass::Quick), Work::Hop(Pass::Varied), Work::TightLeg];
        match self {
            Self::Thorough => thorough(sim),
            Self::Hops => [&hops[..], &[Work::Hop(Pass::Exact), Work::DeferredHop]].concat(),
            Self::Brief => brief(sim),
            Self::Persistent => {
                let is_close_proof = |work: &Work| match *work {
                    Work::Prove(strength) => strength > Strength::Loose,
                    work => work == Work::ProveIfDue,
                };
                thorough(sim).into_iter().filter(|work| !is_close_proof(work)).collect()
            }
            Self::Trial => {
                let rest = [
                    Work::Search(Search::Rough),
                    Work::Hop(Pass::Exact),
                    Work::Prove(Strength::Coarse),
                    Work::DeferredHop,
                    Work::Search(Search::Ranging),
                ];
                [&hops[..], &rest].concat()
            }
        }
    }
}

fn brief(sim: &Simulator) -> Vec<Work> {
    let mut work = vec![
        Work::HopAhead,
        Work::Hop(Pass::Quick),
        Work::Prove(Strength::Loose),
        Work::Hop(Pass::Varied),
        Work::TightLeg,
        Work::Search(Search::Glance),
    ];
    let climbs = Work::SearchForPlaces(Search::Plain);
    work.extend(sim.course.envelope.has_other_ways_up.then_some(climbs));
    work
}

fn thorough(sim: &Simulator) -> Vec<Work> {
    let mut work = vec![
        Work::HopAhead,
        Work::Hop(Pass::Quick),
        Work::Prove(Strength::Loose),
        Work::ProveIfDue,
        Work::Hop(Pass::Varied),
        Work::Detour,
        Work::TightLeg,
        Work::Search(Search::Rough),
        Work::Prove(Strength::Coarse),
        Work::Hop(Pass::Exact),
        Work::DeferredHop,
    ];
    let novelty = [Search::Plain, Search::Ranging].map(Work::Search);
    let fine_proof = [Work::Prove(Strength::Fine)];
    // Where hops miss a whole way of moving, a route is likelier than a proof.
    if sim.course.envelope.has_other_ways_up {
        work.extend(novelty.into_iter().chain(fine_proof));
    } else {
        work.extend(fine_proof.into_iter().chain(novelty));
    }
    // What a reader guessed is allowed for by fine bounds, which would take this proof back.
    if sim.course.level.unknowns.is_empty() && sim.options.margin_px() == 0.0 {
        work.push(Work::Prove(Strength::Finest));
    }
    work.push(Work::Search(Search::Medium));
    if !sim.options.is_buttons_only {
        work.push(Work::Hop(Pass::Tilted));
    }
    if sim.budget.effort > 1 {
        work.extend([Search::Fine, Search::Finer, Search::Dense, Search::Finest].map(Work::Search));
    } else {
        work.extend([Search::Fine, Search::Finer].map(Work::SearchForPlaces));
    }
    work
}
