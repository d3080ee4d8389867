//! `hangtime level`

use std::path::PathBuf;

use hangtime::SpawnError;
use hangtime_app::level::{LevelReport, LevelsReport, PlaceReport};
use hangtime_app::number::{count, short};
use hangtime_formats::level::{Basis, Decision, Format, Role};

use crate::console::{ACCENT, BOLD, Console, DIM, DOUBT, columns, paint};
use crate::error::{Result, Status};
use crate::files::Outputs;
use crate::levels::{LevelFile, LevelFlags};
use crate::picture::PicturePath;
use crate::profile::ProfileFlags;

/// How many lines are listed for one role. `--json` has them all.
const MAX_LINES: usize = 16;

/// Show how a level is read: what was taken for what, why, and how to change it
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// A Tiled map, an LDtk project, a CSV grid or a text grid
    file: PathBuf,

    /// Draw the collision as it was read, to an .svg or .png file
    #[arg(long, value_name = "FILE", help_heading = "Output")]
    plot: Option<PicturePath>,

    #[command(flatten)]
    level: LevelFlags,

    #[command(flatten)]
    profile: ProfileFlags,
}

const EXAMPLES: &str = "\
Examples:
  hangtime level cave.tmx --plot cave.png
  hangtime level cave.tmx --role solid=Rocks --role hazard=Goo --goal right
  hangtime level world.ldtk --level Entrance";

impl Args {
    pub fn run(self, console: &Console) -> Result<Status> {
        let tuning = self.profile.load()?;
        let settings = self.level.over(tuning.level());
        let file = LevelFile::open(&self.file, &settings)?;
        let levels = file.levels.iter().map(|reading| {
            Ok(LevelReport::new(reading, &tuning.compile(reading.level.world.tile_size())?))
        });
        let report = LevelsReport::new(levels.collect::<Result<_>>()?);

        if let Some(path) = &self.plot {
            let inputs = file.paths().chain(self.profile.path());
            Outputs::new(console).protecting(inputs).picture(path, &report.picture())?;
        }
        console.result(&report, || text(&report))?;
        // The report comes first even so: it is what shows why a start is buried.
        let mut status = Status::Fine;
        for level in &report.levels {
            // In an editor's map the fault may be our guess, which this command is there to show.
            let is_stated =
                settings.start.is_some() || matches!(level.format, Format::Text | Format::Csv);
            let buried =
                level.start_error.filter(|it| is_stated && matches!(it, SpawnError::NoRoom(_)));
            let warnings = level
                .warnings
                .iter()
                .filter(|it| buried.is_none_or(|error| **it != error.to_string()));
            warnings.for_each(|warning| file.warn(level.name, warning, console));
            if let Some(error) = buried {
                console.error(&file.no_start(level.name, error));
                status = Status::BadInput;
            }
        }
        Ok(status)
    }
}

fn text(report: &LevelsReport) -> String {
    let levels: Vec<_> = report.levels.iter().map(level).collect();
    let mut decisions = report.levels.iter().flat_map(|level| level.decisions);
    // The likeliest correction is to a layer of tiles that was passed over.
    let is_candidate =
        |it: &&Decision| it.role == Role::Empty && it.cells > 0 && it.name == it.layer;
    let example = decisions.clone().find(is_candidate).map(|it| (Role::Solid, it));
    let example = example.or_else(|| decisions.next().map(|it| (Role::Empty, it)));
    let advice = example.map_or(String::new(), |(role, decision)| {
        let flag = quoted(&format!("{role}={}", decision.name));
        format!("\nTo change a line, give its last column a role, as in --role {flag}")
    });
    levels.join("\n") + &paint(DIM, advice)
}

fn level(level: &LevelReport) -> String {
    let mut rows =
        vec![["role", "what", "count", "why", "--role name"].map(|it| paint(DIM, it)).to_vec()];
    for group in level.decisions.chunk_by(|a, b| a.role == b.role) {
        rows.extend(group.iter().take(MAX_LINES).map(row));
        if group.len() > MAX_LINES {
            rows.push(vec![
                String::new(),
                paint(DIM, format!("and {} more", group.len() - MAX_LINES)),
            ]);
        }
    }
    let start = match (level.start, level.marked_start) {
        (None, None) => "none; give one with --start X,Y".into(),
        (None, Some(marked)) => format!(
            "{} is inside a solid; correct what is solid, or give --start X,Y",
            place(marked)
        ),
        (Some(start), None) => format!("{} (the leftmost floor)", place(start)),
        (Some(start), Some(_)) => place(start),
    };
    let cells = level.cells.iter().filter(|&(&role, &count)| role != Role::Empty && count > 0);
    let cells: Vec<_> = cells.map(|(role, count)| format!("{count} {role}")).collect();
    let mut facts = vec![
        ["cells".into(), if cells.is_empty() { "none".into() } else { cells.join(", ") }],
        ["start".into(), start],
        ["goal".into(), places(&level.goals, "none; give one with --goal X,Y or --goal right")],
        ["pickups".into(), level.pickups.len().to_string()],
    ];
    facts.extend(level.notes.iter().map(|note| ["note".into(), note.clone()]));
    format!(
        "{}: {}\n\n{}\n{}",
        paint(BOLD, level.name),
        level.size(),
        columns(&rows),
        columns(&facts)
    )
}

fn row(decision: &Decision) -> Vec<String> {
    let role = match (decision.role, decision.basis) {
        (Role::Empty, _) => paint(DIM, "ignored"),
        (role, Basis::Fallback) => paint(DOUBT, role),
        (role, _) => paint(ACCENT, role),
    };
    let what = match &decision.layer {
        layer if layer.is_empty() || *layer == decision.name => decision.subject.clone(),
        layer => format!("{} in {layer}", decision.subject),
    };
    let amount = match decision.cells {
        0 => count(decision.objects, "object"),
        cells => count(cells, "cell"),
    };
    vec![role, what, amount, decision.reason.clone(), decision.name.clone()]
}

fn place([x, y]: [f64; 2]) -> String {
    format!("{},{}", short(x), short(y))
}

fn places(places: &[PlaceReport], none: &str) -> String {
    match places {
        [] => none.into(),
        [only] => place([only.x, only.y]),
        [first, rest @ ..] => format!("{} and {} more", place([first.x, first.y]), rest.len()),
    }
}

/// A word as a shell needs it.
fn quoted(word: &str) -> String {
    match word {
        _ if word.chars().all(|c| c.is_alphanumeric() || "=_-./:".contains(c)) => word.into(),
        _ => format!("'{}'", word.replace('\'', r"'\''")),
    }
}
