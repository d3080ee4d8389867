//! A level's file together with the files that it refers to, so that it can travel.

use std::collections::BTreeMap;

use hangtime::{Level, Room, Vec2};
use hangtime_messages::msg;

use crate::level::art::Art;
use crate::level::{self, FileError, LevelError, LevelSettings, Reading};
use crate::text::printable;

/// The contents of files by path, with `/` between folders.
pub type Files = BTreeMap<String, Vec<u8>>;

/// All that some levels are read from, and nothing else.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Bundle {
    /// The level's own file, among `files`.
    pub path: String,
    /// That file, and each one that reading it asks for.
    pub files: Files,
    /// What the user says about the level.
    pub settings: LevelSettings,
}

impl Bundle {
    /// A bundle of files that are already gathered. Nothing is read or checked.
    pub fn new(path: impl Into<String>, files: Files, settings: LevelSettings) -> Self {
        Self { path: path.into(), files, settings }
    }

    /// Reads levels as [`level::read`] does, and keeps each file that `fetch` supplies.
    pub fn record(
        path: &str,
        bytes: Vec<u8>,
        settings: LevelSettings,
        mut fetch: impl FnMut(&str) -> Result<Vec<u8>, FileError>,
    ) -> Result<(Self, Vec<Reading>), LevelError> {
        let mut files = Files::new();
        let readings = level::read(path, &bytes, &settings, |wanted| {
            let found = fetch(wanted)?;
            // A folder's listing names the user's other files, which must not travel.
            if !wanted.ends_with('/') {
                files.insert(wanted.to_owned(), found.clone());
            }
            Ok(found)
        })?;
        files.insert(path.to_owned(), bytes);
        Ok((Self::new(path, files, settings), readings))
    }

    /// [`record`](Self::record), from files in memory.
    ///
    /// Files dropped on a page lose their folders. So a reference that names no file exactly is
    /// met by the one file whose path ends most like it, whatever the letter case.
    pub fn pick(
        path: &str,
        bytes: &[u8],
        settings: LevelSettings,
        files: &Files,
    ) -> Result<(Self, Vec<Reading>), LevelError> {
        Self::record(path, bytes.to_vec(), settings, |wanted| fetch(wanted, files))
    }

    /// The art of a level that was read from it. A world has that of all its rooms.
    #[doc(hidden)]
    pub fn art(&self, level: &Level) -> Result<Art, LevelError> {
        let mut art = Art::default();
        let mut add = |path: &str, levels: &[(&str, Vec2)]| {
            let bytes = self.files.get(path).map_or(&[][..], Vec::as_slice);
            art.add(path, bytes, levels, |wanted| fetch(wanted, &self.files))
        };
        let whole = [Room::new(&level.name, level.world.bounds())];
        let mut in_own_file = Vec::new();
        for Room { name, area, .. } in
            if level.rooms.is_empty() { &whole[..] } else { &level.rooms }
        {
            let corner = Vec2::new(area.left, area.top);
            match self.map_called(name) {
                Some(path) if level.rooms.is_empty() => add(path, &[(name, Vec2::ZERO)])?,
                Some(path) => add(path, &[(name, corner - self.corner_of(path)?)])?,
                None => in_own_file.push((name.as_str(), corner)),
            }
        }
        add(&self.path, &in_own_file)?;
        Ok(art)
    }

    /// The path of the Tiled map that a level of this name was read from.
    #[doc(hidden)]
    pub fn map_called(&self, name: &str) -> Option<&str> {
        let is_named = |path: &&String| {
            path.rsplit_once('.').is_some_and(|(stem, _)| stem.rsplit('/').next() == Some(name))
        };
        let mut named = self.files.keys().filter(is_named);
        named.find(|path| level::formats::is_tiled_map(&self.files[*path])).map(String::as_str)
    }

    /// A map's top left corner, which an infinite one may have anywhere.
    fn corner_of(&self, path: &str) -> Result<Vec2, LevelError> {
        let settings = LevelSettings { allow_missing: true, ..LevelSettings::default() };
        let bounds =
            Self::pick(path, &self.files[path], settings, &self.files)?.1[0].level.world.bounds();
        Ok(Vec2::new(bounds.left, bounds.top))
    }
}

fn fetch(wanted: &str, files: &Files) -> Result<Vec<u8>, FileError> {
    match files.get(wanted) {
        Some(bytes) => Ok(bytes.clone()),
        None if wanted.ends_with('/') => Ok(listing(wanted, files)),
        // Its place is what marks a project's folder.
        None if level::PROJECT_FILES.iter().any(|name| wanted.ends_with(name)) => {
            Err(FileError::Missing)
        }
        None => likeliest(wanted, files).cloned(),
    }
}

/// The names in a folder, as [`level::read`] asks for them.
fn listing(folder: &str, files: &Files) -> Vec<u8> {
    let prefix = folder.strip_prefix("./").unwrap_or(folder);
    let inside = files.range(prefix.to_owned()..).map_while(|(path, _)| path.strip_prefix(prefix));
    let mut names: Vec<&str> = inside.filter_map(|path| path.split_inclusive('/').next()).collect();
    names.dedup();
    names.join("\n").into_bytes()
}

fn likeliest<'a>(wanted: &str, files: &'a Files) -> Result<&'a Vec<u8>, FileError> {
    let likeness = |path: &str| {
        let parts = path.rsplit(['/', '\\']).zip(wanted.rsplit('/'));
        parts.take_while(|(found, wanted)| found.to_lowercase() == wanted.to_lowercase()).count()
    };
    let best = files.keys().map(|path| likeness(path)).max().filter(|&parts| parts > 0);
    let mut matches = files.iter().filter(|(path, _)| Some(likeness(path)) == best);
    let (path, bytes) = matches.next().ok_or(FileError::Missing)?;
    match matches.find(|(_, other)| *other != bytes) {
        Some((other, _)) => {
            let (path, other) = (printable(path), printable(other));
            Err(FileError::Refused(msg!("read-file-ambiguous", path, other)))
        }
        None => Ok(bytes),
    }
}

/// The paths among `files` that look like levels, without reading any in full.
pub fn level_paths(files: &Files) -> Vec<&str> {
    level::formats::likely_levels(files)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn files(entries: &[(&str, &str)]) -> Files {
        entries.iter().map(|(path, text)| (path.to_string(), text.as_bytes().to_vec())).collect()
    }

    #[test]
    fn a_reference_finds_the_file_whose_path_ends_most_like_it() {
        let files =
            files(&[("x/Art/Rock.tsx", "new"), ("old/rock.tsx", "old"), ("ice.tsx", "ice")]);
        assert_eq!(likeliest("../art/rock.tsx", &files).unwrap(), b"new");
        assert_eq!(likeliest("../art/ice.tsx", &files).unwrap(), b"ice");
        assert_eq!(likeliest("art/sand.tsx", &files), Err(FileError::Missing));
    }

    #[test]
    fn two_different_files_that_match_equally_are_not_guessed_between() {
        let files = files(&[("a/rock.tsx", "one"), ("b/rock.tsx", "two")]);
        let refusal = likeliest("rock.tsx", &files).unwrap_err();
        assert_eq!(refusal.to_string(), "it could be a/rock.tsx or b/rock.tsx");
    }

    #[test]
    fn maps_hide_the_notes_and_the_tilesets_of_a_folder() {
        let map = ("a.json", r#"{"layers": [], "tilewidth": 8}"#);
        let others = [("notes.txt", "hello"), ("t.json", r#"{"tilewidth": 8}"#), ("t.tsx", "")];
        assert_eq!(level_paths(&files(&others)), ["notes.txt"]);
        let all = [&others[..], &[map, ("B.TMX", "")]].concat();
        assert_eq!(level_paths(&files(&all)), ["B.TMX", "a.json"]);
    }
}
