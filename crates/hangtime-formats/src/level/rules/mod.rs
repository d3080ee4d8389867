//! Gives every kind of cell and every object a role.
//!
//! `vocabulary` and `words` give a name its [`Meaning`], and `labels` weighs all the labels of one
//! thing into a guess. A *survey* holds those guesses for a layer. `ground` compares the surveys
//! and gives each layer a *policy* for the things that say nothing of themselves. `ruling` then
//! decides each thing: by the user's settings, the format, its own labels, and its layer's policy.
//! Last, `goals` sorts the exits from the entrances, and `doubts` lists what is not known.

pub mod devices;
mod doubts;
mod given;
mod goals;
mod ground;
pub mod labels;
mod mask;
mod policy;
mod reason;
mod ruling;
mod start_fit;
mod survey;
mod vocabulary;
pub mod words;

use std::cmp::Reverse;

pub use doubts::Doubt;
pub use given::{Given, Selector, folded, same};
pub use reason::Reason;
pub use ruling::Ruling;
pub use vocabulary::{DESCRIBING_KEYS, LEADING_KEYS, Meaning, SLOPE_KEYS};

use super::error::Result;
use super::geometry::Frame;
use super::sketch::{LabelKind, Sketch};
use super::{Basis, LevelSettings, Notice, Role};
use goals::Goals;
use survey::{Survey, Thing};

/// For each layer, a ruling on each of its kinds of cell or its objects.
pub type Rulings<'a> = Vec<Vec<Ruling<'a>>>;

pub fn judge<'a>(
    sketch: &'a Sketch,
    settings: &LevelSettings,
    given: &Given,
    may_guess_goal: bool,
    warnings: &mut Vec<Notice>,
) -> Result<Rulings<'a>> {
    let frame = Frame::over(sketch.area, sketch.tile_size)?;
    given.note_layers(&sketch.layers);
    let surveys: Vec<_> = sketch.layers.iter().map(|layer| Survey::of(layer, given)).collect();
    let (policies, start) = ground::policies(&surveys, frame);

    let mut rulings = Rulings::new();
    for (survey, policy) in surveys.iter().zip(&policies) {
        let of_things = survey.things.iter().map(|it| ruling::of(it, survey, policy));
        let of_things: Vec<_> = of_things.map(|it| unless_reserved(it, given)).collect();
        warnings.extend(fallbacks(survey, &of_things));
        rulings.push(of_things);
        warnings.extend(overruled_marks(survey));
    }
    keep_one_start(&surveys, &mut rulings, warnings);

    let tile_size = sketch.tile_size;
    let start =
        settings.start.map(|it| sketch.format.y_axis().convert(it.in_pixels(tile_size))).or(start);
    let mut goals =
        Goals { surveys: &surveys, rulings: &mut rulings, start, area: sketch.area, tile_size };
    goals.drop_entrances();
    if may_guess_goal && settings.goal.is_none() && !given.reserves(Role::Goal) {
        warnings.extend(goals.take_lone_door());
    }
    for ((survey, policy), rulings) in surveys.iter().zip(&policies).zip(&mut rulings) {
        for (thing, ruling) in survey.things.iter().zip(rulings) {
            ruling.doubt = doubts::about(thing, survey, policy, ruling);
        }
    }
    Ok(rulings)
}

/// Drops a guess at a role that the user has kept for what they named.
fn unless_reserved<'a>(ruling: Ruling<'a>, given: &Given) -> Ruling<'a> {
    // A slope is one way of being solid.
    let is_reserved =
        given.reserves(ruling.role) || ruling.role == Role::Slope && given.reserves(Role::Solid);
    // Naming the ground says nothing about springs and lifts.
    let is_machine = matches!(ruling.meaning, Some(Meaning::Spring | Meaning::Moving));
    if is_reserved && !is_machine && ruling.basis != Basis::Setting {
        return ruling.ignored(Reason::NotNamed);
    }
    ruling
}

/// Warnings about what was decided in a layer for want of any mark.
fn fallbacks(survey: &Survey, rulings: &[Ruling]) -> impl Iterator<Item = Notice> + use<> {
    let layer = || survey.layer.path.to_string();
    let mut fallbacks = rulings.iter().filter(|it| it.basis == Basis::Fallback);
    let is_ground = fallbacks.clone().any(|it| it.role == Role::Solid);
    let ground = is_ground.then(|| Notice::GroundLayerGuessed { layer: layer() });
    let air = fallbacks.find_map(|it| it.subject.filter(|it| it.kind == LabelKind::Number));
    let air = air.map(|value| Notice::AirGuessed { layer: layer(), value: value.message() });
    ground.into_iter().chain(air)
}

/// A role given to a whole layer beats the marks on its tiles, which the user may not expect.
fn overruled_marks(survey: &Survey) -> Option<Notice> {
    let (role, _) = survey.given.filter(|(role, _)| *role != Role::Empty)?;
    let clues = survey.things.iter().filter(|it| it.given.is_none()).filter_map(|it| it.guess.clue);
    let differing = clues.filter(|(meaning, _)| {
        ![role, Role::Empty, Role::Solid, Role::Slope].contains(&meaning.role())
    });
    let mut marks: Vec<_> =
        differing.map(|(meaning, label)| (meaning.role(), label.setting_name())).collect();
    marks.sort_by(|a, b| (a.0.name(), &a.1).cmp(&(b.0.name(), &b.1)));
    marks.dedup();
    marks.truncate(6);
    let layer = survey.layer.path.to_string();
    (!marks.is_empty()).then_some(Notice::MarksOverruled { layer, role, marks })
}

/// Keeps the start with the best claim, or the first of several.
fn keep_one_start(surveys: &[Survey], rulings: &mut Rulings, warnings: &mut Vec<Notice>) {
    let mut starts = Vec::new();
    for (layer, survey) in surveys.iter().enumerate() {
        for (index, (thing, ruling)) in survey.things.iter().zip(&rulings[layer]).enumerate() {
            if ruling.role == Role::Start && thing.count > 0 {
                starts.push((claim(thing, survey, ruling), Reverse((layer, index)), thing.count));
            }
        }
    }
    let Some(&(best, winner, _)) = starts.iter().max() else { return };
    let rivals: usize = starts.iter().filter(|it| it.0 == best).map(|it| it.2).sum();
    if rivals > 1 {
        warnings.push(Notice::SeveralStarts { count: rivals });
    }
    for (_, Reverse((layer, index)), _) in starts.into_iter().filter(|it| it.1 != winner) {
        rulings[layer][index] = rulings[layer][index].ignored(Reason::AnotherStart);
    }
}

/// The points in a start's favour, the weightiest first.
fn claim(thing: &Thing, survey: &Survey, ruling: &Ruling) -> [bool; 6] {
    let says_start = |meaning: Option<Meaning>| meaning.is_some_and(|it| it.role() == Role::Start);
    [
        ruling.basis == Basis::Setting,
        ruling.meaning != Some(Meaning::Players),
        says_start(thing.guess.meaning()),
        ruling.meaning == Some(Meaning::Player),
        !thing.guess.has_other_name,
        says_start(survey.meaning()),
    ]
}
