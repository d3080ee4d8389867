//! Holding left and right.

use hangtime::{Character, Input, Side};

use crate::model::tolerances::RUN_TIMEOUT_SECONDS;
use crate::model::{Fate, Simulator};

pub(crate) fn toward(side: Side) -> Input {
    if side == Side::Left { Input::LEFT } else { Input::RIGHT }
}

pub(crate) fn opposite(side: Side) -> Side {
    if side == Side::Left { Side::Right } else { Side::Left }
}

/// Whether a body on the ground can brake without leaving it or getting hurt.
pub(crate) fn can_stop(sim: &Simulator, body: &Character) -> bool {
    braked(sim, body).is_some()
}

/// The body once it has braked to a stop or into a goal, if it can.
pub(super) fn braked(sim: &Simulator, body: &Character) -> Option<Character> {
    let mut body = *body;
    let against = if body.velocity().x > 0.0 { Side::Left } else { Side::Right };
    for _ in 0..sim.course.ticks(RUN_TIMEOUT_SECONDS) {
        if !body.is_grounded() {
            return None;
        } else if body.velocity().x * against.sign() >= 0.0 {
            return Some(body);
        }
        match sim.step(&mut body, toward(against)).1 {
            Fate::Alive => {}
            fate => return matches!(fate, Fate::Goal | Fate::Passage).then_some(body),
        }
    }
    None
}
