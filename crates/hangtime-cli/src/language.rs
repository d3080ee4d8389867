//! Choosing the language of text, errors and the comments in files.

use std::env;

use hangtime_messages::{Language, Voice};

/// How the command words its text and its JSON.
#[derive(Clone, Copy, Default)]
pub struct Voices {
    pub text: Voice,
    /// English unless `--lang` is given, so that a script reads the same on every machine.
    pub json: Voice,
}

impl Voices {
    /// By `--lang`, else `HANGTIME_LANG`, else the system's locale. The flag is looked for before
    /// the arguments are parsed, because help and the parser's errors need it.
    pub fn choose() -> Self {
        let flag = flag().and_then(|code| Language::of_locale(&code));
        let locale = env::var("HANGTIME_LANG").ok().filter(|it| !it.is_empty());
        let usual = locale.or_else(sys_locale::get_locale).and_then(|it| Language::of_locale(&it));
        let voice = |language: Option<_>| Voice {
            language: language.unwrap_or_default(),
            ..Voice::default()
        };
        Self { text: voice(flag.or(usual)), json: voice(flag) }
    }
}

fn flag() -> Option<String> {
    let words = env::args_os().map(|word| word.to_string_lossy().into_owned());
    let words: Vec<_> = words.take_while(|word| word != "--").collect();
    words.iter().enumerate().find_map(|(index, word)| match word.strip_prefix("--lang")? {
        "" => words.get(index + 1).cloned(),
        joined => joined.strip_prefix('=').map(str::to_owned),
    })
}
