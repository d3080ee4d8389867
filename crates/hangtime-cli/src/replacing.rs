//! Which files an output may replace without `--force`: only those that the same kind of output
//! wrote, and that can be made again at will. They are told by their contents, since a level may
//! be a CSV file too, and a tileset a PNG.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use hangtime_app::export::page::{Mode, mode_of};
use resvg::tiny_skia::{ColorU8, Pixmap};

use crate::disk::read_bytes;

/// Enough of a file to hold a table's header, or the opening of a picture or a schema.
const HEAD_BYTES: u64 = 1024;

/// How each of our tables begins.
const HEADERS: [&str; 5] = [
    "tick,time,x,y,vx,vy",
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
            Self::Picture => hangtime_app::is_our_svg(&head) || is_our_png(&whole()),
            Self::Table => HEADERS.iter().any(|header| head.starts_with(header)),
            Self::Schema => head.contains(r#""title": "hangtime profile""#),
            Self::Playground => {
                str::from_utf8(&whole()).ok().and_then(mode_of) == Some(Mode::Playground)
            }
        }
    }
}

/// Ours are plain RGBA, wide, and begin with a margin of white paper. A game's art is not.
fn is_our_png(bytes: &[u8]) -> bool {
    const LEAST_WIDTH: u32 = 500;
    const MARGIN_ROWS: usize = 2;
    // The image data follows the header at once, where an editor or a screenshot adds chunks.
    let is_plain = bytes.get(24..26) == Some(&[8, 6]) && bytes.get(37..41) == Some(b"IDAT");
    let paper = ColorU8::from_rgba(255, 255, 255, 255).premultiply();
    is_plain
        && Pixmap::decode_png(bytes).is_ok_and(|picture| {
            let mut margin = picture.pixels().iter().take(MARGIN_ROWS * picture.width() as usize);
            picture.width() >= LEAST_WIDTH && margin.all(|&pixel| pixel == paper)
        })
}
