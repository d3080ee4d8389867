//! Pictures as SVG or PNG, told apart by the file's extension.

use std::path::{Path, PathBuf};

use clap::builder::{PathBufValueParser, TypedValueParser, ValueParser, ValueParserFactory};
use hangtime_app::{Error, Result};
use hangtime_messages::{Message, msg};
use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::{self, fontdb};

use crate::console::Console;

/// Pixels for each unit of the SVG, so that text is sharp on a dense screen.
const DENSITY: f32 = 2.0;

/// Past these, viewers refuse a PNG or crawl.
const MAX_SIDE: f32 = 16_000.0;
const MAX_PIXELS: f32 = 32e6;

/// The value of a flag such as `--plot`: a path that ends in `.svg` or `.png`.
#[derive(Clone, Debug)]
pub struct PicturePath {
    path: PathBuf,
    is_png: bool,
}

impl PicturePath {
    fn new(path: PathBuf) -> std::result::Result<Self, Message> {
        match path.extension().unwrap_or_default().to_ascii_lowercase().to_str() {
            Some("svg") => Ok(Self { path, is_png: false }),
            Some("png") => Ok(Self { path, is_png: true }),
            _ => Err(msg!("picture-extension")),
        }
    }

    /// The bytes of the file that shows `svg`.
    pub fn encode(&self, svg: &str, console: &Console) -> Result<Vec<u8>> {
        if !self.is_png {
            return Ok(svg.into());
        }
        let failed = |reason: &dyn std::fmt::Display| {
            Error::in_file(&self.path, msg!("picture-failed", why = reason.to_string()))
                .help(msg!("picture-failed-help"))
        };
        let fonts = fonts(svg);
        let resolvers = usvg::Resolvers { font: &fonts, ..Default::default() };
        let tree = usvg::Tree::from_str(svg, &usvg::Options::default(), &resolvers);
        let tree = tree.map_err(|error| failed(&error))?;
        let (width, height) = (tree.size().width(), tree.size().height());
        let scale = fitting_scale(width, height);
        if scale < 1.0 {
            let percent = hangtime_app::number::significant(f64::from(scale) * 100.0, 2);
            console.warn(&msg!("picture-scaled", percent));
        }
        let pixels = |length: f32| ((length * scale).round() as u32).max(1);
        let pixmap = Pixmap::new(pixels(width), pixels(height));
        let mut pixmap = pixmap.ok_or_else(|| failed(&console.say(&msg!("picture-too-large"))))?;
        resvg::render(&tree, Transform::from_scale(scale, scale), &mut pixmap.as_mut());
        pixmap.encode_png().map_err(|error| failed(&error))
    }
}

impl AsRef<Path> for PicturePath {
    fn as_ref(&self) -> &Path {
        &self.path
    }
}

impl ValueParserFactory for PicturePath {
    type Parser = ValueParser;

    fn value_parser() -> ValueParser {
        PathBufValueParser::new().try_map(Self::new).into()
    }
}

fn fitting_scale(width: f32, height: f32) -> f32 {
    DENSITY.min(MAX_SIDE / width.max(height)).min((MAX_PIXELS / (width * height)).sqrt())
}

/// A built-in font, so that a machine with none still shows text. The system's fonts are slow to
/// list, and are added only for scripts that it may lack.
fn fonts(svg: &str) -> usvg::FontdbResolver {
    let beyond_european = svg.chars().any(|c| matches!(c, '\u{0530}'..'\u{2000}' | '\u{2e80}'..));
    usvg::FontdbResolver::new(move || {
        let mut fonts = fontdb::Database::new();
        fonts.load_font_data(dejavu::sans::regular().to_vec());
        fonts.load_font_data(dejavu::sans::bold().to_vec());
        if beyond_european {
            fonts.load_system_fonts();
        }
        fonts.set_sans_serif_family("DejaVu Sans");
        // The serif family is the renderer's last resort.
        fonts.set_serif_family("DejaVu Sans");
        fonts
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn png(svg: &str) -> Pixmap {
        let path = PicturePath::new("a.PNG".into()).unwrap();
        Pixmap::decode_png(&path.encode(svg, &Console::new(Default::default(), false)).unwrap())
            .unwrap()
    }

    #[test]
    fn text_is_drawn_with_no_system_font() {
        let picture = png(r#"<svg xmlns="http://www.w3.org/2000/svg" width="40" height="20">
            <text y="15" font-family="Missing">px²</text></svg>"#);
        assert!(picture.pixels().iter().any(|pixel| pixel.alpha() > 0));
    }

    #[test]
    fn a_huge_picture_is_scaled_down() {
        let picture = png(r#"<svg xmlns="http://www.w3.org/2000/svg" width="8e6" height="100"/>"#);
        assert_eq!((picture.width(), picture.height()), (16_000, 1));
        assert!((1e5 * fitting_scale(1e5, 1e5)).powi(2) <= MAX_PIXELS * 1.001);
    }
}
