//! A JavaScript options object, read one name at a time so that each error names its option.

use hangtime_formats::quantity::Pair;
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

    /// An option that is an array of two quantities.
    pub fn pair(&mut self, name: &'static str) -> Result<Option<Pair>> {
        Ok(self.take(name)?.map(|[x, y]: [_; 2]| Pair(x, y)))
    }
}
