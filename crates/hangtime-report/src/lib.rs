//! Values to text: JSON reports, CSV, SVG pictures and engine scripts.
