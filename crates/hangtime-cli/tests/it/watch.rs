//! `hangtime play --watch`, as its page meets it. What the page does then is tested in `web/`.

use std::io::{BufRead, BufReader, Lines, Read, Write};
use std::net::TcpStream;
use std::process::{Child, ChildStderr, Stdio};

use hangtime_app::export::page::Project;
use serde_json::Value;

use crate::support::Sandbox;

const GRID: &str = "S...G\n#####\n";

struct Watching {
    command: Child,
    /// The address and the port that it printed.
    host: String,
    log: Lines<BufReader<ChildStderr>>,
}

impl Watching {
    fn start(sandbox: &Sandbox) -> Self {
        let mut command = sandbox.command("play level.txt --watch --no-open");
        let mut command = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        let address =
            BufReader::new(command.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        let log = BufReader::new(command.stderr.take().unwrap()).lines();
        Self { command, host: address.replace("http:", "").replace('/', ""), log }
    }

    /// The status and the body.
    fn ask(&self, request: &str, host: &str) -> (u16, String) {
        let mut stream = TcpStream::connect(&self.host).unwrap();
        let head = format!("{request} HTTP/1.1\r\nHost: {host}\r\nConnection: close\r\n\r\n");
        stream.write_all(head.as_bytes()).unwrap();
        let mut response = String::new();
        stream.read_to_string(&mut response).unwrap();
        (response[9..12].parse().unwrap(), response.split_once("\r\n\r\n").unwrap().1.into())
    }

    /// The project and the problem, once the command has said this.
    fn after(&mut self, words: &str) -> (Project, Value) {
        assert!(self.log.any(|line| line.unwrap().contains(words)));
        let news: Value =
            serde_json::from_str(&self.ask("GET /project.json", &self.host).1).unwrap();
        (Project::from_json(news["project"].as_str().unwrap()).unwrap(), news["problem"].clone())
    }
}

impl Drop for Watching {
    fn drop(&mut self) {
        self.command.kill().and_then(|()| self.command.wait()).unwrap();
    }
}

#[test]
fn only_the_page_and_its_project_are_served_and_only_under_this_computers_name() {
    let sandbox = Sandbox::new();
    let watching = Watching::start(sandbox.write("level.txt", GRID).write("notes.txt", "mine"));
    let own = &watching.host;
    assert!(own.starts_with("127.0.0.1:"));
    assert!(watching.ask("GET /", own).1.contains(r#""is_watched":true"#));
    assert_eq!(watching.ask("GET /", &own.replace("127.0.0.1", "localhost")).0, 200);
    for path in ["/notes.txt", "/level.txt", "/../notes.txt"] {
        assert_eq!(watching.ask(&format!("GET {path}"), own), (404, String::new()));
    }
    assert_eq!(watching.ask("DELETE /", own).0, 405);
    for host in ["example.test", "localhost.example.test", "localhost:1.example.test"] {
        assert_eq!(watching.ask("GET /project.json", host), (403, String::new()));
    }
}

#[test]
fn a_level_that_vanishes_is_kept_until_it_is_back_and_a_new_profile_is_found() {
    let sandbox = Sandbox::new();
    let mut watching = Watching::start(sandbox.write("level.txt", GRID));
    let (first, _) = watching.after("Ctrl+C");

    std::fs::remove_file(sandbox.path("level.txt")).unwrap();
    let (kept, problem) = watching.after("level.txt");
    assert_eq!(kept, first);
    assert!(
        problem["en"].as_str().unwrap().contains("level.txt") && problem["ja"] != problem["en"]
    );

    sandbox.write("draft", "S....G\n######\n");
    std::fs::rename(sandbox.path("draft"), sandbox.path("level.txt")).unwrap();
    let (edited, problem) = watching.after("up to date");
    assert!(edited.level != first.level && problem.is_null());

    sandbox.run("init --preset heavy").exits(0);
    let (tuned, _) = watching.after("up to date");
    assert!(tuned.profile.is_some() && tuned.id == first.id);
}
