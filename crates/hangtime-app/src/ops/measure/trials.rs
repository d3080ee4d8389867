//! The trials that bring out how a player moves.

use hangtime::{Input, Vec2};
use hangtime_fit::Terrain;

use crate::game::{Player, Room};

const NONE: Input = Input::NONE;
const LEFT: Input = Input::LEFT;
const RIGHT: Input = Input::RIGHT;
const JUMP: Input = Input::JUMP;
const DASH: Input = Input::DASH;

/// One input, and for how many sixtieths of a second it is held.
type Hold = (u32, Input);

/// Inputs to play from rest. The player is then left to come to rest again.
pub struct Trial {
    pub name: String,
    pub holds: Vec<Hold>,
    pub room: Room,
    pub terrain: Terrain,
}

/// A full jump, which the later trials are sized by.
#[derive(Clone, Copy)]
pub struct Jump {
    pub height: f64,
    /// In sixtieths of a second.
    pub airtime: u32,
}

impl Trial {
    fn flat(name: impl Into<String>, holds: &[Hold]) -> Self {
        Self {
            name: name.into(),
            holds: holds.into(),
            room: Player::flat_room(),
            terrain: Terrain::Flat,
        }
    }

    /// Replayed with the contacts that the game had, so that landing a tick apart spoils nothing after it.
    fn guided(self) -> Self {
        Self { terrain: Terrain::Plain, ..self }
    }
}

/// Every trial, for a player that makes this jump and has a body of this size.
pub fn all(jump: Jump, body: Vec2, can_dash: bool) -> Vec<Trial> {
    let mut trials = on_floor(jump);
    trials.extend(pressed_early(jump));
    trials.extend(dropped(jump));
    trials.extend(at_wall(jump, body));
    if can_dash {
        trials.extend(dashes(jump));
    }
    trials
}

fn on_floor(Jump { airtime, .. }: Jump) -> Vec<Trial> {
    let rise = airtime * 2 / 5;
    let mut trials = vec![Trial::flat("full jump", &[(airtime + 10, JUMP)])];
    trials.extend([1, 3, 6, 12].map(|time| Trial::flat(format!("tap {time}"), &[(time, JUMP)])));
    trials.extend([
        Trial::flat("run and stop", &[(60, RIGHT)]),
        Trial::flat("turn", &[(45, RIGHT), (45, LEFT)]),
        Trial::flat("running jump", &[(40, RIGHT), (airtime - 2, RIGHT | JUMP), (15, RIGHT)]),
        Trial::flat("start in the air", &[(3, JUMP), (rise, RIGHT | JUMP)]),
        Trial::flat(
            "turn in the air",
            &[(40, RIGHT), (3, RIGHT | JUMP), (airtime - 5, LEFT | JUMP), (10, LEFT)],
        ),
        Trial::flat("double jump", &[(rise, JUMP), (2, NONE), (rise / 2 + 1, JUMP)]),
        Trial::flat(
            "running double jump",
            &[
                (40, RIGHT),
                (rise + 6, RIGHT | JUMP),
                (2, RIGHT),
                (rise, RIGHT | JUMP),
                (airtime, RIGHT),
            ],
        ),
        Trial::flat("repeated jumps", &[(rise, JUMP), (2, NONE)].repeat(5)).guided(),
    ]);
    trials
}

/// A second press shortly before landing shows the jump buffer.
fn pressed_early(Jump { airtime, .. }: Jump) -> impl Iterator<Item = Trial> {
    [2, 4, 6, 8, 11, 15].into_iter().filter(move |early| early * 2 < airtime).map(move |early| {
        let holds = [(airtime - early - 1, JUMP), (1, NONE), (early + 8, JUMP)];
        Trial::flat(format!("press {early} before landing"), &holds).guided()
    })
}

/// Falls show the fall cap and coyote time. The floor is taken away, since a round body would roll
/// off a ledge, which no profile can say.
fn dropped(jump: Jump) -> Vec<Trial> {
    let from = |height: f64, name: String, holds: &[Hold]| {
        let mut trial = Trial::flat(name, holds).guided();
        trial.room.trapdoor = Some([-500.0, -height, 500.0, 1.0 - height]);
        trial
    };
    let late = [2, 4, 5, 6, 7, 8, 9, 11, 13, 16].map(|late| {
        from(2.0 * jump.height, format!("press {late} after a ledge"), &[(late, NONE), (4, JUMP)])
    });
    [from(8.0 * jump.height, "long fall".into(), &[(1, NONE)])].into_iter().chain(late).collect()
}

/// Each lets go of the wall before it would land, since an engine may catch on the corner there.
fn at_wall(Jump { height, airtime }: Jump, body: Vec2) -> [Trial; 3] {
    let beside_wall = |name: &str, after: &[Hold]| {
        let climb = [(30, RIGHT), (airtime * 3 / 5, RIGHT | JUMP), (2, RIGHT)];
        let mut trial = Trial::flat(name, &[&climb, after].concat()).guided();
        trial.room.boxes.push([body.x / 2.0 + 2.0, -10.0 * height, body.x + 400.0, 0.0]);
        trial
    };
    [
        beside_wall("wall slide", &[(airtime / 4, RIGHT)]),
        beside_wall("wall jump", &[(airtime / 4, RIGHT | JUMP)]),
        beside_wall("wall jump, let go", &[(1, RIGHT | JUMP), (airtime / 2, JUMP)]),
    ]
}

fn dashes(Jump { airtime, .. }: Jump) -> [Trial; 3] {
    let again = [(2, RIGHT | DASH), (5, RIGHT)].repeat(12);
    [
        Trial::flat("dash", &[(20, RIGHT), (2, RIGHT | DASH), (30, RIGHT)]),
        Trial::flat(
            "dash in the air",
            &[(airtime / 3, RIGHT | JUMP), (2, RIGHT | JUMP | DASH), (30, RIGHT)],
        ),
        Trial::flat("repeated dashes", &[&[(5, RIGHT)], &again[..]].concat()),
    ]
}
