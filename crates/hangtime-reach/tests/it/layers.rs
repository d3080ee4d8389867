//! The order of the crate's modules, read from its source.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

/// A module's path from the crate's root.
type Module = Vec<String>;

/// For each module, the modules beside it that it uses. A folder uses whatever its files do.
type Imports = BTreeMap<Module, BTreeSet<Module>>;

fn imports() -> Imports {
    let mut imports = Imports::new();
    read_folder(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), &[], &mut imports);
    imports
}

fn read_folder(folder: &Path, parent: &[String], imports: &mut Imports) {
    for entry in fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        let name = path.file_stem().unwrap().to_str().unwrap();
        let mut module = parent.to_vec();
        module.extend((name != "mod" && name != "lib").then(|| name.to_owned()));
        if path.is_dir() {
            read_folder(&path, &module, imports);
            continue;
        }
        let source = fs::read_to_string(&path).unwrap();
        let code = source.split("#[cfg(test)]\nmod tests {").next().unwrap();
        let lines = code.lines().filter(|line| !line.trim_start().starts_with("//"));
        for word in lines.flat_map(|line| line.split([' ', '(', ')', '<', '>', '&', ',', ';'])) {
            if let Some(used) = resolve(&module, word) {
                // The two part ways after the folders that they share.
                let shared = module.iter().zip(&used).take_while(|(a, b)| a == b).count();
                if shared < module.len().min(used.len()) {
                    let user = imports.entry(module[..=shared].to_vec()).or_default();
                    user.insert(used[..=shared].to_vec());
                }
            }
        }
    }
}

/// A path that starts with `crate` or `super`, as a path from the crate's root.
fn resolve(from: &[String], word: &str) -> Option<Module> {
    let parts: Vec<&str> = word.split("::").collect();
    let supers = parts.iter().take_while(|&&part| part == "super").count();
    let (base, rest) = match parts[0] {
        "crate" => (&from[..0], &parts[1..]),
        "super" => (&from[..from.len() - supers], &parts[supers..]),
        _ => return None,
    };
    Some(base.iter().cloned().chain(rest.iter().map(|&part| part.to_owned())).collect())
}

#[test]
fn the_bound_and_the_search_use_the_model_and_not_each_other() {
    let imports = imports();
    let used_by = |name: &str| -> Vec<&str> {
        let used = imports.get(&vec![name.to_owned()]).into_iter().flatten();
        used.map(|module| module[0].as_str()).collect()
    };
    assert_eq!(used_by("model"), [""; 0]);
    assert_eq!(used_by("bound"), ["model"]);
    assert_eq!(used_by("search"), ["model"]);
}

#[test]
fn no_modules_import_each_other_in_a_cycle() {
    let mut left = imports();
    // An item that is taken from the parent module would hide which file it comes from.
    for (module, used) in &left {
        let is_module = |path: &&Module| {
            let file = Path::new(env!("CARGO_MANIFEST_DIR")).join("src").join(path.join("/"));
            file.is_dir() || file.with_extension("rs").is_file()
        };
        let item = used.iter().find(|path| !is_module(path));
        assert_eq!(item, None, "{module:?} must import from a module beside it, by name");
    }
    while let Some(leaf) = left.keys().find(|&it| left[it].iter().all(|it| !left.contains_key(it)))
    {
        left.remove(&leaf.clone());
    }
    assert!(left.is_empty(), "there is a cycle among {:?}", left.keys());
}
