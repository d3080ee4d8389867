//! A solved jump, for a terminal.

use hangtime::jump::Jump;
use hangtime_app::number::{short, significant};
use hangtime_app::ops::jump::JumpReport;
use hangtime_messages::{Message, msg};

use crate::console::{ACCENT, BOLD, Console, DIM, columns, paint};

/// Enough that a pasted number moves the apex by less than a 32-bit float can show.
const PASTED_DIGITS: usize = 9;

pub fn describe(report: &JumpReport, console: &Console) -> String {
    let (jump, unit) = (report.jump(), report.length_unit);
    let section =
        |heading: Message, body: String| format!("{}\n{body}", paint(BOLD, console.say(&heading)));
    let heading = msg!(
        "jump-for",
        engine = Message::from(jump.engine()),
        rate = short(jump.engine().tick_rate())
    );
    let mut sections = vec![
        section(heading, numbers(jump, unit, console)),
        arc(report),
        outcome(jump, unit, console),
    ];
    if !report.update_orders().is_empty() {
        let rows: Vec<_> =
            report.update_orders().iter().map(|it| in_order(it, report, console)).collect();
        let advice = paint(DIM, console.say(&msg!("jump-name-your-engine")));
        sections.push(section(
            msg!("jump-loops-would-miss"),
            format!("{}  {advice}\n", columns(&rows)),
        ));
    }
    if report.needs_settings() {
        let rows = report.settings().into_iter().map(|setting| {
            [setting.name.to_owned(), pasted(setting.value), paint(DIM, console.say(&setting.note))]
        });
        sections.push(section(msg!("jump-settings"), columns(&rows.collect::<Vec<_>>())));
    }
    sections.retain(|section| !section.is_empty());
    sections.join("\n")
}

fn pasted(value: f64) -> String {
    paint(BOLD, significant(value, PASTED_DIGITS))
}

/// The speeds and gravities, per second and per frame.
fn numbers(jump: &Jump, unit: &str, console: &Console) -> String {
    let rate = jump.engine().tick_rate();
    let row = |name: Message, value: f64, per_frame: f64, power: &str| {
        let per_frame = format!("{} {unit}/frame{power}", significant(per_frame, PASTED_DIGITS));
        [console.say(&name), format!("{} {unit}/s{power}", pasted(value)), per_frame]
    };
    let speed = |name, value| row(name, value, value / rate, "");
    let gravity = |name, value| row(name, value, value / (rate * rate), "²");
    let mut rows = vec![
        speed(msg!("label-jump-speed"), jump.speed()),
        gravity(msg!("label-gravity"), jump.gravity()),
    ];
    if jump.fall_multiplier() != 1.0 {
        rows.push(gravity(msg!("label-fall-gravity"), jump.gravity() * jump.fall_multiplier()));
    }
    rows.extend(jump.run_speed().map(|value| speed(msg!("label-run-speed"), value)));
    columns(&rows)
}

fn arc(report: &JumpReport) -> String {
    report.sketch(32, 5).iter().map(|line| format!("  {}\n", paint(ACCENT, line))).collect()
}

/// The ideal curve beside the stepped one.
fn outcome(jump: &Jump, unit: &str, console: &Console) -> String {
    let (ideal, stepped) = (jump.ideal(), jump.stepped());
    let seconds = |ticks| f64::from(ticks) / jump.engine().tick_rate();
    let length = |pixels| format!("{} {unit}", short(pixels));
    let say = |message| console.say(&message);
    let time = |seconds| say(msg!("seconds", number = significant(seconds, 4)));
    let ticks = |count| {
        say(msg!("time-and-ticks", time = time(seconds(count)), ticks = msg!("ticks", count)))
    };
    let mut rows = vec![
        [
            String::new(),
            paint(BOLD, say(msg!("label-ideal"))),
            paint(BOLD, say(msg!("label-stepped"))),
        ],
        [say(msg!("label-height")), length(ideal.height()), length(stepped.height)],
        [say(msg!("label-time-to-apex")), time(ideal.time_to_apex()), ticks(stepped.apex_tick)],
        [say(msg!("label-airtime")), time(ideal.airtime()), ticks(stepped.ticks)],
    ];
    rows.extend(jump.run_speed().map(|speed| {
        [
            say(msg!("label-distance")),
            length(speed * ideal.airtime()),
            length(speed * seconds(stepped.ticks)),
        ]
    }));
    columns(&rows)
}

fn in_order(stepped: &Jump, report: &JumpReport, console: &Console) -> [String; 3] {
    let (height, count) = (stepped.stepped().height, stepped.stepped().ticks);
    let miss = (height / report.jump().ideal().height() - 1.0) * 100.0;
    let height = format!("{} {} ({miss:+.1}%)", short(height), report.length_unit);
    [stepped.engine().name().to_owned(), height, console.say(&msg!("ticks", count))]
}
