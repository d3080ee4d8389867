//! The flags of every command that opens a level.

use hangtime_app::open::{Opener, Storage};
use hangtime_formats::level::{
    GoalSetting, LevelSettings, Position, PropertyValue, Roles, Sides, TileSize,
};

use super::ProfileFlags;

#[derive(clap::Args)]
pub struct OpenFlags {
    #[command(flatten)]
    profile: ProfileFlags,

    #[command(flatten)]
    level: LevelFlags,
}

impl OpenFlags {
    pub fn opener<'a>(&self, storage: &'a dyn Storage) -> Opener<'a> {
        Opener { storage, profile: self.profile.choice(), settings: self.level.settings() }
    }
}

#[derive(clap::Args)]
#[command(next_help_heading = "Level")]
pub struct LevelFlags {
    #[arg(long = "role", value_name = "ROLE=NAMES")]
    roles: Vec<Roles>,

    #[arg(long)]
    only_named: bool,

    #[arg(long, value_name = "X,Y")]
    start: Option<Position>,

    #[arg(long, value_name = "X,Y|right")]
    goal: Option<GoalSetting>,

    #[arg(long = "level", value_name = "NAME")]
    level_name: Option<String>,

    #[arg(long, value_name = "PIXELS")]
    tile_size: Option<TileSize>,

    #[arg(long, value_name = "KIND")]
    sides: Option<Sides>,

    #[arg(long, value_name = "NAMES", value_delimiter = ',')]
    smooth: Vec<String>,

    #[arg(long)]
    allow_missing: bool,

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
