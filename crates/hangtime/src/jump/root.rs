//! Finding where a function crosses zero, in few calls, since each call flies a whole jump.

/// The speeds and gravities that are worth trying.
const RANGE: core::ops::RangeInclusive<f64> = 1e-30..=1e30;

/// A place, and the function's value there.
type Probe = (f64, f64);

/// The positive `x` near `guess` where `f` passes from negative to positive.
///
/// `f` may jump, and may be infinite where only its sign is known. `None` from it ends the search.
pub(super) fn rising_root(guess: f64, mut f: impl FnMut(f64) -> Option<f64>) -> Option<f64> {
    let (low, high) = bracket(guess, &mut f)?;
    narrow(low, high, f)
}

fn bracket(guess: f64, f: &mut impl FnMut(f64) -> Option<f64>) -> Option<(Probe, Probe)> {
    let mut near = (guess, f(guess)?);
    let upward = near.1 < 0.0;
    let mut factor = 1.0625;
    loop {
        let x = if upward { near.0 * factor } else { near.0 / factor };
        if !RANGE.contains(&x) {
            return None;
        }
        let far = (x, f(x)?);
        if (far.1 < 0.0) != upward {
            return Some(if upward { (near, far) } else { (far, near) });
        }
        near = far;
        factor *= factor;
    }
}

/// The Illinois method: false position, halving the value at an end that stays put.
fn narrow(mut low: Probe, mut high: Probe, mut f: impl FnMut(f64) -> Option<f64>) -> Option<f64> {
    let mut moved_low = None;
    for _ in 0..200 {
        let x = if high.0 > 2.0 * low.0 || !(high.1 - low.1).is_finite() {
            libm::sqrt(low.0 * high.0)
        } else {
            low.0 - low.1 * (high.0 - low.0) / (high.1 - low.1)
        };
        if !(low.0 < x && x < high.0) {
            break;
        }
        let probe = (x, f(x)?);
        let is_low = probe.1 < 0.0;
        let (moved, kept) = if is_low { (&mut low, &mut high) } else { (&mut high, &mut low) };
        *moved = probe;
        if moved_low.replace(is_low) == Some(is_low) {
            kept.1 /= 2.0;
        }
    }
    Some(if -low.1 < high.1 { low.0 } else { high.0 })
}

/// Removes the noise of a search from a round number: 614.9999999999999 becomes 615.
pub(super) fn tidy(value: f64) -> f64 {
    let scale = libm::pow(10.0, 8.0 - libm::floor(libm::log10(value)));
    let round = libm::round(value * scale) / scale;
    if (round - value).abs() <= 2e-14 * value { round } else { value }
}
