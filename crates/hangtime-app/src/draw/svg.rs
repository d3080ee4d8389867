//! The shapes of SVG that our pictures use.

use crate::draw::palette;
use crate::draw::xml::{Document, point_list};
pub use crate::draw::xml::{Element, number};

const FONTS: &str = "system-ui, 'Segoe UI', Helvetica, Arial, sans-serif";

/// A picture being drawn, with the origin at the top left.
pub struct Svg(Document);

impl Svg {
    /// A blank picture. `title` is its name for screen readers and browser tabs.
    pub fn new(width: f64, height: f64, title: &str) -> Self {
        let mut svg = Self(Document::new());
        svg.element("svg")
            .set("xmlns", "http://www.w3.org/2000/svg")
            .numbers([("width", width), ("height", height)])
            .set("viewBox", &format!("0 0 {} {}", number(width), number(height)))
            .set("role", "img")
            .set("font-family", FONTS)
            .set("font-size", "13")
            .open();
        svg.element("title").text(title);
        svg.rect([0.0, 0.0], [width, height]).fill(palette::PAPER).end();
        svg
    }

    /// Starts any element.
    pub fn element(&mut self, name: &'static str) -> Element<'_> {
        self.0.element(name)
    }

    /// Ends an element that was started with [`Element::open`].
    pub fn close(&mut self, name: &'static str) {
        self.0.close(name);
    }

    /// Starts a rectangle, given its top left corner.
    pub fn rect(&mut self, [x, y]: [f64; 2], [width, height]: [f64; 2]) -> Element<'_> {
        self.element("rect").numbers([("x", x), ("y", y), ("width", width), ("height", height)])
    }

    /// Starts a circle.
    pub fn circle(&mut self, [x, y]: [f64; 2], radius: f64) -> Element<'_> {
        self.element("circle").numbers([("cx", x), ("cy", y), ("r", radius)])
    }

    /// Starts an unfilled line through `points`.
    pub fn line(&mut self, points: impl IntoIterator<Item = [f64; 2]>) -> Element<'_> {
        let line = self.element("polyline").set("points", &point_list(points));
        line.fill("none").set("stroke-linejoin", "round")
    }

    /// Starts a closed shape.
    pub fn polygon(&mut self, points: impl IntoIterator<Item = [f64; 2]>) -> Element<'_> {
        self.element("polygon").set("points", &point_list(points))
    }

    /// Starts a text whose baseline begins at this point. End it with [`Element::text`].
    pub fn label(&mut self, [x, y]: [f64; 2], colour: &str) -> Element<'_> {
        self.element("text").numbers([("x", x), ("y", y)]).fill(colour)
    }

    /// Places another picture with its top left corner here. It is clipped to its own size.
    pub fn inset(&mut self, [x, y]: [f64; 2], mut picture: Self) {
        picture.close("svg");
        self.element("g")
            .set("transform", &format!("translate({} {})", number(x), number(y)))
            .around(|group| group.append(picture.0));
    }

    /// The finished document.
    pub fn finish(mut self) -> String {
        self.close("svg");
        self.0.finish()
    }
}

impl Element<'_> {
    /// Sets the colour of the inside.
    pub fn fill(self, colour: &str) -> Self {
        self.set("fill", colour)
    }

    /// Sets the colour and the width of the outline.
    pub fn stroke(self, colour: &str, width: f64) -> Self {
        self.set("stroke", colour).numbers([("stroke-width", width)])
    }

    /// Finishes the element with text that a browser shows under the pointer.
    pub fn tooltip(self, text: &str) {
        self.around(|shape| shape.element("title").text(text));
    }
}

/// An upper estimate of the width of `text`, since the viewer picks the font.
pub fn text_width(text: &str, font_size: f64) -> f64 {
    let ems = |c: char| match c {
        ' ' | ',' | '.' | ':' | 'i' | 'l' | 'j' | 't' | 'f' | 'r' | '(' | ')' | '-' => 0.4,
        '\u{2e80}'.. | 'm' | 'w' | 'M' | 'W' => 1.0,
        'A'..='Z' => 0.75,
        _ => 0.64,
    };
    text.chars().map(ems).sum::<f64>() * font_size
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_name_leaves_the_document_well_formed() {
        let mut svg = Svg::new(10.0, 10.0, "</title>&");
        svg.label([0.0, f64::NAN], "\"<&red").text("<b>&amp;\u{1}\u{ffff} 地面");
        let text = svg.finish();
        let document = roxmltree::Document::parse(&text).unwrap();
        let label = document.descendants().find(|node| node.has_tag_name("text")).unwrap();
        assert_eq!(label.text(), Some("<b>&amp;\u{fffd}\u{fffd} 地面"));
        assert_eq!((label.attribute("fill"), label.attribute("y")), (Some("\"<&red"), Some("0")));
    }
}
