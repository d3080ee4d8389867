//! What the user says about a level: the `[level]` table, the command line's flags and the
//! playground's corrections.

use std::collections::BTreeMap;

use hangtime_messages::Message;
use serde::{Deserialize, Deserializer, Serialize};

use super::loader::{extension, stem, tidy};
use super::position::Written;
use super::roles::WrittenRoles;
use super::rules::same;
use super::sketch::Sketch;
use super::{GoalSetting, Position, Roles, Sides, TileSize};

/// A setting that cannot be understood.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct SettingError(pub(super) Message);

impl SettingError {
    /// The error, to be worded.
    #[doc(hidden)]
    pub fn message(&self) -> Message {
        self.0.clone()
    }
}

/// Supplies what a level file leaves open, and beats every guess.
///
/// ```
/// use hangtime_formats::level::{LevelSettings, Role};
///
/// let settings: LevelSettings = toml::from_str(r#"
///     start = [40, 96]
///     goal = "right"
///     roles = { solid = ["Walls", "Ground"] }
/// "#).unwrap();
/// assert_eq!(settings.roles.iter().next(), Some((Role::Solid, "Walls")));
/// ```
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct LevelSettings {
    /// Roles for layers, classes, properties, IntGrid values, CSV values and characters.
    #[serde(alias = "role", skip_serializing_if = "Roles::is_empty")]
    pub roles: Roles,
    /// Whether each role in `roles` goes to nothing else, whatever would have been guessed.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub only_named: bool,
    /// Where the middle of the player's feet begins.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub start: Option<Position>,
    /// The goal, in place of those that the file marks.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub goal: Option<GoalSetting>,
    /// The one level to read from a project that holds several.
    #[serde(alias = "level", skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
    /// The size of a cell in a text or CSV grid; 16 pixels if absent. Editors' maps state theirs.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub tile_size: Option<TileSize>,
    /// Whether a map is read even if a tileset or a template that it uses is missing.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub allow_missing: bool,
    /// The player in an engine's project: its scene's file, or its node's name.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub player: Option<String>,
    /// What the body meets at the left and the right. If absent, a map has walls there, and an
    /// engine's scene has nothing.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub sides: Option<Sides>,
    /// Whether all the levels are joined into one, as its rooms. Then `start` and `goal` are in
    /// the world's coordinates, and `name` is the room to start in.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub world: bool,
    /// Further files to join, by their paths from the folder of the one that is read.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub rooms: Vec<String>,
    /// Properties for whatever has a name, as if the map stated them.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub properties: BTreeMap<String, BTreeMap<String, PropertyValue>>,
    /// Settings for single levels, by their name, file stem or path. They beat the others here.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub levels: BTreeMap<String, LevelSettings>,
}

impl LevelSettings {
    /// These settings with `stronger` laid over them, as flags are laid over a `[level]` table.
    #[must_use]
    pub fn overridden_by(mut self, mut stronger: Self) -> Self {
        let stronger_levels = std::mem::take(&mut stronger.levels);
        let for_each = Self { world: false, rooms: Vec::new(), ..stronger.clone() };
        for level in self.levels.values_mut() {
            *level = std::mem::take(level).overridden_by(for_each.clone());
        }
        for (name, later) in stronger_levels {
            let earlier = self.levels.remove(&name).unwrap_or_default();
            self.levels.insert(name, earlier.overridden_by(later));
        }
        self.roles.extend(&stronger.roles);
        for (name, properties) in stronger.properties {
            self.properties.entry(name).or_default().extend(properties);
        }
        Self {
            roles: self.roles,
            properties: self.properties,
            levels: self.levels,
            world: stronger.world || self.world,
            rooms: if stronger.rooms.is_empty() { self.rooms } else { stronger.rooms },
            only_named: stronger.only_named || self.only_named,
            start: stronger.start.or(self.start),
            goal: stronger.goal.or(self.goal),
            sides: stronger.sides.or(self.sides),
            name: stronger.name.or(self.name),
            tile_size: stronger.tile_size.or(self.tile_size),
            allow_missing: stronger.allow_missing || self.allow_missing,
            player: stronger.player.or(self.player),
        }
    }

    /// The settings in force for the file at `path` or, given a `name`, for that level of it.
    #[doc(hidden)]
    #[must_use]
    pub fn for_level(&self, path: &str, name: Option<&str>) -> Self {
        self.under(&self.tables_for(path, name, None))
    }

    /// The settings for joining the file at `path`, if these or its own table ask for that. Such a
    /// table speaks for the whole world, so that one profile can hold a world beside other levels.
    pub(super) fn for_world(&self, path: &str) -> Option<Self> {
        let joins = |settings: &Self| settings.world || !settings.rooms.is_empty();
        let tables = self.tables_for(path, None, None);
        if !tables.iter().any(|&key| joins(&self.levels[key])) {
            return joins(self).then(|| self.clone());
        }
        let own = self.under(&tables);
        let rooms = if self.rooms.is_empty() { own.rooms } else { self.rooms.clone() };
        Some(Self { rooms, levels: self.levels.clone(), ..own })
    }

    /// The settings in force for a level that is being read from the file at `path`.
    pub(super) fn for_sketch(&self, path: &str, sketch: &Sketch) -> Self {
        let scene = sketch.scene.as_ref().map(|scene| scene.file.as_str());
        self.under(&self.tables_for(path, Some(&sketch.name), scene))
    }

    /// The general settings with these of the `levels` laid over them in turn.
    #[doc(hidden)]
    #[must_use]
    pub fn under(&self, tables: &[&str]) -> Self {
        let general = Self { levels: BTreeMap::new(), ..self.clone() };
        tables.iter().map(|&key| self.levels[key].clone()).fold(general, Self::overridden_by)
    }

    /// The keys of the `levels` that apply to a file or to a level of it, from the weakest to the
    /// strongest. `scene` is the level's own file in an engine's project.
    #[doc(hidden)]
    pub fn tables_for(&self, path: &str, name: Option<&str>, scene: Option<&str>) -> Vec<&str> {
        let names_level = |key: &str, name: &str| {
            let is_in_file =
                |(at, _)| same(&key[at + 1..], name) && self.names_file(&key[..at], path);
            // The levels of a Tiled world are files of another kind.
            let is_its_map = || extension(path) == "world" && same(stem(key), name);
            // A level that is told apart by its world answers to its own name too.
            same(key, name)
                || same(key, name.rsplit('/').next().unwrap_or(name))
                || key.match_indices('/').any(is_in_file)
                || scene.map_or_else(is_its_map, |scene| self.names_file(key, scene))
        };
        let keys = self.levels.keys().map(String::as_str);
        let (mut of_file, mut of_level): (Vec<_>, Vec<_>) =
            keys.partition(|key| self.names_file(key, path));
        of_level.retain(|key| name.is_some_and(|name| names_level(key, name)));
        // The longer key is the more particular, and so the stronger.
        of_file.sort_by_key(|key| key.len());
        of_level.sort_by_key(|key| key.len());
        [of_file, of_level].concat()
    }

    /// These settings with each place that is in metres turned into pixels.
    #[doc(hidden)]
    #[must_use]
    pub fn with_pixels_per_unit(mut self, pixels: f64) -> Self {
        self.start = self.start.map(|start| start.with_pixels_per_unit(pixels));
        if let Some(GoalSetting::At(goal)) = &mut self.goal {
            *goal = goal.with_pixels_per_unit(pixels);
        }
        for table in self.levels.values_mut() {
            *table = std::mem::take(table).with_pixels_per_unit(pixels);
        }
        self
    }

    /// A key is a path from the profile's folder, and `path` is from the current one, so either
    /// may be the end of the other. A short `path` counts only if it leaves no choice of keys.
    fn names_file(&self, key: &str, path: &str) -> bool {
        let files = self.levels.keys().filter_map(|key| {
            // A key may go on past its file, to a level in that.
            let mut ends = key.match_indices('/').map(|(at, _)| at).chain([key.len()]);
            ends.find(|&end| ends_with(&key[..end], path)).map(|end| &key[..end])
        });
        same(key, stem(path))
            || ends_with(path, key)
            || ends_with(key, path) && files.clone().min() == files.max()
    }
}

/// What is wrong with the value of a setting, where its type is right and its text is not.
pub fn setting_error<'de>(key: &str, value: impl Deserializer<'de>) -> Option<SettingError> {
    match key {
        "start" => Position::try_from(Written::deserialize(value).ok()?).err(),
        "goal" => GoalSetting::try_from(Written::deserialize(value).ok()?).err(),
        "sides" => Sides::try_from(Written::deserialize(value).ok()?).err(),
        "tile_size" => TileSize::try_from(Written::deserialize(value).ok()?).err(),
        "roles" | "role" => Roles::try_from(WrittenRoles::deserialize(value).ok()?).err(),
        _ => None,
    }
}

/// Whether a path ends with all the parts of another, but for its leading `..`.
fn ends_with(path: &str, end: &str) -> bool {
    let (path, end) = (tidy(path), tidy(end));
    let mut parts = path.rsplit('/');
    let mut wanted = end.rsplit('/').take_while(|part| *part != "..");
    wanted.all(|wanted| parts.next().is_some_and(|part| same(part, wanted)))
}

/// The value of a property that is given in the settings.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(untagged, expecting = "expected a number, a string, true or false")]
#[non_exhaustive]
pub enum PropertyValue {
    /// Yes or no.
    Flag(bool),
    /// In pixels and seconds.
    Number(f64),
    /// A name, or a number with a unit such as `3 tiles`.
    Text(String),
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::level::Role;

    fn read(table: &str) -> LevelSettings {
        toml::from_str(table).unwrap()
    }

    #[test]
    fn a_table_may_be_spelled_like_the_flags() {
        let flags = "role = ['one-way=Shelf, 3']\nstart = '8,16'\ngoal = '1,2'\nlevel = 'A'";
        let table = "roles.one_way = ['Shelf', 3]\nstart = [8, 16]\ngoal = [1, 2.0]\nname = 'A'";
        assert_eq!(read(flags), read(table));
    }

    #[test]
    fn settings_survive_being_written_out() {
        let settings = read(
            "roles = { solid = ['a,b', '#'], goal = 'X' }\nstart = '2 tiles, 5'\n\
             goal = 'right'\ntile_size = '40x32'",
        );
        let again = read(&toml::to_string(&settings).unwrap());
        assert_eq!(again, settings);
    }

    #[test]
    fn stronger_settings_take_a_name_from_its_earlier_role() {
        let merged = read("roles.solid = 'a,b'\ntile_size = 8")
            .overridden_by(read("roles.hazard = 'a'\nname = 'Cave'"));
        let roles: Vec<_> = merged.roles.iter().collect();
        assert_eq!(roles, [(Role::Solid, "b"), (Role::Hazard, "a")]);
        assert!(merged.tile_size.is_some() && merged.name.is_some());
    }

    #[test]
    fn a_room_is_told_from_its_namesake_by_its_file() {
        let settings = read(
            "levels = { 'maps/a.ldtk/Cave' = {}, 'maps/a.ldtk/Hall' = {}, 'b.ldtk/Cave' = {} }",
        );
        let tables = |path| settings.tables_for(path, Some("Cave"), None);
        assert_eq!(tables("game/maps/a.ldtk"), ["maps/a.ldtk/Cave"]);
        assert_eq!(tables("a.ldtk"), ["maps/a.ldtk/Cave"]);
        assert_eq!(tables("b.ldtk"), ["b.ldtk/Cave"]);
        assert!(tables("c.ldtk").is_empty());
    }

    #[test]
    fn a_scene_has_the_same_table_alone_and_in_its_project() {
        let settings = read("levels = { 'main/one.tscn' = {}, 'bonus/one.tscn' = {} }");
        for (path, name) in [("project.godot", "main/one"), ("main/one.tscn", "one")] {
            let tables = settings.tables_for(path, Some(name), Some("main/one.tscn"));
            assert_eq!(tables, ["main/one.tscn"]);
        }
    }

    #[test]
    fn nonsense_is_refused() {
        for table in ["roles.slid = 'a'", "start = [nan, 1]", "tile_size = 0", "goal = 'up'"] {
            assert!(toml::from_str::<LevelSettings>(table).is_err(), "{table}");
        }
    }
}
