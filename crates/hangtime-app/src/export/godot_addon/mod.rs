//! The plug-in for Godot's editor. Its scripts are the files beside this one, but for `words.gd`,
//! which holds what it says in the user's language.

use hangtime_messages::{Language, Message, Voice, msg};

/// Where the plug-in's files go, from the project's folder.
pub const FOLDER: &str = "addons/hangtime";

/// One of the plug-in's files.
pub struct AddonFile {
    /// Its name in [`FOLDER`].
    pub name: &'static str,
    /// Its contents.
    pub text: String,
}

/// Every file of the plug-in.
pub fn files(voice: Voice) -> Vec<AddonFile> {
    let file = |name, text: &str| AddonFile { name, text: text.into() };
    vec![
        file("plugin.cfg", include_str!("plugin.cfg")),
        file("plugin.gd", include_str!("plugin.gd")),
        file("command.gd", include_str!("command.gd")),
        file("dock.gd", include_str!("dock.gd")),
        file("overlay.gd", include_str!("overlay.gd")),
        file("words.gd", &words(voice)),
    ]
}

fn words(voice: Voice) -> String {
    // A JSON string is a GDScript string too.
    let quoted = |message: Message| serde_json::Value::from(voice.say(&message)).to_string();
    let mut script = "@tool\nextends RefCounted\n# gdlint: disable=max-line-length\n\n".to_owned();
    let flags = match voice.language {
        Language::English => String::new(),
        other => format!("\"--lang\", \"{}\"", other.code()),
    };
    script += &format!("const LANGUAGE_FLAGS: PackedStringArray = [{flags}]\n");
    for (name, message) in [
        ("CHECK", msg!("addon-check")),
        ("DRAW", msg!("addon-draw")),
        ("CHECKING", msg!("addon-checking")),
        ("NOT_CHECKED", msg!("addon-not-checked")),
        ("NOT_INSTALLED", msg!("addon-not-installed")),
        ("NO_ANSWER", msg!("addon-no-answer")),
        ("NO_FINDINGS", msg!("addon-no-findings")),
        ("NO_GOAL", msg!("addon-no-goal")),
    ] {
        script += &format!("const {name}: String = {}\n", quoted(message));
    }
    script += "const GOAL: Dictionary = {\n";
    for verdict in ["reachable", "unreachable", "undecided"] {
        script += &format!("\t\"{verdict}\": {},\n", quoted(msg!("addon-goal", verdict)));
    }
    script + "}\n"
}
