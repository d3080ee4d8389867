//! Makes one level of rooms that have been built: where it starts, where each exit leads, and
//! which goals are the end of the game.

use hangtime::{Edge, Exit, Influence, JoinError, Level, Place, Rect, Side, Unknown, Vec2, World};
use hangtime_messages::{Message, msg};

use super::directory::only;
use super::layout::{self, Footprint};
use super::{Lead, summary};
use crate::level::assembly::Draft;
use crate::level::build::{goal_at, last_open_column};
use crate::level::error::{LevelError, Result};
use crate::level::geometry::{rect_at, union};
use crate::level::rules::Meaning;
use crate::level::rules::words::{Phrase, words};
use crate::level::{GoalSetting, LevelSettings, Notice, Reading};

/// A goal within this many tiles of the next room marks the way there.
const BORDER: f64 = 2.0;

pub struct Room {
    pub reading: Reading,
    footprint: Footprint,
    /// Whether the user gave its start, and its goal.
    has_own_start: bool,
    has_own_goal: bool,
}

impl Room {
    pub fn new(reading: Reading, draft: &Draft, footprint: Footprint) -> Self {
        let footprint = Footprint { area: reading.level.world.bounds(), ..footprint };
        let (has_own_start, has_own_goal) =
            (draft.settings.start.is_some(), draft.settings.goal.is_some());
        Self { reading, footprint, has_own_start, has_own_goal }
    }

    fn level(&self) -> &Level {
        &self.reading.level
    }

    fn has_an_open_side(&self) -> bool {
        [Side::Left, Side::Right].map(|it| self.level().world.edge(it)).contains(&Edge::Open)
    }

    fn warn(&mut self, warning: Message) {
        self.reading.explanation.warn(Notice::Format(warning));
    }

    fn leads(&self) -> impl Iterator<Item = (&Exit, &Lead)> {
        let leads = self.reading.explanation.links.iter().map(|link| &link.lead);
        self.level().exits.iter().zip(leads)
    }
}

pub struct Plan<'a> {
    pub settings: &'a LevelSettings,
    /// The room that the user named to start in.
    pub first_room: Option<usize>,
    /// Whether no two rooms touch or link.
    pub are_apart: bool,
    /// Whether the rooms were found in a project, and so are in no order that means anything.
    pub is_project: bool,
}

pub fn join(name: &str, mut rooms: Vec<Room>, plan: &Plan) -> Result<Reading> {
    let sequence = sequence(&rooms).filter(|_| plan.are_apart).unwrap_or_default();
    let mut warnings = Vec::new();
    if !plan.are_apart || !sequence.is_empty() {
        let by_order = rooms.iter_mut().map(|room| &mut room.footprint.placement);
        by_order.for_each(|placement| _ = placement.take_if(|it| it.is_by_order));
    } else if rooms
        .iter()
        .skip(1)
        .any(|room| room.footprint.placement.as_ref().is_some_and(|it| it.is_by_order))
    {
        warnings.push(msg!("rooms-lined-up"));
    }
    let home = home(&rooms, plan, &sequence, &shifts(&rooms, 0)?);
    let shifts = shifts(&rooms, home)?;
    if plan.first_room.is_none() && plan.settings.start.is_none() && sequence.is_empty() {
        warnings.extend(rival_starts(&rooms, home));
    }

    aim_exits(&mut rooms, &shifts);
    if !sequence.is_empty() {
        warnings.push(msg!("rooms-in-sequence"));
        chain(&mut rooms, &sequence, &shifts);
    } else if rooms.iter().filter(|room| !room.level().goals.is_empty()).count() > 1 {
        drop_passing_goals(&mut rooms, &shifts);
    }
    warnings.extend(doubt_unentered(&mut rooms, home, &sequence));
    doubt_overlaps(&mut rooms, &shifts);

    let goal = given_goal(&rooms, &shifts, plan.settings, home);
    let y_axis = rooms[home].reading.explanation.format.y_axis();
    let tile_size = rooms[0].level().world.tile_size();
    let start = plan.settings.start.map(|start| y_axis.convert(start.in_pixels(tile_size)));
    let start = start.or(rooms[home].level().start.map(|start| start + shifts[home]));
    let (levels, explanations): (Vec<_>, Vec<_>) =
        rooms.into_iter().map(|room| (room.reading.level, room.reading.explanation)).unzip();
    let mut level = Level::join(name, &levels.into_iter().zip(shifts).collect::<Vec<_>>())?;
    let explanation = summary::explain(explanations, &level, home, warnings);
    level.start = start;
    if start.is_none() {
        // With no start, a body takes the leftmost floor of the first room.
        level.rooms[..=home].rotate_right(1);
    }
    level.goals = goal.map_or(level.goals, |goal| vec![goal]);
    Ok(Reading { level, explanation })
}

/// The rooms that have a goal, in the order in which they are played, if there are several.
fn sequence(rooms: &[Room]) -> Option<Vec<usize>> {
    let mut order: Vec<_> =
        (0..rooms.len()).filter(|&it| !rooms[it].level().goals.is_empty()).collect();
    // A folder lists `level10` before `level2`.
    let numbered = |room: usize| {
        let (numbers, rest): (Vec<_>, Vec<_>) =
            words(&rooms[room].level().name).into_iter().partition(|it| it.parse::<u64>().is_ok());
        (rest, numbers.iter().filter_map(|it| it.parse().ok()).collect::<Vec<u64>>())
    };
    let stem = numbered(*order.first()?).0;
    if order
        .iter()
        .all(|&room| rooms[room].footprint.placement.is_none() && numbered(room).0 == stem)
    {
        order.sort_by_cached_key(|&room| numbered(room));
    }
    (order.len() > 1).then_some(order)
}

/// The room that the game starts in.
fn home(rooms: &[Room], plan: &Plan, sequence: &[usize], shifts: &[Vec2]) -> usize {
    let (entered, areas) = (entered(rooms), placed_areas(rooms, shifts));
    // Where goals mark the way from each room to the next, the first is the one that none leads to.
    let next_rooms = |room: usize| -> Vec<usize> {
        let level = rooms[room].level();
        let goals = level.goals.iter().map(|goal| goal.area.moved(shifts[room]));
        goals.flat_map(|goal| rooms_beside(goal, room, level.world.tile_size(), &areas)).collect()
    };
    let next: Vec<_> = (0..rooms.len()).map(next_rooms).collect();
    let is_a_trail = next.iter().filter(|it| !it.is_empty()).count() > 1;
    let heads_the_trail = |room: usize| {
        is_a_trail && !next[room].is_empty() && !next.iter().any(|it| it.contains(&room))
    };
    let claim = |&room: &usize| {
        let has_start = rooms[room].level().start.is_some();
        let is_first = sequence.first() == Some(&room)
            || plan.is_project && !entered[room]
            || heads_the_trail(room);
        (rooms[room].has_own_start, has_start, has_start && is_first)
    };
    plan.first_room.or_else(|| (0..rooms.len()).rev().max_by_key(claim)).unwrap_or(0)
}

/// A warning if other rooms mark a start that is not merely where an exit leads.
fn rival_starts(rooms: &[Room], home: usize) -> Option<Message> {
    let others = rooms.iter().zip(entered(rooms)).enumerate().filter(|(room, _)| *room != home);
    let rivals =
        others.filter(|(_, (room, is_entered))| room.level().start.is_some() && !is_entered);
    let (count, room) = (rivals.count() + 1, &rooms[home].level().name);
    (count > 1 && !rooms[home].has_own_start).then(|| msg!("rooms-several-starts", count, room))
}

/// Whether an exit of another room leads into each room.
fn entered(rooms: &[Room]) -> Vec<bool> {
    let mut entered = vec![false; rooms.len()];
    for (from, room) in rooms.iter().enumerate() {
        for (_, lead) in room.leads() {
            if let &Lead::Room(to, _) = lead {
                entered[to] |= to != from;
            }
        }
    }
    entered
}

fn footprints(rooms: &[Room]) -> Vec<Footprint> {
    rooms.iter().map(|room| room.footprint.clone()).collect()
}

fn shifts(rooms: &[Room], home: usize) -> Result<Vec<Vec2>> {
    let tile = rooms[0].level().world.tile_size();
    let shifts =
        layout::shifts(&footprints(rooms), home, tile, rooms.iter().any(Room::has_an_open_side));
    let areas = rooms.iter().zip(&shifts).map(|(room, &shift)| room.footprint.area.moved(shift));
    let all = areas.reduce(union).unwrap_or_default();
    let cells = (all.width() / tile.x).ceil() * (all.height() / tile.y).ceil();
    let is_near = [all.left, all.top, all.right, all.bottom]
        .iter()
        .all(|it| it.abs() <= World::MAX_COORDINATE);
    if !is_near || cells > World::MAX_CELLS as f64 {
        return Err(
            LevelError::new(msg!("rooms-too-far-apart")).help(msg!("rooms-too-far-apart-help"))
        );
    }
    Ok(shifts)
}

/// Sets where each exit leads. With no entrance named, that is the room's start, or else its one
/// exit that leads back.
fn aim_exits(rooms: &mut [Room], shifts: &[Vec2]) {
    for from in 0..rooms.len() {
        for (index, link) in rooms[from].reading.explanation.links.clone().iter().enumerate() {
            let Place { name, area, .. } = rooms[from].level().exits[index].place.clone();
            let (to, at) = match &link.lead {
                Lead::Room(to, at) => (*to, *at),
                Lead::Unknown(target) => {
                    rooms[from].warn(msg!("rooms-exit-unknown", name, target));
                    continue;
                }
                Lead::Ending => continue,
            };
            let into_this = shifts[to] - shifts[from];
            let back = rooms[to]
                .leads()
                .filter(|(_, lead)| matches!(lead, Lead::Room(room, _) if *room == from));
            let back =
                only(back).filter(|_| at.is_none() && to != from).map(|(exit, _)| exit.place.area);
            let start = rooms[to].level().start;
            let arrival = at.or(start).or(back.map(|it| Vec2::new(it.centre().x, it.bottom)));
            if arrival.is_none() {
                let room = rooms[to].level().name.clone();
                rooms[from].warn(msg!("rooms-no-entrance", name = &name, room));
            }
            let level = &mut rooms[from].reading.level;
            level.exits[index].to = arrival.map(|it| it + into_this);
            // The game may as well put the player at the way back.
            if let Some(back) = back.filter(|_| start.is_some() && !link.is_stated) {
                level.unknowns.push(Unknown::new(
                    name,
                    Influence::Portal,
                    vec![area, back.moved(into_this)],
                ));
            }
        }
    }
}

/// Makes each level's goals lead to the start of the next.
fn chain(rooms: &mut [Room], sequence: &[usize], shifts: &[Vec2]) {
    for pair in sequence.windows(2) {
        let to =
            rooms[pair[1]].level().start.map(|start| start + shifts[pair[1]] - shifts[pair[0]]);
        let level = &mut rooms[pair[0]].reading.level;
        level.exits.extend(level.goals.drain(..).map(|goal| Exit::new(goal, to)));
    }
}

fn placed_areas(rooms: &[Room], shifts: &[Vec2]) -> Vec<Rect> {
    rooms.iter().zip(shifts).map(|(room, &shift)| room.footprint.area.moved(shift)).collect()
}

/// The rooms that touch `room`, and at whose border a goal of that room lies.
fn rooms_beside(
    goal: Rect,
    room: usize,
    tile: Vec2,
    areas: &[Rect],
) -> impl Iterator<Item = usize> {
    let size = Vec2::new(goal.width(), goal.height()) + tile * (2.0 * BORDER);
    let near = rect_at(goal.centre() - size / 2.0, size);
    let is_next = move |other: usize| other != room && layout::touch(areas[other], areas[room]);
    (0..areas.len()).filter(move |&other| areas[other].overlaps(near) && is_next(other))
}

/// Of goals in several rooms, one at the border of the next room only marks the way there, and a
/// door may lead anywhere.
fn drop_passing_goals(rooms: &mut [Room], shifts: &[Vec2]) {
    let areas = placed_areas(rooms, shifts);
    for (index, room) in rooms.iter_mut().enumerate().filter(|(_, room)| !room.has_own_goal) {
        let level = &mut room.reading.level;
        let tile = level.world.tile_size();
        let is_at_border = |goal: &mut Place| {
            rooms_beside(goal.area.moved(shifts[index]), index, tile, &areas).next().is_some()
        };
        let passing: Vec<_> = level.goals.extract_if(.., is_at_border).collect();
        let is_door = |goal: &mut Place| {
            crate::level::rules::devices::names_way_through(&goal.name)
                && !Phrase::of(&goal.name).has(Meaning::Goal)
        };
        level.exits.extend(level.goals.extract_if(.., is_door).map(|door| Exit::new(door, None)));
        if let Some(goal) = passing.first() {
            room.warn(msg!("rooms-goal-at-border", name = &goal.name));
        }
    }
}

/// A plane that no exit leads into is surely entered somehow. If the world has doors that lead
/// nowhere known, it may be by those. If it has no exit at all, or a body can walk out of the first
/// room's sides, the game's own code may take it there from anywhere.
fn doubt_unentered(rooms: &mut [Room], home: usize, sequence: &[usize]) -> Option<Message> {
    let planes = layout::planes(&footprints(rooms));
    let mut is_entered = vec![false; rooms.len()];
    let by_exits = entered(rooms).into_iter().enumerate().filter(|it| it.1).map(|it| it.0);
    by_exits
        .chain([home])
        .chain(sequence.iter().copied())
        .for_each(|room| is_entered[planes[room]] = true);
    let first = planes.iter().position(|&plane| !is_entered[plane])?;
    for level in rooms.iter_mut().map(|room| &mut room.reading.level) {
        let doors = level
            .unknowns
            .iter()
            .filter(|it| matches!(it.influence, Influence::Door | Influence::Portal));
        let places =
            doors.flat_map(|door| door.areas.iter().map(|&area| Place::new(&door.name, area)));
        level.exits.extend(places.map(|place| Exit::new(place, None)));
    }
    if rooms.iter().all(|room| room.level().exits.is_empty()) || rooms[home].has_an_open_side() {
        let level = &mut rooms[home].reading.level;
        level.exits.push(Exit::new(Place::new(&level.name, level.world.bounds()), None));
    }
    Some(msg!("rooms-not-entered", room = &rooms[first].level().name))
}

/// Where rooms overlap, the world has the collision of both, and the game may have only one's.
fn doubt_overlaps(rooms: &mut [Room], shifts: &[Vec2]) {
    let footprints = footprints(rooms);
    for (first, second) in layout::pairs(&footprints, Rect::overlaps).take(footprints.len() * 8) {
        let (own, other) =
            (footprints[second].area, footprints[first].area.moved(shifts[first] - shifts[second]));
        let shared = Rect {
            left: own.left.max(other.left),
            top: own.top.max(other.top),
            right: own.right.min(other.right),
            bottom: own.bottom.min(other.bottom),
        };
        let other = rooms[first].level().name.clone();
        rooms[second].warn(msg!("rooms-overlap", other = &other));
        rooms[second].reading.level.unknowns.push(Unknown::new(
            other,
            Influence::Absent,
            vec![shared],
        ));
    }
}

/// The goal that the user gave for the whole world.
fn given_goal(
    rooms: &[Room],
    shifts: &[Vec2],
    settings: &LevelSettings,
    home: usize,
) -> Option<Place> {
    let tile_size = rooms[0].level().world.tile_size();
    Some(match settings.goal? {
        GoalSetting::At(place) => {
            let y_axis = rooms[home].reading.explanation.format.y_axis();
            goal_at(y_axis.convert(place.in_pixels(tile_size)), tile_size)
        }
        GoalSetting::RightEdge => {
            let right = |(room, shift): &(&Room, &Vec2)| room.footprint.area.right + shift.x;
            let (room, &shift) =
                rooms.iter().zip(shifts).max_by(|a, b| right(a).total_cmp(&right(b)))?;
            Place::new("right edge", last_open_column(&room.level().world).moved(shift))
        }
    })
}

impl From<JoinError> for LevelError {
    fn from(error: JoinError) -> Self {
        match error {
            JoinError::World(error) => error.into(),
            // The readers give at least one room, and count the names themselves.
            other => Self::new(Message::verbatim(other)),
        }
    }
}
