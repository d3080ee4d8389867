//! Random play in random levels never leaves a bound.
//!
//! Each seed makes a `Case`: a tuning, and a level in which a pair of features meet. The seeds walk
//! through every pair and through the ends of every key's range. Each tick must lie within every
//! bound on the whole level. As those allow much, each *hop*, which is one flight from a foothold
//! or a platform to the next, must also lie within a bound that starts from there alone.
//!
//! `HANGTIME_SOAK_HOPS=1000000` makes it the long soak, and `HANGTIME_SOAK_SEED` is its first seed.

mod dice;
mod hops;
mod levels;
mod player;
mod tuning;
mod worlds;

use std::collections::HashSet;

use hangtime::analysis::to_pixels;
use hangtime::{Character, Events, Key, Outcome, Profile, Rect, Settings, Value, Vec2};

use super::close::feet_of;
use super::reach::{Bound, Precision};
use super::reach_set::ReachSet;
use super::space::Space;
pub(crate) use dice::Dice;
pub(super) use hops::allows;
use hops::{HopReferee, foothold_of};
use levels::{Feature, Sample};
pub(crate) use player::Player;
use tuning::End;
pub(crate) use worlds::random_world;

/// How much is spent on one case.
#[derive(Clone, Copy)]
struct Effort {
    attempts: usize,
    /// The bounds on single hops.
    bounds: usize,
    /// The work that one bound may do.
    budget: usize,
}

const QUICK: Effort = Effort { attempts: 60, bounds: 8, budget: 40_000 };
const LONG: Effort = Effort { attempts: 600, bounds: 24, budget: 250_000 };

/// The ticks after which an attempt is given up for another.
const ATTEMPT_TICKS: usize = 250;

/// The seeds that it takes to have had every pair of features and every end of a range.
fn seeds_in_a_round() -> u64 {
    Feature::pairs().len().max(2 * tuning::ends().len()) as u64
}

struct Case {
    seed: u64,
    profile: Profile,
    sample: Sample,
    precision: Precision,
    dice: Dice,
}

/// The bounds on all that follows from one start.
struct WholeBounds<'a> {
    start: Character,
    sets: Vec<(&'static str, &'a Space<'a>, &'a ReachSet)>,
    may_die: bool,
    may_escape: bool,
}

impl Case {
    fn new(seed: u64) -> Self {
        let (mut dice, ends, pairs) = (Dice::new(seed), tuning::ends(), Feature::pairs());
        let end = seed.is_multiple_of(2).then(|| ends[seed as usize / 2 % ends.len()]);
        let profile = tuning::random_settings(&mut dice, end).compile().unwrap();
        let sample = levels::random_level(&mut dice, &profile, pairs[seed as usize % pairs.len()]);
        let precision = dice.pick(&[Precision::Coarse, Precision::Coarse, Precision::Fine]);
        Self { seed, profile, sample, precision, dice }
    }

    /// A case in which the finest bound follows momentum, which few do by chance.
    fn with_inertia(seed: u64) -> Self {
        let (mut dice, precision) = (Dice::new(seed), Precision::Finest);
        loop {
            let profile = tuning::sluggish_settings(&mut dice).compile().unwrap();
            let pair = [Feature::Block, dice.pick(Feature::ALL)];
            let sample = levels::random_level(&mut dice, &profile, pair);
            let space = Bound::new(&sample.level, &profile, precision).space;
            if space.is_some_and(|space| space.scenario.inertia.is_some()) {
                return Self { seed, profile, sample, precision, dice };
            }
        }
    }

    /// Plays some attempts, and returns the hops that were held to a bound.
    fn play(self, effort: Effort) -> u64 {
        let Self { seed, profile, sample, precision, mut dice } = self;
        let (level, profile) = (&sample.level, &profile);
        let limited =
            |precision| Bound { budget: effort.budget, ..Bound::new(level, profile, precision) };
        let bound = limited(precision);
        let Some(space) = bound.space.as_deref() else { return 0 };
        let starts: Vec<_> =
            (0..12).filter_map(|_| random_start(&mut dice, space, &sample)).collect();
        let Some(&start) = starts.first() else { return 0 };

        let reach = bound.reach_from(&start);
        let loose = bound.loose_reach_from(&start);
        let fine = limited(precision.max(Precision::Fine));
        let focused = fine.focused(&start, &reach, &[dice.pick(&sample.meetings)]);
        let sets = [
            ("left the bound", reach.proof()),
            ("left the loose bound", loose.proof()),
            ("left the focused bound", fine.space.as_deref().zip(focused.as_ref())),
        ];
        let whole = WholeBounds {
            start,
            sets: sets.iter().filter_map(|&(name, it)| Some((name, it?.0, it?.1))).collect(),
            may_die: reach.may_die(),
            may_escape: bound.may_escape(&start),
        };

        let mut referee = HopReferee::new(&bound, space, start, effort.bounds);
        for attempt in 0..effort.attempts {
            let start = if attempt % 3 == 0 { start } else { dice.pick(&starts) };
            // A few flights are taken up in mid-air, as a check from any state does.
            let is_taken_up = dice.one_in((2 * effort.attempts / effort.bounds) as u32);
            let checkpoint = is_taken_up.then(|| dice.below(60));
            if let Err(fault) =
                play_attempt(&mut dice, space, start, checkpoint, &whole, &mut referee)
            {
                panic!(
                    "seed {seed}, after {} hops: the body {fault}\n{:?}",
                    referee.hops,
                    profile.settings()
                );
            }
        }
        referee.hops
    }
}

/// A body near a meeting. Some stand on the very last point of the floor under there, from where a
/// run follows the edge of the bound as chance would never have it.
fn random_start(dice: &mut Dice, space: &Space, sample: &Sample) -> Option<Character> {
    let (meeting, mut level) = (dice.pick(&sample.meetings), sample.level.clone());
    let Rect { left, top, right, bottom } = meeting;
    let y = if dice.one_in(2) { top } else { dice.between(top - 48.0, bottom + 16.0) };
    level.start = Some(Vec2::new(dice.between(left - 16.0, right + 16.0), y));
    let mut start = level.spawn(space.scenario.profile).ok()?;
    let feet = feet_of(&start);
    let floor = (space.band_at(feet.rows.min)..space.len())
        .find_map(|band| Some((band, space.band(band).walks.meeting(feet.columns).next()?)));
    if let Some((band, columns)) = floor.filter(|_| dice.one_in(2)) {
        let x = dice.pick(&[columns.min, columns.max]);
        level.start = Some(Vec2::new(to_pixels(x), to_pixels(space.rows(band).min)));
        start = level.spawn(space.scenario.profile).ok()?;
    }
    level.outcome(&start).is_none().then_some(start)
}

fn play_attempt(
    dice: &mut Dice,
    space: &Space,
    start: Character,
    checkpoint: Option<usize>,
    whole: &WholeBounds,
    referee: &mut HopReferee,
) -> Result<(), String> {
    let (level, profile) = (space.scenario.level, space.scenario.profile);
    let (mut player, mut body, mut events) = (Player::new(dice), start, Events::default());
    referee.restart(&start).map_err(|fault| format!("{fault}\n{start:?}"))?;

    for tick in 0..ATTEMPT_TICKS {
        if Some(tick) == checkpoint && foothold_of(&body, Events::default()).is_none() {
            referee.start_in_flight(&body);
        }
        let (before, input) = (body, player.next(dice, events));
        events = body.step(profile, &level.world, input);
        let outcome = level.outcome(&body);
        let judged = if start == whole.start { whole.judge(&body, outcome) } else { Ok(()) };
        judged.and_then(|()| referee.judge(&before, &body, events)).map_err(|fault| {
            format!("{fault}, by {input:?} with {events:?}\n{before:?}\n{body:?}")
        })?;
        if outcome.is_some() {
            break;
        }
    }
    Ok(())
}

impl WholeBounds<'_> {
    fn judge(&self, body: &Character, outcome: Option<Outcome>) -> Result<(), &'static str> {
        if let Some((fault, ..)) =
            self.sets.iter().find(|(_, space, set)| !allows(space, set, body))
        {
            return Err(fault);
        }
        match outcome {
            Some(_) if !self.may_escape => Err("escaped from a soft-lock"),
            Some(Outcome::Died | Outcome::Fell) if !self.may_die => Err("died where it cannot"),
            _ => Ok(()),
        }
    }
}

#[test]
fn random_play_never_leaves_the_bound() {
    soak(Case::new);
}

#[test]
fn a_sluggish_body_never_leaves_the_bound_that_follows_its_momentum() {
    soak(Case::with_inertia);
}

fn soak(case: fn(u64) -> Case) {
    let number = |name| std::env::var(name).ok().map(|text| text.parse::<u64>().expect(name));
    let (wanted, first) = (number("HANGTIME_SOAK_HOPS"), number("HANGTIME_SOAK_SEED").unwrap_or(0));
    let effort = if wanted.is_some() { LONG } else { QUICK };
    let (mut hops, mut seed) = (0, first);
    while wanted.map_or(seed < first + seeds_in_a_round(), |wanted| hops < wanted) {
        hops += case(seed).play(effort);
        seed += 1;
        if seed.is_multiple_of(100) {
            println!("{hops} hops, up to seed {seed}");
        }
    }
    println!("{hops} hops in {} levels stayed within the bound", seed - first);
    assert!(hops >= 10_000 || wanted.is_some(), "most bounds gave up");
}

#[test]
fn the_first_thousand_seeds_have_every_pair_of_keys_and_features_and_every_end_of_a_range() {
    let is_set = |key: &Key, settings: &Settings| key.get(settings) != key.get(&Settings::new());
    let (mut together, mut values) = (HashSet::new(), HashSet::new());
    for case in (0..1000).map(Case::new) {
        let settings = case.profile.settings();
        let keys = Key::all().filter(|key| is_set(key, settings)).map(|key| key.name().to_owned());
        let features = case.sample.features.iter().map(|feature| format!("{feature:?}"));
        let names: Vec<String> = keys.chain(features).collect();
        for a in &names {
            together.extend(names.iter().map(|b| (a.clone(), b.clone())));
        }
        values.extend(Key::all().map(|key| format!("{} {:?}", key.name(), key.get(settings))));
    }

    let has = |key: &Key, value| values.contains(&format!("{} {:?}", key.name(), Some(value)));
    for key in Key::all() {
        assert!(key.choices().iter().all(|choice| has(key, Value::Choice(choice))), "{key:?}");
    }
    for End { key, value } in tuning::ends() {
        let is_valid = tuning::with(tuning::plain(), key, Value::Number(value), None).is_some();
        assert!(has(key, Value::Number(value)) || !is_valid, "{} = {value}", key.name());
    }
    let keys = Key::all().map(|key| key.name().to_owned());
    let names: Vec<String> = keys.chain(Feature::ALL.iter().map(|it| format!("{it:?}"))).collect();
    for (index, a) in names.iter().enumerate() {
        for b in names[index..].iter().filter(|&b| !together.contains(&(a.clone(), b.clone()))) {
            let keys = Key::named(a).zip(Key::named(b));
            assert!(keys.is_some_and(|(a, b)| tuning::are_alternatives(a, b)), "{a} with {b}");
        }
    }
}
