//! Something that a level's reader guessed or left out, in words.

use hangtime::{Influence, Rect};
use hangtime_formats::level::{Decision, Explanation, Role};
use hangtime_messages::{Message, msg};

use crate::Axes;

/// A thing that keeps a place undecided.
#[derive(Clone, Copy)]
pub struct Suspect<'a> {
    /// Its name in the settings.
    pub name: &'a str,
    /// What it may do.
    pub influence: Influence,
    /// How its level was read.
    pub reading: &'a Explanation,
}

impl<'a> Suspect<'a> {
    /// What it may do within `area`, and the line of settings that says it does not.
    pub fn what_and_how_to_settle(self, area: Rect, axes: Axes) -> Message {
        let Self { name, influence, reading } = self;
        // The area of a solid that may go anywhere is the whole level.
        let held_still = reading.scene.iter().flat_map(|scene| &scene.held_still);
        let mut homes = held_still.filter(|it| it.0 == name && it.1.overlaps(area)).map(|it| it.1);
        let thing =
            msg!("unknown-thing", name, at = axes.position(homes.next().unwrap_or(area).centre()));
        if self.is_estimated() {
            return msg!("unknown-estimated", thing);
        }
        // A JSON string is a TOML string too.
        let quoted = serde_json::Value::from(name).to_string();
        let role = self.settling_role();
        let line = match role {
            Some(role) => format!("roles.{role} = [{quoted}]"),
            None => format!("properties.{quoted}.spring_height = N"),
        };
        if self.grants_moves() {
            return msg!("unknown-grants-moves", name, line);
        }
        let what = match influence {
            Influence::Absent => msg!("unknown-absent", thing),
            Influence::Switched if role == Some(Role::Hazard) => msg!("unknown-hazard", thing),
            Influence::Switched => msg!("unknown-switched", thing),
            Influence::Door => msg!("unknown-door", thing),
            Influence::Portal => msg!("unknown-portal", thing),
            Influence::Foothold => msg!("unknown-foothold", thing),
            Influence::Roams => msg!("unknown-roams", thing),
            _ => msg!("unknown-throws", thing),
        };
        let how = match (influence, role) {
            (_, None) => msg!("unknown-settle-spring", line),
            (_, Some(Role::Hazard)) => msg!("unknown-settle-hazard", line),
            (Influence::Absent | Influence::Switched, _) => msg!("unknown-settle-solid", line),
            (Influence::Foothold, _) => msg!("unknown-settle-foothold", line),
            (_, Some(Role::Empty)) => msg!("unknown-settle-empty", line),
            _ => msg!("unknown-settle-still", line),
        };
        msg!("unknown-and-setting", what, how)
    }

    /// The role that says that it has no such influence, and leaves it in the level as it was read.
    /// A spring needs its height instead.
    pub fn settling_role(self) -> Option<Role> {
        let read_as = |roles: &[Role]| {
            roles.iter().copied().find(|&role| self.decisions().any(|it| it.role == role))
        };
        Some(match self.influence {
            Influence::Absent => Role::Solid,
            Influence::Switched => {
                read_as(&[Role::Solid, Role::OneWay, Role::Hazard]).unwrap_or(Role::Solid)
            }
            Influence::Roams => {
                read_as(&[Role::Solid, Role::OneWay, Role::Pickup]).unwrap_or(Role::Empty)
            }
            Influence::Foothold => read_as(&[Role::Pickup]).unwrap_or(Role::Empty),
            Influence::Door | Influence::Portal => Role::Empty,
            _ => return None,
        })
    }

    /// Whether it is in doubt for its outline, which no setting settles.
    pub fn is_estimated(self) -> bool {
        let mut estimated = self.reading.scene.iter().flat_map(|scene| &scene.estimated);
        self.influence == Influence::Roams && estimated.any(|it| it == self.name)
    }

    fn grants_moves(self) -> bool {
        self.influence == Influence::Foothold
            && self.decisions().any(|it| *it.reason_message() == msg!("godot-grants-moves"))
    }

    fn decisions(self) -> impl Iterator<Item = &'a Decision> {
        self.reading.decisions.iter().filter(move |it| it.name == self.name)
    }
}
