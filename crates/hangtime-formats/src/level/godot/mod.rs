//! Godot's scenes and projects, read without the engine and without an import.
//!
//! `text` parses a file, and `instancing` builds a scene's *tree* of nodes from all the files that
//! it uses. `player` finds the player, whose collision mask says what is solid. `survey` then walks
//! the tree and makes a neutral [`Scene`]. It asks `motion` how each shape moves, and `script` what
//! the game's code may do to it.

mod instancing;
mod labels;
mod levels;
mod limits;
mod motion;
mod placement;
mod player;
mod project;
mod script;
mod shapes;
mod survey;
mod text;
mod tiles;
mod tree;

use hangtime_messages::msg;

pub use project::MARKER;

use super::error::{LevelError, Result, Shortfall};
use super::formats::{Each, Input};
use super::lookalike::not_a_level;
use super::rules::same;
use super::scene::{Scene, names};
use super::syntax::Document;
use super::{LevelSettings, Role};
use crate::text::printable;
use player::{Player, Roster};
use project::Project;
use text::File;
use tree::Kind;

/// Fewer solid cells than this make a prop.
const MIN_ROOM_CELLS: usize = 12;

pub fn recognises(document: &Document) -> bool {
    is_scene(document.text) || first_statement(document.text).starts_with("config_version")
}

fn is_scene(text: &str) -> bool {
    first_statement(text).starts_with("[gd_scene")
}

fn first_statement(text: &str) -> &str {
    text.lines()
        .map(str::trim)
        .find(|line| !line.is_empty() && !line.starts_with(';'))
        .unwrap_or("")
}

pub fn read(
    Input { path, name, document, settings, loader }: Input,
    each: &mut Each,
) -> Result<()> {
    let mut fetch = |path: &str| loader.bytes(path);
    let own_marker = (!is_scene(document.text)).then_some(document.text);
    let project = Project::above(path, own_marker, &mut fetch)?;
    let mut reader = Reader { project, roster: Roster::default(), settings };
    if own_marker.is_some() {
        return reader.read_project(each);
    }
    let file = reader.project.add_opened(path, document.text)?;
    let level = reader.level(name, &file)?;
    let lacks_ground = level.scene.ground() == 0 && settings.roles.is_empty();
    if lacks_ground && !level.has_tile_node && level.scene.unread.is_empty() {
        return Err(not_a_level(msg!("godot-no-ground")));
    }
    each(level.scene.sketch()?)
}

struct Reader<'a> {
    project: Project<'a>,
    roster: Roster,
    settings: &'a LevelSettings,
}

struct Level {
    scene: Scene,
    has_tile_node: bool,
}

impl Reader<'_> {
    fn read_project(&mut self, each: &mut Each) -> Result<()> {
        let all = levels::candidates(&mut self.project)?;
        let wanted = self.settings.name.as_deref();
        let is_wanted = |it: &&levels::Candidate| {
            wanted.is_none_or(|name| same(name, &it.name) || it.path.ends_with(&format!("/{name}")))
        };
        let (mut count, mut shortfall) = (0, Shortfall::default());
        for candidate in all.iter().filter(is_wanted) {
            let path = self.project.file_path(&candidate.path);
            let file = self.project.scene(&candidate.path)?;
            let level = match self.level(&candidate.name, &file) {
                Ok(level) => level,
                Err(error) => {
                    shortfall.note(error.in_file(&path))?;
                    continue;
                }
            };
            if wanted.is_some() || level.is_playable() {
                level.scene.sketch().and_then(&mut *each).map_err(|error| error.in_file(&path))?;
                count += 1;
            }
        }
        shortfall.check()?;
        match wanted {
            _ if count > 0 => Ok(()),
            Some(name) if !all.is_empty() => {
                let names: Vec<_> = all.iter().take(20).map(|it| printable(&it.name)).collect();
                Err(LevelError::new(msg!("godot-no-such-level", name = printable(name), names)))
            }
            _ => Err(LevelError::new(msg!("godot-no-levels")).help(msg!("godot-open-a-scene"))),
        }
    }

    fn level(&mut self, name: &str, file: &File) -> Result<Level> {
        let (roster, wanted) = (&mut self.roster, self.settings.player.as_deref());
        let (level, unavailable) = self.project.apart(|project| -> Result<Level> {
            let tree = instancing::instantiate(project, file)?;
            let player = Player::find(&tree, wanted, roster, project)?;
            let scene = survey::scene(name, &tree, player.as_ref(), project)?;
            Ok(Level { scene, has_tile_node: tree.nodes.iter().any(|it| it.kind() == Kind::Tiles) })
        });
        let mut level = level?;
        if !unavailable.is_empty() && !self.settings.allow_missing {
            return Err(self.refusal(&unavailable));
        }
        if let Some(name) = wanted.filter(|_| level.scene.facts.player.is_none()) {
            let error = LevelError::new(msg!("godot-no-such-player", name = printable(name)));
            return Err(error.help(msg!("godot-name-the-player")));
        }
        let unread = unavailable
            .iter()
            .map(|it| msg!("godot-may-hold-collision", what = it.problem_message()));
        level.scene.unread.extend(unread);
        Ok(level)
    }

    /// One error for all the files that a level had to go without.
    fn refusal(&self, unavailable: &[LevelError]) -> LevelError {
        let first = unavailable[0].problem_message();
        let problem = match unavailable.len() {
            1 => first.clone(),
            count => msg!("and-more", what = first, count = count - 1),
        };
        let missing: Vec<String> = unavailable.iter().flat_map(|it| it.missing.clone()).collect();
        let help = match (missing.is_empty(), &self.project.folder.marker) {
            (true, _) => msg!("godot-save-as-text"),
            (false, Some(_)) => msg!("godot-put-it-there"),
            (false, None) => msg!("godot-no-project"),
        };
        LevelError::new(problem).help(help).for_want_of(missing)
    }
}

impl Level {
    /// Whether a scene that was found by looking is worth checking. With no start and nothing to
    /// reach, it must at least be a room of tiles.
    fn is_playable(&self) -> bool {
        let is_place = |role| matches!(role, Role::Start | Role::Goal | Role::Pickup);
        let has_places = self.scene.things.iter().any(|thing| is_place(thing.role));
        let (ground, name) = (self.scene.ground(), &self.scene.name);
        let is_room = self.has_tile_node && ground >= MIN_ROOM_CELLS && !names::is_screen(name);
        !self.scene.unread.is_empty() || ground > 0 && has_places || is_room
    }
}
