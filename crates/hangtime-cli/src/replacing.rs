//! Which files an output may replace without `--force`: only those that the same kind of output
//! wrote, and that can be made again at will. They are told by their contents, since a level may
//! be a CSV file too, and a tileset a PNG.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use hangtime_app::export::page::{Mode, mode_of};
use hangtime_app::{PAPER, is_our_svg};
use resvg::tiny_skia::Pixmap;

use crate::disk::read_bytes;

/// Enough of a file to hold a table's header, or the opening of a picture or a schema.
const HEAD_BYTES: u64 = 1024;

/// How each of our tables begins.
const HEADERS: [&str; 6] = [
    "tick,time,x,y,vx,vy",
    "tick,time,x,y,z,vx,vy,vz",
    "tick,time,x,height,vx,vy",
    "tick,time,height,ideal_height",
    "arc,tick,time,x,",
    "rise,standing,",
];

/// What an output is.
#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Picture,
    Table,
    Schema,
    Playground,
    /// What people edit or keep: a profile, a replay, a script, a map or a game.
    Kept,
}

impl Kind {
    /// Whether nothing is lost by replacing the file at `path`.
    pub fn may_replace(self, path: &Path) -> bool {
        let mut head = Vec::new();
        if File::open(path).and_then(|file| file.take(HEAD_BYTES).read_to_end(&mut head)).is_err() {
            return false;
        }
        let head = String::from_utf8_lossy(&head);
        let whole = || read_bytes(path).unwrap_or_default();
        match self {
            Self::Kept => false,
            // A script may have made the file with `mktemp`.
            _ if head.is_empty() => true,
            Self::Picture => is_our_svg(&head) || is_our_png(&whole()),
            Self::Table => HEADERS.iter().any(|header| head.starts_with(header)),
            Self::Schema => head.contains(r#""title": "hangtime profile""#),
            Self::Playground => {
                str::from_utf8(&whole()).ok().and_then(mode_of) == Some(Mode::Playground)
            }
        }
    }
}

/// Ours begin with a margin in a colour of our own.
fn is_our_png(bytes: &[u8]) -> bool {
    Pixmap::decode_png(bytes).is_ok_and(|picture| {
        let mut top_row = picture.pixels().iter().take(picture.width() as usize);
        top_row.all(|it| format!("#{:02x}{:02x}{:02x}", it.red(), it.green(), it.blue()) == PAPER)
    })
}
