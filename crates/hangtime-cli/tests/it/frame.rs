//! What every command shares: streams, colour, files and help.

use crate::support::{Run, Sandbox, hangtime};

const JUMP: &str = "jump --height 120 --airtime 0.5";

#[test]
fn a_closed_pipe_is_no_fault() {
    let sandbox = Sandbox::new();
    for line in [JUMP, &format!("{JUMP} --json"), "completions bash", "--help"] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        assert_eq!(Run::of(sandbox.command(line).stdout(writer)).exits(0).stderr, "", "{line}");
    }
}

#[test]
fn colour_needs_a_terminal_and_obeys_no_color() {
    let sandbox = Sandbox::new();
    for line in [JUMP, "jump --height 0"] {
        let is_coloured = |variables: &[&str]| {
            let run = Run::of(sandbox.command(line).envs(variables.iter().map(|name| (name, "1"))));
            (run.stdout + &run.stderr).contains('\x1b')
        };
        assert!(!is_coloured(&[]));
        assert!(is_coloured(&["CLICOLOR_FORCE"]));
        assert!(!is_coloured(&["CLICOLOR_FORCE", "NO_COLOR"]));
    }
}

#[test]
fn a_picture_is_svg_or_png_by_its_name() {
    let sandbox = Sandbox::new();
    sandbox.run(&format!("{JUMP} --plot a.svg")).exits(0);
    assert!(sandbox.read("a.svg").starts_with("<svg"));
    sandbox.run(&format!("{JUMP} --plot a.png")).exits(0).says("wrote a.png");
    assert!(std::fs::read(sandbox.path("a.png")).unwrap().starts_with(b"\x89PNG"));
    sandbox.run(&format!("{JUMP} --plot a.jpg")).exits(2).says(".svg or .png");
}

#[test]
fn an_output_that_cannot_be_written_is_named() {
    hangtime(&format!("{JUMP} --csv no/a.csv")).exits(2).says("no/a.csv: its folder does not");
    hangtime(&format!("{JUMP} --csv .")).exits(2).says("this is a folder");
    hangtime(&format!("{JUMP} --plot a.svg --csv ./a.svg")).exits(2).says("two outputs");
    hangtime(&format!("{JUMP} --csv - --json")).exits(2).says("standard output");
    hangtime(&format!("{JUMP} --csv --json")).exits(2).says("--csv");
}

#[cfg(unix)]
#[test]
fn writing_through_a_link_keeps_the_link() {
    let sandbox = Sandbox::new();
    sandbox.write("real.csv", "old");
    std::os::unix::fs::symlink("real.csv", sandbox.path("link.csv")).unwrap();
    sandbox.run(&format!("{JUMP} --csv link.csv --force")).exits(0);
    assert!(sandbox.path("link.csv").is_symlink());
    assert!(sandbox.read("real.csv").starts_with("tick,"));
}

#[test]
fn help_has_examples_and_completions_know_the_engines() {
    hangtime("--help").exits(0).prints("Examples:");
    hangtime("").exits(2).says("Usage:");
    hangtime("completions bash").exits(0).prints("godot-character");
}
