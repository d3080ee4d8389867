//! Why a thing has its role, in the few words of a line of `hangtime level`.

use hangtime_messages::{Message, msg};

use crate::level::sketch::Label;

#[derive(Clone, Copy)]
pub enum Reason<'a> {
    /// The format states the role, and its reader says how.
    Stated(&'a Message),
    /// The name of the group that a value belongs to.
    Group(&'a Label),
    Setting,
    NotNamed,
    OwnName,
    OwnProperty,
    LayerName,
    LayerProperty,
    Unmarked,
    NameHasNoRole,
    Creature,
    MovedByPhysics,
    DoesNotCollide,
    Parallax,
    PaintsOverValues,
    HasShapes,
    OthersAreMarkedSolid,
    OthersHaveShapes,
    ValuesAreSolid,
    CollisionIsElsewhere,
    FillsTheMap,
    StartIsInside,
    OtherLayersAreMarkedSolid,
    OtherLayersAreMarkedPassable,
    TracesTheTiles,
    NothingElseIsSolid,
    Sky,
    PlatformsBesideGround,
    PlatformsAreTheGround,
    NoSize,
    AnotherStart,
    Path,
    MovingPlatform,
    NotSimulated,
    SwitchedByName,
    BesideCollision,
    Entrance,
    OnlyWayOut,
}

impl Reason<'_> {
    pub fn message(self) -> Message {
        match self {
            Self::Stated(reason) => reason.clone(),
            Self::Group(group) => msg!("read-why-group", name = &*group.text),
            Self::SwitchedByName => msg!("read-why-switched-by-name"),
            Self::BesideCollision => msg!("read-why-beside-collision"),
            Self::Entrance => msg!("read-why-entrance"),
            Self::OnlyWayOut => msg!("read-why-only-way-out"),
            Self::Setting => msg!("read-why-setting"),
            Self::NotNamed => msg!("read-why-not-named"),
            Self::OwnName => msg!("read-why-own-name"),
            Self::OwnProperty => msg!("read-why-own-property"),
            Self::LayerName => msg!("read-why-layer-name"),
            Self::LayerProperty => msg!("read-why-layer-property"),
            Self::Unmarked => msg!("read-why-unmarked"),
            Self::NameHasNoRole => msg!("read-why-name-has-no-role"),
            Self::Creature => msg!("read-why-creature"),
            Self::MovedByPhysics => msg!("read-why-moved-by-physics"),
            Self::DoesNotCollide => msg!("read-why-does-not-collide"),
            Self::Parallax => msg!("read-why-parallax"),
            Self::PaintsOverValues => msg!("read-why-paints-over-values"),
            Self::HasShapes => msg!("read-why-has-shapes"),
            Self::OthersAreMarkedSolid => msg!("read-why-others-are-marked-solid"),
            Self::OthersHaveShapes => msg!("read-why-others-have-shapes"),
            Self::ValuesAreSolid => msg!("read-why-values-are-solid"),
            Self::CollisionIsElsewhere => msg!("read-why-collision-is-elsewhere"),
            Self::FillsTheMap => msg!("read-why-fills-the-map"),
            Self::StartIsInside => msg!("read-why-start-is-inside"),
            Self::OtherLayersAreMarkedSolid => msg!("read-why-other-layers-are-marked-solid"),
            Self::OtherLayersAreMarkedPassable => msg!("read-why-other-layers-are-marked-passable"),
            Self::TracesTheTiles => msg!("read-why-traces-the-tiles"),
            Self::NothingElseIsSolid => msg!("read-why-nothing-else-is-solid"),
            Self::Sky => msg!("read-why-sky"),
            Self::PlatformsBesideGround => msg!("read-why-platforms-beside-ground"),
            Self::PlatformsAreTheGround => msg!("read-why-platforms-are-the-ground"),
            Self::NoSize => msg!("read-why-no-size"),
            Self::AnotherStart => msg!("read-why-another-start"),
            Self::Path => msg!("read-why-path"),
            Self::MovingPlatform => msg!("read-why-moving-platform"),
            Self::NotSimulated => msg!("read-why-not-simulated"),
        }
    }
}
