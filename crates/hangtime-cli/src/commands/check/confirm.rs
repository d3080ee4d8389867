//! `hangtime check --confirm`

use hangtime_app::Result;
use hangtime_app::open::Setup;
use hangtime_app::ops::check::CheckReport;
use hangtime_app::ops::confirm::Confirmation;
use hangtime_messages::{Message, msg};

use crate::console::{Console, DOUBT, GOOD, paint};
use crate::flags::GodotFlags;
use crate::godot::Godot;

/// How many of the creatures that were removed are named.
const MAX_NAMED: usize = 6;

/// Refuses what cannot be confirmed, before a check that may take long.
pub fn prepare(setups: &[Setup], flags: &GodotFlags, console: &Console) -> Result<()> {
    setups.iter().try_for_each(Confirmation::check_possible)?;
    flags.program()?;
    if setups.iter().any(|setup| !setup.tuning.is_own) {
        console.warn(&msg!("confirm-no-profile"));
    }
    Ok(())
}

/// Plays each level's routes. The levels of one project share one copy of it.
pub fn add(reports: &mut [CheckReport], flags: &GodotFlags, console: &Console) -> Result<()> {
    let mut open: Option<Godot> = None;
    for report in reports {
        let level = &report.setup.source;
        let scene = level.godot_scene()?;
        let mut godot = match open.take().filter(|godot| godot.has_project_of(scene)) {
            Some(godot) => godot,
            None => flags.open(level, console)?,
        };
        godot.begin_level(scene);
        report.confirmation = Some(Confirmation::of(report, &mut godot, &flags.actions)?);
        open = Some(godot);
    }
    Ok(())
}

/// What the game showed, as rows of a level's text.
pub fn rows(report: &CheckReport, is_verbose: bool, console: &Console) -> Vec<[String; 2]> {
    let Some(confirmation) = &report.confirmation else { return Vec::new() };
    let tally = match &confirmation.removed[..] {
        [] => confirmation.tally(),
        all => {
            let names: Vec<_> = all
                .iter()
                .take(MAX_NAMED)
                .map(|path| path.rsplit('/').next().unwrap_or(path))
                .collect();
            msg!("confirm-removed", tally = confirmation.tally(), count = all.len(), names)
        }
    };
    let label = |style, label: Message| paint(style, console.say(&label));
    let mut rows = vec![[console.say(&msg!("label-confirmed")), console.say(&tally)]];
    for place in report.check.goals.iter().chain(&report.check.pickups) {
        let Some(evidence) = confirmation.evidence(place) else { continue };
        let at = report.setup.axes().position(place.area.centre());
        let about = |what| {
            console.say(&msg!(
                "about",
                subject = msg!("confirm-place", name = &place.name, at = &at),
                what
            ))
        };
        if let Some(reason) = evidence.reason() {
            rows.push([label(DOUBT, msg!("label-unconfirmed")), about(reason)]);
        } else if let Some(inputs) = evidence.inputs().filter(|_| is_verbose) {
            rows.push([
                label(GOOD, msg!("label-confirmed")),
                about(Message::verbatim(format!("'{inputs}'"))),
            ]);
        }
    }
    rows
}
