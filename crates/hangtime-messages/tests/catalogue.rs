//! Holds the catalogue and the workspace's sources to each other, in every language.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};
use hangtime_messages::{Language, Message, Voice};
use proc_macro2::{TokenStream, TokenTree};

/// The names of a message's values.
type Names = BTreeSet<String>;

fn files(folder: &Path, extension: &str) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let paths = paths.flat_map(|it| if it.is_dir() { files(&it, extension) } else { vec![it] });
    paths.filter(|path| path.extension().is_some_and(|it| it == extension)).collect()
}

fn here() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

/// Each entry of a language, with the values that it reads.
fn entries(language: Language) -> BTreeMap<String, Names> {
    let mut entries = BTreeMap::new();
    for path in files(&here().join("locales").join(language.code()), "ftl") {
        let parsed = fluent_syntax::parser::parse(fs::read_to_string(&path).unwrap());
        let resource = parsed.unwrap_or_else(|(_, errors)| panic!("{path:?}: {errors:?}"));
        for entry in resource.body {
            let Entry::Message(message) = entry else { continue };
            let mut names = read_by_pattern(&message.value.expect("an entry has a value"));
            names.remove("front_end");
            let id = message.id.name;
            assert!(entries.insert(id.clone(), names).is_none(), "{path:?} repeats {id}");
        }
    }
    entries
}

fn read_by_pattern(pattern: &Pattern<String>) -> Names {
    let read = pattern.elements.iter().filter_map(|element| match element {
        PatternElement::Placeable { expression } => Some(read_by_expression(expression)),
        PatternElement::TextElement { .. } => None,
    });
    read.flatten().collect()
}

fn read_by_expression(expression: &Expression<String>) -> Names {
    let (inline, variants) = match expression {
        Expression::Select { selector, variants } => (selector, &variants[..]),
        Expression::Inline(inline) => (inline, &[][..]),
    };
    let mut names: Names = variants.iter().flat_map(|it| read_by_pattern(&it.value)).collect();
    if let InlineExpression::VariableReference { id } = inline {
        names.insert(id.name.clone());
    }
    names
}

/// Each `msg!` in the crates' sources and each `say` in their templates, with the values that it
/// passes.
fn uses() -> Vec<(String, Names)> {
    let crates = fs::read_dir(here().parent().unwrap()).unwrap();
    let folders: Vec<_> = crates.map(|entry| entry.unwrap().path().join("src")).collect();
    let texts = |extension| {
        let paths = folders.iter().flat_map(move |folder| files(folder, extension));
        paths.map(|path| fs::read_to_string(path).unwrap())
    };
    let sources = texts("rs").chain(texts("jinja").map(|template| as_macros(&template)));
    sources.flat_map(|code| uses_in(code.parse().unwrap())).collect()
}

/// A template's calls of `say`, written as calls of `msg!`.
fn as_macros(template: &str) -> String {
    let calls = template.split("say(").skip(1).map(|rest| rest.split_once(')').unwrap().0);
    calls.map(|arguments| format!("msg!({arguments});")).collect()
}

fn uses_in(code: TokenStream) -> Vec<(String, Names)> {
    let tokens: Vec<_> = code.into_iter().collect();
    let mut uses = Vec::new();
    for (index, token) in tokens.iter().enumerate() {
        let TokenTree::Group(group) = token else { continue };
        uses.extend(uses_in(group.stream()));
        let inside: Vec<_> = group.stream().into_iter().collect();
        if let [.., TokenTree::Ident(name), TokenTree::Punct(_)] = &tokens[..index]
            && let [TokenTree::Literal(id), values @ ..] = &inside[..]
            && name == "msg"
        {
            let values = values.split(|it| matches!(it, TokenTree::Punct(p) if p.as_char() == ','));
            let names = values.filter_map(|value| value.first().map(TokenTree::to_string));
            uses.push((id.to_string().trim_matches('"').into(), names.collect()));
        }
    }
    uses
}

#[test]
fn every_message_has_words_in_every_language_and_is_given_the_values_that_they_need() {
    let uses = uses();
    let mut faults = BTreeSet::new();
    for language in Language::ALL {
        let entries = entries(language);
        for (id, given) in &uses {
            faults.extend(match entries.get(id) {
                None => Some(format!("{} lacks {id}", language.code())),
                Some(read) if read.is_subset(given) => None,
                Some(read) => Some(format!("{id} reads {read:?}, and is given {given:?}")),
            });
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn every_entry_is_used_and_is_built_into_the_program() {
    let used: BTreeSet<_> = uses().into_iter().map(|(id, _)| id).collect();
    for language in Language::ALL {
        let entries = entries(language);
        // The command looks up its help by name, and has a test of its own for that.
        let is_used = |id: &String| used.contains(id) || id.starts_with("help-");
        let unused: Vec<_> = entries.keys().filter(|id| !is_used(id)).collect();
        assert!(unused.is_empty(), "nothing says {unused:#?}");
        for (id, names) in entries {
            let values = names.into_iter().map(|name| (&*name.leak(), 1.into())).collect();
            let message = Message::new(id.leak(), values);
            let words = Voice { language, ..Voice::default() }.say(&message);
            assert_ne!(words, message.id(), "its file is not listed in src/catalogue.rs");
        }
    }
}
