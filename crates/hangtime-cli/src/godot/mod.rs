//! Running the user's project in headless Godot, for `measure` and `check --confirm`.
//!
//! `driver.gd` runs inside a private `copy` of the project, and answers the requests of
//! `hangtime_app::game` one at a time. What to ask is decided there, and not here.

mod copy;
mod log;
mod process;

use std::fs;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use hangtime_app::game::{End, Game, Play, Played, Stage, Staged};
use hangtime_app::{Error, Result};
use hangtime_formats::level::SceneFacts;
use hangtime_messages::{Message, msg};
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use crate::console::Console;
use copy::{DRIVER, ProjectCopy};
use log::Log;
use process::{Process, Silence};

/// What the driver's replies start with.
const REPLY_MARK: &str = "@hangtime ";

/// A game that takes this long over one request hangs. Most take milliseconds.
const LONGEST_REQUEST: Duration = Duration::from_secs(60);

/// A project that is ready to run.
pub struct Godot {
    // Before the copy, so that the process is gone when its folder is removed.
    process: Option<Process>,
    copy: ProjectCopy,
    program: PathBuf,
    /// The folder of the original.
    project: String,
    /// The file that errors are about.
    level_file: String,
    tick_rate: f64,
    log: Log,
    time_limit: Duration,
    deadline: Instant,
}

impl Godot {
    /// Copies the project of a scene and imports it. The import and the play each get the time limit.
    pub fn open(
        program: PathBuf,
        scene: &SceneFacts,
        time_limit: Duration,
        console: &Console,
    ) -> Result<Self> {
        let project = Path::new(".").join(&scene.project);
        let settings = fs::read(project.join("project.godot"));
        let settings =
            settings.map_err(|_| Error::in_file(&scene.file, msg!("godot-run-no-project")))?;
        if ["config_version=3", "config_version=4"]
            .iter()
            .any(|it| String::from_utf8_lossy(&settings).contains(it))
        {
            return Err(Error::in_file(&scene.file, msg!("godot-run-version-3"))
                .help(msg!("godot-run-version-3-help")));
        }
        console.note(&msg!(
            "godot-run-notice",
            file = &scene.file,
            godot = program.display().to_string()
        ));
        let mut godot = Self {
            process: None,
            copy: ProjectCopy::of(&project).map_err(uncopied)?,
            program,
            project: scene.project.clone(),
            level_file: scene.file.clone(),
            tick_rate: scene.tick_rate,
            log: Log::default(),
            time_limit,
            deadline: Instant::now() + time_limit,
        };
        godot.import()?;
        godot.begin_level(scene);
        Ok(godot)
    }

    /// Whether this is a copy of the project that holds a scene.
    pub fn has_project_of(&self, scene: &SceneFacts) -> bool {
        self.project == scene.project
    }

    /// Turns to another level of the project, with the whole time limit ahead.
    pub fn begin_level(&mut self, scene: &SceneFacts) {
        self.restart();
        self.level_file.clone_from(&scene.file);
        self.deadline = Instant::now() + self.time_limit;
    }

    /// Without this, Godot loads a scene with no tiles, and may not even say so.
    fn import(&mut self) -> Result<()> {
        let process = self.start(&["--import"])?;
        loop {
            match process.next_line(self.deadline) {
                Ok(line) => self.log.add(&line),
                Err(Silence::Exited) => return Ok(()),
                Err(Silence::TimedOut) => {
                    let problem =
                        msg!("godot-run-import-hangs", seconds = self.time_limit.as_secs());
                    return Err(self.failure(problem).help(msg!("game-time-help")));
                }
            }
        }
    }

    fn start(&mut self, arguments: &[&str]) -> Result<Process> {
        self.log = Log::default();
        self.copy.forget_saves().map_err(uncopied)?;
        let mut command = self.copy.command(&self.program);
        command.args(arguments);
        Process::start(command).map_err(|error| {
            Error::in_file(&self.program, msg!("godot-run-unstarted", why = error.to_string()))
        })
    }

    /// The driver's reply, or nothing if the game quit first.
    fn ask(&mut self, request: &Value) -> Result<Option<Value>> {
        let mut process = match self.process.take() {
            Some(process) => process,
            // A fixed frame rate makes each frame one tick, and lets frames come as fast as they can.
            None => {
                self.start(&["--fixed-fps", &self.tick_rate.to_string(), "--script", DRIVER])?
            }
        };
        fs::write(self.copy.request_file(), request.to_string()).map_err(uncopied)?;
        process.say("go");
        let wait = self.time_limit.min(LONGEST_REQUEST);
        let deadline = Instant::now() + wait;
        loop {
            match process.next_line(deadline) {
                Ok(line) => match line.strip_prefix(REPLY_MARK) {
                    Some(reply) => {
                        self.process = Some(process);
                        return Ok(Some(serde_json::from_str(reply).unwrap_or_default()));
                    }
                    None => self.log.add(&line),
                },
                Err(Silence::Exited) => return Ok(None),
                Err(Silence::TimedOut) => {
                    return Err(self.failure(msg!("godot-run-hangs", seconds = wait.as_secs())));
                }
            }
        }
    }

    fn understand<T: DeserializeOwned>(&self, reply: Value) -> Result<T> {
        serde_json::from_value(reply).map_err(|_| self.failure(msg!("godot-run-no-reply")))
    }

    fn failure(&self, problem: Message) -> Error {
        Error::in_file(&self.level_file, self.explain(problem))
    }
}

impl Game for Godot {
    fn stage(&mut self, stage: &Stage) -> Result<Staged> {
        let reply = self.ask(&json!({ "stage": stage }))?;
        let failure = reply.as_ref().and_then(|reply| reply["failure"].as_str());
        if self.log.has_load_failure() || failure == Some("unloadable") {
            return Err(self.failure(msg!("godot-run-unloadable", scene = &stage.scene)));
        } else if failure.is_some() {
            return Err(self.failure(msg!("godot-run-no-player", scene = &stage.scene)));
        }
        self.understand(reply.ok_or_else(|| self.failure(msg!("game-quit")))?)
    }

    fn play(&mut self, play: &Play) -> Result<Played> {
        let quit = Played { end: End::Quit, ..Played::default() };
        if self.process.is_none() {
            return Ok(quit);
        }
        self.ask(&json!({ "play": play }))?.map_or(Ok(quit), |reply| self.understand(reply))
    }

    fn restart(&mut self) {
        self.process = None;
    }

    fn has_time(&self) -> bool {
        Instant::now() < self.deadline
    }

    fn explain(&self, problem: Message) -> Message {
        match self.log.quote() {
            Some(errors) => msg!("godot-run-said", problem, errors),
            None => problem,
        }
    }
}

fn uncopied(error: std::io::Error) -> Error {
    Error::new(msg!("godot-run-uncopied", why = error.to_string()))
}
