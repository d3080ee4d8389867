//! What a check draws over its level.

use hangtime::{Rect, Vec2};
use hangtime_messages::{Voice, msg};
use hangtime_reach::{Finding, Verdict};

use super::CheckReport;
use super::obstacles::inputs_showing;
use crate::draw::overlay::{Figure, Mark, corners};
use crate::draw::palette::{BLUE, GREEN, INK, ORANGE, RED, YELLOW};
use crate::messages::place::{places, verdict};

/// Paler than a finding, since most floors that are out of reach are meant to be.
const PINK: &str = "#f0a0b4";

pub(super) fn of(report: &CheckReport, voice: Voice) -> Vec<Mark> {
    let check = &report.check;
    let route = |inputs| {
        Mark::new(Figure::Path(corners(&check.path)), BLUE, msg!("mark-route")).inputs(Some(inputs))
    };
    let mut marks = Vec::from_iter(check.goal().and_then(|goal| goal.inputs.as_ref()).map(route));
    marks.extend(check.spots.iter().map(|spot| {
        let colour = match spot.verdict {
            Verdict::Reachable => GREEN,
            Verdict::Unreachable => PINK,
            Verdict::Undecided => YELLOW,
        };
        Mark::new(Figure::Floor(spot.floor), colour, verdict(spot.verdict))
    }));
    for each in &check.jumps {
        let (colour, kind) = match each.window {
            ticks if ticks < check.min_window => (RED, msg!("mark-jump-under-least")),
            _ if report.is_tight(each) => (ORANGE, msg!("mark-tight-jump")),
            _ => (INK, msg!("mark-jump-window")),
        };
        let ticks =
            if each.is_open { voice.say(&msg!("mark-any-tick")) } else { each.window.to_string() };
        let badge = Mark::new(Figure::Badge(each.from, ticks), colour, kind);
        marks.push(badge.note(voice.say(&report.words().jump(each))));
    }
    marks.extend(doubts(report, voice));
    check.findings().for_each(|finding| marks.extend(failure(report, finding, voice)));
    marks
}

fn doubts(report: &CheckReport, voice: Voice) -> Vec<Mark> {
    let mut marks = Vec::new();
    for (kind, place) in places(&report.check).filter(|(_, it)| it.verdict == Verdict::Undecided) {
        let note = voice.say(&report.words().place(kind, place));
        let mark = |figure| Mark::new(figure, YELLOW, verdict(place.verdict)).note(&note);
        marks.push(mark(Figure::Area(place.area)));
        marks.extend(place.gap.map(|gap| mark(Figure::Gap([gap.from, gap.to]))));
    }
    for lock in &report.check.possible_soft_locks {
        let area = Figure::Area(room(report, lock.area));
        let mark = Mark::new(area, YELLOW, msg!("mark-possible-soft-lock"));
        marks.push(
            mark.note(voice.say(&report.words().possible_soft_lock(lock)))
                .inputs(Some(&lock.inputs)),
        );
    }
    marks
}

fn failure(report: &CheckReport, finding: Finding, voice: Voice) -> Vec<Mark> {
    let (note, body) = (voice.say(&report.words().finding(&finding)), report.setup.start.rect());
    let mark =
        |figure, kind| Mark::new(figure, RED, kind).note(&note).inputs(inputs_showing(finding));
    match finding {
        Finding::UnreachableGoal(place) | Finding::UnreachablePickup(place) => {
            let gap =
                place.gap.map(|it| mark(Figure::Gap([it.from, it.to]), msg!("mark-falls-short")));
            let area = mark(Figure::Area(place.area), msg!("mark-out-of-reach"));
            gap.into_iter().chain([area]).collect()
        }
        Finding::ReachableForbidden(place) => {
            vec![mark(Figure::Area(place.area), msg!("mark-forbidden-reached"))]
        }
        Finding::SoftLock(lock) => {
            let middle = lock.position - Vec2::new(0.0, body.height() / 2.0);
            let figures = [Figure::Area(room(report, lock.area)), Figure::Cross(middle)];
            figures.map(|figure| mark(figure, msg!("mark-soft-lock"))).into()
        }
        Finding::DeadlyStart(_) => {
            vec![mark(Figure::Cross(body.centre()), msg!("mark-deadly-start"))]
        }
        _ => Vec::new(),
    }
}

/// The room that a body takes up with its feet anywhere in a box.
fn room(report: &CheckReport, feet: Rect) -> Rect {
    Rect { top: feet.top - report.setup.start.rect().height(), ..feet }
}
