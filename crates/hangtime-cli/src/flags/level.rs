//! The flags of every command that opens a level.

use hangtime_app::open::Opener;
use hangtime_formats::level::{
    GoalSetting, LevelSettings, Position, PropertyValue, Roles, Sides, TileSize,
};

use super::ProfileFlags;
use crate::disk::Disk;

#[derive(clap::Args)]
pub struct OpenFlags {
    #[command(flatten)]
    profile: ProfileFlags,

    #[command(flatten)]
    level: LevelFlags,
}

impl OpenFlags {
    pub fn opener<'a>(&self, disk: &'a Disk) -> Opener<'a> {
        Opener { storage: disk, profile: self.profile.choice(), settings: self.level.settings() }
    }
}

#[derive(clap::Args)]
#[command(next_help_heading = "Level")]
pub struct LevelFlags {
    /// Give a role to layers, classes, properties, values or characters, as in solid=Walls,Ground
    ///
    /// The roles are empty, solid, one_way, slope, ladder, hazard, start, goal, pickup, forbidden
    /// and switched. Repeat the flag for several.
    #[arg(long = "role", value_name = "ROLE=NAMES")]
    roles: Vec<Roles>,

    /// Give each role in --role to nothing else, as in --role solid=Walls --only-named
    #[arg(long)]
    only_named: bool,

    /// Where the middle of the feet starts, in the editor's pixels
    #[arg(long, value_name = "X,Y")]
    start: Option<Position>,

    /// A place to reach, or `right` for the right edge
    #[arg(long, value_name = "X,Y|right")]
    goal: Option<GoalSetting>,

    /// One level of a project that has several
    #[arg(long = "level", value_name = "NAME")]
    level_name: Option<String>,

    /// The size of a cell in a text or CSV grid, such as 16 or 40x32 [default: 16]
    #[arg(long, value_name = "PIXELS")]
    tile_size: Option<TileSize>,

    /// What the level's sides are: wall, smooth (no wall jumps) or open; or LEFT,RIGHT
    #[arg(long, value_name = "KIND")]
    sides: Option<Sides>,

    /// Walls that give no wall jump and no wall slide, as in Ice,Glass
    #[arg(long, value_name = "NAMES", value_delimiter = ',')]
    smooth: Vec<String>,

    /// Read a map even if a tileset or a template that it uses is missing
    #[arg(long)]
    allow_missing: bool,

    /// The player in a Godot or Unity project: its scene or prefab, or its name
    #[arg(long, value_name = "SCENE_OR_NAME")]
    player: Option<String>,
}

impl LevelFlags {
    pub fn settings(&self) -> LevelSettings {
        let mut flags = LevelSettings::default();
        self.roles.iter().for_each(|roles| flags.roles.extend(roles));
        for name in &self.smooth {
            let properties = flags.properties.entry(name.clone()).or_default();
            properties.insert("wall_jump".into(), PropertyValue::Flag(false));
        }
        flags.sides = self.sides;
        flags.only_named = self.only_named;
        flags.start = self.start;
        flags.goal = self.goal;
        flags.name = self.level_name.clone();
        flags.tile_size = self.tile_size;
        flags.allow_missing = self.allow_missing;
        flags.player = self.player.clone();
        flags
    }
}
