//! What a check draws over its level.

use hangtime::{Attempt, Groups, Inputs, Rect, Vec2};
use hangtime_messages::{Message, Voice, msg};
use hangtime_reach::{Check, Finding, Verdict};

use super::CheckReport;
use super::obstacles::inputs_showing;
use super::opening::stage_title;
use crate::draw::overlay::{Figure, Mark, corners};
use crate::draw::palette::{BLUE, GREEN, INK, ORANGE, RED, STAGES, YELLOW};
use crate::messages::place::{PlaceKind, places, verdict};

/// Paler than a finding, since most floors that are out of reach are meant to be.
const PINK: &str = "#f0a0b4";

/// A step of a path that is longer than this many tiles has gone through an exit.
const LEAP_TILES: f64 = 3.0;

pub(super) fn of(report: &CheckReport, voice: Voice) -> Vec<Mark> {
    let check = &report.check;
    let inputs = check.goal().and_then(|goal| goal.inputs.as_ref());
    let route = |figure| Mark::new(figure, BLUE, msg!("mark-route")).inputs(inputs);
    let mut marks: Vec<Mark> = paths(report, &check.path).map(route).collect();
    marks.extend(check.spots.iter().map(|spot| {
        let (colour, kind) = colour_of(check, spot.verdict, spot.opens_at);
        Mark::new(Figure::Floor(spot.floor), colour, kind)
    }));
    // On the map of a whole world, only the jumps that are hard have room.
    for each in check.jumps.iter().filter(|it| check.rooms.len() <= 1 || report.is_tight(it)) {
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

/// The colour of each room, and what that stands for.
pub(super) fn room_colours(check: &Check) -> Vec<(&'static str, Message)> {
    check.rooms.iter().map(|room| colour_of(check, room.verdict, room.opens_at)).collect()
}

/// By the stage at which something opens, if the level has more than one, and else by its verdict.
fn colour_of(check: &Check, found: Verdict, opens_at: Option<usize>) -> (&'static str, Message) {
    match (opens_at.filter(|_| check.order.len() > 1), found) {
        (Some(stage), _) => (STAGES[stage % STAGES.len()], stage_title(check, stage)),
        (None, Verdict::Reachable) => (GREEN, verdict(found)),
        (None, Verdict::Unreachable) => (PINK, verdict(found)),
        (None, Verdict::Undecided) => (YELLOW, verdict(found)),
    }
}

/// A path, in one piece from each exit to the next.
fn paths(report: &CheckReport, path: &[Vec2]) -> impl Iterator<Item = Figure> {
    let level = report.setup.level();
    let leap = LEAP_TILES * level.world.tile_size().x;
    let is_joined = move |a: &Vec2, b: &Vec2| level.exits.is_empty() || (*a - *b).length() <= leap;
    path.chunk_by(is_joined).map(|piece| Figure::Path(corners(piece)))
}

/// The feet on each tick of a route from the level's start.
fn path_of(report: &CheckReport, inputs: &Inputs) -> Vec<Vec2> {
    let (level, unlocks) = (report.setup.level(), &report.setup.unlocks);
    let mut attempt = Attempt::with_unlocks(level, unlocks, report.start, Groups::NONE);
    let step = |input| attempt.step(input).map(|_| attempt.character().position());
    inputs.iter().map_while(step).collect()
}

fn doubts(report: &CheckReport, voice: Voice) -> Vec<Mark> {
    let mut marks = Vec::new();
    // A room shows its verdict by its colour.
    let places = places(&report.check).filter(|&(kind, _)| kind != PlaceKind::Room);
    for (kind, place) in places.filter(|(_, it)| it.verdict == Verdict::Undecided) {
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
        Finding::UnreachableRoom(room) => Vec::from_iter(
            room.gap.map(|it| mark(Figure::Gap([it.from, it.to]), msg!("mark-falls-short"))),
        ),
        Finding::SequenceBreak(sequence) => {
            let inputs = sequence.place.inputs.iter();
            let path: Vec<Vec2> = inputs.flat_map(|it| path_of(report, it)).collect();
            let figures = paths(report, &path).chain([Figure::Area(sequence.place.area)]);
            figures.map(|figure| mark(figure, msg!("mark-sequence-break"))).collect()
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
