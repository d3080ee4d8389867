//! Small levels that plain jumps cannot finish.

use fastrand::Rng;
use hangtime::{Level, Platform, Rect, Vec2};

use super::canvas::Canvas;

/// A closed room of 40 by 23 tiles, for the `precise` preset. The way leads over a pit that takes a
/// dash, up a shaft by wall jumps, and back over spikes that take another dash.
pub fn wall_room(seed: u64) -> Level {
    let (mut rng, mut canvas) = (Rng::with_seed(seed), Canvas::new(40, 23, '#'));
    canvas.fill(1..39, 1..8, '.');
    canvas.fill(1..39, 12..20, '.');
    canvas.fill(39 - rng.usize(3..6)..39, 8..12, '.');
    for floor in [8, 20] {
        let (column, width) = (rng.usize(8..16), rng.usize(9..11));
        canvas.put(column, floor, width, '.');
        canvas.put(column, floor + 1, width, '^');
        canvas.put(column + rng.usize(2..7), floor - rng.usize(2..5), 1, 'o');
        canvas.fill(28..30, floor - rng.usize(1..4)..floor, '#');
    }
    canvas.put(2, 19, 1, 'S');
    canvas.put(2, 7, 1, 'G');
    canvas.level(|_| {})
}

/// Four pits that are crossed on moving platforms, with a coin over each, and then a lift to the goal.
pub fn ferries(seed: u64) -> Level {
    let (mut rng, mut canvas) = (Rng::with_seed(seed), Canvas::new(100, 20, '.'));
    let tiles = |count: usize| count as f64 * 16.0;
    let platform = |column, speed| Platform::new(Rect::new(tiles(column), 256.0, 48.0, 8.0), speed);
    canvas.fill(0..100, 16..20, '#');
    let mut platforms = Vec::new();
    for column in [6, 26, 46, 66] {
        let (width, speed) = (rng.usize(12..16), f64::from(rng.u32(40..70)));
        canvas.fill(column..column + width, 16..20, '.');
        canvas.put(column + width / 2, rng.usize(12..15), 1, 'o');
        platforms.push(platform(column, speed).through(Vec2::new(tiles(width - 3), 0.0)));
    }
    canvas.fill(90..93, 16..17, '.');
    canvas.fill(93..100, 6..16, '#');
    platforms.push(platform(90, 50.0).through(Vec2::new(0.0, -160.0)).pause(0.5));
    canvas.put(1, 15, 1, 'S');
    canvas.put(98, 5, 1, 'G');
    canvas.level(|builder| platforms.into_iter().for_each(|it| _ = builder.add_platform(it)))
}
