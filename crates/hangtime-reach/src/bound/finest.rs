//! What only the finest pass knows of a body: that it is slow to turn, and stands up in the air.

use std::collections::BTreeSet;

use hangtime::analysis::{self, Kinds, Steering, Units, to_units};

use super::momentum::Inertia;
use super::scenario::Scenario;
use super::tolerances::ROUNDING;

impl Scenario<'_> {
    /// The same, with all that the finest pass can know of the body here.
    pub(super) fn at_its_finest(self) -> Self {
        let clearance = if has_crawlspace(&self) { self.clearance } else { -self.moveset.body.top };
        Self { clearance, inertia: inertia(&self), ..self }
    }
}

/// `None` if the body stops within a tick, or if anything but steering and upright walls can change
/// its speed in a jump from a floor.
fn inertia(scenario: &Scenario) -> Option<Inertia> {
    let Scenario { level, profile, moveset, features, alterations, .. } = scenario;
    let is_carried = features.fastest_conveyor > 0.0 || !level.world.platforms().is_empty();
    if is_carried || features.has_slopes || moveset.dash.is_some() || alterations.margin > 0 {
        return None;
    }
    let (top_speed, top_stride) = (moveset.top_side_speed(), scenario.ground_stride());
    let Steering { on_ground, in_air } = analysis::hardest_steering(profile, top_speed);
    let change = |speed: f64| to_units(speed.min(top_speed) * moveset.tick_seconds);
    let off_ground = if features.has_own_grip || on_ground >= top_speed {
        top_stride
    } else {
        (change(on_ground) - change(in_air)).max(0)
    };
    let inertia = Inertia { in_air: change(in_air) + 2 * ROUNDING, off_ground, top_stride };
    (in_air < top_speed).then_some(inertia)
}

/// Whether a crouching body may get under something that a standing one cannot. A crouch begins on
/// a floor and lasts only while there is no room to stand, so this needs a ceiling just above one.
fn has_crawlspace(scenario: &Scenario) -> bool {
    let Scenario { moveset, features, .. } = scenario;
    let (low, tall) = (moveset.low_height, -moveset.body.top);
    let (mut floors, mut ceilings) = (BTreeSet::new(), BTreeSet::new());
    scenario.pieces(scenario.inside_walls(), |piece, _| {
        floors.insert(piece.bounds().top);
        ceilings.extend((piece.kind == Kinds::SOLID).then_some(piece.bounds().bottom));
    });
    let is_low = |&ceiling: &Units| floors.range(ceiling + low..ceiling + tall).next().is_some();
    let is_uneven = features.has_slopes || !scenario.level.world.platforms().is_empty();
    is_uneven || scenario.longest_hatch() > 0 || ceilings.iter().any(is_low)
}
