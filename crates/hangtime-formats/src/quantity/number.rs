//! The number at the start of a quantity.

use super::QuantityError;

/// The fractions that have a character of their own.
const FRACTIONS: [(char, f64); 5] =
    [('½', 0.5), ('⅓', 1.0 / 3.0), ('⅔', 2.0 / 3.0), ('¼', 0.25), ('¾', 0.75)];

/// Replaces the look-alikes that input methods and word processors produce with their ASCII forms.
pub(crate) fn to_ascii(text: &str) -> String {
    let before = [None].into_iter().chain(text.chars().map(Some));
    text.chars().zip(before).filter_map(|(c, before)| ascii_form(c, before)).collect()
}

/// [`to_ascii`] for one character, which follows `before`. An invisible one has no form.
pub(crate) fn ascii_form(c: char, before: Option<char>) -> Option<char> {
    const FULL_WIDTH_OFFSET: u32 = '！' as u32 - '!' as u32;
    match c {
        '！'..='～' => char::from_u32(c as u32 - FULL_WIDTH_OFFSET),
        // The minus key types this in Japanese mode, but after kana it is a long vowel: フレーム.
        'ー' | 'ｰ' if matches!(before, Some('ぁ'..='ヺ' | 'ｦ'..='ﾟ')) => Some(c),
        '−' | '–' | '‐' | '‑' | 'ー' | 'ｰ' => Some('-'),
        '。' | '｡' => Some('.'),
        '、' | '､' => Some(','),
        '×' => Some('x'),
        '⁄' | '∕' => Some('/'),
        '\u{feff}' | '\u{200b}' => None,
        c if c.is_whitespace() && !c.is_ascii() => Some(' '),
        c => Some(c),
    }
}

/// Splits lower-case `text` into its leading number and the rest. Errors quote what was `typed`.
pub(super) fn split<'a>(text: &'a str, typed: &str) -> Result<(f64, &'a str), QuantityError> {
    let Some((number, rest)) = fraction(text) else {
        return Err(match text.split(' ').next().map(str::parse::<f64>) {
            _ if text.is_empty() => QuantityError::Empty,
            Some(Ok(_)) => QuantityError::NotFinite(typed.into()),
            _ => QuantityError::NotANumber(typed.into()),
        });
    };
    match rest.chars().next() {
        Some(',') => Err(QuantityError::Comma(typed.into())),
        Some('0'..='9' | '.' | '+' | '-') => Err(QuantityError::NotANumber(typed.into())),
        _ if !number.is_finite() => Err(QuantityError::NotFinite(typed.into())),
        // Adding zero turns -0 into 0.
        _ => Ok((number + 0.0, rest)),
    }
}

/// `1.5`, `2/3`, `1f/60f`, `1½`, or `3分の2`, which is two thirds.
fn fraction(text: &str) -> Option<(f64, &str)> {
    let Some((first, rest)) = decimal(text) else { return fraction_sign(text) };
    if let Some((part, rest)) = fraction_sign(rest) {
        return Some((first + part.copysign(first), rest));
    }
    let after = |mark| {
        decimal(
            rest.strip_prefix('f').unwrap_or(rest).trim_start().strip_prefix(mark)?.trim_start(),
        )
    };
    let quotient = after("/").map(|(divisor, rest)| (first / divisor, rest));
    let japanese = || after("分の").map(|(dividend, rest)| (dividend / first, rest));
    quotient.or_else(japanese).or(Some((first, rest)))
}

fn fraction_sign(text: &str) -> Option<(f64, &str)> {
    FRACTIONS.iter().find_map(|&(sign, value)| Some((value, text.strip_prefix(sign)?.trim_start())))
}

fn decimal(text: &str) -> Option<(f64, &str)> {
    let end = text.find(|c: char| !c.is_ascii_digit() && !"+-._e".contains(c));
    // A trailing `e` starts a word, not an exponent.
    let digits = text[..end.unwrap_or(text.len())].trim_end_matches('e');
    let number = digits.replace('_', "").parse().ok()?;
    Some((number, text[digits.len()..].trim_start()))
}
