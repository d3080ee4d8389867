//! Putting a message into words.

use fluent_bundle::{FluentArgs, FluentValue};

use crate::{Message, Value, catalogue, msg};

/// A language of the catalogue.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Language {
    /// The language of JSON, and of the libraries' own strings.
    #[default]
    English,
    /// 日本語.
    Japanese,
}

impl Language {
    /// Every language.
    pub const ALL: [Self; 2] = [Self::English, Self::Japanese];

    /// Its two-letter code, which also names its folder in `locales/`.
    pub fn code(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::Japanese => "ja",
        }
    }

    /// The language of a code or a locale, such as `ja`, `ja-JP` or `ja_JP.UTF-8`.
    pub fn of_locale(locale: &str) -> Option<Self> {
        let code = locale.trim().split(['-', '_', '.']).next()?;
        Self::ALL.into_iter().find(|language| language.code().eq_ignore_ascii_case(code))
    }
}

/// Where a message is read, which decides how it names a setting.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum FrontEnd {
    /// The command. A setting is a flag.
    #[default]
    Command,
    /// The npm package. It answers in the command's words, but an option is a property.
    Package,
    /// The playground. A setting is a field on the page.
    Page,
}

/// How messages are worded.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Voice {
    /// The reader's language.
    pub language: Language,
    /// Where they read it.
    pub front_end: FrontEnd,
}

impl Voice {
    /// The words for a message.
    pub fn say(self, message: &Message) -> String {
        let mut values = FluentArgs::with_capacity(message.values.len() + 1);
        let front_end = match self.front_end {
            FrontEnd::Command | FrontEnd::Package => "command",
            FrontEnd::Page => "page",
        };
        values.set("front_end", front_end);
        for (name, value) in &message.values {
            let value = match value {
                Value::Count(count) => FluentValue::from(count),
                other => self.word(other).into(),
            };
            values.set(*name, value);
        }
        // The tests find a missing entry. A user is still better served by its id than by a panic.
        catalogue::format(self.language, message.id, &values).unwrap_or_else(|| message.id.into())
    }

    /// An entry that takes no values, by an id that is worked out, as those of the command's help are.
    pub fn look_up(self, id: &str) -> Option<String> {
        catalogue::format(self.language, id, &FluentArgs::new())
    }

    /// The words of an entry that a script's template asks for, if there is one.
    pub fn say_by_id(self, id: &str, values: Vec<(&str, String)>) -> Option<String> {
        catalogue::format(self.language, id, &values.into_iter().collect())
    }

    /// The words for each message.
    pub fn say_all<'a>(self, messages: impl IntoIterator<Item = &'a Message>) -> Vec<String> {
        messages.into_iter().map(|message| self.say(message)).collect()
    }

    fn option(self, name: &str) -> String {
        match self.front_end {
            // The one value of a calculator that is given without a flag.
            FrontEnd::Command if name == "quantity" => name.to_uppercase(),
            FrontEnd::Command => format!("--{}", name.replace('_', "-")),
            FrontEnd::Package | FrontEnd::Page => name.to_owned(),
        }
    }

    fn word(self, value: &Value) -> String {
        match value {
            Value::Text(text) => text.clone(),
            Value::Count(count) => count.to_string(),
            Value::Option(name) => self.option(name),
            Value::Key(name) => (*name).to_owned(),
            Value::Phrase(phrase) => self.say(phrase),
            Value::List(items) => {
                let items: Vec<_> = items.iter().map(|item| self.word(item)).collect();
                items.join(&self.say(&msg!("list-separator")))
            }
        }
    }
}
