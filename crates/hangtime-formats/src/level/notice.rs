//! The warnings and notes of a reading, before they are put into words.

use hangtime::Vec2;
use hangtime_messages::{Message, msg};

use super::Role;

/// Something that the user should know about how a level was read.
#[derive(Clone, Debug, PartialEq)]
#[allow(missing_docs, reason = "each variant's line says what its fields hold")]
pub enum Notice {
    /// The file at `path` is not Unicode, so its encoding was guessed.
    EncodingGuessed { path: String, encoding: &'static str },
    /// The file at `path` declares one encoding, and was read in another.
    EncodingNotFollowed { path: String, declared: String, encoding: &'static str },
    /// A tileset is missing, and nothing in play uses it.
    UnusedTilesetMissing { path: String },
    /// A tileset is missing whose tiles seem to be art in `layer`.
    ArtTilesetMissing { path: String, layer: String },
    /// A tileset or a template for collision is missing, which the user has allowed.
    CollisionFileMissing { path: String },
    /// An LDtk level file was opened without the project that names its values.
    ProjectMissing,
    /// No Tiled project defines a class, or an enum that is saved as a number.
    CustomTypeMissing { name: String },
    /// The nearest Tiled project cannot be read.
    ProjectUnreadable { path: String, why: Message },
    /// A line above or below a grid is no part of it.
    LineSkipped { line: String },

    /// No level has anything with a name that the user gave a role.
    UnusedRole { role: Role, name: String },
    /// No level has anything with a name that the user gave properties.
    UnusedProperties { name: String },
    /// A tile size was given for a file that states its own.
    IdleTileSize,
    /// A level was chosen by name from a file that holds only one.
    IdleLevelName { name: String },
    /// Roles were kept for what is named, and nothing is named.
    IdleOnlyNamed,
    /// A role for the whole of `layer` overrules `marks`: the roles and names of some of its tiles.
    MarksOverruled { layer: String, role: Role, marks: Vec<(Role, String)> },
    /// The goal that the user gave is outside the level.
    GoalOutside,

    /// Nothing is marked as solid, so a layer was taken for the ground.
    GroundLayerGuessed { layer: String },
    /// Nothing in a grid is solid, so the commonest symbol of its bottom row was taken for that.
    GroundSymbolGuessed { symbol: Message },
    /// A layer of ground has no empty cell, so one of its values was taken for the air.
    AirGuessed { layer: String, value: Message },
    /// A grid has no `S`, so another symbol was taken for the start.
    StartSymbolGuessed { symbol: Message },
    /// Nothing is marked as the goal, so the level's one door or the like was taken for it.
    GoalGuessed { subject: Message, name: String },
    /// A grid's symbols that have no role, and were taken as empty.
    UnknownSymbols { symbols: Vec<String> },
    /// Nothing says which way this many slope cells rise.
    SlopesGuessed { count: usize },
    /// The level has nothing to stand on.
    NothingSolid,
    /// `count` things of one kind cannot be simulated. `first` describes the first.
    NotSimulated { first: Message, count: usize },
    /// A spring with this name has no height.
    SpringHeightUnstated { name: String },
    /// Some platform moves in a way that the file does not state.
    MotionUnstated,
    /// Something needs this name, or comes after it, and nothing gives it.
    NotGiven { name: String },

    /// This many starts have an equal claim, and the first was taken.
    SeveralStarts { count: usize },
    /// No start is marked, so the body was put on the leftmost floor.
    NoStart { taken: Vec2 },
    /// The body does not fit at the marked start.
    StartMoved { marked: Vec2, taken: Vec2 },

    /// Something that only one format's reader has to say.
    Format(Message),
}

impl Notice {
    /// The notice and its fix, to be worded.
    pub fn message(&self) -> Message {
        match self {
            Self::EncodingGuessed { path, encoding } => {
                msg!("read-encoding-guessed", path, encoding = *encoding)
            }
            Self::EncodingNotFollowed { path, declared, encoding } => {
                msg!("read-encoding-not-followed", path, declared, encoding = *encoding)
            }
            Self::UnusedTilesetMissing { path } => msg!("read-unused-tileset-missing", path),
            Self::ArtTilesetMissing { path, layer } => {
                msg!("read-art-tileset-missing", path, layer)
            }
            Self::CollisionFileMissing { path } => msg!("read-collision-file-missing", path),
            Self::ProjectMissing => msg!("read-project-missing"),
            Self::CustomTypeMissing { name } => msg!("read-custom-type-missing", name),
            Self::ProjectUnreadable { path, why } => msg!("read-project-unreadable", path, why),
            Self::GoalGuessed { subject, name } => msg!("read-goal-guessed", subject, name),
            Self::LineSkipped { line } => msg!("read-line-skipped", line),
            Self::UnusedRole { role, name } => msg!("read-unused-role", role = role.name(), name),
            Self::UnusedProperties { name } => msg!("read-unused-properties", name),
            Self::IdleTileSize => msg!("read-idle-tile-size"),
            Self::IdleLevelName { name } => msg!("read-idle-level-name", name),
            Self::IdleOnlyNamed => msg!("read-idle-only-named"),
            Self::MarksOverruled { layer, role, marks } => {
                msg!("read-marks-overruled", layer, role = role.name(), marks = role_list(marks))
            }
            Self::GoalOutside => msg!("read-goal-outside"),
            Self::GroundLayerGuessed { layer } => msg!("read-ground-layer-guessed", layer),
            Self::GroundSymbolGuessed { symbol } => msg!("read-ground-symbol-guessed", symbol),
            Self::AirGuessed { layer, value } => msg!("read-air-guessed", layer, value),
            Self::StartSymbolGuessed { symbol } => msg!("read-start-symbol-guessed", symbol),
            Self::UnknownSymbols { symbols } => {
                let first = symbols.first().cloned().unwrap_or_default();
                let symbols = symbols[..symbols.len().min(20)].join(" ");
                msg!("read-unknown-symbols", symbols, first)
            }
            Self::SlopesGuessed { count } => msg!("read-slopes-guessed", count = *count),
            Self::NothingSolid => msg!("read-nothing-solid"),
            Self::NotSimulated { first, count: ..=1 } => msg!("read-not-simulated", what = first),
            Self::NotSimulated { first, count } => {
                msg!("read-not-simulated", what = msg!("and-more", what = first, count = count - 1))
            }
            Self::SpringHeightUnstated { name } => {
                msg!("read-spring-height-unstated", name = crate::document::quoted(name))
            }
            Self::MotionUnstated => msg!("read-motion-unstated"),
            Self::NotGiven { name } => msg!("keys-not-given", name),
            Self::SeveralStarts { count } => msg!("read-several-starts", count = *count),
            Self::NoStart { taken } => msg!("read-no-start", taken = point(*taken)),
            Self::StartMoved { marked, taken } => {
                msg!("read-start-moved", marked = point(*marked), taken = point(*taken))
            }
            Self::Format(message) => message.clone(),
        }
    }
}

fn point(at: Vec2) -> String {
    let rounded = |length: f64| (length * 100.0).round() / 100.0;
    format!("{},{}", rounded(at.x), rounded(at.y))
}

/// Roles for names, as the user would give them one after another.
fn role_list(roles: &[(Role, String)]) -> Message {
    let each = roles.iter().map(|(role, name)| msg!("read-role-setting", role = role.name(), name));
    let list = each.reduce(|earlier, next| msg!("read-role-settings", earlier, next));
    list.unwrap_or_else(|| Message::verbatim(""))
}
