//! The chart of a jump.

use hangtime::jump::Jump;

use super::{JumpReport, seconds};
use crate::draw::chart::{Chart, Mark};
use crate::draw::palette::{BLUE, GREEN, INK, ORANGE};
use crate::number::{count, short, significant};

/// Straight pieces in the ideal curve.
const SEGMENTS: u32 = 200;

pub(super) fn chart(report: &JumpReport) -> Chart {
    let jump = &report.jump;
    let (engine, ideal) = (jump.engine(), jump.ideal());
    let unit = report.length_unit();
    let run_speed = jump.run_speed().filter(|&speed| speed > 0.0);
    let across = |time: f64| time * run_speed.unwrap_or(1.0);
    let x_name = if run_speed.is_some() { &format!("distance ({unit})") } else { "time (s)" };
    let title = if engine.is_exact() {
        "The jump, and what each update order makes of it".to_owned()
    } else {
        format!("The jump in {}", engine.title())
    };
    let mut chart =
        Chart::new(&title, &subtitle(jump, unit), [x_name, &format!("height ({unit})")]);

    let times = (0..=SEGMENTS).map(|i| ideal.airtime() * f64::from(i) / f64::from(SEGMENTS));
    let (height, airtime) = (significant(ideal.height(), 5), significant(ideal.airtime(), 4));
    let label = format!("ideal curve: {height} {unit}, {airtime} s");
    chart.add(&label, INK, Mark::Dashed, times.map(|time| [across(time), ideal.height_at(time)]));

    let flights = report.update_orders.iter().zip([ORANGE, GREEN]).chain([(jump, BLUE)]);
    for (jump, colour) in flights {
        let (name, stepped) = (jump.engine().name(), jump.stepped());
        let (height, ticks) = (significant(stepped.height, 5), count(stepped.ticks, "tick"));
        let points = (0..).zip(jump.heights()).map(|(tick, y)| [across(seconds(jump, tick)), y]);
        let mark = if jump.engine().is_exact() { Mark::Beads } else { Mark::Dots };
        chart.add(&format!("{name}, stepped: {height} {unit}, {ticks}"), colour, mark, points);
    }
    chart
}

fn subtitle(jump: &Jump, unit: &str) -> String {
    let mut parts = vec![
        format!("speed {} {unit}/s", short(jump.speed())),
        format!("gravity {} {unit}/s²", short(jump.gravity())),
    ];
    if jump.fall_multiplier() != 1.0 {
        parts.push(format!("×{} when falling", short(jump.fall_multiplier())));
    }
    parts.push(format!("{} Hz", short(jump.engine().tick_rate())));
    parts.join(", ")
}
