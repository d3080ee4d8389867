//! Unity's text files. Each is a run of YAML documents, one for each object.
//!
//! The file as a whole is not valid YAML: its `%TAG` line holds for the first document alone, and
//! a heading may end in `stripped`. So it is cut at the headings, and each body is parsed apart.

mod value;

use std::collections::HashSet;
use std::rc::Rc;

use granit_parser::{Event, Parser};
use hangtime_messages::{Message, msg};

pub use value::{Field, Reference, Value};

use crate::level::error::{LevelError, Result};
use crate::level::unity::limits;

const HEADING: &str = "--- !u!";

/// One object, still to be parsed.
pub struct Document<'a> {
    /// The number of its class.
    pub class_id: u32,
    pub id: i64,
    /// Whether it only stands for an object inside an instance of a prefab.
    pub is_stripped: bool,
    body: &'a str,
    /// The line of its heading, from 1.
    line: usize,
}

impl Document<'_> {
    pub fn fields(&self, strings: &mut Strings) -> Result<Value> {
        // The body has one entry, from the name of the class to the fields.
        let body = parse(self.body, self.line, strings)?;
        Ok(body.fields().first().map(|class| class.value.clone()).unwrap_or_default())
    }
}

/// Whether a text starts as Unity's do.
pub fn is_unity(text: &str) -> bool {
    let mut lines = text.lines().filter(|line| !line.trim().is_empty()).take(3);
    lines.any(|line| line.starts_with("%TAG !u! tag:unity3d.com") || line.starts_with(HEADING))
}

/// Cuts a file into its objects.
pub fn documents(text: &str) -> Result<Vec<Document<'_>>> {
    let mut documents: Vec<Document> = Vec::new();
    let (mut offset, mut body_start) = (0, 0);
    for (line, number) in text.split_inclusive('\n').zip(1..) {
        offset += line.len();
        if let Some(heading) = line.strip_prefix(HEADING) {
            let document = empty_document(heading, number);
            documents.push(document.ok_or_else(|| at_line(number, msg!("unity-bad-heading")))?);
            body_start = offset;
        } else if line.starts_with("<<<<<<< ") {
            // Both sides of a conflict may be valid, and the level would then hold both.
            return Err(at_line(number, msg!("unity-conflict")).help(msg!("unity-conflict-help")));
        } else if let Some(document) = documents.last_mut() {
            document.body = &text[body_start..offset];
        }
    }
    Ok(documents)
}

/// Reads the rest of a heading: `4 &1183 stripped`.
fn empty_document(heading: &str, line: usize) -> Option<Document<'static>> {
    let mut words = heading.split_whitespace();
    Some(Document {
        class_id: words.next()?.parse().ok()?,
        id: words.next()?.strip_prefix('&')?.parse().ok()?,
        is_stripped: words.next() == Some("stripped"),
        body: "",
        line,
    })
}

/// Keeps one copy of each name and scalar. A tilemap repeats a dozen of them for every tile.
#[derive(Default)]
pub struct Strings(HashSet<Rc<str>>);

impl Strings {
    fn share(&mut self, text: &str) -> Rc<str> {
        self.0.get(text).cloned().unwrap_or_else(|| {
            let shared: Rc<str> = text.into();
            self.0.insert(shared.clone());
            shared
        })
    }
}

/// Parses one YAML document, which has `lines_before` lines before it in its file.
pub fn parse(text: &str, lines_before: usize, strings: &mut Strings) -> Result<Value> {
    // The entries of every collection that is open, and where each collection's begin.
    let (mut entries, mut starts) = (Vec::new(), Vec::new());
    for event in Parser::new_from_str(text) {
        let (event, span) = event.map_err(|error| {
            let line = lines_before + error.marker().line();
            at_line(line, msg!("unity-bad-yaml", why = error.info()))
                .help(msg!("unity-bad-yaml-help"))
        })?;
        let value = match event {
            Event::SequenceStart { .. } | Event::MappingStart { .. } => {
                starts.push(entries.len());
                if starts.len() > limits::SYNTAX_DEPTH {
                    return Err(at_line(lines_before + span.start.line(), msg!("unity-too-deep")));
                }
                continue;
            }
            Event::SequenceEnd { .. } => {
                Value::List(entries.split_off(starts.pop().unwrap_or_default()).into())
            }
            Event::MappingEnd { .. } => map(entries.drain(starts.pop().unwrap_or_default()..)),
            Event::Scalar { value, .. } => Value::Text(strings.share(&value)),
            // Unity writes no aliases.
            Event::Alias { .. } => Value::Absent,
            _ => continue,
        };
        entries.push(value);
    }
    Ok(entries.into_iter().next().unwrap_or_default())
}

/// A map from names and values by turns.
fn map(mut entries: impl ExactSizeIterator<Item = Value>) -> Value {
    let mut fields = Vec::with_capacity(entries.len() / 2);
    while let (Some(name), Some(value)) = (entries.next(), entries.next()) {
        if let Value::Text(name) = name {
            fields.push(Field { name, value });
        }
    }
    Value::Map(fields.into())
}

fn at_line(line: usize, problem: Message) -> LevelError {
    LevelError::new(problem).at(msg!("unity-line", line = line.to_string()))
}

#[cfg(test)]
mod tests {
    use super::*;

    const FILE: &str = "%YAML 1.1\r\n%TAG !u! tag:unity3d.com,2011:\r\n\
        --- !u!114 &-7 stripped\r\nMonoBehaviour:\r\n  m_text: 'Hello\r\n\r\n'\r\n  \
        m_Script: {fileID: 11500000, guid: 00000000000000001e00000000000000,\r\n    type: 3}\r\n\
        --- !u!4 &8\r\nTransform:\r\n  m_Father: {fileID: 0\r\n";

    #[test]
    fn a_quote_may_close_at_the_margin_and_a_reference_may_wrap() {
        let documents = documents(FILE).unwrap();
        assert_eq!((documents[0].class_id, documents[0].id), (114, -7));
        assert!(documents[0].is_stripped && !documents[1].is_stripped);
        let fields = documents[0].fields(&mut Strings::default()).unwrap();
        assert_eq!(fields.get("m_text").text(), "Hello\n");
        assert_eq!(fields.get("m_Script").guid(), Some("00000000000000001e00000000000000"));
    }

    #[test]
    fn a_mistake_is_placed_by_its_line_in_the_file() {
        let error = documents(FILE).unwrap()[1].fields(&mut Strings::default()).unwrap_err();
        assert!(error.problem.starts_with("line 12"), "{error}");
    }
}
