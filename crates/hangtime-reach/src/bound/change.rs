//! What a change of profile in mid-run means for a bound.

use hangtime::analysis::Moveset;
use hangtime::{Key, Profile};

/// How one profile differs from an earlier one, from the least to the most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Change {
    /// It only adds moves that a bound lets the body do without. A bound under the new profile
    /// therefore covers the old one too, and a change from one to the other on any tick.
    Adds,
    /// It alters arcs. A state of the close bound means the same under both, so it can be handed on.
    Retunes,
    /// Anything else. Only the loose bound goes on from there.
    Other,
}

impl Change {
    pub fn between(old: &Profile, new: &Profile) -> Self {
        let (before, after) = (Moveset::of(old), Moveset::of(new));
        // The body would keep a speed that the bound no longer allows.
        if after.top_side_speed() < before.top_side_speed() {
            return Self::Other;
        }
        let differs = |key: &&Key| key.get(old.settings()) != key.get(new.settings());
        let change = |key: &Key| {
            if is_addition(key.name(), old, &before, &after) {
                Self::Adds
            } else if is_retuning(key.name(), &before, &after) {
                Self::Retunes
            } else {
                Self::Other
            }
        };
        Key::all().filter(differs).map(change).max().unwrap_or(Self::Adds)
    }
}

/// A key that is not listed is no addition, so a new key is safe until it is thought about.
fn is_addition(key: &str, old: &Profile, before: &Moveset, after: &Moveset) -> bool {
    let air_dashes = |moves: &Moveset| moves.dash.map(|dash| dash.air_dashes);
    match key.split_once('.').unwrap_or_default() {
        ("jump", "air_jumps") => after.jump.air_jumps > before.jump.air_jumps,
        ("jump", "air_jump_height" | "air_jump_mode" | "air_jump_boost") => {
            before.jump.air_jumps == 0
        }
        ("dash", "air_dashes") if air_dashes(after) > air_dashes(before) => true,
        ("dash", _) => before.dash.is_none(),
        // A slide that is slow enough brings back a hang that the bound has already dropped.
        ("wall", "slide_speed") => {
            before.wall_slide_speed.is_none()
                && after.wall_slide_speed.is_some_and(|speed| speed >= after.jump.hang_speed)
        }
        ("wall", "jump_height" | "push_speed" | "lock_time" | "coyote_time") => {
            before.wall_jump.is_none() && old.settings().wall.coyote_time == 0.0
        }
        ("climb", "speed" | "through_floor") => before.climb_speed.is_none(),
        ("crouch", "height" | "speed") => before.crouch.is_none(),
        _ => false,
    }
}

/// The bound merges states that differ only in what the old profile ignores, such as whether the
/// button is held. So keys for the release and the hang are not listed.
fn is_retuning(key: &str, before: &Moveset, after: &Moveset) -> bool {
    match key.split_once('.').unwrap_or_default() {
        ("jump", "height" | "airtime" | "time_to_apex" | "speed" | "gravity" | "distance")
        | ("jump", "running_height" | "fall_multiplier" | "buffer_time" | "spring_boost")
        | ("jump", "air_jumps" | "air_jump_height" | "air_jump_mode" | "air_jump_boost")
        | ("run", _) => true,
        ("jump", "max_fall_speed") => after.jump.hang_speed == 0.0,
        ("jump", "coyote_time") => after.jump.coyote_ticks >= before.jump.coyote_ticks,
        ("dash", _) => {
            after.dash.zip(before.dash).is_some_and(|(after, before)| after.ticks >= before.ticks)
        }
        _ => false,
    }
}
