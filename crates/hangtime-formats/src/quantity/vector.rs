//! Two or three quantities with commas between them.

use std::str::FromStr;

use super::{Quantity, QuantityError, to_ascii};

/// Two quantities: `300,-40` or `3 tiles, 2 tiles`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pair(pub Quantity, pub Quantity);

impl FromStr for Pair {
    type Err = QuantityError;

    fn from_str(text: &str) -> Result<Self, QuantityError> {
        match text.parse() {
            Ok(Vector { x, y, z: None }) => Ok(Self(x, y)),
            Ok(_) | Err(QuantityError::NotAVector(_)) => {
                Err(QuantityError::NotAPair(text.trim().to_owned()))
            }
            Err(error) => Err(error),
        }
    }
}

/// Two or three quantities: `3,4`, `(0, -9.81, 0)` or `new Vector2(3f, 4f)`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Vector {
    /// To the right.
    pub x: Quantity,
    /// Upward.
    pub y: Quantity,
    /// The third axis, in 3D.
    pub z: Option<Quantity>,
}

impl Vector {
    /// A vector of these parts, if there are two or three.
    pub fn of(parts: &[Quantity]) -> Option<Self> {
        match *parts {
            [x, y] => Some(Self { x, y, z: None }),
            [x, y, z] => Some(Self { x, y, z: Some(z) }),
            _ => None,
        }
    }

    /// Its two or three parts.
    pub fn parts(self) -> impl Iterator<Item = Quantity> {
        [self.x, self.y].into_iter().chain(self.z)
    }
}

impl FromStr for Vector {
    type Err = QuantityError;

    fn from_str(text: &str) -> Result<Self, QuantityError> {
        let (ascii, typed) = (to_ascii(text), || text.trim().to_owned());
        // Whatever stands before a bracket is a constructor's name, pasted from code.
        let inner = ascii.split_once(['(', '[']).map_or(&*ascii, |(_, inner)| inner);
        let parts: Vec<_> = inner.trim_end_matches([')', ']', ';', ' ']).split(',').collect();
        if parts.len() > 3 || parts.iter().any(|part| part.trim().is_empty()) {
            return Err(QuantityError::NotAVector(typed()));
        }
        let mut parts: Vec<Quantity> =
            parts.into_iter().map(str::parse).collect::<Result<_, _>>()?;
        let last = parts[parts.len() - 1];
        for part in parts.iter_mut().filter(|part| part.is_plain() && part.number != 0.0) {
            if last.uses_metres() {
                // Nobody mixes pixels with metres, so `3,4 m` is metres throughout.
                part.unit = last.unit;
            } else if last.uses_tiles() || last.uses_ticks() {
                // In `3,4 tiles` the 3 is as likely to mean tiles as pixels.
                return Err(QuantityError::HalfAUnit(typed()));
            }
        }
        Self::of(&parts).ok_or_else(|| QuantityError::NotAVector(typed()))
    }
}

/// Gravity by its size, which pulls down whatever its sign, or as a vector.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Gravity {
    /// `9.81` or `-9.81`.
    Size(Quantity),
    /// `0,-9.81`.
    Vector(Vector),
}

impl FromStr for Gravity {
    type Err = QuantityError;

    fn from_str(text: &str) -> Result<Self, QuantityError> {
        match to_ascii(text).trim().split_once(',') {
            None => text.parse().map(Self::Size),
            Some((whole, rest)) if may_be_one_number(whole, rest) => {
                Err(QuantityError::CommaOrVector(text.trim().to_owned()))
            }
            Some(_) => text.parse().map(Self::Vector),
        }
    }
}

/// Whether a comma between these may mark decimals or thousands, as in `9,81` and `1,800`. With a
/// sign, only the Earth's gravity is taken for one number.
fn may_be_one_number(whole: &str, rest: &str) -> bool {
    let rest = rest.trim_start();
    let after_digits = rest.trim_start_matches(|c: char| c.is_ascii_digit());
    let is_integer = after_digits != rest && !after_digits.contains(['.', ',']);
    let is_unsigned = whole.trim().bytes().all(|byte| byte.is_ascii_digit());
    is_integer && (is_unsigned || (whole == "-9" && rest.starts_with('8')))
}
