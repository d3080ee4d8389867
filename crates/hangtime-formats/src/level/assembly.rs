//! The steps from sketches to readings, for one level or for all the rooms of a world.

use super::error::Result;
use super::keys::Names;
use super::rooms::Link;
use super::rules::{self, Given};
use super::sketch::Sketch;
use super::{Format, LevelSettings, Notice, Reading, build, given_properties};
use crate::text::printable;

/// A sketch with the user's properties written into it, and the settings in force for it.
pub struct Draft {
    pub sketch: Sketch,
    pub settings: LevelSettings,
}

/// Gathers the readings of one file or one world.
#[derive(Default)]
pub struct Assembly {
    readings: Vec<Reading>,
    drafted: usize,
    /// The index of each level that lacks a name in the settings, and the warning for that.
    lacking: Vec<(usize, Notice)>,
    /// The warnings that some level has disproved. A name is a slip only if no level has it.
    found: Vec<Notice>,
}

impl Assembly {
    pub fn draft(&mut self, mut sketch: Sketch, settings: LevelSettings) -> Draft {
        sketch.warnings.extend(idle_settings(&sketch, &settings));
        for (name, properties) in &settings.properties {
            let is_used = given_properties::apply(&mut sketch, name, properties)
                || sketch.may_be_elsewhere(name);
            self.note(self.drafted, Notice::UnusedProperties { name: printable(name) }, is_used);
        }
        self.drafted += 1;
        Draft { sketch, settings }
    }

    /// Builds drafts that share their keys. `links` has those of each draft.
    pub fn build(
        &mut self,
        drafts: &[Draft],
        links: &[Vec<Link>],
        may_guess_goals: bool,
    ) -> Result<()> {
        let blame =
            |draft: &Draft, error| if drafts.len() > 1 { draft.sketch.blame(error) } else { error };
        let givens: Vec<_> = drafts.iter().map(|draft| Given::new(&draft.settings)).collect();
        let (mut rulings, mut warnings) = (Vec::new(), Vec::new());
        for ((draft @ Draft { sketch, settings }, given), links) in
            drafts.iter().zip(&givens).zip(links)
        {
            let mut noted = sketch.warnings.clone();
            let judged = rules::judge(sketch, settings, given, may_guess_goals, &mut noted);
            let mut judged = judged.map_err(|error| blame(draft, error))?;
            links.iter().for_each(|link| link.apply(sketch, &mut judged));
            rulings.push(judged);
            warnings.push(noted);
        }
        let names = Names::among(drafts.iter().map(|draft| &draft.sketch).zip(&rulings))?;
        for (((draft, given), mut rulings), mut warnings) in
            drafts.iter().zip(&givens).zip(rulings).zip(warnings)
        {
            warnings.extend(names.apply(&draft.sketch, &mut rulings));
            let reading = build::build(draft, &rulings, &names.written, given, warnings);
            for (role, name, is_used) in given.uses() {
                let if_unused = Notice::UnusedRole { role, name: printable(name) };
                self.note(
                    self.readings.len(),
                    if_unused,
                    is_used || draft.sketch.may_be_elsewhere(name),
                );
            }
            self.readings.push(reading.map_err(|error| blame(draft, error))?);
        }
        Ok(())
    }

    /// The last reading that was built.
    pub fn latest(&mut self) -> Option<&mut Reading> {
        self.readings.last_mut()
    }

    /// The readings, each with the warnings about all the files.
    pub fn finish(mut self, about_files: &[Notice]) -> Vec<Reading> {
        for (level, notice) in self.lacking.into_iter().filter(|it| !self.found.contains(&it.1)) {
            self.readings[level].explanation.warn(notice);
        }
        for reading in &mut self.readings {
            about_files.iter().for_each(|notice| reading.explanation.warn(notice.clone()));
        }
        self.readings
    }

    fn note(&mut self, level: usize, if_unused: Notice, is_used: bool) {
        if !is_used {
            self.lacking.push((level, if_unused));
        } else if !self.found.contains(&if_unused) {
            self.found.push(if_unused);
        }
    }
}

/// Warnings about settings that this kind of file has no use for.
fn idle_settings(sketch: &Sketch, settings: &LevelSettings) -> Vec<Notice> {
    let mut notices = Vec::new();
    let is_grid = matches!(sketch.format, Format::Csv | Format::Text);
    if !is_grid && settings.tile_size.is_some_and(|size| size.in_pixels() != sketch.tile_size) {
        notices.push(Notice::IdleTileSize);
    }
    if let Some(name) = &settings.name
        && sketch.format != Format::Ldtk
        && sketch.placement.is_none()
        && !rules::same(name, &sketch.name)
    {
        notices.push(Notice::IdleLevelName { name: printable(name) });
    }
    if settings.only_named && settings.roles.is_empty() {
        notices.push(Notice::IdleOnlyNamed);
    }
    notices
}
