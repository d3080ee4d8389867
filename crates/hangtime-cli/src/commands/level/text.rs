//! How levels were read, for a terminal.

use hangtime::{Level, Place, Room, Vec2};
use hangtime_app::Axes;
use hangtime_app::number::short;
use hangtime_app::ops::level::{KeyUse, LevelReport, LevelsReport};
use hangtime_formats::level::{Basis, Decision, Role};
use hangtime_messages::{Message, msg};

use crate::console::{ACCENT, BOLD, Console, DIM, DOUBT, columns, paint, printable};

/// How many lines are listed for one role. `--json` has them all.
const MAX_LINES: usize = 16;

pub fn describe(report: &LevelsReport, console: &Console) -> String {
    let level = |level: &LevelReport| {
        let (name, size) = (printable(&level.source.level().name), console.say(&level.size()));
        let (decisions, facts) = (decisions(level, console), facts(level, console));
        format!("{}: {size}\n\n{decisions}\n{facts}{}", paint(BOLD, name), shapes(level))
    };
    let levels: Vec<_> = report.levels.iter().map(level).collect();
    let advice = advice(report).map(|advice| format!("\n{}", console.say(&advice)));
    levels.join("\n") + &paint(DIM, advice.unwrap_or_default())
}

fn shapes(level: &LevelReport) -> String {
    let Some(shapes) = &level.shapes else { return String::new() };
    let axes = level.source.axes();
    let rows = shapes.iter().map(|shape| {
        let points: Vec<_> = shape.points.iter().map(|&at| axes.position(at)).collect();
        [shape.role.to_string(), points.join("  ")]
    });
    format!("\n{}", columns(&rows.collect::<Vec<_>>()))
}

fn advice(report: &LevelsReport) -> Option<Message> {
    let mut decisions =
        report.levels.iter().flat_map(|it| &it.source.reading().explanation.decisions);
    // The likeliest correction is to a layer of tiles that was passed over.
    let is_candidate =
        |it: &&Decision| it.role == Role::Empty && it.cells > 0 && it.name == it.layer;
    let example = decisions.clone().find(is_candidate).map(|it| (Role::Solid, it));
    let (role, decision) = example.or_else(|| decisions.next().map(|it| (Role::Empty, it)))?;
    Some(msg!("level-report-advice", example = quoted(&format!("{role}={}", decision.name))))
}

fn decisions(level: &LevelReport, console: &Console) -> String {
    let dim = |message| paint(DIM, console.say(&message));
    let header = [
        msg!("label-role"),
        msg!("label-what"),
        msg!("label-count"),
        msg!("label-why"),
        msg!("label-role-name"),
    ];
    let mut rows = vec![header.map(dim).to_vec()];
    for group in level.source.reading().explanation.decisions.chunk_by(|a, b| a.role == b.role) {
        rows.extend(group.iter().take(MAX_LINES).map(|decision| row(decision, console)));
        if let count @ 1.. = group.len().saturating_sub(MAX_LINES) {
            rows.push(vec![String::new(), dim(msg!("level-report-more", count))]);
        }
    }
    columns(&rows)
}

fn row(decision: &Decision, console: &Console) -> Vec<String> {
    let role = match (decision.role, decision.basis) {
        _ if decision.is_exit() => paint(ACCENT, console.say(&msg!("exit-label"))),
        (Role::Empty, _) => paint(DIM, console.say(&msg!("level-report-ignored"))),
        (role, Basis::Fallback) => paint(DOUBT, role),
        (role, _) => paint(ACCENT, role),
    };
    let what = match (&decision.layer, decision.subject_message()) {
        (layer, subject) if layer.is_empty() || *layer == decision.name => subject.clone(),
        (layer, subject) => msg!("level-report-in-layer", subject, layer),
    };
    let amount = match decision.cells {
        0 => msg!("level-report-objects", count = decision.objects),
        count => msg!("level-report-cells", count),
    };
    let words = [&what, &amount, decision.reason_message()].map(|message| console.say(message));
    [role].into_iter().chain(words).chain([printable(&decision.name)]).collect()
}

fn facts(report: &LevelReport, console: &Console) -> String {
    let (level, explanation) = (report.source.level(), &report.source.reading().explanation);
    let axes = report.source.axes();
    let start = match (report.start.map(|body| place(body.position(), axes)), level.start) {
        (Err(_), None) => msg!("level-report-no-start"),
        (Err(_), Some(marked)) => msg!("level-report-buried-start", at = place(marked, axes)),
        (Ok(at), None) => msg!("level-report-leftmost", at),
        (Ok(at), Some(_)) => Message::verbatim(at),
    };
    let cells =
        explanation.cells.iter().filter(|&(&role, &count)| role != Role::Empty && count > 0);
    let cells: Vec<_> = cells.map(|(role, count)| format!("{count} {role}")).collect();
    let cells = if cells.is_empty() {
        msg!("level-report-no-cells")
    } else {
        Message::verbatim(cells.join(", "))
    };
    let facts = [
        [msg!("label-cells"), cells],
        [msg!("label-start"), start],
        [msg!("label-goal"), goals(&level.goals, axes)],
        [msg!("label-pickups"), Message::verbatim(level.pickups.len())],
    ];
    let notes = explanation.note_notices().iter().map(|note| [msg!("label-note"), note.message()]);
    let rows = facts.into_iter().chain(keys(report)).chain(rooms(level, axes)).chain(notes);
    columns(&rows.map(|row| row.map(|cell| console.say(&cell))).collect::<Vec<_>>())
}

fn keys(report: &LevelReport) -> impl Iterator<Item = [Message; 2]> {
    report.keys().into_iter().map(|KeyUse { name, given_by, blocks, needed_by, before }| {
        let uses = [
            (given_by > 0).then(|| msg!("key-given-by", count = given_by)),
            (given_by == 0).then(|| msg!("key-given-by-nothing")),
            (blocks > 0).then(|| msg!("key-opens", count = blocks)),
            (needed_by > 0).then(|| msg!("key-needed-by", count = needed_by)),
            (before > 0).then(|| msg!("key-before", count = before)),
        ];
        let uses: Vec<_> = uses.into_iter().flatten().collect();
        [msg!("key-label"), msg!("about", subject = name, what = uses)]
    })
}

/// A line for each room and each exit.
fn rooms(level: &Level, axes: Axes) -> Vec<[Message; 2]> {
    let rooms = level.rooms.iter().map(|Room { name, area, .. }| {
        let at = place(Vec2::new(area.left, area.top), axes);
        [msg!("room-label"), msg!("room-at", name, at)]
    });
    let exits = level.exits.iter().map(|exit| {
        let (name, at) = (&exit.place.name, place(exit.place.area.centre(), axes));
        let line = match exit.to.map(|to| (place(to, axes), level.room_at(to))) {
            Some((to, Some(room))) => {
                msg!("exit-to-room", name, at, to, room = &level.rooms[room].name)
            }
            Some((to, None)) => msg!("exit-to", name, at, to),
            None => msg!("exit-to-nowhere", name, at),
        };
        [msg!("exit-label"), line]
    });
    let more = |count: usize| {
        let count = count.checked_sub(MAX_LINES).filter(|&count| count > 0)?;
        Some([Message::verbatim(""), msg!("level-report-more", count)])
    };
    let rooms = rooms.take(MAX_LINES).chain(more(level.rooms.len()));
    rooms.chain(exits.take(MAX_LINES)).chain(more(level.exits.len())).collect()
}

fn place(at: Vec2, axes: Axes) -> String {
    axes.point(at).map(short).join(",")
}

fn goals(goals: &[Place], axes: Axes) -> Message {
    match goals {
        [] => msg!("level-report-no-goal"),
        [only] => Message::verbatim(place(only.area.centre(), axes)),
        [first, rest @ ..] => {
            msg!("level-report-goals", at = place(first.area.centre(), axes), count = rest.len())
        }
    }
}

/// A word as a shell needs it.
fn quoted(word: &str) -> String {
    match word {
        _ if word.chars().all(|c| c.is_alphanumeric() || "=_-./:".contains(c)) => word.into(),
        _ => format!("'{}'", word.replace('\'', r"'\''")),
    }
}
