//! A solved jump, for a terminal.

use hangtime::jump::Jump;
use hangtime_app::number::{count, short, significant};
use hangtime_app::ops::jump::JumpReport;

use crate::console::{ACCENT, BOLD, DIM, columns, paint};

/// Enough that a pasted number moves the apex by less than a 32-bit float can show.
const PASTED_DIGITS: usize = 9;

pub fn describe(report: &JumpReport) -> String {
    let jump = report.jump();
    let (engine, unit) = (jump.engine(), report.length_unit());
    let heading = format!("For {} at {} Hz", engine.title(), short(engine.tick_rate()));
    let mut sections =
        vec![section(&heading, &numbers(jump, unit)), arc(report), outcome(jump, unit)];
    if !report.update_orders().is_empty() {
        let rows: Vec<_> = report.update_orders().iter().map(|it| in_order(it, jump)).collect();
        let advice = paint(DIM, "  Add --engine NAME for numbers that are exact in your engine.");
        sections.push(section("A game loop would miss with these numbers", &rows) + &advice + "\n");
    }
    if report.needs_settings() {
        let rows = report.settings().into_iter().map(|setting| {
            [setting.name.to_owned(), pasted(setting.value), paint(DIM, setting.note)]
        });
        sections.push(section("Settings", &rows.collect::<Vec<_>>()));
    }
    sections.retain(|section| !section.is_empty());
    sections.join("\n")
}

fn section<R: AsRef<[String]>>(heading: &str, rows: &[R]) -> String {
    format!("{}\n{}", paint(BOLD, heading), columns(rows))
}

fn pasted(value: f64) -> String {
    paint(BOLD, significant(value, PASTED_DIGITS))
}

/// The speeds and gravities, per second and per frame.
fn numbers(jump: &Jump, unit: &str) -> Vec<[String; 3]> {
    let rate = jump.engine().tick_rate();
    let row = |name: &str, value: f64, per_frame: f64, power: &str| {
        let per_frame = format!("{} {unit}/frame{power}", significant(per_frame, PASTED_DIGITS));
        [name.to_owned(), format!("{} {unit}/s{power}", pasted(value)), per_frame]
    };
    let speed = |name, value| row(name, value, value / rate, "");
    let gravity = |name, value| row(name, value, value / (rate * rate), "²");
    let mut rows = vec![speed("jump speed", jump.speed()), gravity("gravity", jump.gravity())];
    if jump.fall_multiplier() != 1.0 {
        rows.push(gravity("fall gravity", jump.gravity() * jump.fall_multiplier()));
    }
    rows.extend(jump.run_speed().map(|value| speed("run speed", value)));
    rows
}

fn arc(report: &JumpReport) -> String {
    report.sketch(32, 5).iter().map(|line| format!("  {}\n", paint(ACCENT, line))).collect()
}

/// The ideal curve beside the stepped one.
fn outcome(jump: &Jump, unit: &str) -> String {
    let (ideal, stepped) = (jump.ideal(), jump.stepped());
    let seconds = |ticks| f64::from(ticks) / jump.engine().tick_rate();
    let length = |pixels| format!("{} {unit}", short(pixels));
    let time = |seconds| format!("{} s", significant(seconds, 4));
    let ticks = |ticks| format!("{} ({})", time(seconds(ticks)), count(ticks, "tick"));
    let mut rows = vec![
        [String::new(), paint(BOLD, "ideal"), paint(BOLD, "stepped")],
        ["height".into(), length(ideal.height()), length(stepped.height)],
        ["time to apex".into(), time(ideal.time_to_apex()), ticks(stepped.apex_tick)],
        ["airtime".into(), time(ideal.airtime()), ticks(stepped.ticks)],
    ];
    rows.extend(jump.run_speed().map(|speed| {
        ["distance".into(), length(speed * ideal.airtime()), length(speed * seconds(stepped.ticks))]
    }));
    columns(&rows)
}

fn in_order(stepped: &Jump, exact: &Jump) -> [String; 3] {
    let (height, ticks) = (stepped.stepped().height, stepped.stepped().ticks);
    let miss = (height / exact.ideal().height() - 1.0) * 100.0;
    let name = stepped.engine().name().to_owned();
    [name, format!("{} px ({miss:+.1}%)", short(height)), count(ticks, "tick")]
}
