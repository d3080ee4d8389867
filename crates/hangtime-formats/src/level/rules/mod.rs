//! Gives every kind of cell and every object a role.

mod cover;
mod footing;
mod given;
mod ground;
pub mod labels;
mod stance;
mod survey;
mod verdict;
mod vocabulary;
pub mod words;

use std::{cmp::Reverse, collections::BTreeSet};

pub use given::{Given, same};
pub use verdict::Verdict;
pub use vocabulary::{Meaning, SLOPE_KEYS};

use super::error::Result;
use super::geometry::Frame;
use super::sketch::{LabelKind, Sketch};
use super::{Basis, Role};
use survey::{Survey, Thing};

/// For each layer, a verdict on each of its kinds of cell or its objects.
pub type Verdicts<'a> = Vec<Vec<Verdict<'a>>>;

pub fn judge<'a>(
    sketch: &'a Sketch,
    given: &Given,
    warnings: &mut Vec<String>,
) -> Result<Verdicts<'a>> {
    let frame = Frame::over(sketch.area, sketch.tile_size)?;
    given.note_layers(&sketch.layers);
    let surveys: Vec<_> = sketch.layers.iter().map(|layer| Survey::of(layer, given)).collect();
    let stances = ground::stances(&surveys, frame);

    let mut verdicts = Verdicts::new();
    for (survey, stance) in surveys.iter().zip(&stances) {
        let of_things = survey.things.iter().map(|it| verdict::of(it, survey, stance));
        let of_things: Vec<_> = of_things.map(|it| unless_reserved(it, given)).collect();
        warnings.extend(fallbacks(survey, &of_things));
        verdicts.push(of_things);
        warnings.extend(overruled_marks(survey));
    }
    keep_one_start(&surveys, &mut verdicts, warnings);
    Ok(verdicts)
}

/// Drops a guess at a role that the user has kept for what they named.
fn unless_reserved<'a>(verdict: Verdict<'a>, given: &Given) -> Verdict<'a> {
    // A slope is one way of being solid.
    let is_reserved =
        given.reserves(verdict.role) || verdict.role == Role::Slope && given.reserves(Role::Solid);
    if is_reserved && verdict.basis != Basis::Setting {
        return verdict.ignored("you named others only");
    }
    verdict
}

/// Warnings about what was decided in a layer for want of any mark.
fn fallbacks(survey: &Survey, verdicts: &[Verdict]) -> impl Iterator<Item = String> + use<> {
    let path = &survey.layer.path;
    let mut fallbacks = verdicts.iter().filter(|it| it.basis == Basis::Fallback);
    let ground = fallbacks.clone().any(|it| it.role == Role::Solid).then(|| {
        format!(
            "nothing is marked as solid, so layer \"{path}\" was taken for it; name another with \
             --role solid=NAME"
        )
    });
    let sky = fallbacks.find_map(|it| it.subject.filter(|it| it.kind == LabelKind::Number));
    let sky = sky.map(|value| {
        format!(
            "layer \"{path}\" has no empty cell, so {value} was taken for the air; name any others \
             with --role empty=NUMBER"
        )
    });
    ground.into_iter().chain(sky)
}

/// A role given to a whole layer beats the marks on its tiles, which the user may not expect.
fn overruled_marks(survey: &Survey) -> Option<String> {
    let (role, _) = survey.given.filter(|(role, _)| *role != Role::Empty)?;
    let clues = survey.things.iter().filter(|it| it.given.is_none()).filter_map(|it| it.guess.clue);
    let differing = clues.filter(|(meaning, _)| {
        ![role, Role::Empty, Role::Solid, Role::Slope].contains(&meaning.role())
    });
    let flags: BTreeSet<_> = differing
        .map(|(meaning, label)| format!("--role '{}={}'", meaning.role(), label.setting_name()))
        .collect();
    let flags = flags.into_iter().take(6).collect::<Vec<_>>().join(" ");
    let path = &survey.layer.path;
    (!flags.is_empty()).then(|| {
        format!("all of layer \"{path}\" is {role} now; to keep its other marks, add {flags}")
    })
}

/// Keeps the start with the best claim, or the first of several.
fn keep_one_start(surveys: &[Survey], verdicts: &mut Verdicts, warnings: &mut Vec<String>) {
    let mut starts = Vec::new();
    for (layer, survey) in surveys.iter().enumerate() {
        for (index, (thing, verdict)) in survey.things.iter().zip(&verdicts[layer]).enumerate() {
            if verdict.role == Role::Start && thing.count > 0 {
                starts.push((claim(thing, survey, verdict), Reverse((layer, index)), thing.count));
            }
        }
    }
    let Some(&(best, winner, _)) = starts.iter().max() else { return };
    let rivals: usize = starts.iter().filter(|it| it.0 == best).map(|it| it.2).sum();
    if rivals > 1 {
        warnings.push(format!(
            "{rivals} starts are marked, and the first was taken; choose with --start X,Y"
        ));
    }
    for (_, Reverse((layer, index)), _) in starts.into_iter().filter(|it| it.1 != winner) {
        verdicts[layer][index] = verdicts[layer][index].ignored("another start was taken");
    }
}

/// The points in a start's favour, the weightiest first.
fn claim(thing: &Thing, survey: &Survey, verdict: &Verdict) -> [bool; 6] {
    let says_start = |meaning: Option<Meaning>| meaning.is_some_and(|it| it.role() == Role::Start);
    [
        verdict.basis == Basis::Setting,
        verdict.meaning != Some(Meaning::Players),
        says_start(thing.guess.meaning()),
        verdict.meaning == Some(Meaning::Player),
        !thing.guess.has_other_name,
        says_start(survey.meaning()),
    ]
}
