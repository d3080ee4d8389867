//! Random play across rooms, through doors and exits and over unlocks, never leaves a proof.
//!
//! The area around the start is paved with small sites, so what a proof allows is a picture of where
//! the body may be. `HANGTIME_SOAK_WORLDS=5000` plays more worlds, from seed `HANGTIME_SOAK_SEED`.

use hangtime::{Attempt, Events, Groups, Key, Place, Rect, Settings, Vec2};

use super::game::Game;
use super::prover::{Allowed, Premise, Prover, Tracking};
use crate::bound::soak::{Dice, Player, random_world};
use crate::model::Options;
use crate::model::geometry::grown;
use crate::questions::schedule::Strength;

/// The paving has this many sites along each side, each of this many px.
const SITES: usize = 56;
const SITE_SIZE: f64 = 7.0;

const ATTEMPTS: usize = 150;
const ATTEMPT_TICKS: usize = 200;

/// What the ticks that were held to a proof did.
#[derive(Debug, Default)]
struct Tally {
    ticks: u64,
    crossings: u64,
    pickups: u64,
    exits: u64,
}

/// The sites of the paving that a box may overlap.
fn sites_under(area: Rect, corner: Vec2) -> impl Iterator<Item = usize> {
    let span = |low: f64, high: f64| {
        (low / SITE_SIZE) as usize..((high / SITE_SIZE).ceil() as usize).min(SITES)
    };
    let Rect { left, top, right, bottom } = area.moved(corner * -1.0);
    span(top, bottom).flat_map(move |row| span(left, right).map(move |column| row * SITES + column))
}

impl Tally {
    fn play(&mut self, seed: u64) -> Result<(), String> {
        let dice = &mut Dice::new(seed);
        let (mut level, unlocks) = random_world(dice);
        let Ok(start) = level.spawn(unlocks.profile(Groups::NONE)) else { return Ok(()) };
        let corner = start.position() - Vec2::new(1.0, 1.2) * (SITES as f64 * SITE_SIZE / 2.0);
        let site = |index: usize| {
            let at = corner + Vec2::new((index % SITES) as f64, (index / SITES) as f64) * SITE_SIZE;
            Place::new("", Rect::new(at.x, at.y, SITE_SIZE, SITE_SIZE))
        };
        level.forbidden = (0..SITES * SITES).map(site).collect();
        let game = &Game::new(&level, &unlocks, &Options::new(), start, Groups::NONE);

        let (held, names) = (game.held_by(&game.start), Vec::from_iter(game.names.iter()));
        let without = if dice.one_in(3) { dice.pick(&names).into() } else { Groups::NONE } - held;
        let avoids = dice.one_in(2);
        let premise = Premise { start, held, without, avoids, seeks_an_end: false };
        let tracking =
            dice.pick(&[Tracking::Assuming(game.names), Tracking::Layered, Tracking::Exact]);
        let strength = dice.pick(&[Strength::Loose, Strength::Coarse, Strength::Coarse]);
        let focus = [grown(level.forbidden[dice.below(SITES * SITES)].area, 64.0, 64.0)];
        let focus = &focus[..dice.below(2)];
        let allowed = Prover { game, premise, strength, tracking, focus }.prove();
        if !allowed.sites.contains(&false) {
            return Ok(());
        }
        let premise = Premise { without: Groups::NONE, seeks_an_end: true, ..premise };
        let may_end = Prover { game, premise, strength, tracking, focus: &[] }.prove().may_end;

        for _ in 0..ATTEMPTS {
            let (mut player, mut attempt) = (Player::new(dice), game.start);
            let mut events = Events::default();
            for _ in 0..ATTEMPT_TICKS {
                let before = attempt;
                let Some(happened) = attempt.step(player.next(dice, events)) else { break };
                events = happened;
                if !(attempt.held() & without).is_empty() {
                    break;
                }
                let has_escaped = !may_end && attempt.outcome().is_some();
                if has_escaped || !is_allowed(game, &allowed, &attempt, corner) {
                    let what = if has_escaped { "escaped from" } else { "left" };
                    let [start, from, to] = [&game.start, &before, &attempt].map(describe);
                    return Err(format!(
                        "seed {seed}: the body {what} a {strength:?} proof by {tracking:?}\n\
                        start {start}\nfrom {from}\nto {to}"
                    ));
                }
                let room = |it: Attempt| level.room_at(it.character().position());
                self.ticks += 1;
                self.crossings += u64::from(room(before) != room(attempt));
                self.pickups += u64::from(before.held() != attempt.held());
                self.exits += u64::from(attempt.exit_taken().is_some());
            }
        }
        Ok(())
    }
}

fn describe(attempt: &Attempt) -> String {
    let (body, settings) = (attempt.character(), attempt.profile().settings());
    let stated = Key::all().filter(|key| key.get(settings) != key.get(&Settings::new()));
    let keys: Vec<_> = stated.filter_map(|key| Some((key.name(), key.get(settings)?))).collect();
    let (feet, velocity, activity) = (body.position(), body.velocity(), body.motor().activity());
    format!(
        "tick {}, {feet:?} {velocity:?} {activity:?} {:?} {keys:?}",
        body.tick(),
        attempt.held()
    )
}

fn is_allowed(game: &Game, allowed: &Allowed, attempt: &Attempt, corner: Vec2) -> bool {
    let body = attempt.character();
    // A body that has died touches nothing.
    let is_dead = body.is_hurt() || body.is_crushed();
    let mut sites = sites_under(body.rect(), corner).map(|index| game.forbidden.start + index);
    is_dead || sites.all(|site| allowed.sites[site] || !body.overlaps(game.sites[site].area))
}

#[test]
fn random_play_through_worlds_never_leaves_a_proof() {
    let number = |name| std::env::var(name).ok().map(|text| text.parse::<u64>().expect(name));
    let first = number("HANGTIME_SOAK_SEED").unwrap_or(0);
    let mut tally = Tally::default();
    let seeds = first..first + number("HANGTIME_SOAK_WORLDS").unwrap_or(60);
    let faults: Vec<String> = seeds.filter_map(|seed| tally.play(seed).err()).collect();
    println!("{tally:?}");
    assert!(faults.is_empty(), "{}", faults.join("\n"));
    assert!(tally.ticks > 0 && tally.crossings.min(tally.pickups).min(tally.exits) >= 100);
}
