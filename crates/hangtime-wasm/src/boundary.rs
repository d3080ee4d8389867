//! JSON in both directions, errors, and the voice in which JavaScript is answered.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;

use hangtime_app::ops::Answer;
use hangtime_app::values::one_of;
use hangtime_app::{Location, Quote};
use hangtime_formats::level::{LevelSettings, setting_error};
use hangtime_messages::{FrontEnd, Language, Message, Voice, msg};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Map, Value, json};
use wasm_bindgen::JsValue;
use wasm_bindgen::prelude::wasm_bindgen;

pub type Result<T> = std::result::Result<T, Thrown>;

thread_local! {
    static VOICE: Cell<Voice> =
        const { Cell::new(Voice { language: Language::English, front_end: FrontEnd::Package }) };
    /// What the page calls each option and key.
    static LABELS: RefCell<BTreeMap<String, String>> = const { RefCell::new(BTreeMap::new()) };
}

pub fn voice() -> Voice {
    VOICE.get()
}

/// A message in words, with the page's own labels for what it names.
pub fn say(message: Message) -> String {
    LABELS.with_borrow(|labels| voice().say(&message.labelled(&|name| labels.get(name).cloned())))
}

#[wasm_bindgen]
pub fn set_language(code: &str) -> Result<()> {
    let refusal = || one_of("language", Language::ALL.map(Language::code));
    VOICE.set(Voice { language: Language::of_locale(code).ok_or_else(refusal)?, ..voice() });
    Ok(())
}

/// Words what follows for the playground, which has labelled fields where the command has flags.
#[wasm_bindgen]
pub fn speak_as_page(labels: &str) -> Result<()> {
    LABELS.set(from_json("labels", labels)?);
    VOICE.set(Voice { front_end: FrontEnd::Page, ..voice() });
    Ok(())
}

/// An error on its way to JavaScript, where it becomes a `HangtimeError`.
pub struct Thrown(hangtime_app::Error);

impl<E: Into<hangtime_app::Error>> From<E> for Thrown {
    fn from(error: E) -> Self {
        Self(error.into())
    }
}

impl Thrown {
    /// A failure in a library's own words.
    pub fn foreign(error: impl std::fmt::Display) -> Self {
        hangtime_app::Error::new(Message::verbatim(error)).into()
    }

    /// A bad value for an argument or an option.
    pub fn in_key(key: &str, problem: Message) -> Self {
        hangtime_app::Error::new(msg!("about", subject = key, what = problem)).key(key).into()
    }

    /// Drops the location, for values that came from code, where a place in a file would mislead.
    pub fn unplaced(error: impl Into<Self>) -> Self {
        Self(error.into().0.unplaced())
    }
}

impl From<Thrown> for JsValue {
    fn from(Thrown(error): Thrown) -> Self {
        let mut fields = Map::new();
        let mut set = |name: &str, value: Value| {
            if !value.is_null() {
                fields.insert(name.to_owned(), value);
            }
        };
        set("message", say(error.message()).into());
        set("help", error.help.map(say).into());
        set("key", error.key.into());
        if let Some(Location { file, quote, missing }) = error.location.map(|boxed| *boxed) {
            set("file", file.into());
            set("missing", json!(Some(missing).filter(|paths| !paths.is_empty())));
            if let Some(Quote { line, column, .. }) = quote {
                set("line", line.into());
                set("column", column.into());
            }
        }
        Value::Object(fields).to_string().into()
    }
}

/// Reads an argument, which errors call `what`.
pub fn from_json<T: DeserializeOwned>(what: &str, json: &str) -> Result<T> {
    // By way of a value, so that the message has no line and column in JSON that nobody wrote.
    let value = serde_json::from_str(json).and_then(serde_json::from_value);
    value.map_err(|error| Thrown::in_key(what, Message::verbatim(error)))
}

/// Reads a `[level]` table. Serde would give a bad value's reason in English alone.
pub fn level_settings(json: &str) -> Result<LevelSettings> {
    fn bad_value(table: &Value) -> Option<Message> {
        table.as_object()?.iter().find_map(|(key, value)| match key.as_str() {
            "levels" => value.as_object()?.values().find_map(bad_value),
            _ => setting_error(key, value).map(|error| error.message()),
        })
    }
    from_json("settings", json).map_err(|refusal| {
        let problem = serde_json::from_str(json).ok().as_ref().and_then(bad_value);
        problem.map_or(refusal, |it| hangtime_app::Error::new(it).key("settings").into())
    })
}

pub fn to_json(value: &impl Serialize) -> Result<String> {
    serde_json::to_string(value).map_err(Thrown::foreign)
}

pub fn answer(report: &impl Answer) -> Result<String> {
    to_json(&report.document(voice()))
}

/// A report lists every tick, and JavaScript must hold it as one string.
const MAX_LISTED_TICKS: u64 = 1_000_000;

pub fn check_length(ticks: u64) -> Result<()> {
    let refusal = || hangtime_app::Error::new(msg!("package-too-many-ticks")).into();
    if ticks <= MAX_LISTED_TICKS { Ok(()) } else { Err(refusal()) }
}
