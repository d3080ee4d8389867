//! Unity scenes and prefabs, from Unity 2017 to Unity 6, read from their text files.
//!
//! 1. `yaml` parses a file's objects, and `prefab` replaces each instance of a prefab with that
//!    prefab's objects. `project` finds the other files, by their GUIDs.
//! 2. `hierarchy` joins the objects into the tree of game objects, each with its place in the world.
//! 3. `player` finds the player, `collision` gives each collider that it can touch a shape, and
//!    `roles` says what that collider is. `things` and `scene` gather those for the builder.
//!
//! A level is in Unity's units. Its y is turned over, since the core counts y down.

mod animation;
mod class;
mod collider;
mod collision;
mod hierarchy;
mod labels;
mod limits;
mod matrix;
mod player;
mod prefab;
mod project;
mod proposal;
mod remarks;
mod roles;
pub mod saved_as;
mod scene;
mod script;
mod sprite;
mod things;
mod yaml;

use hangtime_messages::msg;

use super::error::{LevelError, Result, Shortfall};
use super::formats::{Each, Input};
use super::loader::stem;
use super::rules::same;
use super::scene::Scene;
use super::syntax::Document;
use crate::text::printable;
use project::Project;
use scene::SceneReader;

/// The file that stands for a whole project, by its path in the project's folder.
pub const MARKER: &str = "ProjectSettings/ProjectVersion.txt";

pub fn recognises(document: &Document) -> bool {
    let has_game_objects = ["--- !u!1 &", "--- !u!1001 &", "--- !u!29 &"];
    is_project_file(document.text)
        || yaml::is_unity(document.text)
            && has_game_objects.iter().any(|it| document.text.contains(it))
}

fn is_project_file(text: &str) -> bool {
    text.starts_with("m_EditorVersion:")
}

pub fn read(input: Input, each: &mut Each) -> Result<()> {
    let Input { path, name, document, settings, loader } = input;
    let mut reader = SceneReader::new(Project::around(path, loader)?, settings);
    if is_project_file(document.text) {
        return levels_of_project(&mut reader)?.into_iter().try_for_each(|it| each(it.sketch()?));
    }
    each(reader.read(path, name, document.text)?.sketch()?)
}

/// The scenes of a project that are levels, in the order of its build. Those with ground are, unless
/// some have a player and others, such as an asset pack's demonstration, have none and are not built.
fn levels_of_project(reader: &mut SceneReader) -> Result<Vec<Scene>> {
    let built = reader.project.built_scenes()?;
    let mut paths = reader.project.scenes();
    paths.sort_by_key(|path| built.iter().position(|it| it == path).unwrap_or(usize::MAX));
    let names: Vec<String> =
        paths.iter().map(|path| level_name(path, &paths, &reader.project)).collect();

    let (mut scenes, mut failures) = (Vec::new(), Vec::new());
    for (path, name) in paths.iter().zip(&names) {
        if reader.settings.name.as_ref().is_some_and(|wanted| !same(wanted, name)) {
            continue;
        }
        match reader.read_if_level(path, name) {
            Ok(scene) => scenes.extend(scene),
            Err(error) => failures.push(error.in_file(&printable(path))),
        }
    }
    let has_player =
        |scene: &Scene| scene.facts.player.as_ref().is_some_and(|it| it.origin.is_some());
    if scenes.iter().any(has_player) {
        scenes.retain(|scene| has_player(scene) || built.contains(&scene.facts.file));
    }

    // A level that cannot be read must not pass for one that was checked.
    let mut shortfall = Shortfall::default();
    for failure in failures.extract_if(.., |it| scenes.is_empty() || built.contains(&it.file)) {
        shortfall.note(failure)?;
    }
    shortfall.check()?;
    let Some(first) = scenes.first_mut() else {
        return Err(LevelError::new(match &reader.settings.name {
            Some(name) => msg!("unity-no-such-level", name = printable(name), names),
            None => msg!("unity-no-levels", count = paths.len()),
        }));
    };
    first.warnings.extend(failures.iter().map(|error| {
        let scene = reader.project.shown(&error.file);
        msg!("unity-scene-skipped", scene, problem = error.problem_message())
    }));
    Ok(scenes)
}

/// A scene's name, or its path where two scenes share a name.
fn level_name(path: &str, all: &[String], project: &Project) -> String {
    let is_shared = all.iter().any(|other| other != path && same(stem(other), stem(path)));
    if is_shared { project.shown(path) } else { printable(stem(path)) }
}
