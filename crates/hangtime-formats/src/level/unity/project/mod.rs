//! The project around a scene: its settings, and its assets by GUID.

mod settings;

use std::collections::HashMap;

use hangtime_messages::msg;

pub use settings::Settings;

use super::saved_as;
use super::yaml::{self, Strings, Value};
use crate::level::error::{LevelError, Result};
use crate::level::loader::{FileError, Loader, extension};
use crate::level::scene::ProjectFolder;
use crate::text::printable;

/// What sort of file a GUID should belong to. Only the `.meta` files of that sort are opened, and
/// only until it is found, since a project may have tens of thousands.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum AssetKind {
    Prefab,
    Script,
    Image,
    PhysicsMaterial,
    /// A clip, or a controller of clips.
    Animation,
    /// A `ScriptableObject`.
    Data,
    /// A model, a map or anything else that the editor imports.
    Other,
}

impl AssetKind {
    fn of(path: &str) -> Self {
        match extension(path).to_ascii_lowercase().as_str() {
            "prefab" => Self::Prefab,
            "cs" => Self::Script,
            "png" | "jpg" | "jpeg" | "psd" | "tga" | "gif" | "bmp" | "tif" | "tiff" => Self::Image,
            "physicsmaterial2d" => Self::PhysicsMaterial,
            "anim" | "controller" | "overridecontroller" => Self::Animation,
            "asset" => Self::Data,
            _ => Self::Other,
        }
    }
}

pub struct Project<'l, 'f> {
    loader: &'l mut Loader<'f>,
    root: Option<String>,
    pub settings: Settings,
    /// The files of settings that are missing or binary, by name.
    pub unread_settings: Vec<&'static str>,
    /// Every file below `Assets`, `Packages` and `ProjectSettings`, in order.
    files: Vec<String>,
    /// The assets whose `.meta` files have not been opened yet.
    unopened: HashMap<AssetKind, Vec<String>>,
    /// The path of the asset with each GUID.
    paths: HashMap<String, String>,
}

impl<'l, 'f> Project<'l, 'f> {
    /// Opens the project that holds the file at `path`.
    pub fn around(path: &str, loader: &'l mut Loader<'f>) -> Result<Self> {
        let root = root_above(path, loader);
        let mut files = Vec::new();
        for name in ["Assets/", "Packages/", "ProjectSettings/"] {
            let Some(prefix) = root.as_ref().map(|root| format!("{root}{name}")) else { break };
            let folder = ProjectFolder { prefix, opened: String::new(), marker: None };
            let below = folder.files(&[], &mut |path| loader.bytes(path))?;
            // Unity passes over a folder whose name ends in a tilde.
            let imported = below.iter().filter(|file| !file.contains("~/"));
            files.extend(imported.map(|file| format!("{}{file}", folder.prefix)));
        }
        files.sort();
        let mut unopened = HashMap::<_, Vec<_>>::new();
        for asset in files.iter().rev().filter_map(|file| file.strip_suffix(".meta")) {
            unopened.entry(AssetKind::of(asset)).or_default().push(asset.to_owned());
        }
        let absent = Value::Absent;
        let mut project = Self {
            loader,
            root,
            settings: Settings::new(&absent, &absent, &absent),
            unread_settings: Vec::new(),
            files,
            unopened,
            paths: HashMap::new(),
        };
        let [physics, time, tags] =
            ["Physics2DSettings", "TimeManager", "TagManager"].map(|name| {
                let fields = project.settings_file(name)?;
                project.unread_settings.extend(fields.is_none().then_some(name));
                Ok::<_, LevelError>(fields.unwrap_or_default())
            });
        project.settings = Settings::new(&physics?, &time?, &tags?);
        Ok(project)
    }

    /// The folder that holds `Assets`, as a prefix of paths. Absent for a scene on its own.
    pub fn root(&self) -> Option<&str> {
        self.root.as_deref()
    }

    /// The fields of a file in `ProjectSettings`, unless it is missing or binary.
    fn settings_file(&mut self, name: &str) -> Result<Option<Value>> {
        let Some(root) = &self.root else { return Ok(None) };
        self.first_object(&format!("{root}ProjectSettings/{name}.asset"))
    }

    /// The fields of the first object in a file, unless it is missing or binary.
    pub fn first_object(&mut self, path: &str) -> Result<Option<Value>> {
        let Some(bytes) = self.bytes(path)? else { return Ok(None) };
        let text = decode(&bytes);
        let first = || match yaml::documents(&text)?.first() {
            Some(document) => document.fields(&mut Strings::default()).map(Some),
            None => Ok(None),
        };
        first().map_err(|error| error.in_file(&printable(path)))
    }

    /// The text of a scene or a prefab, unless it is missing.
    pub fn objects_text(&mut self, path: &str) -> Result<Option<String>> {
        let Some(bytes) = self.bytes(path)? else { return Ok(None) };
        let text = decode(&bytes);
        let refusal = match saved_as::of(&bytes) {
            Some(form) => form.refusal(),
            None if yaml::is_unity(&text) => return Ok(Some(text)),
            None => LevelError::new(msg!("unity-not-objects")),
        };
        Err(refusal.in_file(&printable(path)))
    }

    /// The fields of an asset's `.meta` file.
    pub fn meta(&mut self, asset: &str) -> Result<Value> {
        let path = format!("{asset}.meta");
        let text = decode(&self.bytes(&path)?.unwrap_or_default());
        yaml::parse(&text, 0, &mut Strings::default()).map_err(|it| it.in_file(&printable(&path)))
    }

    /// A file's content, unless it is missing.
    pub fn bytes(&mut self, path: &str) -> Result<Option<Vec<u8>>> {
        // A front end would offer a file of the same name from another folder.
        if self.files.binary_search_by(|file| file.as_str().cmp(path)).is_err() {
            return Ok(None);
        }
        match self.loader.bytes(path) {
            Ok(bytes) => Ok(Some(bytes)),
            Err(FileError::Missing) => Ok(None),
            Err(error) => Err(LevelError::new(error.message()).in_file(&printable(path))),
        }
    }

    /// The path of the asset with this GUID.
    pub fn find(&mut self, guid: &str, kind: AssetKind) -> Option<String> {
        while !self.paths.contains_key(guid) {
            let asset = self.unopened.get_mut(&kind)?.pop()?;
            // One that cannot be opened is as good as missing, and is reported if it was needed.
            let meta = self.bytes(&format!("{asset}.meta")).ok().flatten().unwrap_or_default();
            if let Some(guid) = decode(&meta).lines().find_map(|line| line.strip_prefix("guid:")) {
                self.paths.entry(guid.trim().to_owned()).or_insert(asset);
            }
        }
        self.paths.get(guid).cloned()
    }

    /// The assets of a kind that have no `.meta` file, so that nothing can refer to them.
    pub fn without_meta(&self, kind: AssetKind) -> impl Iterator<Item = &str> {
        let has_meta = |file: &String| self.files.binary_search(&format!("{file}.meta")).is_ok();
        let of_kind = self.files.iter().filter(move |file| AssetKind::of(file) == kind);
        of_kind.filter(move |file| !has_meta(file)).map(String::as_str)
    }

    /// The paths of the scenes below `Assets`.
    pub fn scenes(&self) -> Vec<String> {
        let is_scene =
            |file: &&String| extension(file) == "unity" && self.shown(file).starts_with("Assets/");
        self.files.iter().filter(is_scene).cloned().collect()
    }

    /// The paths of the scenes in the build, in their order there.
    pub fn built_scenes(&mut self) -> Result<Vec<String>> {
        let build = self.settings_file("EditorBuildSettings")?.unwrap_or_default();
        let scenes = build.get("m_Scenes").items().iter().filter(|it| it.get("enabled").is_on());
        let root = self.root.as_deref().unwrap_or_default();
        Ok(scenes.map(|scene| format!("{root}{}", scene.get("path").text())).collect())
    }

    /// A path as the editor shows it, from `Assets` on.
    pub fn shown(&self, path: &str) -> String {
        printable(self.root.as_deref().and_then(|root| path.strip_prefix(root)).unwrap_or(path))
    }

    /// The file that a user means by its path in the project, or by the end of that.
    pub fn file_named(&self, name: &str) -> Option<String> {
        let ending = format!("/{}", name.replace('\\', "/").trim_start_matches("./"));
        let matches = |file: &&String| {
            format!("/{file}").ends_with(&ending)
                || ending.ends_with(&format!("/{}", self.shown(file)))
        };
        self.files.iter().find(matches).cloned()
    }
}

/// The nearest folder above `path` with a `ProjectSettings` in it. Failing that, it is the one that
/// holds `Assets`, since people often share that folder alone.
fn root_above(path: &str, loader: &mut Loader) -> Option<String> {
    ["ProjectSettings/", "Assets/"].into_iter().find_map(|marker| {
        // A folder that is not there may be listed as empty.
        let mut list = |path: &str| {
            loader.bytes(path).ok().filter(|it| !it.is_empty()).ok_or(FileError::Missing)
        };
        let folder = ProjectFolder::above(path, marker, &mut list);
        folder.marker.is_some().then_some(folder.prefix)
    })
}

fn decode(bytes: &[u8]) -> String {
    encoding_rs::UTF_8.decode(bytes).0.into_owned()
}
