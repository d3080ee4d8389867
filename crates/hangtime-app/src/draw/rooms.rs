//! The rooms of a world and what opens them, over its collision.

use hangtime::{Level, Vec2};
use hangtime_messages::{Message, msg};

use super::level::LevelPicture;
use super::palette::{INK, PAPER};
use super::svg::text_width;

const FONT_SIZE: f64 = 12.0;

/// Outlines and names each room in its colour, and shows each exit and what each pickup gives.
pub fn draw(picture: &mut LevelPicture, level: &Level, colours: &[(&'static str, Message)]) {
    for (room, (colour, meaning)) in level.rooms.iter().zip(colours) {
        picture.rect(room.area).fill("none").stroke(colour, 2.0).end();
        picture.key(colour, meaning);
    }
    for exit in &level.exits {
        let outline = picture.rect(exit.place.area).fill("none").stroke(INK, 1.5);
        outline.set("stroke-dasharray", "3 2").tooltip(&exit.place.name);
        if let Some(to) = exit.to {
            let link = picture.line([exit.place.area.centre(), to]).stroke(INK, 1.0);
            link.set("stroke-dasharray", "3 5").set("opacity", "0.5").end();
        }
        picture.key(INK, &msg!("mark-exit"));
    }
    for (room, (colour, _)) in level.rooms.iter().zip(colours) {
        let [x, y] = picture.view.at(Vec2::new(room.area.left, room.area.top));
        tag(picture, [x + 3.0, y + 3.0], &room.name, colour);
    }
    for pickup in level.pickups.iter().filter(|pickup| !pickup.gives.is_empty()) {
        let names = level.names_of(pickup.gives).collect::<Vec<_>>().join(", ");
        let [x, y] = picture.view.at(Vec2::new(pickup.area.centre().x, pickup.area.top));
        tag(picture, [x - tag_width(&names) / 2.0, y - 1.6 * FONT_SIZE], &names, INK);
    }
}

fn tag_width(text: &str) -> f64 {
    text_width(text, FONT_SIZE) + 8.0
}

/// Text on a plate, so that it can be read over anything.
fn tag(picture: &mut LevelPicture, [x, y]: [f64; 2], text: &str, colour: &'static str) {
    picture.svg.rect([x, y], [tag_width(text), FONT_SIZE + 4.0]).fill(colour).set("rx", "3").end();
    let label = picture.svg.label([x + tag_width(text) / 2.0, y + FONT_SIZE], PAPER);
    label.set("font-size", "12").set("text-anchor", "middle").text(text);
}
