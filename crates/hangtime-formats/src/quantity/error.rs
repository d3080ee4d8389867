use super::Dimension;

/// Why text is not the quantity that was asked for. Each message ends with the fix.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum QuantityError {
    /// There is no text.
    #[error("the value is empty; write a number, such as `48` or `3 tiles`")]
    Empty,
    /// The text does not start with a number.
    #[error("`{text}` is not a number; write one such as `48`, `0.5` or `3 tiles`")]
    NotANumber {
        /// The text.
        text: String,
    },
    /// A comma may mark decimals or thousands, so it is refused.
    #[error("`{text}` has a comma; write decimals with a point (`1.5`) and thousands as `1500`")]
    Comma {
        /// The text.
        text: String,
    },
    /// The number is infinite or NaN, or becomes so when it is converted.
    #[error("`{text}` is not a finite number; give a value of ordinary size")]
    NotFinite {
        /// The text.
        text: String,
    },
    /// The unit is not one of ours.
    #[error("unknown unit `{unit}`; {fix}")]
    UnknownUnit {
        /// The unit as it was written.
        unit: String,
        /// What to write instead.
        fix: String,
    },
    /// The unit measures something else.
    #[error("`{text}` is {found}, but {expected} is needed, such as {}", expected.examples())]
    WrongDimension {
        /// The quantity.
        text: String,
        /// What its unit measures.
        found: Dimension,
        /// What was asked for.
        expected: Dimension,
    },
    /// A pair does not have two parts.
    #[error("`{text}` is not a pair; write two numbers with a comma between, such as `300,40`")]
    NotAPair {
        /// The text.
        text: String,
    },
    /// Only the second part of a pair has a unit, which may or may not be meant for both.
    #[error(
        "in `{text}` only the second number has a unit; give each its own, as in `3 tiles,4 tiles`"
    )]
    HalfAUnit {
        /// The text.
        text: String,
    },
}
