//! What there is to say about a scene, apart from its colliders one by one.

use hangtime_messages::{Message, msg};

use super::class::Class;
use super::collision::Estimate;
use super::hierarchy::{GameObject, Hierarchy};
use super::labels::Labels;
use super::prefab::{Unread, UnreadCause};
use super::project::{AssetKind, Project};
use crate::level::error::LevelError;
use crate::level::loader::extension;
use crate::text::printable;

/// How many names a message lists.
const LISTED: usize = 4;

/// Kinds of file from which an importer makes a prefab with no 2D collision.
const ART_EXTENSIONS: &str = "fbx obj blend dae 3ds max ma mb gltf glb psb psd ase aseprite svg";

/// Warnings about settings that were not read, or that the model does not have.
pub fn about_settings(project: &Project) -> Vec<Message> {
    let gravity = project.settings.gravity;
    let is_downward = gravity.x == 0.0 && gravity.y <= 0.0;
    let unread = match (project.root(), &project.unread_settings[..]) {
        (None, _) => Some(msg!("unity-no-project")),
        (_, []) => None,
        (_, files) => Some(msg!("unity-settings-unread", files = files.to_vec())),
    };
    unread.into_iter().chain((!is_downward).then(|| msg!("unity-gravity-not-down"))).collect()
}

/// Says that there is no player, and which game objects have a body and a script as one would.
pub fn no_player(hierarchy: &Hierarchy, labels: &Labels) -> Message {
    let has_body = |it: &GameObject| it.enabled(Class::Rigidbody).next().is_some();
    let bodies = hierarchy.objects().filter(|it| has_body(it) && !labels.scripts(*it).is_empty());
    let names = listed(bodies.map(|it| printable(it.name())));
    if names.is_empty() { msg!("unity-no-player") } else { msg!("unity-no-player-but", names) }
}

/// The first few different names.
pub fn listed(all: impl Iterator<Item = String>) -> Vec<String> {
    let mut names = Vec::new();
    for name in all {
        if names.len() < LISTED && !names.contains(&name) {
            names.push(name);
        }
    }
    names
}

/// What an instance of a prefab that was not read comes to.
pub enum Absence {
    /// It holds no collision.
    Harmless,
    /// A file that we cannot read as a prefab, such as a Tiled map.
    Imported(Message),
    /// The user can supply it.
    Missing(LevelError),
}

pub fn absence(object: GameObject, unread: &Unread, project: &Project) -> Absence {
    let (instance, guid) = (object.path(), printable(&unread.guid));
    let is_art =
        |path| ART_EXTENSIONS.split(' ').any(|it| it.eq_ignore_ascii_case(extension(path)));
    let missing = |problem, help| Absence::Missing(LevelError::new(problem).help(help));
    match &unread.cause {
        _ if unread.is_interface || !object.is_active() => Absence::Harmless,
        UnreadCause::Imported { path } if is_art(path) => Absence::Harmless,
        UnreadCause::Imported { path } => {
            Absence::Imported(msg!("unity-imported-prefab", instance, file = project.shown(path)))
        }
        UnreadCause::Missing { path } => {
            let problem = msg!("unity-prefab-missing", instance, file = project.shown(path));
            let error = LevelError::new(problem).help(msg!("unity-prefab-missing-help"));
            Absence::Missing(error.for_want_of(vec![path.clone()]))
        }
        UnreadCause::UnknownGuid => {
            let problem = msg!("unity-prefab-unknown", instance, guid);
            let files = listed(project.without_meta(AssetKind::Prefab).map(|it| project.shown(it)));
            match project.root() {
                None => missing(problem, msg!("unity-prefab-needs-project")),
                Some(_) if files.is_empty() => missing(problem, msg!("unity-prefab-missing-help")),
                Some(_) => missing(problem, msg!("unity-prefab-needs-meta", files)),
            }
        }
    }
}

/// Why the shape of the collider at `path` may not be Unity's.
pub fn estimate(path: &str, why: &Estimate) -> Message {
    match why {
        Estimate::Traced => msg!("unity-traced", path),
        Estimate::NoMeta { guid } => msg!("unity-sprite-no-meta", path, guid = printable(guid)),
        Estimate::Pointer { image } => msg!("unity-sprite-pointer", path, image),
        Estimate::Unreadable { image } => msg!("unity-sprite-unreadable", path, image),
        Estimate::Subtracted => msg!("unity-subtracted", path),
        Estimate::Stale => msg!("unity-stale", path),
    }
}
