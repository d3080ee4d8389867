//! A tile layer's cells, from any of Tiled's encodings.

use std::io::Read;

use base64::Engine;
use base64::engine::general_purpose::STANDARD_NO_PAD;

use hangtime_messages::{Message, msg};

use super::model::Data;
use crate::level::error::{LevelError, Result};
use crate::text::printable;

/// Some exporters write a flipped tile as a negative number, and -1 for none.
pub fn gid(written: i64) -> Option<u32> {
    match written {
        -1 => Some(0),
        ..0 => i32::try_from(written).ok().map(i32::cast_unsigned),
        _ => u32::try_from(written).ok(),
    }
}

/// Exactly `count` values. Nothing is inflated beyond that.
pub fn decode(data: Data, encoding: &str, compression: &str, count: usize) -> Result<Vec<u32>> {
    let values = match (data, encoding) {
        (Data::Values(values), _) => values,
        (Data::Encoded(text), "csv") => from_csv(&text, count)?,
        (Data::Encoded(text), "base64" | "") => from_base64(text, compression, count)?,
        _ => return Err(unknown(msg!("read-tiled-encoding", name = printable(encoding)))),
    };
    match values.len() {
        found if found == count => Ok(values),
        found if found < count => Err(LevelError::new(msg!("read-tiled-data-short", found, count))),
        _ => Err(too_long(count)),
    }
}

fn from_csv(text: &str, count: usize) -> Result<Vec<u32>> {
    let fields = text.split([',', ';', ' ', '\t', '\n']).filter(|field| !field.is_empty());
    let value = |field: &str| {
        let bad = || LevelError::new(msg!("read-tiled-bad-id", text = printable(field)));
        field.parse().ok().and_then(gid).ok_or_else(bad)
    };
    fields.take(count + 1).map(value).collect()
}

fn from_base64(mut text: String, compression: &str, count: usize) -> Result<Vec<u32>> {
    let broken = |error: &dyn std::fmt::Display| {
        LevelError::new(msg!("read-tiled-data-broken", error = error.to_string()))
    };
    text.retain(|c| !c.is_ascii_whitespace() && c != '=');
    let packed = STANDARD_NO_PAD.decode(text).map_err(|error| broken(&error))?;
    let stream: Box<dyn Read> = match compression {
        "" => Box::new(&packed[..]),
        "zlib" => Box::new(flate2::bufread::ZlibDecoder::new(&packed[..])),
        "gzip" => Box::new(flate2::bufread::GzDecoder::new(&packed[..])),
        "zstd" => {
            // The decoder fills its window before it yields a byte, so the window is bounded too.
            let window = (8 * count as u64).max(8 << 20);
            let decoder =
                ruzstd::decoding::StreamingDecoder::new_with_max_window_size(&packed[..], window);
            Box::new(decoder.map_err(|error| broken(&error))?)
        }
        _ => return Err(unknown(msg!("read-tiled-compression", name = printable(compression)))),
    };
    let mut bytes = Vec::new();
    stream.take(4 * count as u64 + 1).read_to_end(&mut bytes).map_err(|error| broken(&error))?;
    if bytes.len() > 4 * count {
        return Err(too_long(count));
    }
    Ok(bytes.as_chunks().0.iter().map(|&value| u32::from_le_bytes(value)).collect())
}

fn too_long(count: usize) -> LevelError {
    LevelError::new(msg!("read-tiled-data-long", count))
}

fn unknown(problem: Message) -> LevelError {
    LevelError::new(problem).help(msg!("read-tiled-use-csv"))
}
