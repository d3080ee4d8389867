//! What the user says about a level: the `[level]` table, the command line's flags and the
//! playground's corrections.

use std::{collections::BTreeMap, str::FromStr};

use hangtime_messages::{Message, msg};
use serde::{Deserialize, Serialize};

use super::{GoalSetting, Position, Role, TileSize};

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
}

impl LevelSettings {
    /// These settings with `stronger` laid over them, as flags are laid over a `[level]` table.
    #[must_use]
    pub fn overridden_by(mut self, stronger: Self) -> Self {
        self.roles.extend(&stronger.roles);
        Self {
            roles: self.roles,
            only_named: stronger.only_named || self.only_named,
            start: stronger.start.or(self.start),
            goal: stronger.goal.or(self.goal),
            name: stronger.name.or(self.name),
            tile_size: stronger.tile_size.or(self.tile_size),
            allow_missing: stronger.allow_missing || self.allow_missing,
            player: stronger.player.or(self.player),
        }
    }
}

/// Names, each with the role that it was given. Parses from `solid=Walls,Ground`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "WrittenRoles", into = "BTreeMap<Role, Vec<String>>")]
pub struct Roles(Vec<(Role, String)>);

impl Roles {
    /// Gives `role` to whatever is called `name`, in place of any role given to it before.
    pub fn set(&mut self, role: Role, name: impl Into<String>) {
        let name = name.into();
        self.0.retain(|(_, earlier)| *earlier != name);
        self.0.push((role, name));
    }

    /// [Sets](Self::set) each of the roles in `later`.
    pub fn extend(&mut self, later: &Self) {
        later.iter().for_each(|(role, name)| self.set(role, name));
    }

    /// Each role and name, oldest first.
    pub fn iter(&self) -> impl DoubleEndedIterator<Item = (Role, &str)> {
        self.0.iter().map(|(role, name)| (*role, name.as_str()))
    }

    /// Whether no role is given.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    fn set_list(&mut self, role: Role, list: &str) {
        // A lone comma or space is a grid's character, not punctuation.
        if list.chars().count() == 1 {
            return self.set(role, list);
        }
        let names = list.split(',').map(str::trim).filter(|name| !name.is_empty());
        names.for_each(|name| self.set(role, name));
    }
}

impl FromStr for Roles {
    type Err = SettingError;

    fn from_str(text: &str) -> Result<Self, SettingError> {
        let mut roles = Self::default();
        if let Some((role, list)) = text.split_once('=') {
            roles.set_list(role.parse()?, list);
        }
        if roles.is_empty() {
            return Err(SettingError(msg!("read-not-roles", text)));
        }
        Ok(roles)
    }
}

#[derive(Deserialize)]
#[serde(untagged, expecting = "expected roles and names, such as { solid = [\"Walls\"] }")]
enum WrittenRoles {
    Table(BTreeMap<String, WrittenNames>),
    Flags(Vec<String>),
    Flag(String),
}

#[derive(Deserialize)]
#[serde(untagged)]
enum WrittenNames {
    Text(String),
    Number(i64),
    List(Vec<WrittenNames>),
}

impl WrittenNames {
    fn give(self, role: Role, roles: &mut Roles) {
        match self {
            Self::Text(name) => roles.set(role, name),
            Self::Number(value) => roles.set(role, value.to_string()),
            Self::List(names) => names.into_iter().for_each(|name| name.give(role, roles)),
        }
    }
}

impl TryFrom<WrittenRoles> for Roles {
    type Error = SettingError;

    fn try_from(written: WrittenRoles) -> Result<Self, SettingError> {
        let mut roles = Self::default();
        match written {
            WrittenRoles::Flag(flag) => roles = flag.parse()?,
            WrittenRoles::Flags(flags) => {
                for flag in flags {
                    roles.extend(&flag.parse()?);
                }
            }
            WrittenRoles::Table(table) => {
                for (role, names) in table {
                    match names {
                        WrittenNames::Text(list) => roles.set_list(role.parse()?, &list),
                        names => names.give(role.parse()?, &mut roles),
                    }
                }
            }
        }
        Ok(roles)
    }
}

impl From<Roles> for BTreeMap<Role, Vec<String>> {
    fn from(roles: Roles) -> Self {
        let mut table = Self::new();
        for (role, name) in roles.0 {
            table.entry(role).or_default().push(name);
        }
        table
    }
}

#[cfg(test)]
mod tests {
    use super::*;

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
