//! Noticing that the files which a command read have changed.
//!
//! Paths are polled. An editor that saves by renaming a draft replaces the file that a notification
//! would be tied to, and a file that is missing has nothing to tie one to.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};
use std::{fs, thread};

use hangtime_app::Result;
use hangtime_app::open::Storage;
use hangtime_formats::level::FileError;

use crate::disk::Disk;

const INTERVAL: Duration = Duration::from_millis(150);

/// A file's length and time, if it is there.
type Stamp = Option<(u64, Option<SystemTime>)>;

fn stamp(path: &Path) -> Stamp {
    fs::metadata(path).ok().map(|it| (it.len(), it.modified().ok()))
}

/// The disk, with the state of each path from just before it was first asked for.
#[derive(Default)]
pub struct Watched {
    disk: Disk,
    stamps: RefCell<BTreeMap<PathBuf, Stamp>>,
}

impl Watched {
    /// Returns once something has changed and then held still, so that a save is seldom read halfway.
    pub fn wait_for_change(self) {
        let (paths, mut before): (Vec<_>, Vec<_>) = self.stamps.into_inner().into_iter().unzip();
        let mut has_changed = false;
        loop {
            thread::sleep(INTERVAL);
            let now: Vec<_> = paths.iter().map(|path| stamp(path)).collect();
            if has_changed && now == before {
                return;
            }
            has_changed |= now != before;
            before = now;
        }
    }

    fn note(&self, path: &Path) {
        self.stamps.borrow_mut().entry(path.into()).or_insert_with(|| stamp(path));
    }
}

impl Storage for Watched {
    fn read(&self, path: &Path) -> Result<Vec<u8>> {
        self.note(path);
        self.disk.read(path)
    }

    fn fetch(&self, path: &Path, level: &Path) -> std::result::Result<Vec<u8>, FileError> {
        self.note(path);
        // It may be found beside the level, or in another letter case.
        crate::disk::locate(path, level).inspect(|found| self.note(found));
        self.disk.fetch(path, level)
    }

    fn exists(&self, path: &Path) -> bool {
        self.note(path);
        self.disk.exists(path)
    }

    fn reference(&self, from: &Path, to: &Path) -> String {
        self.disk.reference(from, to)
    }

    fn folders_above(&self, file: &Path) -> Vec<PathBuf> {
        self.disk.folders_above(file)
    }

    fn real_path(&self, path: &Path) -> PathBuf {
        self.disk.real_path(path)
    }
}
