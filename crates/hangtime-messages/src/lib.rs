//! Everything that hangtime says, in every language that it speaks.
//!
//! Code never holds a sentence. It makes a [`Message`] with [`msg!`]: the id of an entry in the
//! catalogue, and the values that go into it. A front end words that in its own [`Voice`], which is
//! a [`Language`] and a [`FrontEnd`]. The catalogue is the [Fluent](https://projectfluent.org)
//! files in `locales/`. An entry selects on `$front_end` where the command names a flag and the
//! page a field.
//!
//! ```
//! use hangtime_messages::{FrontEnd, Language, Voice, msg};
//!
//! let message = msg!("and-more", what = "spikes", count = 2);
//! assert_eq!(message.to_string(), "spikes (and 2 more)");
//! let voice = Voice { language: Language::Japanese, front_end: FrontEnd::Page };
//! assert_eq!(voice.say(&message), "spikes（ほか 2 件）");
//! ```
//!
//! This crate has no public API: its items change from release to release.

mod catalogue;
mod from_core;
mod from_profile;
mod message;
mod voice;

#[doc(hidden)]
pub use message::{Message, Value};
#[doc(hidden)]
pub use voice::{FrontEnd, Language, Voice};
