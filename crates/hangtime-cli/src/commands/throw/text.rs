//! Throws, for a terminal.

use hangtime::Vec2;
use hangtime_app::number::{short, significant};
use hangtime_app::ops::throw::{AimReport, HitReport, Shot, ThrowReport};
use hangtime_messages::{Message, msg};

use crate::console::{BOLD, Console, columns, paint};

/// Enough that a pasted launch still hits.
const PASTED_DIGITS: usize = 8;

pub fn throw(report: &ThrowReport, console: &Console) -> String {
    let (shot, unit) = (&report.shot, report.length_unit());
    let say = |message| console.say(&message);
    let apex =
        msg!("throw-apex", height = length(shot.height(), unit), time = seconds(shot.apex.time));
    let mut rows = vec![
        [say(msg!("label-range")), paint(BOLD, length(shot.range(), unit))],
        [say(msg!("label-airtime")), say(airtime(shot))],
        [say(msg!("label-height")), say(apex)],
        [say(msg!("label-impact-speed")), speed(shot.impact_speed, unit)],
    ];
    if !shot.plane.is_upright() {
        rows.insert(1, [say(msg!("label-lands-at")), place(shot.plane.parts(shot.end))]);
    }
    rows.extend(report.farthest.map(|best| {
        let best =
            msg!("throw-best", angle = short(best.angle), range = length(best.range(), unit));
        [say(msg!("label-best-angle")), say(best)]
    }));
    columns(&rows)
}

/// A column for each solution.
pub fn solutions(report: &AimReport, target_moves: bool, console: &Console) -> String {
    let unit = report.length_unit();
    let row = |label: Message, cell: &dyn Fn(&Shot) -> String| {
        [console.say(&label)]
            .into_iter()
            .chain(report.solutions.iter().map(cell))
            .collect::<Vec<_>>()
    };
    let pasted = |value| significant(value, PASTED_DIGITS);
    let velocity = |shot: &Shot| match shot.plane.parts(shot.velocity)[..] {
        [x, y] => console.say(&msg!("throw-velocity", right = pasted(x), up = pasted(y))),
        ref parts => parts.iter().map(|&part| pasted(part)).collect::<Vec<_>>().join(", "),
    };
    let mut rows = vec![
        row(msg!("label-angle"), &|shot| paint(BOLD, format!("{}°", pasted(shot.angle)))),
        row(msg!("label-speed"), &|shot| format!("{} {unit}/s", pasted(shot.speed))),
        row(msg!("label-velocity"), &velocity),
        row(msg!("label-airtime"), &|shot| console.say(&airtime(shot))),
        row(msg!("label-height"), &|shot| length(shot.height(), unit)),
    ];
    if target_moves {
        rows.push(row(msg!("label-meets-at"), &|shot| place(shot.plane.parts(shot.end))));
    }
    if report.solutions.len() == 2 {
        let [low, high] =
            [msg!("label-low-arc"), msg!("label-high-arc")].map(|it| paint(BOLD, console.say(&it)));
        rows.insert(0, vec![String::new(), low, high]);
    }
    columns(&rows)
}

pub fn hit(report: &HitReport, console: &Console) -> String {
    let say = |message| console.say(&message);
    let Some(hit) = report.impact else { return say(msg!("throw-hits-nothing")) };
    let surface = match hit.normal {
        Vec2 { y: 0.0, .. } => "wall",
        Vec2 { x: 0.0, y } if y < 0.0 => "floor",
        Vec2 { y, .. } if y < 0.0 => "slope",
        _ => "ceiling",
    };
    let at = place(report.source.axes().point(hit.position).to_vec());
    columns(&[
        [say(msg!("label-hits")), paint(BOLD, say(msg!("throw-hits", surface, at)))],
        [say(msg!("label-airtime")), say(seconds(hit.time))],
        [say(msg!("label-impact-speed")), speed(hit.velocity.length(), report.length_unit())],
    ])
}

fn airtime(shot: &Shot) -> Message {
    let ticks = msg!("part-ticks", number = significant(shot.ticks(), 4));
    msg!("time-and-ticks", time = seconds(shot.airtime), ticks)
}

fn seconds(time: f64) -> Message {
    msg!("seconds", number = short(time))
}

fn length(length: f64, unit: &str) -> String {
    format!("{} {unit}", short(length))
}

fn speed(per_second: f64, unit: &str) -> String {
    format!("{} {unit}/s", short(per_second))
}

fn place(parts: Vec<f64>) -> String {
    parts.into_iter().map(short).collect::<Vec<_>>().join(", ")
}
