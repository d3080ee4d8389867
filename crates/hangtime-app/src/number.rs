//! Numbers as people read them.

/// `value` to six significant digits, with no trailing zeros.
///
/// ```
/// use hangtime_app::number::short;
///
/// assert_eq!(short(2.0 / 3.0), "0.666667");
/// assert_eq!(short(94.99999999999), "95");
/// assert_eq!(short(1234567.8), "1234568");
/// ```
pub fn short(value: f64) -> String {
    significant(value, 6)
}

/// `value` to this many significant digits, with no trailing zeros. Whole digits are never
/// dropped, and only the very large and the very small get an exponent.
pub fn significant(value: f64, digits: usize) -> String {
    let size = value.abs();
    if size == 0.0 || !value.is_finite() {
        return decimals(value, 0);
    }
    if !(1e-6..1e15).contains(&size) {
        let rounded = format!("{value:.*e}", digits.saturating_sub(1));
        return format!("{:e}", rounded.parse().unwrap_or(value));
    }
    let whole_digits = size.log10().floor() as isize + 1;
    decimals(value, digits.saturating_add_signed(-whole_digits))
}

/// `value` to at most this many decimal places, with no trailing zeros and no `-0`.
pub fn decimals(value: f64, places: usize) -> String {
    let text = format!("{value:.places$}");
    let trimmed = if places > 0 { text.trim_end_matches('0').trim_end_matches('.') } else { &text };
    if trimmed == "-0" { "0" } else { trimmed }.to_owned()
}

/// A count and its noun: `1 tick`, `40 ticks`.
pub fn count(number: impl std::fmt::Display, noun: &str) -> String {
    let number = number.to_string();
    format!("{number} {noun}{}", if number == "1" { "" } else { "s" })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_of_any_size_stay_short_and_keep_their_digits() {
        let cases = [
            (0.0, "0"),
            (-0.0, "0"),
            (1800.0, "1800"),
            (-0.000123456789, "-0.000123457"),
            (999_999.7, "1000000"),
            (1.5e-9, "1.5e-9"),
            (1.23456789e300, "1.23457e300"),
        ];
        for (value, text) in cases {
            assert_eq!(short(value), text);
        }
    }

    #[test]
    fn a_rounded_negative_has_no_minus_zero() {
        assert_eq!(decimals(-0.001, 2), "0");
        assert_eq!(decimals(100.0, 2), "100");
    }
}
