//! Why text is not the quantity that was asked for.

use std::fmt;

use hangtime_messages::{Message, msg};

use super::Dimension;

/// Why text is not the quantity that was asked for. Each variant holds the text as it was typed.
#[derive(Clone, Debug, PartialEq)]
pub enum QuantityError {
    /// There is no text.
    Empty,
    /// The text does not start with a number.
    NotANumber(String),
    /// A comma may mark decimals or thousands, so it is refused.
    Comma(String),
    /// The number is infinite or NaN, or becomes so when it is converted.
    NotFinite(String),
    /// The unit is not one of ours.
    UnknownUnit {
        /// The unit.
        unit: String,
        /// One that is spelled nearly the same.
        near: Option<String>,
    },
    /// The unit measures something else.
    WrongDimension {
        /// The quantity.
        text: String,
        /// What its unit measures.
        found: Dimension,
        /// What was asked for.
        expected: Dimension,
    },
    /// A pair does not have two parts.
    NotAPair(String),
    /// A vector does not have two or three parts.
    NotAVector(String),
    /// Only the last part of a vector has a unit, which may or may not be meant for all.
    HalfAUnit(String),
    /// The text may be a vector, or one number with a decimal comma.
    CommaOrVector(String),
}

impl QuantityError {
    /// What is wrong, and the fix.
    pub fn message(&self) -> Message {
        match self {
            Self::Empty => msg!("quantity-empty"),
            Self::NotANumber(text) => msg!("quantity-not-a-number", text),
            Self::Comma(text) => msg!("quantity-comma", text),
            Self::NotFinite(text) => msg!("quantity-not-finite", text),
            Self::UnknownUnit { unit, near: Some(near) } => msg!("quantity-unit-near", unit, near),
            Self::UnknownUnit { unit, near: None } => msg!("quantity-unit-unknown", unit),
            Self::WrongDimension { text, found, expected } => msg!(
                "quantity-wrong-dimension",
                text,
                found = found.words(),
                expected = expected.words(),
                examples = expected.examples(),
            ),
            Self::NotAPair(text) => msg!("quantity-not-a-pair", text),
            Self::NotAVector(text) => msg!("quantity-not-a-vector", text),
            Self::HalfAUnit(text) => msg!("quantity-half-a-unit", text),
            Self::CommaOrVector(text) => msg!("quantity-comma-or-vector", text),
        }
    }
}

impl fmt::Display for QuantityError {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.message().fmt(formatter)
    }
}

impl std::error::Error for QuantityError {}
