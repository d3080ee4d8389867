//! Pictures: charts, levels and the marks laid over them.

pub(crate) mod chart;
pub(crate) mod overlay;
pub(crate) mod palette;
pub(crate) mod svg;
mod xml;
