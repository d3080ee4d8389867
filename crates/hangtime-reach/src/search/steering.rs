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
    let mut body = *body;
    let against = if body.velocity().x > 0.0 { Side::Left } else { Side::Right };
    for _ in 0..sim.course.ticks(RUN_TIMEOUT_SECONDS) {
        if !body.is_grounded() {
            return false;
        } else if body.velocity().x * against.sign() >= 0.0 {
            return true;
        }
        match sim.step(&mut body, toward(against)).1 {
            Fate::Alive => {}
            fate => return fate == Fate::Goal,
        }
    }
    false
}
