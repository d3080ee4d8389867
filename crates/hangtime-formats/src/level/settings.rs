//! What the user says about a level: the `[level]` table, the command line's flags and the
//! playground's corrections.

use std::collections::BTreeMap;

use hangtime_messages::Message;
use serde::{Deserialize, Deserializer, Serialize};

use super::loader::{extension, stem, tidy};
use super::position::Written;
use super::roles::WrittenRoles;
use super::rules::same;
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
        let of_file = self.levels.iter().filter(|(key, _)| self.names_file(key, path));
        // A project's levels may be files of another kind, as scenes are.
        let names_level = |key: &str, name: &str| {
            let is_inner_file = !["", extension(path)].contains(&extension(key));
            same(key, name) || is_inner_file && same(stem(key), name) && !same(stem(path), name)
        };
        // A level that is told apart by its world answers to its own name too.
        let names =
            name.into_iter().flat_map(|name| [name.rsplit('/').next().unwrap_or(name), name]);
        let of_level = names
            .flat_map(|name| self.levels.iter().filter(move |(key, _)| names_level(key, name)));
        let mut of_file: Vec<_> = of_file.collect();
        // The longer key is the more particular, and so the stronger.
        of_file.sort_by_key(|(key, _)| key.len());
        let own_name = of_level.filter(|(key, _)| !self.names_file(key, path));
        let general = Self { levels: BTreeMap::new(), ..self.clone() };
        let particular = of_file.into_iter().chain(own_name).map(|(_, table)| table.clone());
        particular.fold(general, Self::overridden_by)
    }

    /// A key is a path from the profile's folder, and `path` is from the current one, so either
    /// may be the end of the other. A short `path` counts only if it leaves no choice of keys.
    fn names_file(&self, key: &str, path: &str) -> bool {
        let ends_in_path = |key: &&String| ends_with(key, path);
        same(key, stem(path))
            || ends_with(path, key)
            || ends_with(key, path) && self.levels.keys().filter(ends_in_path).count() == 1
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
    fn nonsense_is_refused() {
        for table in ["roles.slid = 'a'", "start = [nan, 1]", "tile_size = 0", "goal = 'up'"] {
            assert!(toml::from_str::<LevelSettings>(table).is_err(), "{table}");
        }
    }
}
