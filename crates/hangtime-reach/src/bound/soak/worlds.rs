//! Random worlds: two rooms, a key with its door, and two unlocks that change any key of the profile.

use std::convert::Infallible;

use hangtime::{
    Block, Exit, Group, Groups, Key, Level, Material, Place, Rect, Settings, Unlocks, Vec2,
};

use super::dice::Dice;
use super::levels::{Feature, random_level};
use super::tuning::{everyday_value, random_settings, with};
use crate::bound::change::Change;

/// A world whose start is on a small ledge near the edge between its rooms, among its pickups.
pub(crate) fn random_world(dice: &mut Dice) -> (Level, Unlocks) {
    let names = [0, 1, 2].map(|index| Group::new(index).unwrap());
    let unlocks = random_unlocks(dice, [names[1], names[2]]);
    let [first, second] = [(); 2].map(|()| {
        let pair = [(); 2].map(|()| dice.pick(Feature::ALL));
        random_level(dice, unlocks.profile(Groups::NONE), pair).level
    });
    let Rect { right, bottom, .. } = first.world.bounds();
    let (shift, start) = match dice.one_in(3) {
        true => {
            let start = Vec2::new(dice.between(0.4, 0.6) * right, bottom - 48.0);
            (Vec2::new(dice.between(-right, right) / 2.0, bottom), start)
        }
        false => {
            let start = Vec2::new(right - dice.between(16.0, 48.0), bottom / 2.0);
            (Vec2::new(right, dice.between(-bottom, bottom) / 2.0), start)
        }
    };
    let mut level = Level::join("soak", &[(first, Vec2::ZERO), (second, shift)]).unwrap();
    (level.start, level.names) = (Some(start), ["key", "first", "second"].map(String::from).into());

    let near = |dice: &mut Dice| {
        let corner = start + Vec2::new(dice.between(-70.0, 50.0), dice.between(-70.0, 20.0));
        Rect::new(corner.x, corner.y, dice.between(4.0, 40.0), dice.between(4.0, 40.0))
    };
    let mut world = level.world.to_builder();
    let ledge = Block::new(Rect::new(start.x - 12.0, start.y, 24.0, 8.0), Material::Solid);
    world.add(if dice.one_in(5) { ledge.group(dice.pick(&names)) } else { ledge });
    world.add(Block::new(near(dice), Material::Solid).group(names[0]));
    let below = start.y + dice.between(24.0, 80.0);
    if dice.one_in(2) {
        // With nowhere else to land, no flight hides another's mistakes.
        world.add(Block::new(Rect::new(-right, below, 3.0 * right, 64.0), Material::Hazard));
    } else if shift.y == bottom {
        // Otherwise the floor of one room and the roof of the other would seldom both be open.
        for (column, row) in (0..level.world.columns()).flat_map(|it| [(it, 13), (it, 14)]) {
            world.clear(column, row);
        }
    }
    level.world = world.build().unwrap();
    level.pickups = names.map(|name| Place::new("pickup", near(dice)).gives(name)).into();
    if dice.one_in(3) {
        let to = near(dice).centre() + Vec2::new(dice.between(0.0, 120.0), 0.0);
        let needs = if dice.one_in(2) { names[0].into() } else { Groups::NONE };
        level.exits.push(Exit::new(Place::new("exit", near(dice)).needs(needs), Some(to)));
    }
    (level, unlocks)
}

fn random_unlocks(dice: &mut Dice, names: [Group; 2]) -> Unlocks {
    let base = random_settings(dice, None);
    let changes = [(); 2].map(|()| random_change(dice, base));
    let compile = |held: Groups| {
        let taken = names.iter().zip(&changes).filter(|(name, _)| held.contains(**name));
        let settings = taken.fold(base, |settings, (_, change)| changed(settings, change));
        Ok::<_, Infallible>(settings.compile().unwrap())
    };
    Unlocks::new(names.into_iter().collect(), compile).unwrap()
}

type KeyChange = (&'static Key, hangtime::Value<'static>);

/// One or two keys. Most changes are those that the close bound follows, since it allows the least.
fn random_change(dice: &mut Dice, base: Settings) -> Vec<KeyChange> {
    let keys: Vec<&Key> = Key::all().collect();
    let most = dice.pick(&[Change::Adds, Change::Retunes, Change::Retunes, Change::Other]);
    let old = base.compile().unwrap();
    loop {
        let picked: Vec<&Key> = (0..=dice.below(2)).map(|_| dice.pick(&keys)).collect();
        let change: Vec<KeyChange> =
            picked.into_iter().map(|key| (key, everyday_value(dice, key))).collect();
        let new = changed(base, &change).compile().unwrap();
        if *new.settings() != base && Change::between(&old, &new) <= most {
            return change;
        }
    }
}

/// Leaves out a key that does not compile, or that would change the body or the clock.
fn changed(settings: Settings, change: &[KeyChange]) -> Settings {
    change.iter().fold(settings, |old, &(key, value)| {
        let keeps_the_body =
            |new: &Settings| (new.body, new.tick_rate) == (old.body, old.tick_rate);
        with(old, key, value, None).filter(keeps_the_body).unwrap_or(old)
    })
}
