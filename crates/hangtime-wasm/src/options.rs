//! A JavaScript options object, read one name at a time so that each error names its option.

use std::str::FromStr;

use hangtime_app::Error;
use hangtime_formats::quantity::QuantityError;
use hangtime_messages::{Message, msg};
use serde::de::DeserializeOwned;
use serde_json::{Map, Value};

use crate::boundary::{Result, Thrown, from_json};

pub struct Options {
    unread: Map<String, Value>,
    known: Vec<&'static str>,
}

impl Options {
    /// Makes a request of an object. An option that `read` does not take is refused, since it is
    /// most likely a slip.
    pub fn read<T>(json: &str, read: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        let mut options = Self { unread: from_json("options", json)?, known: Vec::new() };
        options.unread.retain(|_, value| !value.is_null());
        let request = read(&mut options)?;
        match options.unread.keys().next() {
            Some(name) => {
                Err(Thrown::in_key(name, msg!("package-no-option", known = options.known)))
            }
            None => Ok(request),
        }
    }

    /// The option of this name, unless it is null or absent.
    pub fn take<T: DeserializeOwned>(&mut self, name: &'static str) -> Result<Option<T>> {
        self.known.push(name);
        let value = serde_json::from_value(self.unread.remove(name).unwrap_or_default());
        value.map_err(|error| Thrown::in_key(name, Message::verbatim(error)))
    }

    /// A quantity, or an array of them, read by the parser that reads the command's flags.
    pub fn typed<T: FromStr<Err = QuantityError>>(
        &mut self,
        name: &'static str,
    ) -> Result<Option<T>> {
        let parse = |value: Value| as_flag(&value).parse();
        let parsed = self.take(name)?.map(parse).transpose();
        Ok(parsed.map_err(|error: QuantityError| Error::in_option(name, error.message()))?)
    }
}

fn as_flag(value: &Value) -> String {
    match value {
        Value::String(text) => text.clone(),
        Value::Array(parts) => {
            format!("({})", parts.iter().map(as_flag).collect::<Vec<_>>().join(","))
        }
        other => other.to_string(),
    }
}
