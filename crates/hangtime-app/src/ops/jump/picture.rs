//! The chart of a jump.

use hangtime::jump::Jump;
use hangtime_messages::{Message, Voice, msg};

use super::{JumpReport, seconds};
use crate::draw::chart::{Chart, Mark};
use crate::draw::palette::{BLUE, GREEN, INK, ORANGE};
use crate::number::{short, significant};

/// Straight pieces in the ideal curve.
const SEGMENTS: u32 = 200;

pub(super) fn chart(report: &JumpReport, voice: Voice) -> Chart {
    let (jump, unit) = (&report.jump, report.length_unit);
    let (engine, ideal) = (jump.engine(), jump.ideal());
    let run_speed = jump.run_speed().filter(|&speed| speed > 0.0);
    let across = |time: f64| time * run_speed.unwrap_or(1.0);
    let x_name =
        if run_speed.is_some() { msg!("chart-distance", unit) } else { msg!("chart-time") };
    let title = if engine.is_exact() {
        msg!("chart-jump")
    } else {
        msg!("chart-jump-in", engine = Message::from(engine))
    };
    let [title, subtitle, x_name, y_name] =
        [title, subtitle(jump, unit), x_name, msg!("chart-height", unit)].map(|it| voice.say(&it));
    let mut chart = Chart::new(&title, &subtitle, [&x_name, &y_name]);

    let times = (0..=SEGMENTS).map(|i| ideal.airtime() * f64::from(i) / f64::from(SEGMENTS));
    let (height, airtime) = (significant(ideal.height(), 5), significant(ideal.airtime(), 4));
    let label = voice.say(&msg!("chart-ideal", height, unit, airtime));
    chart.add(&label, INK, Mark::Dashed, times.map(|time| [across(time), ideal.height_at(time)]));

    let flights = report.update_orders.iter().zip([ORANGE, GREEN]).chain([(jump, BLUE)]);
    for (jump, colour) in flights {
        let (name, stepped) = (jump.engine().name(), jump.stepped());
        let (height, ticks) =
            (significant(stepped.height, 5), msg!("ticks", count = stepped.ticks));
        let points = (0..).zip(jump.heights()).map(|(tick, y)| [across(seconds(jump, tick)), y]);
        let mark = if jump.engine().is_exact() { Mark::Beads } else { Mark::Dots };
        chart.add(
            &voice.say(&msg!("chart-stepped", name, height, unit, ticks)),
            colour,
            mark,
            points,
        );
    }
    chart
}

fn subtitle(jump: &Jump, unit: &str) -> Message {
    let mut parts = vec![
        msg!("chart-speed", speed = short(jump.speed()), unit),
        msg!("chart-gravity", gravity = short(jump.gravity()), unit),
    ];
    if jump.fall_multiplier() != 1.0 {
        parts.push(msg!("chart-falling", times = short(jump.fall_multiplier())));
    }
    parts.push(Message::verbatim(format_args!("{} Hz", short(jump.engine().tick_rate()))));
    msg!("verbatim", text = parts)
}
