//! The table of formats. A new format is a row here, and a folder that makes its sketches.

use super::error::Result;
use super::loader::{Fetch, Loader, extension, stem};
use super::sketch::Sketch;
use super::syntax::Document;
use super::{Format, LevelSettings, Notice, godot, grid, ldtk, lookalike, tiled, unity};
use crate::bundle::Files;

/// The first reader that recognises a file reads it. Any text could be a grid, so that is last.
const READERS: &[Reader] = &[
    Reader {
        recognises: tiled::recognises,
        read: tiled::read,
        files: &[
            FilePattern::any("tmx"),
            FilePattern::any("tmj"),
            FilePattern::holding("xml", &["<map", "tilewidth"]),
            FilePattern::holding("json", &["\"layers\"", "\"tilewidth\""]),
        ],
    },
    Reader {
        recognises: ldtk::recognises,
        read: ldtk::read,
        files: &[
            FilePattern::any("ldtk"),
            FilePattern::holding("json", &["\"defs\"", "\"levels\""]),
            FilePattern::last_resort("ldtkl"),
        ],
    },
    Reader {
        recognises: tiled::world::recognises,
        read: tiled::world::read,
        files: &[FilePattern::any("world")],
    },
    Reader {
        recognises: godot::recognises,
        read: godot::read,
        files: &[FilePattern::any("godot"), FilePattern::last_resort("tscn")],
    },
    Reader {
        recognises: unity::recognises,
        read: unity::read,
        files: &[
            FilePattern::holding("txt", &["m_EditorVersion:"]),
            FilePattern::last_resort("unity"),
        ],
    },
    Reader {
        recognises: grid::recognises,
        read: grid::read,
        files: &[
            FilePattern::last_resort("txt"),
            FilePattern::last_resort("csv"),
            FilePattern::last_resort("tsv"),
        ],
    },
];

/// One format.
struct Reader {
    /// Whether a file's content is of this format. Its name plays no part.
    recognises: fn(&Document) -> bool,
    /// Sketches every level in the file that the settings ask for.
    read: fn(Input, &mut Each) -> Result<()>,
    /// The files that are offered as levels when a whole folder is opened.
    files: &'static [FilePattern],
}

/// A file for a reader.
pub struct Input<'a, 'f> {
    pub path: &'a str,
    /// The file's name without its folder and extension.
    pub name: &'a str,
    pub document: Document<'a>,
    pub settings: &'a LevelSettings,
    pub loader: &'a mut Loader<'f>,
}

/// Takes each sketch as soon as it is made, so that only one is in memory at a time.
pub type Each<'a> = dyn FnMut(Sketch) -> Result<()> + 'a;

/// Hands a file to the reader of its format. Returns the warnings about all the files it read.
pub(super) fn sketch_file(
    path: &str,
    bytes: &[u8],
    settings: &LevelSettings,
    fetch: &mut Fetch,
    each: &mut Each,
) -> Result<Vec<Notice>> {
    if let Some(form) = unity::saved_as::of(bytes) {
        return Err(form.refusal());
    }
    let mut fetch = |path: &str| fetch(path);
    let mut loader = Loader::new(path, &mut fetch);
    let text = loader.decode(path, bytes)?;
    let document = Document::parse(&text)?;
    let Some(reader) = READERS.iter().find(|reader| (reader.recognises)(&document)) else {
        return Err(lookalike::refusal(path, &document));
    };
    let input = Input { path, name: stem(path), document, settings, loader: &mut loader };
    (reader.read)(input, &mut |mut sketch| {
        if sketch.format != Format::Ldtk {
            sketch.file.get_or_insert_with(|| path.into());
        }
        each(sketch)
    })?;
    Ok(loader.into_warnings())
}

/// Files that may be levels, judged without parsing them.
struct FilePattern {
    extension: &'static str,
    /// What the text must hold, where other kinds of file share the extension.
    marks: &'static [&'static str],
    /// Whether it counts only where no other pattern matches, since a game's folder is full of
    /// notes and tables.
    is_last_resort: bool,
}

impl FilePattern {
    const fn any(extension: &'static str) -> Self {
        Self::holding(extension, &[])
    }

    const fn holding(extension: &'static str, marks: &'static [&'static str]) -> Self {
        Self { extension, marks, is_last_resort: false }
    }

    const fn last_resort(extension: &'static str) -> Self {
        Self { is_last_resort: true, ..Self::any(extension) }
    }

    fn matches(&self, path: &str, bytes: &[u8]) -> bool {
        let has_marks = |text: &str| self.marks.iter().all(|mark| text.contains(mark));
        extension(path).eq_ignore_ascii_case(self.extension)
            && (self.marks.is_empty() || crate::text::decode(bytes).is_ok_and(|it| has_marks(&it)))
    }
}

/// Whether a file is a Tiled map, and not one of its parts or a world of them.
pub fn is_tiled_map(bytes: &[u8]) -> bool {
    let is_map = |text: &str| Document::parse(text).is_ok_and(|it| tiled::is_map(&it));
    crate::text::decode(bytes).is_ok_and(|text| is_map(&text))
}

/// The paths among a folder's files that look like levels.
pub fn likely_levels(files: &Files) -> Vec<&str> {
    let matching = |is_last_resort: bool| -> Vec<&str> {
        let patterns = READERS.iter().flat_map(|reader| reader.files);
        let patterns = patterns.filter(|pattern| pattern.is_last_resort == is_last_resort);
        let levels = files
            .iter()
            .filter(|(path, bytes)| patterns.clone().any(|pattern| pattern.matches(path, bytes)));
        levels.map(|(path, _)| path.as_str()).collect()
    };
    let paths = matching(false);
    if paths.is_empty() { matching(true) } else { paths }
}
