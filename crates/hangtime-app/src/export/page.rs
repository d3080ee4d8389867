//! Putting a level and a profile into the playground's page, and reading them back.

use std::collections::BTreeMap;
use std::hash::Hasher;
use std::io::{self, Cursor, Read, Write};
use std::ops::Range;

use base64::prelude::{BASE64_STANDARD, Engine as _};
use flate2::Compression;
use flate2::read::{DeflateDecoder, DeflateEncoder};
use fnv::FnvHasher;
use hangtime_formats::bundle::Bundle;
use hangtime_formats::level::LevelSettings;
use hangtime_formats::text::MAX_FILE_BYTES;
use serde::{Deserialize, Serialize};
use zip::write::{SimpleFileOptions, ZipWriter};

/// The element that holds a project. `web/build/pack-page.ts` puts it in the page's head.
const SLOT: &str = r#"<script type="application/json" id="hangtime-project">"#;

/// What a page opens as.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Mode {
    /// The whole playground.
    #[default]
    Playground,
    /// The level alone, to play.
    Game,
}

/// What a page opens with.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Project {
    /// What it opens as.
    pub mode: Mode,
    /// Tells the user's projects apart for their saved work, without naming a folder.
    pub id: Option<String>,
    /// Whether the page is served by a command that follows the files.
    pub is_watched: bool,
    /// The text of a `hangtime.toml`, unless the built-in profile is meant.
    pub profile: Option<String>,
    /// The level, unless the demo is meant.
    pub level: Option<Bundle>,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct Written {
    mode: Mode,
    id: Option<String>,
    is_watched: bool,
    profile: Option<String>,
    level: Option<WrittenLevel>,
}

#[derive(Serialize, Deserialize)]
struct WrittenLevel {
    path: String,
    settings: LevelSettings,
    /// Deflated, then in base64.
    files: BTreeMap<String, String>,
}

impl Project {
    /// `page` with this project in place of the one that it had.
    pub fn embed(&self, page: &str) -> io::Result<String> {
        let slot = slot_of(page)
            .ok_or_else(|| io::Error::other("this is not a page that `hangtime play` wrote"))?;
        // With no `<`, nothing in a name can end the element or open a comment in it.
        let json = self.to_json()?.replace('<', "\\u003c");
        Ok([&page[..slot.start], &json, &page[slot.end..]].concat())
    }

    /// Reads the text of the element that [`embed`](Self::embed) filled.
    pub fn from_json(json: &str) -> io::Result<Self> {
        let Written { mode, id, is_watched, profile, level } = serde_json::from_str(json)?;
        let level = level.map(|WrittenLevel { path, settings, files }| {
            let files = files.into_iter().map(|(path, text)| Ok((path, unpack(&text)?)));
            io::Result::Ok(Bundle::new(path, files.collect::<io::Result<_>>()?, settings))
        });
        Ok(Self { mode, id, is_watched, profile, level: level.transpose()? })
    }

    /// What [`from_json`](Self::from_json) reads.
    pub fn to_json(&self) -> io::Result<String> {
        let level = self.level.as_ref().map(|Bundle { path, settings, files, .. }| {
            let files = files.iter().map(|(path, bytes)| Ok((path.clone(), pack(bytes)?)));
            let files = files.collect::<io::Result<_>>()?;
            io::Result::Ok(WrittenLevel { path: path.clone(), settings: settings.clone(), files })
        });
        let (id, profile) = (self.id.clone(), self.profile.clone());
        let Self { mode, is_watched, .. } = *self;
        let written = Written { mode, id, is_watched, profile, level: level.transpose()? };
        Ok(serde_json::to_string(&written)?)
    }
}

/// What `page` opens as, if it is one of ours.
pub fn mode_of(page: &str) -> Option<Mode> {
    serde_json::from_str(&page[slot_of(page)?]).ok().map(|written: Written| written.mode)
}

/// A ZIP that holds `page` as `index.html`, as game-hosting sites ask.
pub fn zip(page: &str) -> io::Result<Vec<u8>> {
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    archive.start_file("index.html", SimpleFileOptions::default())?;
    archive.write_all(page.as_bytes())?;
    Ok(archive.finish()?.into_inner())
}

/// The 64-bit FNV-1a hash. Saved work is found by it, so it must not change as `std`'s may.
pub fn fingerprint(bytes: &[u8]) -> u64 {
    let mut hasher = FnvHasher::default();
    hasher.write(bytes);
    hasher.finish()
}

fn slot_of(page: &str) -> Option<Range<usize>> {
    let start = page.find(SLOT)? + SLOT.len();
    Some(start..start + page[start..].find("</script>")?)
}

fn pack(bytes: &[u8]) -> io::Result<String> {
    let mut deflated = Vec::new();
    DeflateEncoder::new(bytes, Compression::default()).read_to_end(&mut deflated)?;
    Ok(BASE64_STANDARD.encode(deflated))
}

fn unpack(text: &str) -> io::Result<Vec<u8>> {
    let deflated = BASE64_STANDARD.decode(text).map_err(io::Error::other)?;
    // One byte too many, so that the level reader names the limit.
    let mut inflated = DeflateDecoder::new(&deflated[..]).take(MAX_FILE_BYTES as u64 + 1);
    let mut bytes = Vec::new();
    inflated.read_to_end(&mut bytes)?;
    Ok(bytes)
}

#[cfg(test)]
mod tests {
    use super::*;

    const HOSTILE: &str = "</script><!--<img src=x>";

    fn blank_page() -> String {
        format!("<head>{SLOT}{{}}</script></head>")
    }

    fn hostile_game() -> Project {
        let mut settings = LevelSettings::default();
        settings.name = Some(HOSTILE.into());
        let files = [(HOSTILE.to_owned(), vec![0xff, 0, b'<'])].into();
        let level = Some(Bundle::new(HOSTILE, files, settings));
        Project {
            mode: Mode::Game,
            profile: Some(format!("# {HOSTILE}")),
            level,
            ..Project::default()
        }
    }

    #[test]
    fn names_that_look_like_markup_add_none_and_come_back_unchanged() {
        let page = hostile_game().embed(&blank_page()).unwrap();
        assert_eq!(page.matches('<').count(), blank_page().matches('<').count());
        assert_eq!(Project::from_json(&page[slot_of(&page).unwrap()]).unwrap(), hostile_game());
    }

    #[test]
    fn a_second_project_leaves_nothing_of_the_first() {
        let used = hostile_game().embed(&blank_page()).unwrap();
        let fresh = |page: &str| Project::default().embed(page).unwrap();
        assert_eq!(fresh(&used), fresh(&blank_page()));
    }

    #[test]
    fn a_game_a_playground_and_a_stranger_are_told_apart() {
        assert_eq!(mode_of(&blank_page()), Some(Mode::Playground));
        assert_eq!(mode_of(&hostile_game().embed(&blank_page()).unwrap()), Some(Mode::Game));
        assert_eq!(mode_of("<h1>Mine</h1>"), None);
        assert!(Project::default().embed("<h1>Mine</h1>").is_err());
    }
}
