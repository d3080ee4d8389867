//! A finished run, for a terminal.

use hangtime::{Character, Outcome, Place};
use hangtime_app::number::decimals;
use hangtime_app::run::RunReport;

use crate::console::{BAD, BOLD, GOOD, columns, paint, printable};

pub fn describe(report: &RunReport, profile_name: &str) -> String {
    let style = match report.end().outcome() {
        Some(Outcome::Goal) => GOOD,
        Some(_) => BAD,
        None => BOLD,
    };
    let events =
        report.event_counts().iter().map(|(event, count)| format!("{} ×{count}", event.name()));
    let touched = |found: &[&Place], all: &[Place]| match all.len() {
        0 => String::new(),
        all => format!("{} of {all}", found.len()),
    };
    let level = report.level();
    let verdict = report
        .replay_matches()
        .map(|same| if same { " (as recorded)" } else { " (not as recorded)" });
    let rows = [
        ("profile", printable(profile_name)),
        ("start", place(report.start().character())),
        ("end", place(report.end().character())),
        ("events", events.collect::<Vec<_>>().join(", ")),
        ("pickups", touched(report.pickups(), &level.pickups)),
        ("forbidden", touched(report.forbidden(), &level.forbidden)),
        ("hash", format!("{:016x}{}", report.end().hash(), verdict.unwrap_or_default())),
    ];
    let rows = rows.into_iter().filter(|(_, value)| !value.is_empty());
    let rows: Vec<_> = rows.map(|(name, value)| [name.to_owned(), value]).collect();
    format!("{}: {}\n{}", printable(&level.name), paint(style, report.headline()), columns(&rows))
}

fn place(character: &Character) -> String {
    let feet = character.position();
    let footing = if character.is_grounded() { "on the ground" } else { "in the air" };
    format!("{}, {} {footing}", decimals(feet.x, 2), decimals(feet.y, 2))
}
