//! What goes into a page: the playground with a level to tune, or a game to give away.

use hangtime_formats::bundle::Bundle;
use hangtime_formats::demo;
use hangtime_messages::msg;

use crate::Result;
use crate::export::page::{Mode, Project};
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
    let bundle = opener.portable(file, file.bundle().settings.clone())?;
    let project = Project {
        mode: Mode::Playground,
        profile: (tuning.is_own || has_body).then(|| tuning.file.to_toml()),
        level: Some(bundle).filter(|bundle| *bundle != demo::bundle()),
    };
    Ok(PageReport { project, remarks })
}

/// A game of one level, which is read from `bundle`.
pub fn game(setup: &Setup, bundle: Bundle) -> PageReport {
    let mut remarks = setup.remarks.clone();
    remarks.extend(setup.level().goals.is_empty().then(|| Remark::warning(msg!("game-no-goal"))));
    let profile = Some(setup.tuning.file.to_toml());
    PageReport { project: Project { mode: Mode::Game, profile, level: Some(bundle) }, remarks }
}
