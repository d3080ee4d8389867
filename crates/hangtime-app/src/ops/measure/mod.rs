//! Measuring a game's own player: trials in a bare room, and a profile fitted to them.

mod trials;

use hangtime::{Input, Inputs, Vec2};
use hangtime_fit::{Recording, Sample};
use hangtime_formats::level::LevelSettings;
use hangtime_formats::profile::ProfileFile;
use hangtime_messages::msg;

use super::fit::{FitReport, fit};
use crate::Result;
use crate::game::{End, FloorRules, Game, NamedAction, Player, Until};
use crate::number::decimals;
use crate::open::{OpenLevel, Remark};
use trials::{Jump, Trial};

/// The longest jump that is waited out, in seconds.
const LONGEST_JUMP: f64 = 6.0;

/// Godot's steepest floor unless a body sets its own, in degrees.
const USUAL_MAX_ANGLE: f64 = 45.0;

/// How to drive the player.
#[derive(Clone, Debug, Default)]
pub struct MeasureRequest {
    /// The actions that the user names. The others are found by their names, and tried.
    pub actions: Vec<NamedAction>,
    /// The `[level]` table that the new profile takes over from the present one.
    pub level_settings: LevelSettings,
}

impl MeasureRequest {
    /// The profile of the player as this level sets it up.
    pub fn answer(&self, level: &OpenLevel, game: &mut dyn Game) -> Result<FitReport> {
        let mut player = Player::meet(game, level, &self.actions)?;
        let body = player.facts.body();
        let trials = trials::all(full_jump(&mut player)?, body, player.has(Input::DASH));
        let (mut recordings, mut cut_short) = (Vec::new(), Vec::new());
        for trial in trials {
            let (recording, is_whole) = record(&mut player, trial)?;
            cut_short.extend((!is_whole).then(|| recording.name.clone()));
            recordings.push(recording);
        }

        let mut report = fit(&recordings, player.scene.tick_rate, Some(body))?;
        let margin = report.fit.error() + round_reach(&player);
        report.file = for_checking(&report.file, player.floor, margin)?
            .with_level(self.level_settings.clone());
        if !cut_short.is_empty() {
            report.remarks.push(Remark::warning(msg!("measure-cut-short", trials = cut_short)));
        }
        if let actions @ [_, ..] = &player.other_actions()[..] {
            report
                .remarks
                .push(Remark::warning(msg!("measure-other-actions", actions = actions.to_vec())));
        }
        Ok(report)
    }
}

fn full_jump(player: &mut Player) -> Result<Jump> {
    let floor = player.enter(Some(Player::flat_room()), &[])?.feet().y;
    // Long enough to leave the floor, for a game whose jump starts late.
    let mut jump = player.hold(Input::JUMP, 0.15, Until::Done)?;
    jump.append(player.hold(Input::JUMP, LONGEST_JUMP, Until::Floor)?);
    if jump.end != End::Met {
        return Err(player.failure(msg!("measure-never-lands")));
    }
    Ok(Jump {
        height: jump.path.iter().map(|[_, y]| floor - y).fold(0.0, f64::max),
        airtime: ((jump.path.len() as f64 / player.scene.tick_rate * 60.0).round() as u32).max(10),
    })
}

/// Plays a trial, and says whether the player lasted to its end.
fn record(player: &mut Player, trial: Trial) -> Result<(Recording, bool)> {
    if !player.game().has_time() {
        return Err(player.failure(msg!("measure-out-of-time")).help(msg!("game-time-help")));
    }
    let has_trapdoor = trial.room.trapdoor.is_some();
    let start = player.enter(Some(trial.room), &[])?.feet();
    // A few ticks on the floor come first, to show where it is.
    let lead_in = player.ticks(if has_trapdoor { 0.2 } else { 0.0 });
    let mut played =
        player.play(&std::iter::repeat_n(Input::NONE, lead_in).collect(), Until::Done)?;

    let mut inputs = Inputs::new();
    for (sixtieths, input) in trial.holds {
        inputs.push(player.ticks(f64::from(sixtieths) / 60.0) as u32, input);
    }
    played.append(if has_trapdoor {
        player.drop_and_play(&inputs)?
    } else {
        player.play(&inputs, Until::Done)?
    });
    if played.end.goes_on() {
        played.append(player.settle()?);
        played.append(player.hold(Input::NONE, 0.2, Until::Done)?);
    }
    if played.end == End::Quit {
        return Err(player.failure(msg!("game-quit")));
    }

    let held = std::iter::repeat_n(Input::NONE, lead_in + 1)
        .chain(inputs.iter())
        .chain(std::iter::repeat(Input::NONE));
    let path = [start].into_iter().chain(played.path.into_iter().map(Vec2::from));
    let samples = path.zip(held).map(|(position, input)| Sample { position, input }).collect();
    Ok((Recording { name: trial.name, samples, terrain: trial.terrain }, played.end.goes_on()))
}

/// How much higher a ledge a round body mounts than a box does, by rolling over its corner.
///
/// It was measured as `r (1 - cos floor_max_angle)`, which is 0.3 r by default, and was never more than r.
fn round_reach(player: &Player) -> f64 {
    let body = player.facts.body();
    let radius = if player.facts.is_round { body.x.min(body.y) / 2.0 } else { 0.0 };
    let is_usual =
        |floor: FloorRules| floor.blocks_on_wall && floor.max_angle <= USUAL_MAX_ANGLE + 0.5;
    // The engine also keeps a body this far from what it touches.
    let skin = 0.1;
    skin + if player.floor.is_some_and(is_usual) { 0.31 * radius } else { radius }
}

/// The profile with what the checker needs besides: slopes, and how far to trust the model.
fn for_checking(file: &ProfileFile, floor: Option<FloorRules>, margin: f64) -> Result<ProfileFile> {
    let mut text = file.to_toml();
    if let Some(FloorRules { max_angle, has_constant_speed, .. }) = floor {
        let slope_speed = if has_constant_speed { "constant" } else { "slide" };
        text += &format!("[ground]\nslope_speed = \"{slope_speed}\"\n");
        if (max_angle - USUAL_MAX_ANGLE).abs() > 0.05 {
            text += &format!("max_slope = {}\n", decimals(max_angle.clamp(0.0, 85.0), 1));
        }
    }
    text += &format!("[check]\nbuttons_only = true\nmargin = {}\n", (margin * 10.0).ceil() / 10.0);
    Ok(ProfileFile::read(file.name(), text.as_bytes())?)
}
