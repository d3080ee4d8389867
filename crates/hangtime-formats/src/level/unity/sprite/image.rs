//! Which pixels of an image are opaque.

use std::io::Cursor;

use png::{Decoder, Transformations};

/// The least alpha of a pixel that is part of a sprite's shape.
const OPAQUE: u8 = 128;

/// An image with more pixels is not decoded.
const MAX_PIXELS: usize = 4096 * 8192;

pub struct Image {
    pub width: usize,
    pub height: usize,
    /// Row by row from the top.
    opaque: Vec<bool>,
}

impl Image {
    /// Decodes a PNG file.
    pub fn decode(bytes: &[u8]) -> Option<Self> {
        let mut decoder = Decoder::new(Cursor::new(bytes));
        decoder.set_transformations(Transformations::ALPHA | Transformations::STRIP_16);
        let mut reader = decoder.read_info().ok()?;
        let (width, height) = (reader.info().width as usize, reader.info().height as usize);
        width.checked_mul(height).filter(|&pixels| pixels <= MAX_PIXELS)?;
        let mut samples = vec![0; reader.output_buffer_size()?];
        let channels = reader.next_frame(&mut samples).ok()?.color_type.samples();
        let opaque = samples.chunks_exact(channels).map(|pixel| pixel[channels - 1] >= OPAQUE);
        Some(Self { width, height, opaque: opaque.collect() })
    }

    /// `y` counts up from the bottom row, as a sprite's rectangle does.
    pub fn is_opaque(&self, x: usize, y: usize) -> bool {
        x < self.width
            && y < self.height
            && self.opaque.get((self.height - 1 - y) * self.width + x).is_some_and(|&it| it)
    }
}
