//! `hangtime play` and `hangtime export game`. What the pages do is tested in `web/`.

use std::io::Read;

use hangtime_app::export::page::{Mode, Project};
use hangtime_formats::bundle::Bundle;

use crate::support::{Run, Sandbox};

const GRID: &str = "S...G\n#####\n";

const MAP: &str = r#"<map orientation="orthogonal" width="3" height="2" tilewidth="16" tileheight="16">
  <tileset firstgid="1" source="../art/rock.tsx"/>
  <layer name="Ground" width="3" height="2"><data encoding="csv">0,0,0,1,1,1</data></layer>
</map>"#;

const TILESET: &str = r#"<tileset name="rock" tilewidth="16" tileheight="16" tilecount="1"/>"#;

fn with_grid() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("level.txt", GRID);
    sandbox
}

fn project_in(page: &str) -> Project {
    let (_, rest) = page.split_once(r#"id="hangtime-project">"#).unwrap();
    Project::from_json(rest.split_once("</script>").unwrap().0).unwrap()
}

#[test]
fn with_no_file_the_page_opens_on_the_demo_and_stays_under_two_megabytes() {
    let sandbox = Sandbox::new();
    sandbox.run("play --out page.html --no-open").exits(0);
    let page = sandbox.read("page.html");
    assert_eq!(project_in(&page), Project::default());
    assert!(page.len() < 2_000_000);
}

#[test]
fn with_no_out_the_page_goes_to_a_temporary_file_whose_path_is_printed() {
    let sandbox = Sandbox::new();
    sandbox.write("temporary/keep", "");
    let mut command = sandbox.command("play --no-open --json");
    let run =
        Run::of(command.envs(["TMPDIR", "TMP"].map(|name| (name, sandbox.path("temporary")))));
    let page = std::path::PathBuf::from(run.exits(0).json()["page"].as_str().unwrap());
    assert!(page.starts_with(sandbox.path("temporary")) && page.is_file());
}

#[test]
fn the_page_holds_the_level_its_tileset_its_settings_and_no_path_of_this_machine() {
    let sandbox = Sandbox::new();
    sandbox.write("maps/cave.tmx", MAP).write("art/rock.tsx", TILESET);
    let mut command = sandbox.command("play --goal right --preset heavy --out page.html --no-open");
    Run::of(command.arg(sandbox.path("maps/cave.tmx"))).exits(0);

    let project = project_in(&sandbox.read("page.html"));
    assert!(project.profile.unwrap().contains("release_gravity = 3"));
    let Bundle { path, files, settings, .. } = project.level.unwrap();
    assert_eq!(files.keys().collect::<Vec<_>>(), ["../art/rock.tsx", "cave.tmx"]);
    let (_, levels) = Bundle::pick(&path, &files[&path], settings, &files).unwrap();
    assert_eq!(levels[0].level.goals.len(), 1);
}

#[test]
fn only_an_earlier_playground_page_is_replaced_unasked() {
    let sandbox = with_grid();
    sandbox.run("play --out page.html --no-open").exits(0);
    sandbox.run("play level.txt --out page.html --no-open").exits(0);
    assert!(project_in(&sandbox.read("page.html")).level.is_some());

    sandbox.write("mine.html", "mine").run("export game level.txt --out game.html").exits(0);
    for kept in ["mine.html", "game.html"] {
        let before = sandbox.read(kept);
        sandbox.run(&format!("play --out {kept} --no-open")).exits(2).says("--force");
        assert!(sandbox.read(kept) == before);
        sandbox.run(&format!("play --out {kept} --no-open --force")).exits(0);
    }
    sandbox.run("play level.txt --out level.txt --no-open --force").exits(2).says("inputs");
}

#[test]
fn a_bad_level_or_profile_is_refused_before_any_page_is_written() {
    let sandbox = with_grid();
    sandbox.write("maps/cave.tmx", MAP).write("bad.toml", "[jump]\nheight = -1");
    sandbox.run("play maps/cave.tmx --out page.html --no-open").exits(2).says("rock.tsx");
    sandbox.run("play --profile bad.toml --out page.html --no-open").exits(2).says("jump.height");
    assert!(!sandbox.path("page.html").exists());
}

#[test]
fn a_game_is_the_same_page_alone_or_as_the_index_of_a_zip() {
    let sandbox = with_grid();
    sandbox.run("export game level.txt --out game.html").exits(0);
    sandbox.run("export game level.txt --out game.ZIP").exits(0);
    let file = std::fs::File::open(sandbox.path("game.ZIP")).unwrap();
    let mut index = String::new();
    let mut archive = zip::ZipArchive::new(file).unwrap();
    archive.by_name("index.html").unwrap().read_to_string(&mut index).unwrap();
    assert!(index == sandbox.read("game.html"));
    assert_eq!(project_in(&index).mode, Mode::Game);
}

#[test]
fn a_game_needs_a_known_extension_and_force_to_replace_a_file() {
    let sandbox = with_grid();
    sandbox.run("export game level.txt --out game.exe").exits(2).says(".html or .zip");
    sandbox.run("export game level.txt --out game.html").exits(0);
    sandbox.run("export game level.txt --out game.html").exits(2).says("--force");
    sandbox.run("export game level.txt --out game.html --force").exits(0);
}
