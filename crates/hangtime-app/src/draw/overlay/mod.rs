//! Marks over a level, described once and then drawn in a picture or written as a Tiled layer.

mod tiled;

use hangtime::{Rect, Vec2};
use hangtime_messages::Message;

use crate::draw::level::LevelPicture;
use crate::draw::palette::PAPER;
use crate::draw::svg::text_width;
pub use tiled::to_tmx;

/// Past this many marks, none has a tooltip.
const MANY: usize = 5_000;

#[derive(Clone, Debug)]
pub enum Figure {
    /// A stretch of floor.
    Floor([Vec2; 2]),
    Path(Vec<Vec2>),
    /// A jump that is not made.
    Gap([Vec2; 2]),
    Area(Rect),
    /// A point with a short text beside it.
    Badge(Vec2, String),
    Cross(Vec2),
}

#[derive(Clone, Debug)]
pub struct Mark {
    pub figure: Figure,
    pub colour: &'static str,
    /// Its entry in the picture's key and, in English, its class in Tiled.
    pub kind: Message,
    pub note: String,
    /// Inputs that get there from the start.
    pub inputs: Option<String>,
}

impl Mark {
    pub fn new(figure: Figure, colour: &'static str, kind: Message) -> Self {
        Self { figure, colour, kind, note: String::new(), inputs: None }
    }

    pub fn note(self, note: impl Into<String>) -> Self {
        Self { note: note.into(), ..self }
    }

    pub fn inputs(self, inputs: Option<&hangtime::Inputs>) -> Self {
        Self { inputs: inputs.map(ToString::to_string), ..self }
    }
}

pub fn draw(picture: &mut LevelPicture, marks: &[Mark]) {
    for mark in marks {
        let (colour, view) = (mark.colour, picture.view);
        let element = match &mark.figure {
            Figure::Floor(ends) => picture.line(*ends).stroke(colour, 3.5),
            Figure::Path(points) => {
                picture.line(points.iter().copied()).stroke(PAPER, 3.5).set("opacity", "0.7").end();
                picture.line(points.iter().copied()).stroke(colour, 1.5)
            }
            Figure::Gap(ends) => {
                picture.svg.circle(view.at(ends[0]), 2.5).fill(colour).end();
                picture.svg.circle(view.at(ends[1]), 6.0).fill("none").stroke(colour, 2.0).end();
                picture.line(*ends).stroke(colour, 2.0).set("stroke-dasharray", "4 2")
            }
            Figure::Area(area) => picture
                .rect(*area)
                .fill(colour)
                .set("fill-opacity", "0.18")
                .stroke(colour, 2.0)
                .set("rx", "3"),
            Figure::Badge(point, text) => {
                let ([x, y], width) = (view.at(*point), text_width(text, 10.0) + 6.0);
                picture
                    .svg
                    .rect([x - width / 2.0, y + 5.0], [width, 13.0])
                    .fill(colour)
                    .set("rx", "3")
                    .end();
                let label = picture.svg.label([x, y + 15.0], PAPER).set("font-size", "10");
                label.set("font-weight", "600").set("text-anchor", "middle").text(text);
                picture.svg.circle([x, y], 3.5).fill(colour).stroke(PAPER, 1.0)
            }
            Figure::Cross(point) => {
                picture.cross(*point, colour, &mark.kind);
                continue;
            }
        };
        if mark.note.is_empty() || marks.len() > MANY {
            element.end()
        } else {
            element.tooltip(&mark.note)
        }
        picture.key(colour, &mark.kind);
    }
}

/// The points of a path at which it turns, so that a long run is two points.
pub fn corners(path: &[Vec2]) -> Vec<Vec2> {
    let mut corners = Vec::<Vec2>::new();
    for &point in path {
        if let [.., before, last] = corners[..] {
            let (a, b) = (last - before, point - last);
            if a.x * b.y == a.y * b.x && a.dot(b) >= 0.0 {
                corners.pop();
            }
        }
        corners.push(point);
    }
    corners
}
