//! What goes into a page: the playground with a level to tune, or a game to give away.

use std::path::Path;

use hangtime_formats::bundle::Bundle;
use hangtime_formats::demo;
use hangtime_messages::msg;

use crate::Result;
use crate::export::page::{Mode, Project, fingerprint};
use crate::open::{LevelFile, Opener, Remark, Setup};

/// A page's contents, and what to tell the user who makes it.
pub struct PageReport {
    /// What the page opens with.
    pub project: Project,
    /// Notes and warnings.
    pub remarks: Vec<Remark>,
}

/// The playground, opening with every level of `file`. Whatever would stop it from starting is
/// refused now, but among several levels the user can pick another.
pub fn playground(opener: &Opener, file: &LevelFile) -> Result<PageReport> {
    let tuning = &file.tuning.for_level(file.main_level().0);
    let has_body = file.main_level().0.reading().explanation.body.is_some();
    let remarks = match &file.levels[..] {
        [_] if file.path.is_some() => file.main_setup()?.remarks,
        levels => tuning.remarks(&tuning.compile(levels[0].tile_size())?),
    };
    let settings = file.bundle().settings.clone();
    let bundle = opener.portable_from(file, settings, folders_in_project(opener, file))?;
    let home = opener.storage.real_path(file.path.as_deref().unwrap_or(Path::new(".")));
    let project = Project {
        mode: Mode::Playground,
        id: (file.path.is_some() || tuning.is_own)
            .then(|| format!("{:016x}", fingerprint(home.as_os_str().as_encoded_bytes()))),
        is_watched: false,
        profile: (tuning.is_own || has_body).then(|| tuning.file.to_toml()),
        level: Some(bundle).filter(|bundle| *bundle != demo::bundle()),
    };
    Ok(PageReport { project, remarks })
}

/// How many folders lie between a level's file and its profile's folder, or else the current one.
/// The page names the level by them, so that what it writes tells two files of one name apart.
fn folders_in_project(opener: &Opener, file: &LevelFile) -> usize {
    let Some(path) = &file.path else { return 0 };
    let real = |path: &Path| opener.storage.real_path(path);
    let profile = Some(Path::new(file.tuning.file.name())).filter(|it| opener.storage.exists(it));
    let roots = [
        profile.and_then(|profile| Some(real(profile).parent()?.to_owned())),
        path.is_relative().then(|| real(Path::new("."))),
    ];
    let level = real(path);
    let below = roots.iter().flatten().find_map(|root| level.strip_prefix(root).ok());
    below.map_or(0, |path| path.components().count().saturating_sub(1))
}

/// A game of one level, which is read from `bundle`.
pub fn game(setup: &Setup, bundle: Bundle) -> PageReport {
    let mut remarks = setup.remarks.clone();
    remarks.extend(setup.level().goals.is_empty().then(|| Remark::warning(msg!("game-no-goal"))));
    let profile = Some(setup.tuning.file.to_toml());
    let project = Project { mode: Mode::Game, profile, level: Some(bundle), ..Project::default() };
    PageReport { project, remarks }
}
