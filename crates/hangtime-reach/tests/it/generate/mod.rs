//! Seeded levels, for the tests and the benchmark. The benchmark also builds them against the last
//! release, so they use only what that has.

mod canvas;
mod mazes;
mod rooms;
mod side_scroller;

use hangtime::settings::{BodySettings, JumpSettings, RunSettings};
use hangtime::{Level, Place, Preset, Profile, Rect, Settings, Tile, Vec2, WorldBuilder};

pub use mazes::{cave_maze, shaft_maze};
pub use rooms::{ferries, wall_room};
pub use side_scroller::side_scroller;

/// A preset for tiles of 16 px.
pub fn preset(preset: Preset) -> Profile {
    preset.settings(Vec2::new(16.0, 16.0)).compile().unwrap()
}

/// A text grid as a level with tiles of 16 px. `extra` can add what the characters cannot say.
pub fn grid_with(text: &str, extra: impl FnOnce(&mut WorldBuilder)) -> Level {
    let rows: Vec<&str> = text.split_whitespace().collect();
    let mut builder = WorldBuilder::new(rows[0].len(), rows.len(), Vec2::new(16.0, 16.0)).unwrap();
    let mut marks = Vec::new();
    for (row, line) in rows.iter().enumerate() {
        for (column, symbol) in line.chars().enumerate() {
            let tile = match symbol {
                '#' => Tile::SOLID,
                '=' => Tile::ONE_WAY,
                'H' => Tile::LADDER,
                '^' => Tile::HAZARD,
                '/' => Tile::SLOPE_UP,
                '\\' => Tile::SLOPE_DOWN,
                _ => Tile::EMPTY,
            };
            builder.place(column, row, tile);
            marks.push((symbol, Rect::new(column as f64 * 16.0, row as f64 * 16.0, 16.0, 16.0)));
        }
    }
    extra(&mut builder);
    let mut level = Level::new("test", builder.build().unwrap());
    for (symbol, cell) in marks {
        match symbol {
            'S' => level.start = Some(Vec2::new(cell.centre().x, cell.bottom)),
            'G' => level.goals.push(Place::new("goal", cell)),
            'o' => level.pickups.push(Place::new("pickup", cell)),
            '!' => level.forbidden.push(Place::new("forbidden", cell)),
            _ => {}
        }
    }
    level
}

/// Three tunings that strain a checker in different ways: a name, and the profile.
pub fn tunings() -> [(&'static str, Profile); 3] {
    let tuning = |speed: f64, [ground, air]: [f64; 2], tiles: f64| {
        let jump = JumpSettings::new().height(tiles * 16.0).time_to_apex(0.35).fall_multiplier(1.3);
        let jump = jump.min_height(20.0).max_fall_speed(400.0).coyote_time(0.1).buffer_time(0.1);
        let run = RunSettings::new()
            .speed(speed)
            .time_to_speed(speed / ground)
            .time_to_stop(speed / ground);
        let run = run.air_time_to_speed(speed / air).air_time_to_stop(speed / air);
        Settings::new()
            .body(BodySettings::new().width(12.0).height(14.0))
            .jump(jump)
            .run(run)
            .compile()
            .unwrap()
    };
    [
        ("snappy", tuning(150.0, [1000.0, 650.0], 4.2)),
        ("heavy", tuning(150.0, [200.0, 150.0], 4.2)),
        ("weak", tuning(100.0, [1000.0, 650.0], 3.2)),
    ]
}
