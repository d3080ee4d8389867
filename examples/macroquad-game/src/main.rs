//! A small game: collect the coins. Run it with `cargo xtask examples macroquad-game`.

use hangtime::{
    Block, Character, Clock, Commands, Event, Input, Material, Platform, Preset, Rect, Surface,
    Tile, Vec2, World, WorldBuilder,
};
use macroquad::prelude::*;

const TILE: f64 = 32.0;
const HELP: &str = "Arrows move and climb, Space jumps, X dashes, Down + Space drops";

/// `#` solid, `=` one-way, `/` and `\` slopes, `H` ladder, `^` spikes, `*` spring, `o` coin.
const MAP: [&str; 15] = [
    r"..............................",
    r"..............................",
    r"..o...........................",
    r"####H##.....................o.",
    r"....H...............o......###",
    r"....H..............===.......#",
    r"....H........................#",
    r"....H........................#",
    r"....H..............===.......#",
    r"....H........................#",
    r"....H.....o..................#",
    r"....H..../##\......===.......#",
    r"....H.../####\..^^...........#",
    r"#########################*####",
    r"##############################",
];
const START: Vec2 = Vec2::new(2.0 * TILE, 13.0 * TILE);

#[macroquad::main(window)]
async fn main() {
    let (world, mut coins) = level();
    let settings = Preset::Precise.settings(Vec2::new(TILE, TILE));
    let profile = settings.compile().expect("presets are valid");
    let mut clock = Clock::new(profile.tick_rate());
    let mut player = Character::new(&profile, &world, START);
    let mut previous = player;
    let mut commands = Commands::NONE;

    loop {
        clock.frame(get_frame_time().into(), held_keys());
        while let Some(input) = clock.tick() {
            previous = player;
            let events = player.step_with(&profile, &world, input, &commands);
            coins.retain(|&coin| !player.overlaps(coin));
            commands =
                if events.contains(Event::Hurt) { knockback(&player) } else { Commands::NONE };
        }

        // The display is between two ticks, so draw everything that far behind the last one.
        let behind = 1.0 - clock.blend();
        let lag = (previous.position() - player.position()) * behind;
        draw_level(&world, (player.tick() as f64 - behind) / profile.tick_rate());
        coins.iter().for_each(|&coin| fill(coin, Vec2::ZERO, GOLD));
        fill(player.rect(), lag, if player.is_hurt() { RED } else { WHITE });
        let status = format!("{} coins left   {:?}", coins.len(), player.motor().activity());
        draw_text(if coins.is_empty() { "You win!" } else { &status }, 12.0, 28.0, 28.0, WHITE);
        draw_text(HELP, 12.0, 464.0, 24.0, WHITE);
        next_frame().await;
    }
}

/// A move of the game's own: thrown up and back, with no steering for a moment.
fn knockback(player: &Character) -> Commands {
    let away = -player.motor().facing().sign();
    Commands::NONE.side_speed(away * 8.0 * TILE).up_speed(16.0 * TILE).lock_steering(0.25)
}

fn held_keys() -> Input {
    let keys = [
        (KeyCode::Left, Input::LEFT),
        (KeyCode::Right, Input::RIGHT),
        (KeyCode::Up, Input::UP),
        (KeyCode::Down, Input::DOWN),
        (KeyCode::Space, Input::JUMP),
        (KeyCode::X, Input::DASH),
    ];
    // A key can go down and up again within one frame.
    let is_held = |key| is_key_down(key) || is_key_pressed(key);
    keys.into_iter().fold(Input::NONE, |input, (key, button)| input.with(button, is_held(key)))
}

/// The collision, and where the coins are.
fn level() -> (World, Vec<Rect>) {
    let mut builder =
        WorldBuilder::new(MAP[0].len(), MAP.len(), Vec2::new(TILE, TILE)).expect("the map fits");
    let cell = Block::new(Rect::new(0.0, 0.0, TILE, TILE), Material::Solid);
    let spring = builder.define_tile(&[cell.surface(Surface::new().spring(10.0 * TILE))]);
    let mut coins = Vec::new();
    for (row, line) in MAP.iter().enumerate() {
        for (column, symbol) in line.chars().enumerate() {
            let tile = match symbol {
                '#' => Tile::SOLID,
                '=' => Tile::ONE_WAY,
                '/' => Tile::SLOPE_UP,
                '\\' => Tile::SLOPE_DOWN,
                'H' => Tile::LADDER,
                '^' => Tile::HAZARD,
                '*' => spring,
                _ => Tile::EMPTY,
            };
            builder.place(column, row, tile);
            if symbol == 'o' {
                let (left, top) = (column as f64 * TILE, row as f64 * TILE);
                coins.push(Rect::new(left + 10.0, top + 10.0, 12.0, 12.0));
            }
        }
    }
    let ferry = Platform::new(Rect::new(7.0 * TILE, 3.0 * TILE, 2.0 * TILE, 12.0), 3.0 * TILE);
    builder.add_platform(ferry.through(Vec2::new(9.0 * TILE, 2.0 * TILE)).pause(0.5));
    (builder.build().expect("the map is valid"), coins)
}

fn draw_level(world: &World, seconds: f64) {
    clear_background(Color::from_hex(0x1b2233));
    world.blocks(|block| {
        let [a, b, c, d] = block.shape.corners().map(|at| vec2(at.x as f32, at.y as f32));
        match block.material {
            Material::OneWay => draw_rectangle(a.x, a.y, b.x - a.x, 6.0, BEIGE),
            Material::Ladder => draw_rectangle_lines(a.x + 6.0, a.y, 20.0, d.y - a.y, 4.0, BROWN),
            Material::Hazard => draw_triangle(a.midpoint(b), c, d, RED),
            _ => {
                let colour = if block.surface.spring > 0.0 { GREEN } else { DARKGRAY };
                draw_triangle(a, b, c, colour);
                draw_triangle(a, c, d, colour);
            }
        }
    });
    for platform in world.platforms() {
        fill(platform.rect_at(seconds), Vec2::ZERO, SKYBLUE);
    }
}

fn fill(rect: Rect, offset: Vec2, colour: Color) {
    let (left, top) = (rect.left + offset.x, rect.top + offset.y);
    draw_rectangle(left as f32, top as f32, rect.width() as f32, rect.height() as f32, colour);
}

fn window() -> Conf {
    let window_title = "hangtime".into();
    Conf { window_title, window_width: 960, window_height: 480, ..Conf::default() }
}
