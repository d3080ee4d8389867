//! Throws, for a terminal.

use hangtime::Vec2;
use hangtime::ballistics::Impact;
use hangtime_app::number::{short, significant};
use hangtime_app::ops::throw::{AimReport, Shortfall, Shot, ThrowReport};
use hangtime_app::{Axes, Error};
use hangtime_messages::msg;

use crate::console::{BOLD, columns, paint};

/// Enough that a pasted launch still hits.
const PASTED_DIGITS: usize = 8;

pub fn throw(report: &ThrowReport) -> String {
    let shot = report.shot();
    let apex = format!("{} after {} s", length(shot.apex.position.y), short(shot.apex.time));
    let mut rows = vec![
        ["range".to_owned(), paint(BOLD, length(shot.end.x))],
        ["airtime".to_owned(), airtime(shot)],
        ["height".to_owned(), apex],
        ["impact speed".to_owned(), speed(shot.impact_speed)],
    ];
    rows.extend(report.farthest().map(|best| {
        ["best angle".to_owned(), format!("{}°, for {}", short(best.angle), length(best.end.x))]
    }));
    columns(&rows)
}

/// A column for each solution.
pub fn solutions(report: &AimReport, target_moves: bool) -> String {
    let row = |name: &str, cell: &dyn Fn(&Shot) -> String| {
        [name.to_owned()].into_iter().chain(report.solutions().iter().map(cell)).collect::<Vec<_>>()
    };
    let pasted = |value| significant(value, PASTED_DIGITS);
    let mut rows = vec![
        row("angle", &|shot| paint(BOLD, format!("{}°", pasted(shot.angle)))),
        row("speed", &|shot| format!("{} px/s", pasted(shot.speed))),
        row("velocity", &|shot| {
            format!("{} right, {} up", pasted(shot.velocity.x), pasted(shot.velocity.y))
        }),
        row("airtime", &airtime),
        row("height", &|shot| length(shot.apex.position.y)),
    ];
    if target_moves {
        rows.push(row("meets it at", &|shot| place(shot.end)));
    }
    if let [low, high] = report.names() {
        let heading = |name| paint(BOLD, format!("{name} arc"));
        rows.insert(0, vec![String::new(), heading(low), heading(high)]);
    }
    columns(&rows)
}

pub fn hit(impact: Option<&Impact>, axes: Axes) -> String {
    let Some(hit) = impact else { return "The throw hits nothing.".to_owned() };
    let surface = match hit.normal {
        Vec2 { y: 0.0, .. } => "a wall",
        Vec2 { x: 0.0, y } if y < 0.0 => "a floor",
        Vec2 { y, .. } if y < 0.0 => "a slope",
        _ => "a ceiling",
    };
    columns(&[
        [
            "hits".to_owned(),
            format!("{surface} at {}", paint(BOLD, place(axes.shown(hit.position)))),
        ],
        ["airtime".to_owned(), format!("{} s", short(hit.time))],
        ["impact speed".to_owned(), speed(hit.velocity.length())],
    ])
}

pub fn out_of_range(shortfall: &Shortfall) -> Error {
    let problem = match shortfall.farthest {
        Some(shot) => msg!("throw-out-of-range-by", range = length(shot.end.x.abs())),
        None => msg!("throw-out-of-range"),
    };
    Error::new(problem).finding().help(match shortfall.least_speed {
        Some(least) => msg!("throw-help-speed", speed = speed(rounded_up(least))),
        None => msg!("throw-help-held-back"),
    })
}

/// So that the speed as printed is enough.
fn rounded_up(value: f64) -> f64 {
    let last_digit = 10_f64.powf(value.log10().floor() - 5.0).min(1.0);
    (value * (1.0 - 1e-12) / last_digit).ceil() * last_digit
}

fn airtime(shot: &Shot) -> String {
    format!("{} s ({} ticks)", short(shot.airtime), significant(shot.ticks(), 4))
}

fn length(pixels: f64) -> String {
    format!("{} px", short(pixels))
}

fn speed(per_second: f64) -> String {
    format!("{} px/s", short(per_second))
}

fn place(place: Vec2) -> String {
    format!("{}, {}", short(place.x), short(place.y))
}
