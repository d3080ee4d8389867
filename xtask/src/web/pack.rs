//! Compresses the WebAssembly for the page. With xz it is a quarter smaller than with gzip, which
//! is the best that every browser unpacks by itself.

use std::io::Write;

use anyhow::Result;
use lzma_rust2::{CheckType, XzOptions, XzWriter};
use xshell::Shell;

use super::BINDINGS;

/// Writes the file that `web/build/pack-page.ts` puts into the page.
pub fn write(sh: &Shell) -> Result<()> {
    let mut options = XzOptions::with_preset(6);
    options.set_check_sum_type(CheckType::Crc32);
    let mut writer = XzWriter::new(Vec::new(), options)?;
    writer.write_all(&sh.read_binary_file(format!("{BINDINGS}/hangtime_bg.wasm"))?)?;
    Ok(sh.write_file(format!("{BINDINGS}/hangtime_bg.wasm.xz"), writer.finish()?)?)
}
