//! Names the kind of a file that is no level, so that its refusal says what was opened.

use hangtime_messages::{Message, msg};

use super::error::LevelError;
use super::loader::{extension, stem};
use super::syntax::{Document, Syntax};

/// A kind of file that lies beside levels in a game's folder.
#[derive(Clone, Copy, PartialEq)]
pub enum Lookalike {
    GodotResource,
    UnityAsset,
    ImportSettings,
    WebPage,
    Script,
    Licence,
    Documentation,
    Configuration,
    Log,
}

use Lookalike::*;

/// What a line near the top starts with. No grid has such a line.
const SIGNATURES: &[(&str, Lookalike)] = &[
    ("[gd_resource", GodotResource),
    ("[remap]", ImportSettings),
    ("uid://", ImportSettings),
    ("fileFormatVersion:", ImportSettings),
    ("--- !u!", UnityAsset),
    ("<!DOCTYPE html", WebPage),
    ("<!doctype html", WebPage),
    ("<html", WebPage),
];

const STEMS: &[(Lookalike, &str)] = &[
    (Licence, "license licence copying copyright notice ofl unlicense"),
    (Documentation, "readme changelog changes contributing credits authors todo"),
    (Script, "makefile dockerfile justfile gradlew"),
    (Configuration, "requirements cmakelists gemfile procfile codeowners"),
];

const EXTENSIONS: &[(Lookalike, &str)] = &[
    (Script, "bat c cc cmd cpp cs gd gdshader glsl go h hlsl hpp hx java js jsx kt lua mjs ps1"),
    (Script, "py rb rs sh shader swift ts tsx wgsl"),
    (Documentation, "adoc md rst"),
    (Configuration, "cfg conf csproj editorconfig gitattributes gitignore gradle hxml ini lock"),
    (Configuration, "properties sln toml yaml yml"),
    (WebPage, "css htm html"),
    (ImportSettings, "import meta uid"),
    (Log, "log"),
];

impl Lookalike {
    /// The kind that a file's first lines prove it to be.
    pub fn by_signature(text: &str) -> Option<Self> {
        let starts_a_line = |start| text.lines().take(16).any(|line| line.starts_with(start));
        SIGNATURES.iter().find(|(start, _)| starts_a_line(start)).map(|&(_, kind)| kind)
    }

    /// The kind that a file's name or words suggest. A grid may still be pasted into it.
    pub fn by_appearance(path: &str, text: &str) -> Option<Self> {
        let listed = |table: &[(Self, &str)], word: &str| {
            let lists = |words: &str| words.split(' ').any(|it| it.eq_ignore_ascii_case(word));
            table.iter().find(|(_, words)| lists(words)).map(|&(kind, _)| kind)
        };
        let by_stem = || stem(path).split(['-', '_', '.']).find_map(|word| listed(STEMS, word));
        let is_script = text.starts_with("#!/");
        let is_licence = || {
            let top = text[..text.floor_char_boundary(2000)].to_lowercase();
            top.contains("copyright") && (top.contains("licens") || top.contains("permission"))
        };
        match listed(EXTENSIONS, extension(path)) {
            Some(Documentation) => by_stem().or(Some(Documentation)),
            Some(kind) => Some(kind),
            None if is_script => Some(Script),
            None => by_stem().or_else(|| is_licence().then_some(Licence)),
        }
    }

    pub fn refusal(self) -> LevelError {
        not_a_level(msg!("read-looks-like", kind = self.message()))
    }

    fn message(self) -> Message {
        match self {
            GodotResource => msg!("read-kind-godot-resource"),
            UnityAsset => msg!("read-kind-unity-asset"),
            ImportSettings => msg!("read-kind-import-settings"),
            WebPage => msg!("read-kind-web-page"),
            Script => msg!("read-kind-script"),
            Licence => msg!("read-kind-licence"),
            Documentation => msg!("read-kind-documentation"),
            Configuration => msg!("read-kind-configuration"),
            Log => msg!("read-kind-log"),
        }
    }
}

/// The error for a file that no reader recognises.
pub fn refusal(path: &str, document: &Document) -> LevelError {
    let unknown = |syntax: &str| not_a_level(msg!("read-unknown-format", syntax));
    match document.syntax {
        Syntax::Xml(_) => unknown("XML"),
        Syntax::Json { .. } => unknown("JSON"),
        Syntax::Plain => Lookalike::by_signature(document.text)
            .or_else(|| Lookalike::by_appearance(path, document.text))
            .map_or_else(|| not_a_level(msg!("read-no-grid")), Lookalike::refusal),
    }
}

pub fn not_a_level(problem: Message) -> LevelError {
    LevelError::new(problem).help(msg!("read-what-a-level-is"))
}
