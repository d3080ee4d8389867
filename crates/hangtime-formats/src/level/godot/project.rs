//! A project's settings and files. Each file is read once, however often it is used.

use std::collections::{BTreeMap, HashMap};
use std::rc::Rc;

use hangtime_messages::msg;

use super::limits;
use super::script::Script;
use super::text::{self, File, Link, Lookup, Properties, Resource, Value};
use crate::level::FileError;
use crate::level::error::{LevelError, Result};
use crate::level::limits::Budget;
use crate::level::loader::{Fetch, extension, tidy};
use crate::level::scene::ProjectFolder;
use crate::text::printable;

pub const MARKER: &str = "project.godot";

/// The first bytes of a binary resource, plain and compressed.
const BINARY_MARKS: [&[u8]; 2] = [b"RSRC", b"RSCC"];

/// Why a file cannot be used.
#[derive(Clone)]
enum Fault {
    /// It is missing, binary or made by an importer. The user may choose to go on without it.
    Unavailable(LevelError),
    Malformed(LevelError),
}

pub struct Project<'a> {
    fetch: &'a mut Fetch<'a>,
    pub folder: ProjectFolder,
    settings: Vec<(String, Properties)>,
    files: HashMap<Rc<str>, Result<Rc<File>, Fault>>,
    scripts: HashMap<Rc<str>, Rc<Script>>,
    /// Scripts that are saved inside a scene, by the address of their resource.
    built_in_scripts: HashMap<*const Resource, Rc<Script>>,
    /// Why each file that was wanted could not be had, by its path.
    unavailable: BTreeMap<Rc<str>, LevelError>,
    /// What is left of the limit on the nodes of all its scenes together.
    pub nodes: Budget,
    listing: Option<Rc<[Rc<str>]>>,
    paths_by_uid: Option<HashMap<Rc<str>, Rc<str>>>,
}

impl<'a> Project<'a> {
    /// The project that holds the file at `path`. `own_marker` is its text, if it is `project.godot`.
    pub fn above(path: &str, own_marker: Option<&str>, fetch: &'a mut Fetch<'a>) -> Result<Self> {
        let folder = match own_marker {
            Some(text) => ProjectFolder::around(path, Some(text.into())),
            None => ProjectFolder::above(path, MARKER, fetch),
        };
        let settings = text::settings(&decode(folder.marker.as_deref().unwrap_or_default()));
        let settings = settings.map_err(|it| it.in_file(&format!("{}{MARKER}", folder.prefix)))?;
        Ok(Self {
            fetch,
            folder,
            settings,
            files: HashMap::new(),
            scripts: HashMap::new(),
            built_in_scripts: HashMap::new(),
            unavailable: BTreeMap::new(),
            nodes: limits::PROJECT_NODES,
            listing: None,
            paths_by_uid: None,
        })
    }

    fn setting(&self, section: &str, key: &str) -> Option<&Value> {
        self.settings.iter().filter(|(name, _)| name == section).find_map(|(_, it)| it.get(key))
    }

    pub fn tick_rate(&self) -> f64 {
        let keys = ["common/physics_ticks_per_second", "common/physics_fps"];
        let stated = keys.into_iter().find_map(|key| self.setting("physics", key)?.as_number());
        stated.filter(|rate| (1.0..=1000.0).contains(rate)).unwrap_or(60.0)
    }

    /// The names that the project gives to these physics layers.
    pub fn layer_names(&self, layers: u32) -> impl Iterator<Item = &str> {
        let numbers = (1..=32).filter(move |number| layers >> (number - 1) & 1 == 1);
        numbers.filter_map(|it| {
            self.setting("layer_names", &format!("2d_physics/layer_{it}"))?.as_text()
        })
    }

    /// The path on the caller's side for one that begins with `res://`.
    pub fn file_path(&self, path: &str) -> String {
        tidy(&format!("{}{}", self.folder.prefix, path.trim_start_matches("res://")))
    }

    /// Parses the scene that the user opened, whose text is at hand.
    pub fn add_opened(&mut self, path: &str, text: &str) -> Result<Rc<File>> {
        let mut own: Rc<str> = format!("res://{}", self.folder.opened).into();
        if !self.folder.knows_opened_path(path) {
            let name = format!("/{}", self.folder.opened);
            let listing = self.listing()?;
            let mut namesakes = listing.iter().filter(|it| it.ends_with(&name));
            let twin = namesakes.find(|it| self.bytes(it).is_ok_and(|it| decode(&it) == text));
            own = twin.cloned().unwrap_or(own);
        }
        let file = Rc::new(File::parse(own.clone(), text)?);
        self.files.insert(own, Ok(file.clone()));
        Ok(file)
    }

    /// The paths of the project's scenes, in order.
    pub fn scenes(&mut self) -> Result<Vec<Rc<str>>> {
        Ok(self.listing()?.iter().filter(|path| path.ends_with(".tscn")).cloned().collect())
    }

    fn listing(&mut self) -> Result<Rc<[Rc<str>]>> {
        if self.listing.is_none() && self.folder.marker.is_some() {
            let files = self.folder.files(&[".gdignore", MARKER], self.fetch)?;
            self.listing = Some(files.iter().map(|path| format!("res://{path}").into()).collect());
        }
        Ok(self.listing.clone().unwrap_or_default())
    }

    pub fn bytes(&mut self, path: &str) -> Result<Vec<u8>, FileError> {
        let path = self.file_path(path);
        (self.fetch)(&path)
    }

    /// The file that a link leads to. If there is none, the reason joins `unavailable`.
    pub fn follow(&mut self, link: &Link) -> Result<Option<Rc<File>>> {
        let by_path = self.open(&link.path);
        let is_right = match &by_path {
            Ok(file) => file.uid.is_none() || file.uid == link.uid,
            Err(fault) => matches!(fault, Fault::Malformed(_)),
        };
        // As in Godot, the uid wins if the file has been moved.
        let moved = link.uid.as_deref().filter(|_| !is_right).and_then(|uid| self.path_of(uid));
        match moved.map_or(by_path, |path| self.open(&path)) {
            Ok(file) => Ok(Some(file)),
            Err(Fault::Malformed(error)) => Err(error),
            Err(Fault::Unavailable(error)) => {
                self.unavailable.entry(link.path.clone()).or_insert(error);
                Ok(None)
            }
        }
    }

    /// One of the project's own scenes.
    pub fn scene(&mut self, path: &Rc<str>) -> Result<Rc<File>> {
        self.open(path).map_err(|(Fault::Unavailable(error) | Fault::Malformed(error))| error)
    }

    /// Runs `read`, and gives the files that it went without instead of keeping them.
    pub fn apart<T>(&mut self, read: impl FnOnce(&mut Self) -> T) -> (T, Vec<LevelError>) {
        let outer = std::mem::take(&mut self.unavailable);
        let result = read(self);
        (result, std::mem::replace(&mut self.unavailable, outer).into_values().collect())
    }

    fn open(&mut self, path: &Rc<str>) -> Result<Rc<File>, Fault> {
        if let Some(known) = self.files.get(path) {
            return known.clone();
        }
        let loaded = self.load(path);
        self.files.insert(path.clone(), loaded.clone());
        loaded
    }

    fn load(&mut self, path: &Rc<str>) -> Result<Rc<File>, Fault> {
        let file_path = self.file_path(path);
        let shown = printable(&file_path);
        if !matches!(extension(path), "" | "tscn" | "escn" | "tres" | "scn" | "res") {
            return Err(Fault::Unavailable(LevelError::new(msg!(
                "godot-file-imported",
                path = shown
            ))));
        }
        let bytes = self.bytes(path).map_err(|error| match error {
            FileError::Missing => {
                let error = LevelError::new(msg!("godot-file-missing", path = &shown));
                Fault::Unavailable(error.for_want_of(vec![file_path]))
            }
            other => Fault::Malformed(LevelError::new(other.message()).in_file(&shown)),
        })?;
        if is_binary(&bytes) {
            let error = LevelError::new(msg!("godot-file-binary", path = &shown));
            return Err(Fault::Unavailable(error));
        }
        let file = File::parse(path.clone(), &decode(&bytes));
        file.map(Rc::new).map_err(|error| Fault::Malformed(error.in_file(&shown)))
    }

    pub fn path_of(&mut self, uid: &str) -> Option<Rc<str>> {
        if self.paths_by_uid.is_none() {
            let listing = self.listing().unwrap_or_default();
            let known = listing.iter().filter_map(|path| self.uid_entry(path)).collect();
            self.paths_by_uid = Some(known);
        }
        self.paths_by_uid.as_ref()?.get(uid).cloned()
    }

    /// The uid that a file declares, and the path that it stands for. A script's is in a `.uid` file.
    fn uid_entry(&mut self, path: &Rc<str>) -> Option<(Rc<str>, Rc<str>)> {
        match path.rsplit_once('.')? {
            (script, "uid") => Some((decode(&self.bytes(path).ok()?).trim().into(), script.into())),
            (_, "tscn" | "tres") => {
                Some((text::uid_of(&decode(&self.bytes(path).ok()?))?, path.clone()))
            }
            _ => None,
        }
    }

    /// The resource that a property holds, in this file or another.
    pub fn resource(&mut self, value: Option<&Value>) -> Result<Option<Rc<Resource>>> {
        match value {
            Some(Value::Internal(resource)) => Ok(Some(resource.clone())),
            Some(Value::External(link)) => {
                Ok(self.follow(link)?.and_then(|file| file.resource.clone()))
            }
            _ => Ok(None),
        }
    }

    /// What the script that a `script` property holds may do.
    pub fn script(&mut self, value: Option<&Value>) -> Option<Rc<Script>> {
        match value? {
            Value::Internal(resource) => {
                let known = self.built_in_scripts.entry(Rc::as_ptr(resource));
                let source = resource.text("script/source").unwrap_or_default();
                Some(known.or_insert_with(|| Rc::new(Script::scan(source))).clone())
            }
            Value::External(link) => {
                if !self.scripts.contains_key(&link.path) {
                    let script =
                        self.script_text(link).map_or(Script::UNREADABLE, |it| Script::scan(&it));
                    self.scripts.insert(link.path.clone(), Rc::new(script));
                }
                self.scripts.get(&link.path).cloned()
            }
            _ => None,
        }
    }

    fn script_text(&mut self, link: &Link) -> Option<String> {
        let bytes = self.bytes(&link.path).ok().or_else(|| {
            let path = self.path_of(link.uid.as_deref()?)?;
            self.bytes(&path).ok()
        })?;
        Some(decode(&bytes).into_owned())
    }
}

fn is_binary(bytes: &[u8]) -> bool {
    BINARY_MARKS.iter().any(|mark| bytes.starts_with(mark))
}

/// Godot writes UTF-8.
pub fn decode(bytes: &[u8]) -> std::borrow::Cow<'_, str> {
    encoding_rs::UTF_8.decode(bytes).0
}
