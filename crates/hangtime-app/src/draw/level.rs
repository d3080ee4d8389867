//! A level as a picture, and the base that paths and verdicts are drawn over.

use hangtime::{Level, Place, Rect, Vec2};
use hangtime_messages::{Message, Voice, msg};

use super::collision;
use crate::Axes;
use crate::draw::palette::{BLUE, GREEN, GRID, INK, MUTED, PURPLE, YELLOW};
use crate::draw::svg::{Element, Svg, text_width};
use crate::number::short;
use crate::open::OpenLevel;

const SKY: &str = "#f3f6fa";

/// The room around the map, for the title and the rulers.
const LEFT: f64 = 56.0;
const TOP: f64 = 68.0;
const RIGHT: f64 = 24.0;
const KEY_LINE: f64 = 22.0;

/// Past this many places of a kind, each is drawn plainly and without a tooltip.
const MANY: usize = 5_000;

/// Maps a level's pixels to the picture's.
#[derive(Clone, Copy)]
pub struct View {
    pub area: Rect,
    pub scale: f64,
}

impl View {
    /// About a screen wide, unless that would make the tiles too small to see.
    fn of(area: Rect, tile: Vec2) -> Self {
        let fitting = |width: f64, height: f64| (width / area.width()).min(height / area.height());
        let side = tile.x.min(tile.y);
        let scale =
            fitting(1200.0, 800.0).clamp(8.0 / side, 36.0 / side).min(fitting(6000.0, 4000.0));
        Self { area, scale }
    }

    pub fn at(&self, point: Vec2) -> [f64; 2] {
        [(point.x - self.area.left) * self.scale, (point.y - self.area.top) * self.scale]
    }

    fn size(&self, area: Rect) -> [f64; 2] {
        [area.width() * self.scale, area.height() * self.scale]
    }
}

/// An entry of the key under a picture.
struct Key {
    colour: &'static str,
    /// What it stands for, which tells it from the other entries.
    meaning: Message,
    label: String,
}

/// A level with its collision and places drawn. Draw over it, and then [`finish`](Self::finish).
pub struct LevelPicture {
    /// The map's own drawing, whose coordinates [`View::at`] gives. It is clipped to the view.
    pub svg: Svg,
    pub view: View,
    /// How its words are said.
    pub voice: Voice,
    title: String,
    subtitle: String,
    tile: Vec2,
    axes: Axes,
    keys: Vec<Key>,
}

impl LevelPicture {
    /// Shows the whole level, and as much above and below it as `shown` needs, within reason.
    pub fn new(
        source: &OpenLevel,
        subtitle: &Message,
        shown: impl IntoIterator<Item = Vec2>,
        voice: Voice,
    ) -> Self {
        Self::with_tints(source, subtitle, shown, &[], voice)
    }

    /// The same, with each of the level's rooms on a ground of its own colour.
    pub fn with_tints(
        source: &OpenLevel,
        subtitle: &Message,
        shown: impl IntoIterator<Item = Vec2>,
        tints: &[&str],
        voice: Voice,
    ) -> Self {
        let (level, axes) = (source.level(), source.axes());
        let (bounds, tile) = (level.world.bounds(), level.world.tile_size());
        let mut area = bounds;
        for point in shown.into_iter().chain(level.start.map(|feet| feet - tile * 0.5)) {
            area.top = area.top.min(point.y - tile.y / 2.0).max(bounds.top - 12.0 * tile.y);
            area.bottom = area.bottom.max(point.y).min(bounds.bottom + 2.0 * tile.y);
        }
        let view = View::of(area, tile);
        let [width, height] = view.size(area);
        let svg = Svg::new(width, height, &level.name);
        let (title, subtitle) = (level.name.clone(), voice.say(subtitle));
        let mut picture = Self { svg, view, voice, title, subtitle, tile, axes, keys: Vec::new() };
        picture.rect(bounds).fill(SKY).end();
        picture.grid(bounds);
        for (room, tint) in level.rooms.iter().zip(tints) {
            picture.rect(room.area).fill(tint).set("fill-opacity", "0.2").end();
        }
        collision::draw(&mut picture, level);
        picture.places(level);
        picture
    }

    /// Adds an entry to the key under the picture, once.
    pub fn key(&mut self, colour: &'static str, meaning: &Message) {
        if !self.keys.iter().any(|key| key.meaning == *meaning) {
            self.keys.push(Key {
                colour,
                meaning: meaning.clone(),
                label: self.voice.say(meaning),
            });
        }
    }

    /// Starts a box, given in the level's pixels.
    pub fn rect(&mut self, area: Rect) -> Element<'_> {
        self.svg.rect(self.view.at(Vec2::new(area.left, area.top)), self.view.size(area))
    }

    /// Starts a line through points in the level's pixels.
    pub fn line(&mut self, points: impl IntoIterator<Item = Vec2>) -> Element<'_> {
        let view = self.view;
        self.svg.line(points.into_iter().map(|point| view.at(point)))
    }

    /// Draws the body where it starts.
    pub fn start(&mut self, body: Rect) {
        let feet = self.axes.shown(Vec2::new(body.centre().x, body.bottom));
        let tooltip = self.voice.say(&msg!("mark-start-at", x = short(feet.x), y = short(feet.y)));
        self.svg
            .circle(self.view.at(body.centre()), self.view.size(body)[1].max(8.0))
            .fill(BLUE)
            .set("opacity", "0.15")
            .end();
        self.rect(body).fill(BLUE).set("rx", "2").tooltip(&tooltip);
        self.key(BLUE, &msg!("mark-start"));
    }

    /// Marks a point with a cross, and lists it in the key.
    pub fn cross(&mut self, point: Vec2, colour: &'static str, label: &Message) {
        let [x, y] = self.view.at(point);
        for side in [-5.0, 5.0] {
            self.svg.line([[x - 5.0, y - side], [x + 5.0, y + side]]).stroke(colour, 2.5).end();
        }
        self.key(colour, label);
    }

    /// The finished SVG document.
    pub fn finish(self) -> String {
        stack(vec![self])
    }

    fn grid(&mut self, bounds: Rect) {
        if self.tile.x.min(self.tile.y) * self.view.scale < 6.0 {
            return;
        }
        let mut lines = collision::Path::new(self.view);
        for x in steps(bounds.left, bounds.right, self.tile.x) {
            lines.open(&[Vec2::new(x, bounds.top), Vec2::new(x, bounds.bottom)]);
        }
        for y in steps(bounds.top, bounds.bottom, self.tile.y) {
            lines.open(&[Vec2::new(bounds.left, y), Vec2::new(bounds.right, y)]);
        }
        lines.element(&mut self.svg).stroke(GRID, 1.0).end();
    }

    fn places(&mut self, level: &Level) {
        for place in &level.unknown_shapes {
            let outline = self.rect(place.area).fill("none").stroke(MUTED, 1.5);
            outline.set("stroke-dasharray", "4 3").tooltip(&place.name);
            self.key(MUTED, &msg!("mark-not-simulated"));
        }
        self.areas(&level.forbidden, PURPLE, &msg!("mark-forbidden"));
        self.areas(&level.goals, GREEN, &msg!("mark-goal"));
        // A goal of many cells needs only one flag.
        let mut flagged: Option<Rect> = None;
        for Place { area, .. } in level.goals.iter().take(MANY) {
            if flagged.replace(*area).is_none_or(|last| {
                (last.centre() - area.centre()).length() > 1.5 * self.tile.length()
            }) {
                self.flag(area.centre());
            }
        }
        for place in &level.pickups {
            let ([x, y], [width, height]) =
                (self.view.at(place.area.centre()), self.view.size(place.area));
            let radius = (0.4 * width.min(height)).clamp(3.0, 10.0);
            let gem = self
                .svg
                .polygon([[x, y - radius], [x + radius, y], [x, y + radius], [x - radius, y]])
                .fill(YELLOW);
            if level.pickups.len() > MANY {
                gem.end()
            } else {
                gem.stroke(INK, 0.75).tooltip(&place.name)
            }
            self.key(YELLOW, &msg!("mark-pickup"));
        }
    }

    fn areas(&mut self, places: &[Place], colour: &'static str, label: &Message) {
        for place in places {
            let area = self.rect(place.area).fill(colour).set("fill-opacity", "0.25");
            if places.len() > MANY {
                area.end()
            } else {
                area.stroke(colour, 1.0).tooltip(&place.name)
            }
            self.key(colour, label);
        }
    }

    fn flag(&mut self, centre: Vec2) {
        let ([x, y], size) = (self.view.at(centre), (0.4 * self.tile.y * self.view.scale).max(6.0));
        let (pole, top) = (x - 0.5 * size, y - size);
        self.svg.polygon([[pole, top], [x + size, y - 0.5 * size], [pole, y]]).fill(GREEN).end();
        self.svg.line([[pole, top], [pole, y + size]]).stroke(INK, 1.5).end();
    }

    fn width(&self) -> f64 {
        let heading = text_width(&self.title, 17.0) + text_width(&self.subtitle, 13.0) + 12.0;
        LEFT + self.view.size(self.view.area)[0].max(heading.clamp(480.0, 1200.0)) + RIGHT
    }

    /// Where each entry of the key begins, from the top left of the key.
    fn key_places(&self) -> Vec<[f64; 2]> {
        let (room, mut next) = (self.width() - LEFT - RIGHT, [0.0, 0.0]);
        let place = |Key { label, .. }: &Key| {
            let width = text_width(label, 13.0) + 30.0;
            let at = if next[0] > 0.0 && next[0] + width > room {
                [0.0, next[1] + KEY_LINE]
            } else {
                next
            };
            next = [at[0] + width, at[1]];
            at
        };
        self.keys.iter().map(place).collect()
    }

    fn height(&self) -> f64 {
        let key = self.key_places().last().map_or(0.0, |last| last[1] + KEY_LINE);
        TOP + self.view.size(self.view.area)[1] + key + 24.0
    }

    /// Draws the map with its title, rulers and key, from `top` down.
    fn frame(self, page: &mut Svg, top: f64) {
        let (area, [width, height]) = (self.view.area, self.view.size(self.view.area));
        page.label([LEFT, top + 30.0], INK).open();
        page.element("tspan").set("font-size", "17").set("font-weight", "600").text(&self.title);
        page.element("tspan").set("dx", "8").fill(MUTED).text(&self.subtitle);
        page.close("text");

        let top = top + TOP;
        // Rulers count as the editor does, which is what `--start` and `--goal` take.
        let spacing = |tile: f64, least: f64| {
            tile * (least / (tile * self.view.scale)).max(1.0).log2().ceil().exp2()
        };
        // More digits would not fit beside the map.
        let label = |at: f64| short((at * 100.0).round() / 100.0);
        for x in steps(area.left, area.right, spacing(self.tile.x, 56.0)) {
            let at = [LEFT + self.view.at(Vec2::new(x, 0.0))[0], top - 7.0];
            page.label(at, MUTED)
                .set("font-size", "11")
                .set("text-anchor", "middle")
                .text(&label(x));
        }
        for y in steps(area.top, area.bottom, spacing(self.tile.y, 32.0)) {
            let at = [LEFT - 7.0, top + self.view.at(Vec2::new(0.0, y))[1] + 4.0];
            let shown = label(self.axes.shown(Vec2::new(0.0, y)).y);
            page.label(at, MUTED).set("font-size", "11").set("text-anchor", "end").text(&shown);
        }
        for (Key { colour, label, .. }, [x, y]) in self.keys.iter().zip(self.key_places()) {
            let [x, y] = [LEFT + x, top + height + 16.0 + y];
            page.rect([x, y], [12.0, 12.0]).fill(colour).set("rx", "2").end();
            page.label([x + 17.0, y + 10.5], INK).text(label);
        }
        page.inset([LEFT, top], self.svg);
        page.rect([LEFT, top], [width, height]).fill("none").stroke(MUTED, 0.5).end();
    }
}

/// Several pictures as one document, one above another.
pub fn stack(pictures: Vec<LevelPicture>) -> String {
    let width = pictures.iter().map(LevelPicture::width).fold(1.0, f64::max);
    let height = pictures.iter().map(LevelPicture::height).sum::<f64>().max(1.0);
    let mut page = Svg::new(width, height, pictures.first().map_or("", |first| &first.title));
    let mut top = 0.0;
    for picture in pictures {
        let height = picture.height();
        picture.frame(&mut page, top);
        top += height;
    }
    page.finish()
}

/// The multiples of `step` from `low` to `high`.
fn steps(low: f64, high: f64, step: f64) -> impl Iterator<Item = f64> {
    ((low / step).ceil() as i64..=(high / step).floor() as i64)
        .map(move |count| count as f64 * step)
}
