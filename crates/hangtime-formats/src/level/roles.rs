//! The roles that the user gives to names, as they are written in a flag or a table.

use std::{collections::BTreeMap, str::FromStr};

use hangtime_messages::msg;
use serde::{Deserialize, Serialize};

use super::{Role, SettingError};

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
pub(super) enum WrittenRoles {
    Table(BTreeMap<String, WrittenNames>),
    Flags(Vec<String>),
    Flag(String),
}

#[derive(Deserialize)]
#[serde(untagged)]
pub(super) enum WrittenNames {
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
