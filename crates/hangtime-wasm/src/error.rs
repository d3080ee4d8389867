//! Refusals, and JSON in both directions.

use std::fmt::Display;

use hangtime_app::options::{OptionError, Options};
use hangtime_formats::SourceError;
use hangtime_formats::level::LevelError;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Map, Value};
use wasm_bindgen::JsValue;

pub type Result<T> = std::result::Result<T, Error>;

/// The fields of a `HangtimeError`. It is thrown as a string of JSON.
pub struct Error(Map<String, Value>);

impl Error {
    pub fn new(message: impl Display) -> Self {
        Self(Map::new()).with("message", message.to_string())
    }

    /// An error in the value of a key or an option, whose message does not name it yet.
    pub fn in_key(key: &str, problem: impl Display) -> Self {
        Self::new(format_args!("{key}: {problem}")).with("key", key)
    }

    /// An error in values that came from code, where a place in a file would mislead.
    pub fn unplaced(error: SourceError) -> Self {
        Self::new(error.message()).with("key", error.key())
    }

    /// Sets a field, unless the value is `None`.
    pub fn with(mut self, field: &str, value: impl Into<Value>) -> Self {
        let value = value.into();
        if !value.is_null() {
            self.0.insert(field.to_owned(), value);
        }
        self
    }
}

impl From<SourceError> for Error {
    fn from(error: SourceError) -> Self {
        let (line, column) = error.line_and_column().unzip();
        let named = Self::new(&error).with("key", error.key()).with("file", error.file());
        named.with("line", line).with("column", column)
    }
}

impl From<LevelError> for Error {
    fn from(error: LevelError) -> Self {
        let described = Self::new(&error).with("file", error.file).with("help", error.help);
        described.with("missing", Some(error.missing).filter(|paths| !paths.is_empty()))
    }
}

impl From<OptionError> for Error {
    fn from(error: OptionError) -> Self {
        Self::new(error.message).with("key", error.name)
    }
}

impl From<Error> for JsValue {
    fn from(error: Error) -> Self {
        Value::Object(error.0).to_string().into()
    }
}

/// Reads an argument, which errors call `what`.
pub fn from_json<T: DeserializeOwned>(what: &str, json: &str) -> Result<T> {
    // By way of a value, so that the message has no line and column in JSON that nobody wrote.
    let value = serde_json::from_str(json).and_then(serde_json::from_value);
    value.map_err(|error| Error::in_key(what, error))
}

pub fn read_options(json: &str) -> Result<Options> {
    Ok(Options::new(from_json("options", json)?, str::to_owned))
}

pub fn to_json(value: &impl Serialize) -> Result<String> {
    serde_json::to_string(value).map_err(Error::new)
}
