//! The READMEs and the manual tell the truth. `TRYCMD=overwrite` brings their output up to date.

use std::fs;
use std::path::{Path, PathBuf};

use crate::support::Sandbox;

fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")
}

fn files_in(folder: &str) -> impl Iterator<Item = PathBuf> + use<> {
    fs::read_dir(root().join(folder)).unwrap().map(|entry| entry.unwrap().path())
}

fn pages() -> Vec<PathBuf> {
    let is_page = |path: &PathBuf| path.extension().is_some_and(|extension| extension == "md");
    [".", "docs", "docs/ja"].into_iter().flat_map(files_in).filter(is_page).collect()
}

#[test]
fn every_command_prints_what_its_page_shows() {
    let sandbox = Sandbox::new();
    let copy_of = |page: &Path| sandbox.path(page.file_name().unwrap().to_str().unwrap());
    let cases = trycmd::TestCases::new();
    cases.register_bin("hangtime", PathBuf::from(env!("CARGO_BIN_EXE_hangtime")));
    cases.env("HANGTIME_LANG", "en");
    for page in pages() {
        // The commands of `NAME.md` run in the folder `NAME.in`.
        let folder = copy_of(&page).with_extension("in");
        fs::create_dir(&folder).unwrap();
        for sample in files_in("docs/samples") {
            fs::copy(&sample, folder.join(sample.file_name().unwrap())).unwrap();
        }
        fs::copy(&page, copy_of(&page)).unwrap();
        cases.case(copy_of(&page));
    }
    cases.run();
    if std::env::var_os("TRYCMD").is_some_and(|mode| mode == "overwrite") {
        for page in pages() {
            fs::copy(copy_of(&page), page).unwrap();
        }
    }
}

#[test]
fn every_command_ends_the_same_way_in_japanese() {
    let (sandbox, cases) = (Sandbox::new(), trycmd::TestCases::new());
    cases.register_bin("hangtime", PathBuf::from(env!("CARGO_BIN_EXE_hangtime")));
    cases.env("HANGTIME_LANG", "ja");
    for (index, page) in pages().iter().enumerate() {
        // Only the commands and their exit statuses are kept, and `...` matches any output.
        let text = fs::read_to_string(page).unwrap();
        let blocks = text.split("```console\n").skip(1).filter_map(|it| it.split("```").next());
        let commands = blocks.flat_map(|block| block.split("$ ").skip(1)).map(|command| {
            let mut lines = command.lines();
            let first = lines.next().unwrap();
            let status = lines.next().filter(|line| line.starts_with("? ")).unwrap_or("? 0");
            format!("```console\n$ {first}\n{status}\n...\n```\n")
        });
        sandbox.write(&format!("{index}.md"), commands.collect::<String>());
        for sample in files_in("docs/samples") {
            let name = sample.file_name().unwrap().to_str().unwrap();
            sandbox.write(&format!("{index}.in/{name}"), fs::read(&sample).unwrap());
        }
        cases.case(sandbox.path(&format!("{index}.md")));
    }
    cases.run();
}

#[test]
fn every_link_leads_to_a_file_and_a_heading_that_exist() {
    let anchor = |heading: &str| {
        let kept = heading.replace(|c: char| !c.is_alphanumeric() && !" -_".contains(c), "");
        kept.trim().to_lowercase().replace(' ', "-")
    };
    for page in pages() {
        let text = fs::read_to_string(&page).unwrap();
        let links = text.split("](").skip(1).filter_map(|rest| Some(rest.split_once(')')?.0));
        for link in links.filter(|link| !link.contains("://")) {
            let (path, heading) = link.split_once('#').unwrap_or((link, ""));
            let target = if path.is_empty() { page.clone() } else { page.with_file_name(path) };
            let has_heading = || {
                let text = fs::read_to_string(&target).unwrap();
                text.lines().any(|line| line.starts_with('#') && anchor(line) == heading)
            };
            let is_whole = target.exists() && (heading.is_empty() || has_heading());
            assert!(is_whole, "{} has a broken link to {link}", page.display());
        }
    }
}
