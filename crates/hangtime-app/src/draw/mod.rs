//! Pictures: charts, levels and the marks laid over them.

pub(crate) mod chart;
mod collision;
pub(crate) mod level;
pub(crate) mod overlay;
pub(crate) mod palette;
pub(crate) mod rooms;
pub(crate) mod svg;
mod xml;

/// Whether a file that begins with `head` is a picture that we drew.
pub fn is_our_svg(head: &str) -> bool {
    // A quote may have been written as an entity, so the fonts are matched up to the first one.
    let marks = [r#"role="img" font-family="system-ui, "#, r#"Arial, sans-serif" font-size="13""#];
    head.starts_with("<svg ") && marks.iter().all(|mark| head.contains(mark))
}
