//! The folder of an engine's project: finding it above a scene, and listing what it holds.

use hangtime_messages::msg;

use crate::level::error::{LevelError, Result};
use crate::level::loader::{Fetch, tidy};

/// How many folders may lie between a project's own and a file in it.
const MAX_DEPTH: usize = 32;

/// How many files and folders are listed before a project is refused.
const MAX_ENTRIES: usize = 500_000;

pub struct ProjectFolder {
    /// The prefix of each of its paths. It is empty, or ends with `/`.
    pub prefix: String,
    /// The path from it to the file that was opened.
    pub opened: String,
    /// The contents of the file that marks it. If none was found, the opened file's folder stands in.
    pub marker: Option<Vec<u8>>,
}

impl ProjectFolder {
    /// The nearest folder at or above the file at `path` that holds the file `marker`.
    pub fn above(path: &str, marker: &str, fetch: &mut Fetch) -> Self {
        let own = Self::around(path, None);
        let (path, mut prefix) = (tidy(path), own.prefix.clone());
        for _ in 0..MAX_DEPTH {
            if let Ok(bytes) = fetch(&format!("{prefix}{marker}")) {
                let opened = path.strip_prefix(&prefix).unwrap_or(&own.opened).into();
                return Self { prefix, opened, marker: Some(bytes) };
            }
            let Some(parent) = parent_of(&prefix) else { break };
            prefix = parent;
        }
        own
    }

    /// The folder that the file at `path` is in.
    pub fn around(path: &str, marker: Option<Vec<u8>>) -> Self {
        let path = tidy(path);
        let (prefix, name) = path.split_at(path.rfind('/').map_or(0, |slash| slash + 1));
        Self { prefix: prefix.into(), opened: name.into(), marker }
    }

    /// Whether `opened` is the whole path. It is the file's name alone if the project lies above
    /// the folder that a relative path starts from, since the folders between have no known names.
    pub fn knows_opened_path(&self, path: &str) -> bool {
        tidy(path).strip_prefix(&self.prefix) == Some(&self.opened)
    }

    /// The paths of its files, from the folder itself, in order. Hidden folders are passed over,
    /// and so is any that holds one of the names in `fences`.
    pub fn files(&self, fences: &[&str], fetch: &mut Fetch) -> Result<Vec<String>> {
        let (mut files, mut waiting, mut count) = (Vec::new(), vec![String::new()], 0);
        while let Some(folder) = waiting.pop() {
            let names = list(&format!("{}{folder}", self.prefix), fetch);
            count += names.len();
            if count > MAX_ENTRIES {
                return Err(LevelError::new(msg!("scene-too-many-files", limit = MAX_ENTRIES)));
            }
            let is_fenced = !folder.is_empty() && names.iter().any(|it| fences.contains(&&**it));
            if is_fenced || folder.matches('/').count() > MAX_DEPTH {
                continue;
            }
            for name in names.iter().filter(|name| !name.starts_with('.')) {
                let list = if name.ends_with('/') { &mut waiting } else { &mut files };
                list.push(format!("{folder}{name}"));
            }
        }
        files.sort();
        Ok(files)
    }
}

/// The names in a folder. Those of folders end with `/`. A caller that cannot list gives none.
fn list(prefix: &str, fetch: &mut Fetch) -> Vec<String> {
    let listing = fetch(if prefix.is_empty() { "./" } else { prefix }).unwrap_or_default();
    String::from_utf8_lossy(&listing).lines().map(String::from).collect()
}

/// The prefix of the folder above, unless this is a root.
fn parent_of(prefix: &str) -> Option<String> {
    if prefix == "/" || prefix == "//" || prefix.ends_with(":/") {
        return None;
    }
    let parent = tidy(&format!("{prefix}../file"));
    parent.strip_suffix("file").map(String::from)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::level::FileError;

    #[test]
    fn the_project_is_the_nearest_folder_above_that_has_the_marker() {
        for (scene, marker, prefix, opened) in [
            ("game/levels/a.tscn", "game/mark", "game/", "levels/a.tscn"),
            ("./levels/a.tscn", "mark", "", "levels/a.tscn"),
            ("/levels/a.tscn", "/mark", "/", "levels/a.tscn"),
            ("C:\\game\\a.tscn", "C:/game/mark", "C:/game/", "a.tscn"),
            ("a.tscn", "../../mark", "../../", "a.tscn"),
            ("/lone/a.tscn", "elsewhere", "/lone/", "a.tscn"),
        ] {
            let mut fetch = |path: &str| (path == marker).then(Vec::new).ok_or(FileError::Missing);
            let folder = ProjectFolder::above(scene, "mark", &mut fetch);
            assert_eq!((&*folder.prefix, &*folder.opened), (prefix, opened));
        }
    }
}
