//! XML documents, an element at a time. Text and attributes are escaped, so names from a user's
//! files are safe in them.

use quick_xml::Writer;
use quick_xml::events::{BytesDecl, BytesEnd, BytesStart, BytesText, Event};

use crate::number::decimals;

/// A document being written.
pub struct Document(Writer<Vec<u8>>);

impl Document {
    /// An empty document.
    pub fn new() -> Self {
        Self(Writer::new_with_indent(Vec::new(), ' ', 1))
    }

    /// A document that begins by stating its version and encoding.
    pub fn declared() -> Self {
        let mut document = Self::new();
        document.write(Event::Decl(BytesDecl::new("1.0", Some("UTF-8"), None)));
        document
    }

    /// Starts an element.
    pub fn element(&mut self, name: &'static str) -> Element<'_> {
        Element { document: self, name, tag: BytesStart::new(name) }
    }

    /// Ends an element that was started with [`Element::open`].
    pub fn close(&mut self, name: &'static str) {
        self.write(Event::End(BytesEnd::new(name)));
    }

    /// Adds the elements of another document.
    pub fn append(&mut self, other: Self) {
        self.write(Event::Text(BytesText::from_escaped(format!("\n{}", other.finish()))));
    }

    /// The document's text.
    pub fn finish(self) -> String {
        String::from_utf8(self.0.into_inner()).expect("only text was written") + "\n"
    }

    fn write(&mut self, event: Event) {
        self.0.write_event(event).expect("writing to memory does not fail");
    }
}

/// An element that is still taking attributes.
#[must_use = "finish it with `end`, `text` or `open`"]
pub struct Element<'a> {
    document: &'a mut Document,
    name: &'static str,
    tag: BytesStart<'static>,
}

impl Element<'_> {
    /// Sets an attribute. Each may be set once.
    pub fn set(mut self, attribute: &'static str, value: &str) -> Self {
        self.tag.push_attribute((attribute, printable(value).as_str()));
        self
    }

    /// Sets attributes that are numbers.
    pub fn numbers<const N: usize>(self, attributes: [(&'static str, f64); N]) -> Self {
        attributes
            .into_iter()
            .fold(self, |element, (name, value)| element.set(name, &number(value)))
    }

    /// Finishes an empty element.
    pub fn end(self) {
        self.document.write(Event::Empty(self.tag));
    }

    /// Finishes the element with text inside.
    pub fn text(self, text: &str) {
        self.around(|document| document.write(Event::Text(BytesText::new(&printable(text)))));
    }

    /// Finishes the element with the children that `write` adds.
    pub fn around(self, write: impl FnOnce(&mut Document)) {
        self.document.write(Event::Start(self.tag));
        write(self.document);
        self.document.close(self.name);
    }

    /// Leaves the element open for children, until [`Document::close`].
    pub fn open(self) {
        self.document.write(Event::Start(self.tag));
    }
}

/// A coordinate, to a thousandth of a pixel.
pub fn number(value: f64) -> String {
    decimals(if value.is_finite() { value } else { 0.0 }, 3)
}

/// Points as SVG and Tiled both list them: `0,0 16,8`.
pub fn point_list(points: impl IntoIterator<Item = [f64; 2]>) -> String {
    let points = points.into_iter().map(|[x, y]| format!("{},{}", number(x), number(y)));
    points.collect::<Vec<_>>().join(" ")
}

/// Text on one line, without the characters that XML cannot hold even when they are escaped.
fn printable(text: &str) -> String {
    let replace = |character: char| match character {
        '\t' | '\n' | '\r' => ' ',
        '\u{fffe}' | '\u{ffff}' => char::REPLACEMENT_CHARACTER,
        _ if character.is_control() => char::REPLACEMENT_CHARACTER,
        _ => character,
    };
    text.chars().map(replace).collect()
}
