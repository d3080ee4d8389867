//! The Fluent files, built into the program and parsed when a language is first spoken.

use std::sync::LazyLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};

use crate::Language;

macro_rules! files {
    ($code:literal: $($(#[$condition:meta])? $topic:literal)*) => {
        [$($(#[$condition])? include_str!(concat!("../locales/", $code, "/", $topic, ".ftl"))),*]
    };
    ($code:literal) => {
        files!($code:
            "calculators"
            "check"
            "command"
            "common"
            "exports"
            "fit"
            "godot"
            // Only the command has help, and the playground must stay small.
            #[cfg(not(target_family = "wasm"))]
            "help"
            "keys"
            "levels"
            "pictures"
            "profile"
            "rooms"
            "settings"
            "unity"
            "unknown"
            "world"
        )
    };
}

type Bundle = FluentBundle<FluentResource>;

static ENGLISH: LazyLock<Bundle> = LazyLock::new(|| bundle(Language::English, &files!("en")));
static JAPANESE: LazyLock<Bundle> = LazyLock::new(|| bundle(Language::Japanese, &files!("ja")));

fn bundle(language: Language, files: &[&str]) -> Bundle {
    let mut bundle = Bundle::new_concurrent(language.code().parse().into_iter().collect());
    // Fluent would put invisible marks of writing direction around each value.
    bundle.set_use_isolating(false);
    for file in files {
        let resource = FluentResource::try_new(file.to_string()).expect("the tests parse it");
        bundle.add_resource_overriding(resource);
    }
    bundle
}

/// An entry with its values filled in.
pub fn format(language: Language, id: &str, values: &FluentArgs) -> Option<String> {
    let bundle = match language {
        Language::English => &*ENGLISH,
        Language::Japanese => &*JAPANESE,
    };
    let pattern = bundle.get_message(id)?.value()?;
    let mut errors = Vec::new();
    let text = bundle.format_pattern(pattern, Some(values), &mut errors);
    debug_assert!(errors.is_empty(), "{id}: {errors:?}");
    Some(text.into_owned())
}
