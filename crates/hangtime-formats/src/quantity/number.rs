//! The number at the start of a quantity.

use super::QuantityError;

/// Replaces the look-alikes that input methods and word processors produce with their ASCII forms.
pub(crate) fn to_ascii(text: &str) -> String {
    const FULL_WIDTH_OFFSET: u32 = '！' as u32 - '!' as u32;
    text.chars()
        .filter_map(|c| match c {
            '！'..='～' => char::from_u32(c as u32 - FULL_WIDTH_OFFSET),
            '−' | '–' | '‐' | '‑' | 'ー' => Some('-'),
            '。' => Some('.'),
            '、' => Some(','),
            '×' => Some('x'),
            '\u{feff}' | '\u{200b}' => None,
            c if c.is_whitespace() && !c.is_ascii() => Some(' '),
            c => Some(c),
        })
        .collect()
}

/// Splits lower-case text into its leading number, which may be a fraction, and the rest.
pub(super) fn split(text: &str) -> Result<(f64, &str), QuantityError> {
    if text.is_empty() {
        return Err(QuantityError::Empty);
    }
    let owned = || text.to_owned();
    let Some((mut number, mut rest)) = decimal(text) else {
        return Err(match text.split(' ').next().map(str::parse::<f64>) {
            Some(Ok(_)) => QuantityError::NotFinite { text: owned() },
            _ => QuantityError::NotANumber { text: owned() },
        });
    };
    if let Some((divisor, after)) = rest.strip_prefix('/').and_then(|r| decimal(r.trim_start())) {
        (number, rest) = (number / divisor, after);
    }
    match rest.chars().next() {
        Some(',') => Err(QuantityError::Comma { text: owned() }),
        Some('0'..='9' | '.' | '+' | '-') => Err(QuantityError::NotANumber { text: owned() }),
        _ if !number.is_finite() => Err(QuantityError::NotFinite { text: owned() }),
        // Adding zero turns -0 into 0.
        _ => Ok((number + 0.0, rest)),
    }
}

fn decimal(text: &str) -> Option<(f64, &str)> {
    let end = text.find(|c: char| !c.is_ascii_digit() && !"+-._e".contains(c));
    // A trailing `e` starts a word, not an exponent.
    let digits = text[..end.unwrap_or(text.len())].trim_end_matches('e');
    let number = digits.replace('_', "").parse().ok()?;
    Some((number, text[digits.len()..].trim_start()))
}
