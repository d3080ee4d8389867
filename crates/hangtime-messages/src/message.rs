//! Something to say, before it is put into words.

use std::fmt;

use crate::Voice;

/// Makes a [`Message`] from an id in the catalogue and its values: `msg!("id", path, count = 2)`.
///
/// The id must be a literal, because a test reads the sources to hold every id and the names of
/// its values to the catalogue.
#[doc(hidden)]
#[macro_export]
macro_rules! msg {
    ($id:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::Message::new($id, vec![$((stringify!($name), $crate::msg!(@ $name $($value)?))),*])
    };
    (@ $name:ident) => { $crate::Value::from($name) };
    (@ $name:ident $value:expr) => { $crate::Value::from($value) };
}

/// An entry of the catalogue, and the values that go into it. It displays in the default
/// [`Voice`], which is how the libraries' own strings are worded.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Message {
    pub(crate) id: &'static str,
    pub(crate) values: Vec<(&'static str, Value)>,
}

impl Message {
    /// What [`msg!`] expands to.
    pub fn new(id: &'static str, values: Vec<(&'static str, Value)>) -> Self {
        Self { id, values }
    }

    /// Text that is the same in every language, such as a name or another program's words.
    pub fn verbatim(text: impl fmt::Display) -> Self {
        msg!("verbatim", text = text.to_string())
    }

    /// The message with each option and key that it names called by its `label`, where it has one.
    #[must_use]
    pub fn labelled(mut self, label: &impl Fn(&str) -> Option<String>) -> Self {
        self.values =
            self.values.into_iter().map(|(name, it)| (name, it.labelled(label))).collect();
        self
    }

    /// The entry's id.
    pub fn id(&self) -> &'static str {
        self.id
    }
}

impl fmt::Display for Message {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(&Voice::default().say(self))
    }
}

impl std::error::Error for Message {}

/// What fills a gap in a message. A measure goes in as text, since the caller knows its precision.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Value {
    /// Text, which is never translated. An entry may select on it.
    Text(String),
    /// A whole number. An entry may select its plural form.
    Count(i64),
    /// An option's name, such as `time_to_apex`, which each front end spells its own way.
    Option(&'static str),
    /// A profile's key, such as `jump.height`, which the page calls by its field's label.
    Key(&'static str),
    /// A phrase, which is worded in the same voice.
    Phrase(Message),
    /// Values with the language's own commas between them.
    List(Vec<Value>),
}

impl Value {
    fn labelled(self, label: &impl Fn(&str) -> Option<String>) -> Self {
        match self {
            Self::Option(name) | Self::Key(name) => label(name).map_or(self, Self::Text),
            Self::Phrase(phrase) => Self::Phrase(phrase.labelled(label)),
            Self::List(items) => {
                Self::List(items.into_iter().map(|it| it.labelled(label)).collect())
            }
            Self::Text(_) | Self::Count(_) => self,
        }
    }
}

macro_rules! values_from {
    ($($source:ty),* => |$it:ident| $value:expr) => {$(
        impl From<$source> for Value {
            fn from($it: $source) -> Self {
                $value
            }
        }
    )*};
}

values_from!(String, &String, &str, char, bool => |it| Self::Text(it.to_string()));
values_from!(u8, u16, u32, i32 => |it| Self::Count(it.into()));
values_from!(i64 => |it| Self::Count(it));
values_from!(u64, usize => |it| Self::Count(it.try_into().unwrap_or(i64::MAX)));
values_from!(Message => |it| Self::Phrase(it));
values_from!(&Message => |it| Self::Phrase(it.clone()));

impl<T: Into<Value>> From<Vec<T>> for Value {
    fn from(items: Vec<T>) -> Self {
        Self::List(items.into_iter().map(Into::into).collect())
    }
}
