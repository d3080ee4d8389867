//! Arithmetic that gives the same bits on every target.

/// The smaller value. `f64::min` picks between `0.0` and `-0.0` differently on each target.
#[inline]
pub(crate) fn min(a: f64, b: f64) -> f64 {
    if a < b { a } else { b }
}

/// The larger value; see [`min`].
#[inline]
pub(crate) fn max(a: f64, b: f64) -> f64 {
    if a > b { a } else { b }
}

/// Halves `low..high` until it cannot shrink, and returns the least value found where `holds`.
/// `holds` must be false at `low` and true at `high`.
pub(crate) fn bisect(mut low: f64, mut high: f64, mut holds: impl FnMut(f64) -> bool) -> f64 {
    loop {
        let middle = low + (high - low) / 2.0;
        if !(low < middle && middle < high) {
            return high;
        }
        if holds(middle) { high = middle } else { low = middle }
    }
}
