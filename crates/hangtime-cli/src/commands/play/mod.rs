//! `hangtime play`

mod server;
mod watched;

use std::ffi::OsStr;
use std::io::{self, Write};
use std::path::PathBuf;

use hangtime_app::export::page::Project;
use hangtime_app::open::Storage;
use hangtime_app::ops::page::{PageReport, playground};
use hangtime_app::{Error, Result};
use hangtime_messages::{Language, Message, Voice, msg};
use serde_json::json;

use self::server::{Server, Site};
use self::watched::Watched;
use crate::console::Console;
use crate::disk::Disk;
use crate::flags::OpenFlags;
use crate::outputs::Outputs;
use crate::page;
use crate::replacing::Kind;
use crate::status::Status;

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    file: Vec<PathBuf>,

    #[arg(long)]
    world: bool,

    #[arg(long, value_name = "PAGE.html", help_heading = "Output")]
    out: Option<PathBuf>,

    #[arg(long, help_heading = "Output")]
    no_open: bool,

    #[arg(long, requires = "out", help_heading = "Output")]
    force: bool,

    #[arg(long, conflicts_with = "out", help_heading = "Output")]
    watch: bool,

    #[command(flatten)]
    open: OpenFlags,
}

const EXAMPLES: &str = "\
hangtime play
hangtime play cave.tmx --preset precise
hangtime play cave.tmx --watch
hangtime play world.ldtk --world --out playground.html --no-open";

impl Args {
    pub fn run(self, console: &Console) -> Result<Status> {
        if self.watch {
            return self.serve(console);
        }
        let disk = Disk::default();
        let report = self.read(&disk)?;
        console.remarks(&report.remarks);
        let html = page::with(&report.project)?;

        let mut outputs = Outputs::new(console, &disk, self.force);
        let path = match &self.out {
            Some(path) => {
                outputs.write(path, html.as_bytes(), Kind::Playground).map(|()| path.clone())?
            }
            None => write_temporary(&html, report.project.id.as_deref()).map_err(|error| {
                let problem = msg!("play-no-temporary", why = error.to_string());
                Error::new(problem).help(msg!("play-no-temporary-help"))
            })?,
        };
        if !outputs.took_stdout() {
            self.show(std::path::absolute(&path).unwrap_or(path).as_os_str(), console)?;
        }
        Ok(Status::Fine)
    }

    fn read(&self, storage: &dyn Storage) -> Result<PageReport> {
        let opener = self.open.opener(storage);
        playground(&opener, &opener.one_or_world(&self.file, self.world)?)
    }

    /// Serves the page until the command is stopped. A save that cannot be read leaves the last
    /// project that could, with the reason beside it.
    fn serve(&self, console: &Console) -> Result<Status> {
        let mut files = Watched::default();
        let PageReport { mut project, remarks } = self.read(&files)?;
        console.remarks(&remarks);
        // A profile that appears later must not make it another project.
        let id = project.id.clone().unwrap_or_default();
        let watched = |project| Project { id: Some(id.clone()), is_watched: true, ..project };
        project = watched(project);
        let server = Server::start(site(&project, None)?, &id)
            .map_err(|error| Error::new(msg!("play-no-port", why = error.to_string())))?;
        self.show(server.address.as_ref(), console)?;
        console.note(&msg!("play-watching"));

        let mut last_problem = None;
        loop {
            std::mem::take(&mut files).wait_for_change();
            match self.read(&files).map(|report| (watched(report.project), report.remarks)) {
                Ok((now, _)) if now == project && last_problem.is_none() => {}
                Ok((now, remarks)) => {
                    (project, last_problem) = (now, None);
                    server.publish(site(&project, None)?);
                    console.note(&msg!("play-updated"));
                    console.remarks(&remarks);
                }
                Err(error) if last_problem == Some(error.message()) => {}
                Err(error) => {
                    server.publish(site(&project, Some(&error))?);
                    console.error(&error);
                    last_problem = Some(error.message());
                }
            }
        }
    }

    fn show(&self, page: &OsStr, console: &Console) -> Result<()> {
        let shown = page.display().to_string();
        if console.is_json() || self.out.is_none() {
            console.result(&json!({ "page": shown }), || shown.clone())?;
        }
        if !self.no_open && open::that_detached(page).is_err() {
            console.warn(&msg!("play-no-browser", page = shown));
        }
        Ok(())
    }
}

/// `web/playground/saving/watch.ts` reads the news. The page chooses its own language.
fn site(project: &Project, problem: Option<&Error>) -> Result<Site> {
    let problem = problem.map(|error| {
        let worded = |language: Language| {
            let voice = Voice { language, ..Voice::default() };
            let lines = voice.say_all([&error.message()].into_iter().chain(&error.help));
            (language.code().to_owned(), lines.join("\n").into())
        };
        Language::ALL.into_iter().map(worded).collect::<serde_json::Map<_, _>>()
    });
    let text = project.to_json().map_err(|error| Error::new(Message::verbatim(error)))?;
    let news = json!({ "project": text, "problem": problem });
    Ok(Site { page: page::with(project)?.into(), news: news.to_string().into() })
}

/// Firefox keeps saved work by a page's path, so a project's page takes the same name each time,
/// unless that belongs to another user.
fn write_temporary(html: &str, project_id: Option<&str>) -> io::Result<PathBuf> {
    let mut file = tempfile::Builder::new().prefix("hangtime-").suffix(".html").tempfile()?;
    file.write_all(html.as_bytes())?;
    let usual =
        file.path().with_file_name(format!("hangtime-{}.html", project_id.unwrap_or("demo")));
    match file.persist(&usual) {
        Ok(_) => Ok(usual),
        Err(refusal) => Ok(refusal.file.keep()?.1),
    }
}
