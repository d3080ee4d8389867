//! Keeping guesses out of proofs.
//!
//! Routes and proofs are about the level as it was read. A proof is then put to a second test: it
//! must also hold under each *supposition*, which is one way that the game may really be, given the
//! level's unknowns and the margin. A proof that fails this gives way to a doubt that names the cause.

use std::cell::{Cell, OnceCell};

use hangtime::{Character, Influence, Level, Profile, Rect, Unknown, World};

use crate::bound::{Bound, Leeway, Precision, Reach};
use crate::model::geometry::{grown, nearest_in};
use crate::model::tolerances::{BLAME_RUNS, EXACTLY_SUPPOSED_LAYERS, FINE_SPOT_PROOF_CELLS};
use crate::model::{Check, Doubt, PlaceCheck, Reason, Simulator, Verdict};

/// What may differ from the level as read, for a body that starts in one state.
pub(super) struct Uncertainty<'a> {
    level: &'a Level,
    /// The unknowns that the body may meet, in the level as read or by way of another.
    unknowns: Vec<&'a Unknown>,
    /// Together, these allow everything that the unknowns and the margin do.
    all: Vec<Supposition<'a>>,
    /// One for each of `unknowns` alone, and one for the margin alone, to tell which is to blame.
    alone: Vec<Supposition<'a>>,
    margin_alone: Option<Supposition<'a>>,
    /// That the body keeps clear of switched collision, as routes do.
    avoiding: Option<Supposition<'a>>,
    blame_runs_left: Cell<usize>,
}

impl<'a> Uncertainty<'a> {
    /// `may_near` says whether the body may come near a box in the level as read.
    pub fn new(sim: &Simulator<'a>, start: Character, may_near: impl Fn(Rect) -> bool) -> Self {
        let (level, profile) = (sim.course.level, sim.course.profile);
        let margin = sim.options.margin_px();
        let suppose =
            |leeway| Supposition { level, profile, start, leeway, reaches: Default::default() };
        let is_near = |unknown: &Unknown| {
            Leeway::spheres_of_influence(level, profile, unknown).any(&may_near)
        };
        // If the body meets none, nothing changes. Otherwise one may lead it to any other.
        let meets_any = margin > 0.0 || level.unknowns.iter().any(is_near);
        let unknowns: Vec<&Unknown> = level.unknowns.iter().filter(|_| meets_any).collect();
        let with = |influence| -> Vec<&Unknown> {
            unknowns.iter().copied().filter(|unknown| unknown.influence == influence).collect()
        };
        let avoided = with(Influence::Switched);
        Self {
            level,
            all: leeways(&unknowns, margin).into_iter().map(suppose).collect(),
            alone: unknowns.iter().flat_map(|&it| leeways(&[it], 0.0)).map(suppose).collect(),
            margin_alone: leeways(&[], margin).pop().map(suppose),
            avoiding: (!avoided.is_empty())
                .then(|| suppose(Leeway { avoided, ..Leeway::default() })),
            unknowns,
            blame_runs_left: Cell::new(BLAME_RUNS),
        }
    }

    /// Takes back each verdict of a check that rests on a guess.
    pub fn revise(&self, check: &mut Check) {
        // One goal is enough, and the others were not searched for to the end.
        let is_won = check.goal().is_some_and(|goal| goal.verdict == Verdict::Reachable);
        let goals =
            check.goals.iter_mut().filter(|it| !is_won || it.verdict == Verdict::Unreachable);
        for place in goals.chain(&mut check.pickups).chain(&mut check.forbidden) {
            self.revise_place(place);
        }
        if !is_won {
            let undecided = check.goals.iter().position(|goal| goal.verdict == Verdict::Undecided);
            check.best_goal = undecided.unwrap_or(check.best_goal);
        }
        let cells = self.level.world.columns() * self.level.world.rows();
        let precision =
            if cells <= FINE_SPOT_PROOF_CELLS { Precision::Fine } else { Precision::Coarse };
        for spot in check.spots.iter_mut().filter(|spot| spot.verdict == Verdict::Unreachable) {
            if self.all.iter().any(|it| it.allows(precision, |reach| reach.may_stand(spot.area))) {
                spot.verdict = Verdict::Undecided;
            }
        }
    }

    pub fn revise_place(&self, place: &mut PlaceCheck) {
        let area = place.area;
        let doubt = match place.verdict {
            Verdict::Unreachable if self.all.iter().any(|it| it.may_touch(area)) => {
                self.blame(area)
            }
            Verdict::Undecided if self.avoiding.as_ref().is_some_and(|it| !it.may_touch(area)) => {
                self.blame_switched(area)
            }
            _ => None,
        };
        if let Some(reason) = doubt.map(Reason::WeakProof) {
            (place.verdict, place.doubt) = (Verdict::Undecided, reason.doubt());
            place.reason = Some(reason);
        }
    }

    /// Whether a body that is trapped in the level as read may get out, or die, after all.
    pub fn may_escape(&self) -> bool {
        let is_exit = |unknown: &&&Unknown| {
            matches!(unknown.influence, Influence::Door | Influence::Portal | Influence::Roams)
        };
        let exits = self.unknowns.iter().filter(is_exit).flat_map(|unknown| &unknown.areas);
        let ends: Vec<&Rect> =
            exits.chain(self.level.goals.iter().map(|goal| &goal.area)).collect();
        let escapes =
            |reach: &Reach| reach.may_die() || ends.iter().any(|&&it| reach.may_touch(it));
        self.all.iter().any(|supposition| supposition.allows(Precision::Fine, escapes))
    }

    /// Whether a body that must die in the level as read may come to stand, or meet an unknown.
    pub fn may_survive(&self) -> bool {
        let areas = || self.unknowns.iter().flat_map(|unknown| &unknown.areas);
        let survives = |reach: &Reach| {
            stands_anywhere(self.level, reach) || areas().any(|&area| reach.may_near(area))
        };
        self.all.iter().any(|supposition| supposition.allows(Precision::Fine, survives))
    }

    /// What may let the body touch `area`: the margin, else the nearest unknown that does it alone,
    /// else the nearest that the body may meet.
    fn blame(&self, area: Rect) -> Option<Doubt> {
        if self.unknowns.is_empty() || self.margin_alone.iter().any(|it| it.may_touch(area)) {
            return Some(Doubt::Margin);
        }
        let may_meet = |near| {
            self.all.iter().any(|it| it.allows(Precision::Coarse, |reach| reach.may_near(near)))
        };
        let suspects = self.nearest_first(area, may_meet);
        let does_it_alone = |suspect: &&Suspect| {
            let supposition = &self.alone[suspect.index];
            (supposition.has_run() || self.spend_a_blame_run()) && supposition.may_touch(area)
        };
        let culprit = suspects.iter().find(does_it_alone).or(suspects.first());
        Some(culprit.map_or(Doubt::Margin, |suspect| self.doubt_about(suspect)))
    }

    /// The nearest switched collision that the body may meet before it has met any other.
    fn blame_switched(&self, area: Rect) -> Option<Doubt> {
        let avoiding = self.avoiding.as_ref()?;
        let suspects = self.nearest_first(area, |near| avoiding.may_touch(grown(near, 0.01, 0.01)));
        let is_switched = |it: &&Suspect| self.unknowns[it.index].influence == Influence::Switched;
        suspects.iter().find(is_switched).map(|suspect| self.doubt_about(suspect))
    }

    /// Each unknown by its box that is nearest to `area`, those that the body may meet first.
    fn nearest_first(&self, area: Rect, may_meet: impl Fn(Rect) -> bool) -> Vec<Suspect> {
        let rank = |near: Rect| {
            let distance = (nearest_in(near, area.centre()) - area.centre()).length();
            // The bits of a number that is not negative sort as the number does.
            (!may_meet(near), distance.to_bits())
        };
        let suspects = self.unknowns.iter().enumerate().filter_map(|(index, unknown)| {
            let area = unknown.areas.iter().copied().min_by_key(|&near| rank(near))?;
            Some(Suspect { index, area })
        });
        let mut suspects: Vec<Suspect> = suspects.collect();
        suspects.sort_by_cached_key(|suspect| rank(suspect.area));
        suspects
    }

    fn spend_a_blame_run(&self) -> bool {
        let left = self.blame_runs_left.get();
        self.blame_runs_left.set(left.saturating_sub(1));
        left > 0
    }

    fn doubt_about(&self, suspect: &Suspect) -> Doubt {
        let Unknown { name, influence, .. } = self.unknowns[suspect.index];
        Doubt::Unknown { name: name.clone(), influence: *influence, area: suspect.area }
    }
}

/// One box of one of [`Uncertainty::unknowns`].
struct Suspect {
    index: usize,
    area: Rect,
}

/// The leeways that together cover these unknowns and this margin, but for the level as read.
///
/// A layer that may be art is all there or all gone, for the whole game. Trying both is far tighter
/// than letting each of its blocks come and go, which is done only when there are too many to try.
pub(super) fn leeways<'a>(unknowns: &[&'a Unknown], margin: f64) -> Vec<Leeway<'a>> {
    let (mut layers, mut acting): (Vec<&Unknown>, Vec<&Unknown>) =
        unknowns.iter().partition(|unknown| unknown.influence == Influence::Absent);
    if layers.len() > EXACTLY_SUPPOSED_LAYERS {
        acting.append(&mut layers);
    }
    let first = usize::from(acting.is_empty() && margin == 0.0);
    let leeway = |subset: usize| {
        let absent = layers.iter().enumerate().filter(|(index, _)| subset >> index & 1 == 1);
        let absent = absent.map(|(_, &layer)| layer).collect();
        Leeway { margin, acting: acting.clone(), absent, avoided: Vec::new() }
    };
    (first..1 << layers.len()).map(leeway).collect()
}

fn stands_anywhere(level: &Level, reach: &Reach) -> bool {
    reach.may_stand(grown(level.world.bounds(), World::MAX_COORDINATE, World::MAX_COORDINATE))
}

/// One way that the game may be, with its bounds from the quickest to the closest.
struct Supposition<'a> {
    level: &'a Level,
    profile: &'a Profile,
    start: Character,
    leeway: Leeway<'a>,
    /// The loose bound, the coarse one and the fine one, each once it has been needed.
    reaches: [OnceCell<Reach<'a>>; 3],
}

impl<'a> Supposition<'a> {
    fn may_touch(&self, area: Rect) -> bool {
        self.allows(Precision::Fine, |reach| reach.may_touch(area))
    }

    /// Whether every bound up to this precision allows something.
    fn allows(&self, precision: Precision, is_allowed: impl Fn(&Reach) -> bool) -> bool {
        // A layer is not art if the body would have nothing to stand on without it.
        let holds = |reach: &Reach| {
            is_allowed(reach)
                && (self.leeway.absent.is_empty() || stands_anywhere(self.level, reach))
        };
        let bound =
            |precision| Bound::with_leeway(self.level, self.profile, precision, &self.leeway);
        let [loose, coarse, fine] = &self.reaches;
        if !holds(loose.get_or_init(|| bound(Precision::Coarse).loose_reach_from(&self.start))) {
            return false;
        }
        let coarse = coarse.get_or_init(|| bound(Precision::Coarse).reach_from(&self.start));
        // Where the coarse bound gave up, so would the fine one.
        let is_last = precision == Precision::Coarse
            || coarse.proof().is_none()
            || !matches!(coarse.doubt(), None | Some(Doubt::MovingPlatform));
        holds(coarse)
            && (is_last
                || holds(fine.get_or_init(|| bound(Precision::Fine).reach_from(&self.start))))
    }

    fn has_run(&self) -> bool {
        self.reaches[0].get().is_some()
    }
}
