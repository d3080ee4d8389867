//! Ways in which the user's game may differ from the level as it was read.

use hangtime::analysis::{self, Bounds, Kinds, Piece, Units, to_units};
use hangtime::{Influence, Level, Profile, Rect, Unknown};
use rustc_hash::FxHashMap;

use super::tolerances::{BOUNCE_JUMPS, ROAMING_TILES, ROUNDING};

/// What a bound is to allow besides the level as read. The default is nothing.
#[derive(Clone, Debug, Default)]
pub(crate) struct Leeway<'a> {
    /// In px. Every flight may be higher and longer by anything less than this.
    pub margin: f64,
    /// Each of these may do whatever its influence says, and its blocks may come and go.
    pub acting: Vec<&'a Unknown>,
    /// The blocks of these are never there.
    pub absent: Vec<&'a Unknown>,
    /// Touching these ends the attempt, as it ends a route. This alone takes something away.
    pub avoided: Vec<&'a Unknown>,
}

impl Leeway<'_> {
    /// The boxes outside which an unknown does nothing to a body.
    pub fn spheres_of_influence(
        level: &Level,
        profile: &Profile,
        unknown: &Unknown,
    ) -> impl Iterator<Item = Rect> {
        let sphere = |&area: &Rect| {
            foothold(level, profile, unknown.influence, area).map_or(area, Rect::from)
        };
        unknown.areas.iter().map(sphere)
    }
}

/// Whether a piece of the world is there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Presence {
    Certain,
    /// It offers all that it could, and stops nothing.
    Optional,
    Absent,
    /// It offers nothing, and acts as a hazard.
    Avoided,
}

/// A [`Leeway`] in the terms of one level and profile.
#[derive(Debug, Default)]
pub(super) struct Alterations {
    /// How much higher and longer a flight may be.
    pub margin: Units,
    /// Boxes in which a body can hold on and move about, as on a ladder.
    pub footholds: Vec<Bounds>,
    /// The pieces that are not certain, by their bounds.
    presence: FxHashMap<[Units; 4], Presence>,
}

impl Alterations {
    pub fn new(level: &Level, profile: &Profile, leeway: &Leeway) -> Self {
        let mut presence = FxHashMap::default();
        let has_blocks = |unknown: &&&Unknown| {
            !matches!(
                unknown.influence,
                Influence::Portal | Influence::Foothold | Influence::Throws
            )
        };
        let optional = leeway.acting.iter().filter(has_blocks).map(|it| (it, Presence::Optional));
        let absent = leeway.absent.iter().map(|it| (it, Presence::Absent));
        let avoided = leeway.avoided.iter().map(|it| (it, Presence::Avoided));
        // Where two unknowns claim one piece, the later has it, so the most lenient comes last.
        for (unknown, state) in avoided.chain(absent).chain(optional) {
            for area in unknown.areas.iter().map(|&area| Bounds::from(area)) {
                analysis::pieces(profile, &level.world, area.grown(1, 1), |piece, _| {
                    if area.union(piece.bounds()) == area {
                        presence.insert(key(piece), state);
                    }
                });
            }
        }
        let footholds = leeway.acting.iter().flat_map(|unknown| {
            unknown
                .areas
                .iter()
                .filter_map(|&area| foothold(level, profile, unknown.influence, area))
        });
        // A miss by the margin itself stays a miss.
        let margin = (to_units(leeway.margin) - ROUNDING).max(0);
        Self { margin, footholds: footholds.collect(), presence }
    }

    pub fn has_doubtful_pieces(&self) -> bool {
        !self.presence.is_empty()
    }

    pub fn presence(&self, piece: &Piece) -> Presence {
        if !self.has_doubtful_pieces() {
            return Presence::Certain;
        }
        match self.presence.get(&key(piece)) {
            None => Presence::Certain,
            // A ladder or a one-way platform stops nothing, and may belong to a surer layer.
            Some(Presence::Absent) if piece.kind != Kinds::SOLID => Presence::Optional,
            Some(&presence) => presence,
        }
    }
}

fn key(piece: &Piece) -> [Units; 4] {
    let Bounds { left, top, right, bottom } = piece.bounds();
    [left, top, right, bottom]
}

/// The box in which a thing may hold a body up, if it can.
fn foothold(level: &Level, profile: &Profile, influence: Influence, area: Rect) -> Option<Bounds> {
    // One unit more, so that a body can stand on it as well as be in it.
    let area = Bounds::from(area).grown(1, 1);
    match influence {
        Influence::Foothold => Some(area),
        Influence::Roams => {
            let roamed = area.grown(to_units(ROAMING_TILES * level.world.tile_size().x), 0);
            let bonus = to_units((BOUNCE_JUMPS - 1.0) * profile.jump_height());
            Some(Bounds { top: roamed.top - bonus, ..roamed })
        }
        _ => None,
    }
}
