//! The colours of every picture. The hues stay distinct under the common colour blindnesses.

/// The background of every picture.
pub const PAPER: &str = "#fcfcfa";
/// Text and outlines.
pub const INK: &str = "#1f2733";
/// Captions, axes and whatever is there for comparison.
pub const MUTED: &str = "#667085";
/// Grid lines.
pub const GRID: &str = "#e6e8ec";

/// The subject of a picture.
pub const BLUE: &str = "#1f6fd0";
/// A second subject.
pub const ORANGE: &str = "#e8830c";
/// A third subject, and success.
pub const GREEN: &str = "#0f9d74";
/// Danger and failure.
pub const RED: &str = "#d43d3d";
/// A fourth subject.
pub const PURPLE: &str = "#9557c9";
/// Things to collect, and doubt.
pub const YELLOW: &str = "#e5b80b";

/// The stages at which a world opens, in order. None is the colour of a route, a finding or a doubt.
pub const STAGES: [&str; 8] =
    [GREEN, ORANGE, PURPLE, "#22b8d6", "#8c5a2b", "#d457b4", "#7a9a01", "#334b8f"];
