//! A finished run, for a terminal.

use hangtime::{Character, Outcome, Place};
use hangtime_app::Axes;
use hangtime_app::number::decimals;
use hangtime_app::ops::run::RunReport;
use hangtime_messages::{Message, msg};

use crate::console::{BAD, BOLD, Console, GOOD, columns, paint, printable};

pub fn describe(report: &RunReport, console: &Console) -> String {
    let style = match report.end.outcome() {
        Some(Outcome::Goal) => GOOD,
        Some(_) => BAD,
        None => BOLD,
    };
    let events =
        report.event_counts.iter().map(|(event, count)| format!("{} ×{count}", event.name()));
    let events = events.collect::<Vec<_>>().join(", ");
    let touched = |found: &[&Place], all: &[Place]| {
        (!all.is_empty()).then(|| msg!("run-touched", count = found.len(), all = all.len()))
    };
    let (level, hash) = (report.setup.level(), format!("{:016x}", report.end.hash()));
    let hash = match report.replay_matches {
        Some(matches) => msg!("run-replayed", hash, matches),
        None => Message::verbatim(hash),
    };
    let axes = report.setup.axes();
    let rows = [
        (msg!("label-profile"), Some(report.setup.tuning.title())),
        (msg!("label-start"), Some(place(&report.setup.start, axes))),
        (msg!("label-end"), Some(place(report.end.character(), axes))),
        (msg!("label-events"), (!events.is_empty()).then(|| Message::verbatim(events))),
        (msg!("label-pickups"), touched(&report.pickups, &level.pickups)),
        (msg!("label-forbidden"), touched(&report.forbidden, &level.forbidden)),
        (msg!("run-label-held"), list(report.held())),
        (msg!("run-label-rooms"), list(report.rooms.iter().map(|it| it.name.as_str()).collect())),
        (msg!("label-hash"), Some(hash)),
    ];
    let row = |(label, value): (_, Option<_>)| Some([console.say(&label), console.say(&value?)]);
    let rows: Vec<_> = rows.into_iter().filter_map(row).collect();
    let headline = paint(style, console.say(&report.headline()));
    format!("{}: {headline}\n{}", printable(&level.name), columns(&rows))
}

fn list(names: Vec<&str>) -> Option<Message> {
    (!names.is_empty()).then(|| msg!("run-names", names))
}

fn place(character: &Character, axes: Axes) -> Message {
    let [x, y] = axes.point(character.position()).map(|it| decimals(it, 2));
    msg!("run-place", x, y, is_grounded = character.is_grounded())
}
