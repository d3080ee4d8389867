//! The errors among what Godot prints.

/// This many errors are quoted. The first is nearly always the cause of the rest.
const MOST_QUOTED: usize = 6;

const LONGEST_QUOTE: usize = 300;

/// Godot goes on after each of these, with a scene that lacks its tiles or its scripts.
const LOAD_FAILURES: [&str; 6] = [
    "Parse Error",
    "Compile Error",
    "Failed loading resource",
    "Failed to load script",
    "Failed to instantiate an autoload",
    "No loader found for resource",
];

#[derive(Default)]
pub struct Log {
    errors: Vec<String>,
    /// Whether the last line was an error that is kept, and so the next may say where it arose.
    awaits_place: bool,
    has_load_failure: bool,
}

impl Log {
    pub fn add(&mut self, line: &str) {
        let line = anstream::adapter::strip_str(line).to_string();
        let line = line[..line.floor_char_boundary(LONGEST_QUOTE)].trim();
        let is_place = std::mem::take(&mut self.awaits_place)
            && line.starts_with("at:")
            && line.contains("res://");
        if is_place {
            self.errors.last_mut().into_iter().for_each(|error| *error += &format!(" {line}"));
        } else if line.split_once(':').is_some_and(|(label, _)| label.ends_with("ERROR")) {
            let is_load_failure = LOAD_FAILURES.iter().any(|words| line.contains(words));
            // Whatever came before the first failure to load must not crowd it out.
            if is_load_failure && !self.has_load_failure {
                self.errors.truncate(MOST_QUOTED / 2);
            }
            self.has_load_failure |= is_load_failure;
            self.awaits_place = self.errors.len() < MOST_QUOTED
                && !self.errors.iter().any(|it| it.starts_with(line));
            self.errors.extend(self.awaits_place.then(|| line.to_owned()));
        }
    }

    /// Whether a script or a resource could not be loaded.
    pub fn has_load_failure(&self) -> bool {
        self.has_load_failure
    }

    /// The first errors, a line each, if there were any.
    pub fn quote(&self) -> Option<String> {
        (!self.errors.is_empty()).then(|| self.errors.join("\n"))
    }
}

#[test]
fn errors_are_quoted_once_with_their_place_in_the_project_and_the_rest_is_passed_over() {
    let mut log = Log::default();
    let error = ["SCRIPT ERROR: Invalid call.", "   at: _ready (res://player.gd:3)"];
    for line in ["Godot Engine v4", "WARNING: old", "  at: x (core/a.cpp:1)"]
        .iter()
        .chain(&error)
        .chain(&error)
    {
        log.add(line);
    }
    assert_eq!(log.quote().unwrap(), "SCRIPT ERROR: Invalid call. at: _ready (res://player.gd:3)");
    assert!(!log.has_load_failure());
    log.add("ERROR: Failed loading resource: res://tiles.png.");
    assert!(log.has_load_failure());
}
