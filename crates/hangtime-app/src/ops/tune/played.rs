//! How a tuning's jump plays, where that is not what its values say.
//!
//! A jump's times and its distance are stated for a plain arc. The fall cap, the hang and a few
//! other keys then bend that arc, so the figures here are measured on the controller.

use std::collections::BTreeMap;

use hangtime::{Key, Profile, Settings, Vec2};
use serde::Serialize;

use crate::arc::{running_jump, standing_jump};

/// The keys that bend a jump when they are not at their default.
const BENDS: [&str; 5] = [
    "jump.max_fall_speed",
    "jump.hang_speed",
    "jump.hold_time",
    "jump.running_height",
    "run.friction_mode",
];

/// About as briefly as a finger can press a key, in seconds.
const QUICK_PRESS: f64 = 0.08;

/// Figures that differ by less than this share count as the same.
const TOLERANCE: f64 = 0.01;

/// What a tuning's jump comes to in play.
#[derive(Clone, Debug, Serialize)]
pub struct Played {
    /// Each of the time to the apex, the airtime and the distance that is bent, by its key.
    pub bent: BTreeMap<&'static str, Bent>,
    /// What a short press does, if a tap's height is stated.
    pub tap: Option<Tap>,
}

/// A figure of the jump that other keys have changed.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Bent {
    /// As it is measured, in px or in seconds of whole ticks.
    pub value: f64,
    /// The keys that change it.
    pub causes: Vec<&'static str>,
}

/// How short a press must be to hop no higher than `jump.min_height`.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Tap {
    /// The longest such press in ticks. It is 0 if a single tick already rises higher.
    pub ticks: usize,
    /// A quick press of a finger in ticks, if that is longer, and how far it rises in px.
    pub quick_press: Option<(usize, f64)>,
}

impl Played {
    /// Plays the jump with and without each key that may bend it.
    pub fn measure(profile: &Profile) -> Self {
        Self { bent: bent_figures(profile).unwrap_or_default(), tap: Tap::measure(profile) }
    }
}

fn bent_figures(profile: &Profile) -> Option<BTreeMap<&'static str, Bent>> {
    let settings = profile.settings();
    let is_on = |key: &&Key| key.get(settings) != key.get(&Settings::new());
    let bends: Vec<_> = BENDS.into_iter().filter_map(Key::named).filter(is_on).collect();
    let keeping = |is_kept: &dyn Fn(&Key) -> bool| {
        let mut settings = *settings;
        bends.iter().filter(|key| !is_kept(key)).for_each(|key| key.reset(&mut settings));
        figures(&settings.compile().ok()?)
    };
    let (real, plain) = (figures(profile)?, keeping(&|_| false)?);
    // One key may matter only beside another, or only without it, so each is tried both ways.
    let mut trials = Vec::new();
    for bend in &bends {
        let alone = keeping(&|key| key.name() == bend.name())?;
        trials.push((bend.name(), alone, keeping(&|key| key.name() != bend.name())?));
    }
    let bent = |index: usize| {
        let differ = |a: Figures, b: Figures| (a[index].1 / b[index].1 - 1.0).abs() > TOLERANCE;
        let causes = trials
            .iter()
            .filter(|&&(_, alone, without)| differ(alone, plain) || differ(without, real))
            .map(|&(name, ..)| name);
        let (name, value) = real[index];
        differ(real, plain).then(|| (name, Bent { value, causes: causes.collect() }))
    };
    Some((0..real.len()).filter_map(bent).collect())
}

type Figures = [(&'static str, f64); 3];

/// Nothing for a jump that is too long to follow.
fn figures(profile: &Profile) -> Option<Figures> {
    let (standing, running) = (standing_jump(profile, usize::MAX), running_jump(profile));
    let (standing, running) = (flight(&standing)?, flight(&running)?);
    let apex = standing.iter().position(|feet| -feet.y == height(standing))?;
    Some([
        ("jump.time_to_apex", apex as f64 / profile.tick_rate()),
        ("jump.airtime", (standing.len() - 1) as f64 / profile.tick_rate()),
        ("jump.distance", running.last()?.x - running.first()?.x),
    ])
}

/// The part of an arc from take-off to landing, without any wind-up.
fn flight(arc: &[Vec2]) -> Option<&[Vec2]> {
    let first_in_the_air = arc.iter().position(|feet| feet.y < 0.0)?;
    (arc.last()?.y >= 0.0).then(|| &arc[first_in_the_air - 1..])
}

fn height(arc: &[Vec2]) -> f64 {
    arc.iter().map(|feet| -feet.y).fold(0.0, f64::max)
}

impl Tap {
    fn measure(profile: &Profile) -> Option<Self> {
        let stated = profile.settings().jump.min_height.filter(|&it| it < profile.jump_height())?;
        let rise = |ticks| height(&standing_jump(profile, ticks));
        let presses: Vec<_> = (1..standing_jump(profile, usize::MAX).len()).collect();
        let ticks = presses.partition_point(|&ticks| rise(ticks) <= stated * (1.0 + TOLERANCE));
        let quick = ((QUICK_PRESS * profile.tick_rate()).round() as usize).max(1);
        Some(Self { ticks, quick_press: (quick > ticks).then(|| (quick, rise(quick))) })
    }
}

#[cfg(test)]
mod tests {
    use hangtime_formats::profile::ProfileFile;

    use super::*;

    fn played(jump: &str) -> Played {
        let text = format!("body = {{ width = 12, height = 14 }}\nrun.speed = 120\n[jump]\n{jump}");
        let file = ProfileFile::read("hangtime.toml", text.as_bytes()).unwrap();
        Played::measure(&file.compile(Vec2::new(16.0, 16.0)).unwrap())
    }

    #[test]
    fn a_fall_cap_lengthens_the_fall_and_not_the_rise() {
        // The cap is met 0.25 s and 25 px into the fall, and the other 75 px take 0.375 s.
        let bent = played("height = 100\nairtime = 1\nmax_fall_speed = 200").bent;
        let causes = vec!["jump.max_fall_speed"];
        assert_eq!(bent["jump.airtime"], Bent { value: 68.0 / 60.0, causes });
        assert!((bent["jump.distance"].value - 136.0).abs() < 1e-3);
        assert!(!bent.contains_key("jump.time_to_apex"));
    }

    #[test]
    fn a_key_that_changes_nothing_is_not_blamed() {
        let plain = "height = 100\nairtime = 1\nmax_fall_speed = 900\ndelay = 0.1";
        assert!(played(plain).bent.is_empty());
        let bent = played(&format!("{plain}\nhang_speed = 80")).bent;
        assert_eq!(bent["jump.time_to_apex"].causes, ["jump.hang_speed"]);
        assert_eq!(bent["jump.airtime"].causes, ["jump.hang_speed"]);
    }

    #[test]
    fn a_tap_must_end_before_the_body_has_risen_past_its_height() {
        // The body leaves at 400 px/s, so it has risen 19 px after three ticks and 31 after five.
        let tap = played("height = 100\nairtime = 1\nmin_height = 25").tap.unwrap();
        assert_eq!(tap.ticks, 3);
        assert!(matches!(tap.quick_press, Some((5, rise)) if rise > 31.0));
    }
}
