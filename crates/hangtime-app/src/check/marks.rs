//! What a check draws over its level.

use hangtime::{Rect, Vec2};
use hangtime_reach::{Finding, Verdict};

use super::{CheckReport, words};
use crate::draw::overlay::{Figure, Mark, corners};
use crate::draw::palette::{BLUE, GREEN, INK, ORANGE, RED, YELLOW};

/// Paler than a finding, since most floors that are out of reach are meant to be.
const PINK: &str = "#f0a0b4";

/// A window under this many seconds is shown as tight, whether or not it is a finding.
const TIGHT: f64 = 0.1;

pub(super) fn of(report: &CheckReport) -> Vec<Mark> {
    let check = &report.check;
    let route =
        |inputs| Mark::new(Figure::Path(corners(&check.path)), BLUE, "route").inputs(Some(inputs));
    let mut marks = Vec::from_iter(check.goal().and_then(|goal| goal.inputs.as_ref()).map(route));
    marks.extend(check.spots.iter().map(|spot| {
        let (colour, kind) = match spot.verdict {
            Verdict::Reachable => (GREEN, "reachable"),
            Verdict::Unreachable => (PINK, "unreachable"),
            Verdict::Undecided => (YELLOW, "undecided"),
        };
        Mark::new(Figure::Floor(spot.floor), colour, kind)
    }));
    for jump in &check.jumps {
        let (colour, kind) = match jump.window {
            ticks if ticks < check.min_window => (RED, "jump under the least window"),
            ticks if f64::from(ticks) < TIGHT * report.tick_rate => (ORANGE, "tight jump"),
            _ => (INK, "jump, and its window in ticks"),
        };
        let ticks = if jump.is_open { "any".into() } else { jump.window.to_string() };
        marks
            .push(Mark::new(Figure::Badge(jump.from, ticks), colour, kind).note(words::jump(jump)));
    }
    marks.extend(doubts(report));
    check.findings().for_each(|finding| marks.extend(failure(report, &finding)));
    marks
}

fn doubts(report: &CheckReport) -> Vec<Mark> {
    let mut marks = Vec::new();
    for (kind, place) in
        words::places(&report.check).filter(|(_, place)| place.verdict == Verdict::Undecided)
    {
        let mark =
            |figure| Mark::new(figure, YELLOW, "undecided").note(words::verdict(kind, place));
        marks.push(mark(Figure::Area(place.area)));
        marks.extend(place.gap.map(|gap| mark(Figure::Gap([gap.from, gap.to]))));
    }
    for lock in &report.check.possible_soft_locks {
        let mark = Mark::new(Figure::Area(room(report, lock.area)), YELLOW, "possible soft-lock");
        marks.push(mark.note(words::possible_soft_lock(lock)).inputs(Some(&lock.inputs)));
    }
    marks
}

fn failure(report: &CheckReport, finding: &Finding) -> Vec<Mark> {
    let (_, at, inputs) = words::facts(finding);
    let mark =
        |figure, kind| Mark::new(figure, RED, kind).note(words::finding(finding)).inputs(inputs);
    match *finding {
        Finding::UnreachableGoal(place) | Finding::UnreachablePickup(place) => {
            let gap =
                place.gap.map(|gap| mark(Figure::Gap([gap.from, gap.to]), "jump that falls short"));
            gap.into_iter().chain([mark(Figure::Area(place.area), "out of reach")]).collect()
        }
        Finding::ReachableForbidden(place) => {
            vec![mark(Figure::Area(place.area), "forbidden, and reached")]
        }
        Finding::SoftLock(lock) => {
            let middle = at - Vec2::new(0.0, report.body.height() / 2.0);
            vec![
                mark(Figure::Area(room(report, lock.area)), "soft-lock"),
                mark(Figure::Cross(middle), "soft-lock"),
            ]
        }
        Finding::DeadlyStart(_) => vec![mark(Figure::Cross(report.body.centre()), "deadly start")],
        _ => Vec::new(),
    }
}

/// The room that a body takes up with its feet anywhere in a box.
fn room(report: &CheckReport, feet: Rect) -> Rect {
    Rect { top: feet.top - report.body.height(), ..feet }
}
