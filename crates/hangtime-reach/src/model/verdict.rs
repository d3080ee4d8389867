//! What a check found.

use hangtime::{Inputs, Rect, Vec2};

use super::doubt::Doubt;
use super::stage::Stage;

/// Whether a body can get somewhere.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Verdict {
    /// Inputs that get there were found, and replayed through the controller.
    Reachable,
    /// It is proved that no inputs get there.
    Unreachable,
    /// There is neither a route nor a proof.
    Undecided,
}

impl Verdict {
    /// Its name in lower case.
    pub fn name(self) -> &'static str {
        match self {
            Self::Reachable => "reachable",
            Self::Unreachable => "unreachable",
            Self::Undecided => "undecided",
        }
    }
}

/// How a level, or a set of levels, comes out. The greatest is the one to report.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Status {
    /// Nothing is wrong.
    Works,
    /// Nothing is known to be wrong, but a place, a room or a sequence is undecided.
    Undecided,
    /// There is a [`Finding`].
    Fails,
}

impl Status {
    /// Its name in lower case.
    pub fn name(self) -> &'static str {
        match self {
            Self::Works => "works",
            Self::Undecided => "undecided",
            Self::Fails => "fails",
        }
    }
}

/// A goal, a pickup or a forbidden place, with its verdict and the evidence.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct PlaceCheck {
    /// Its name in the level.
    pub name: String,
    /// Where it is.
    pub area: Rect,
    /// Whether the body can overlap it.
    pub verdict: Verdict,
    /// If it is reachable, inputs that get there from the start and end on arrival.
    pub inputs: Option<Inputs>,
    /// Where those inputs first jump off an invisible side of the level, if they do. No route without
    /// that was found, so a game whose sides cannot be climbed may have none.
    pub side_jump: Option<Vec2>,
    /// If it is unreachable, the jump that falls short. If it is undecided, the jump in doubt.
    pub gap: Option<Gap>,
    /// Whether solids shut it off, so that no jump would get there.
    pub is_sealed: bool,
    /// If it is unreachable, the least `jump.height` in px at which a route to it was found.
    /// A check at that height, with the same options, finds it reachable.
    pub jump_height: Option<f64>,
    /// If it is undecided, the feature or the budget that stands in the way of a proof.
    /// This is [`reason`](Self::reason) in English.
    pub doubt: Option<String>,
    /// If it is undecided, why.
    pub reason: Option<Reason>,
    /// The keys and unlocks without any one of which it is proved unreachable.
    pub needs: Vec<String>,
    /// If it is unreachable, the names that cannot be had, and that it or the doors before it need.
    pub locked_by: Vec<String>,
    /// If it is reachable in a world, the first entry of [`Check::order`] by which a route to it
    /// has all that it holds.
    pub opens_at: Option<usize>,
}

/// A place that is meant to come after a key or an unlock.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Sequence {
    /// The name that should be held first.
    pub after: String,
    /// Whether it can be reached without, and the inputs that do so.
    pub place: PlaceCheck,
}

/// Why a place is undecided.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Reason {
    /// Every search ended without a route, and the closest proof does not rule one out.
    NoRouteFound,
    /// The search used up its budget of states.
    OutOfStates,
    /// No route was found, and something weakens the proof.
    WeakProof(Doubt),
}

impl Reason {
    /// The text of [`PlaceCheck::doubt`].
    pub(crate) fn doubt(&self) -> Option<String> {
        match self {
            Self::NoRouteFound => None,
            Self::OutOfStates => Some("the search ran out of states".to_owned()),
            Self::WeakProof(doubt) => Some(doubt.to_string()),
        }
    }
}

/// Two positions of the feet with no known way between them, in px with y down.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Gap {
    /// The closest that the feet get.
    pub from: Vec2,
    /// Where they would have to be.
    pub to: Vec2,
}

/// A place to stand: the part of one floor that lies in one column of tiles.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Spot {
    /// Where the middle of the feet is while the body stands here. It has no height on level ground.
    pub area: Rect,
    /// A position in it where the body fits.
    pub feet: Vec2,
    /// The left and right ends of the floor, for drawing.
    pub floor: [Vec2; 2],
    /// Whether the body can stand here.
    pub verdict: Verdict,
    /// As [`PlaceCheck::opens_at`].
    pub opens_at: Option<usize>,
}

/// A place that a route reaches, and that has no way out.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct SoftLock {
    /// Where the inputs leave the feet.
    pub position: Vec2,
    /// The box around the feet on every floor of the trap.
    pub area: Rect,
    /// Inputs that enter it from the start.
    pub inputs: Inputs,
}

/// What a jump pushes off from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum JumpKind {
    /// The ground or a ladder.
    Ground,
    /// The air just past a ledge: on no tick does this jump work without coyote time.
    Coyote,
    /// The air.
    Air,
    /// A wall.
    Wall,
}

impl JumpKind {
    /// Its name in lower case.
    pub fn name(self) -> &'static str {
        match self {
            Self::Ground => "ground",
            Self::Coyote => "coyote",
            Self::Air => "air",
            Self::Wall => "wall",
        }
    }
}

/// A jump on the route to the goal, and the ticks on which it can be pressed.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct JumpWindow {
    /// What it pushes off from.
    pub kind: JumpKind,
    /// Where the feet take off.
    pub from: Vec2,
    /// Where they next land, or where the route ends.
    pub to: Vec2,
    /// How many ticks the route plays before this press.
    pub tick: u32,
    /// The least such number that works.
    pub earliest: u32,
    /// How many ticks in a row work.
    pub window: u32,
    /// Whether counting was cut short, as it is for a jump that can wait at the foot of a wall.
    pub is_open: bool,
}

/// Something that is wrong with a level.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Finding<'a> {
    /// The start, at this position, is in a hazard, or every input from it leads to death.
    DeadlyStart(Vec2),
    /// No goal can be reached.
    UnreachableGoal(&'a PlaceCheck),
    /// A pickup cannot be reached.
    UnreachablePickup(&'a PlaceCheck),
    /// A forbidden place can be reached.
    ReachableForbidden(&'a PlaceCheck),
    /// The body can be trapped alive.
    SoftLock(&'a SoftLock),
    /// A jump's window is under [`Options::min_window`](crate::Options::min_window).
    TightJump(&'a JumpWindow),
    /// A room cannot be entered.
    UnreachableRoom(&'a PlaceCheck),
    /// A place can be reached without what is meant to come before it.
    SequenceBreak(&'a Sequence),
}

/// What a level allows, from [`check`](crate::check).
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Check {
    /// The level's name.
    pub name: String,
    /// Where the feet start.
    pub start: Vec2,
    /// Whether the start is in a hazard, or every input from it is proved to lead to death.
    pub is_start_deadly: bool,
    /// Each goal, in the level's order. [`goal`](Self::goal) is the one that counts.
    pub goals: Vec<PlaceCheck>,
    /// Each pickup, in the level's order.
    pub pickups: Vec<PlaceCheck>,
    /// Each forbidden place, in the level's order.
    pub forbidden: Vec<PlaceCheck>,
    /// Each room, in the level's order. It is reached once all of the body is inside.
    pub rooms: Vec<PlaceCheck>,
    /// Each place that is meant to come after a name, once for each such name.
    pub sequences: Vec<Sequence>,
    /// The order in which a world opens up, by the routes that were found. The first entry is what
    /// the start holds, and each later one is what can be picked up with all that came before.
    pub order: Vec<Vec<String>>,
    /// Places from which it is proved that neither a goal nor a death can be reached. They are
    /// looked for unless there is no goal, or it is unreachable.
    pub soft_locks: Vec<SoftLock>,
    /// Places from which no way out was found, without a proof. In a level with no goal, they are
    /// the places from which no way back to the start was found. These are not findings.
    pub possible_soft_locks: Vec<SoftLock>,
    /// Every place to stand, from left to right and then from the top.
    pub spots: Vec<Spot>,
    /// The feet on each tick of the route to the goal, from the start.
    pub path: Vec<Vec2>,
    /// The jumps of that route, in order.
    pub jumps: Vec<JumpWindow>,
    /// The least window that is no finding, in ticks.
    pub min_window: u32,
    /// How many states the searches stepped through.
    pub states: u64,
    /// The last stage that has run. What later stages add is empty.
    pub stage: Stage,
    pub(crate) best_goal: usize,
}

impl Check {
    /// A check that has found nothing yet.
    pub(crate) fn new(name: String, start: Vec2, min_window: u32) -> Self {
        Self {
            name,
            start,
            is_start_deadly: false,
            goals: Vec::new(),
            pickups: Vec::new(),
            forbidden: Vec::new(),
            rooms: Vec::new(),
            sequences: Vec::new(),
            order: Vec::new(),
            soft_locks: Vec::new(),
            possible_soft_locks: Vec::new(),
            spots: Vec::new(),
            path: Vec::new(),
            jumps: Vec::new(),
            min_window,
            states: 0,
            stage: Stage::Goal,
            best_goal: 0,
        }
    }

    /// The goal that decides the level: a reachable one, else an undecided one, else the first.
    /// It is `None` if the level marks none.
    pub fn goal(&self) -> Option<&PlaceCheck> {
        self.goals.get(self.best_goal)
    }

    /// Everything that is wrong, the gravest first.
    pub fn findings(&self) -> impl Iterator<Item = Finding<'_>> {
        let is = |verdict| move |place: &&PlaceCheck| place.verdict == verdict;
        let goal = self.goal().filter(is(Verdict::Unreachable));
        let pickups = self.pickups.iter().filter(is(Verdict::Unreachable));
        let forbidden = self.forbidden.iter().filter(is(Verdict::Reachable));
        let rooms = self.rooms.iter().filter(is(Verdict::Unreachable));
        let breaks = self.sequences.iter().filter(|it| it.place.verdict == Verdict::Reachable);
        let jumps = self.jumps.iter().filter(|jump| jump.window < self.min_window && !jump.is_open);
        (self.is_start_deadly.then_some(Finding::DeadlyStart(self.start)).into_iter())
            .chain(goal.map(Finding::UnreachableGoal))
            .chain(forbidden.map(Finding::ReachableForbidden))
            .chain(self.soft_locks.iter().map(Finding::SoftLock))
            .chain(breaks.map(Finding::SequenceBreak))
            .chain(rooms.map(Finding::UnreachableRoom))
            .chain(pickups.map(Finding::UnreachablePickup))
            .chain(jumps.map(Finding::TightJump))
    }

    /// How the level comes out. A finding beats undecided.
    pub fn status(&self) -> Status {
        let places = self.goal().into_iter().chain(&self.pickups).chain(&self.forbidden);
        let mut places = places.chain(&self.rooms).chain(self.sequences.iter().map(|it| &it.place));
        if self.findings().next().is_some() {
            Status::Fails
        } else if places.any(|place| place.verdict == Verdict::Undecided) {
            Status::Undecided
        } else {
            Status::Works
        }
    }

    /// How many spots have this verdict.
    pub fn count_spots(&self, verdict: Verdict) -> usize {
        self.spots.iter().filter(|spot| spot.verdict == verdict).count()
    }
}
