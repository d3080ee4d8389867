//! Two unlike mazes. In each, rooms are joined as a tree, with the start in the bottom left room and
//! the goal in the top right one. Nothing makes sure that every coin can be reached.

use fastrand::Rng;
use hangtime::Level;

use super::canvas::Canvas;

/// A room's top left tile, and which neighbours it is joined to.
#[derive(Clone, Copy, Default)]
struct Room {
    left: usize,
    top: usize,
    opens_right: bool,
    opens_up: bool,
}

/// Rooms of 25 by 20 tiles with floating bricks, joined by doorways and by shafts of one-way
/// platforms.
pub fn shaft_maze(seed: u64, columns: usize, rows: usize) -> Level {
    let (mut rng, mut canvas) = (Rng::with_seed(seed), Canvas::new(columns, rows, '#'));
    let rooms = join_rooms(&mut rng, [columns, rows], [25, 20]);
    for &Room { left, top, opens_right, opens_up } in &rooms {
        let floor = top + 19;
        canvas.fill(left + 1..left + 24, top + 1..floor, '.');
        if opens_right {
            canvas.fill(left + 24..left + 26, floor - 3..floor, '.');
        }
        for storey in 1..=rng.usize(2..5) {
            let (column, row) = (left + rng.usize(9..18), floor - 3 * storey);
            canvas.put(column, row, rng.usize(2..6), '#');
            if rng.usize(0..3) == 0 {
                canvas.put(column, row - rng.usize(1..3), 1, 'o');
            }
        }
        if rng.usize(0..3) == 0 {
            canvas.put(left + rng.usize(10..19), floor - 1, 2, '^');
        }
        if opens_up {
            canvas.put(left + 4, top, 3, '.');
            (top - 1..floor - 1).step_by(3).for_each(|row| canvas.put(left + 4, row, 3, '='));
        }
    }
    finish(canvas, &rooms, 18)
}

/// Low caves of 20 by 10 tiles with hills, pillars and spikes. They are joined by tunnels, and by
/// holes with solid steps under them. There is no one-way platform.
pub fn cave_maze(seed: u64, columns: usize, rows: usize) -> Level {
    let (mut rng, mut canvas) = (Rng::with_seed(seed), Canvas::new(columns, rows, '#'));
    let rooms = join_rooms(&mut rng, [columns, rows], [20, 10]);
    for &Room { left, top, opens_right, opens_up } in &rooms {
        let (floor, feature) = (top + 9, left + rng.usize(12..15));
        canvas.fill(left + 1..left + 19, top.max(1)..floor, '.');
        if opens_right {
            canvas.fill(left + 19..left + 21, floor - rng.usize(2..6)..floor, '.');
        }
        match rng.usize(0..4) {
            0 => canvas.fill(feature..feature + 2, floor - rng.usize(1..4)..floor, '#'),
            1 => canvas.put(feature, floor - 1, 2, '^'),
            2 => {
                for (offset, symbol) in "/##\\".chars().enumerate() {
                    canvas.put(feature + offset, floor - 1, 1, symbol);
                }
            }
            _ => canvas.fill(feature..feature + 3, top.max(1)..floor - 3, '#'),
        }
        if rng.bool() {
            canvas.put(left + 11, floor - rng.usize(2..7), 1, 'o');
        }
        if opens_up {
            canvas.put(left + 5, top - 1, 4, '.');
            for (column, height) in [(4, 3), (8, 5), (5, 8)] {
                canvas.put(left + column, floor - height, 2, '#');
            }
        }
    }
    finish(canvas, &rooms, 8)
}

/// A random spanning tree, by a depth-first walk. The rooms are in rows from the top.
fn join_rooms(rng: &mut Rng, level: [usize; 2], room: [usize; 2]) -> Vec<Room> {
    let (across, down) = (level[0] / room[0], level[1] / room[1]);
    let place = |index| Room {
        left: index % across * room[0],
        top: index / across * room[1],
        ..Room::default()
    };
    let mut rooms: Vec<Room> = (0..across * down).map(place).collect();
    let (mut is_joined, mut path) = (vec![false; rooms.len()], vec![0]);
    while let Some(&here) = path.last() {
        is_joined[here] = true;
        let neighbours = [
            (here % across > 0).then(|| here - 1),
            (here % across + 1 < across).then_some(here + 1),
            here.checked_sub(across),
            (here + across < rooms.len()).then_some(here + across),
        ];
        let new: Vec<usize> =
            neighbours.into_iter().flatten().filter(|&it| !is_joined[it]).collect();
        let Some(&next) = rng.choice(&new) else {
            path.pop();
            continue;
        };
        if next.abs_diff(here) == across {
            rooms[here.max(next)].opens_up = true;
        } else {
            rooms[here.min(next)].opens_right = true;
        }
        path.push(next);
    }
    rooms
}

/// Marks the start and the goal, on this row of their rooms.
fn finish(mut canvas: Canvas, rooms: &[Room], row: usize) -> Level {
    let first = rooms.iter().rfind(|room| room.left == 0).unwrap();
    let last = rooms.iter().rfind(|room| room.top == 0).unwrap();
    canvas.put(first.left + 2, first.top + row, 1, 'S');
    canvas.put(last.left + 2, last.top + row, 1, 'G');
    canvas.level(|_| {})
}
