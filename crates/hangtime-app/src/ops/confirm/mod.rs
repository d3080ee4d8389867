//! Confirming routes in the user's own game.
//!
//! `pursuit` searches for inputs that arrive, from the routes of `planner` and the variations of
//! `legs`. Inputs count only once they have arrived again in a new process. Nothing here changes a
//! verdict: a place that is not confirmed is still reachable in the model.

mod legs;
mod planner;
mod pursuit;

use std::cmp::Reverse;

use hangtime::{Inputs, Profile, Rect};
use hangtime_messages::{Message, msg};
use hangtime_reach::{PlaceCheck, Verdict};

use super::check::CheckReport;
use crate::game::{Game, NamedAction, Player};
use crate::open::Setup;
use crate::{Error, Result};
use planner::Planner;
use pursuit::Pursuit;

/// The legs that may be played for one place: a few for each first, so that a hard one cannot use
/// up the time of the easy ones.
const LEGS_IN_EACH_ROUND: [usize; 3] = [1, 20, 150];

/// Routes are first planned for a box this much narrower than the body. They then keep off the
/// very edge of a ledge, where a round body would slide.
const NARROW: f64 = 0.7;

/// What the game itself showed, for each goal and pickup that is reachable in the model.
#[derive(Clone, Debug)]
pub struct Confirmation {
    places: Vec<(Rect, Evidence)>,
    /// The creatures that were taken out of the level.
    pub removed: Vec<String>,
}

/// What came of playing toward one place.
#[derive(Clone, Debug, PartialEq)]
pub enum Evidence {
    /// These inputs arrived in a new process, played from the scene's first tick.
    Confirmed(Inputs),
    /// Nothing that was tried arrived.
    NotFound,
    /// Inputs arrived once, but not again in a new process.
    NotRepeated,
    /// The time limit came first.
    OutOfTime,
}

impl Confirmation {
    /// Refuses a level that cannot be run, or a profile whose ticks are not the game's.
    pub fn check_possible(setup: &Setup) -> Result<()> {
        let scene = setup.source.godot_scene()?;
        if setup.profile.tick_rate() != scene.tick_rate {
            let (profile, game) =
                (setup.profile.tick_rate().to_string(), scene.tick_rate.to_string());
            let problem = msg!("confirm-other-rate", profile, game);
            return Err(
                Error::in_file(setup.source.path(), problem).help(msg!("confirm-measure-help"))
            );
        }
        Ok(())
    }

    /// Plays toward each reachable goal and pickup of a check.
    pub fn of(report: &CheckReport, game: &mut dyn Game, actions: &[NamedAction]) -> Result<Self> {
        let (setup, check) = (&report.setup, &report.check);
        Self::check_possible(setup)?;
        let places = check.goals.iter().chain(&check.pickups);
        let mut places: Vec<_> =
            places.filter(|place| place.verdict == Verdict::Reachable).collect();
        // A long route passes other places on its way.
        places.sort_by_key(|place| Reverse(place.inputs.as_ref().map(Inputs::ticks)));
        let targets: Vec<Rect> = places.iter().map(|place| place.area).collect();

        // Even with nothing to confirm, a game that does not run is not passed over in silence.
        let player = Player::meet(game, &setup.source, actions)?;
        let removed = player.scene.creatures.clone();
        let profiles = [narrowed(&setup.profile), setup.profile.clone()];
        let planners =
            profiles.iter().map(|profile| Planner::new(setup.level(), profile)).collect();
        let evidence = gather(&mut Pursuit::new(player, planners, &targets)?, targets.len())?;
        Ok(Self { places: targets.iter().copied().zip(evidence).collect(), removed })
    }

    /// The evidence for a place, if it was played toward.
    pub fn evidence(&self, place: &PlaceCheck) -> Option<&Evidence> {
        let found = self.places.iter().find(|(area, _)| *area == place.area);
        found.map(|(_, evidence)| evidence).filter(|_| place.verdict == Verdict::Reachable)
    }

    /// How many places are confirmed, and how many were played toward.
    pub fn tally(&self) -> Message {
        let confirmed =
            self.places.iter().filter(|(_, evidence)| evidence.inputs().is_some()).count();
        msg!("confirm-tally", confirmed, count = self.places.len())
    }
}

impl Evidence {
    /// The inputs that arrive, if it is confirmed.
    pub fn inputs(&self) -> Option<&Inputs> {
        if let Self::Confirmed(inputs) = self { Some(inputs) } else { None }
    }

    /// Why it is not confirmed, if it is not.
    pub fn reason(&self) -> Option<Message> {
        match self {
            Self::Confirmed(_) => None,
            Self::NotFound => Some(msg!("confirm-not-found")),
            Self::NotRepeated => Some(msg!("confirm-not-repeated")),
            Self::OutOfTime => Some(msg!("confirm-out-of-time")),
        }
    }
}

fn gather(pursuit: &mut Pursuit, targets: usize) -> Result<Vec<Evidence>> {
    let mut evidence = vec![Evidence::OutOfTime; targets];
    for most_legs in LEGS_IN_EACH_ROUND {
        // Long routes are tried whole first. After that the near places are the quickest to confirm,
        // and their stops give the far ones a head start.
        for target in (0..targets).map(|it| if most_legs == 1 { it } else { targets - 1 - it }) {
            if evidence[target].inputs().is_some() {
                continue;
            }
            let Some(inputs) = pursuit.find(target, most_legs)? else {
                if pursuit.player.game().has_time() && most_legs > 1 {
                    evidence[target] = Evidence::NotFound;
                }
                continue;
            };
            evidence[target] = Evidence::NotRepeated;
            for (reached, inputs) in pursuit.replay_afresh(&inputs)? {
                if evidence[reached].inputs().is_none_or(|known| inputs.ticks() < known.ticks()) {
                    evidence[reached] = Evidence::Confirmed(inputs);
                }
            }
            if evidence[target] == Evidence::NotRepeated {
                pursuit.forget();
            }
        }
    }
    Ok(evidence)
}

fn narrowed(profile: &Profile) -> Profile {
    let mut settings = *profile.settings();
    settings.body.width = Some(NARROW * profile.body_size().x);
    settings.compile().unwrap_or_else(|_| profile.clone())
}
