//! Holds the source to the order of imports that docs/reference/architecture.md describes.

use std::fs;
use std::path::Path;

/// Each may import only those before it. The features' order is that of `src/web/mod.rs`.
fn layers() -> Vec<String> {
    let web = include_str!("../../../src/web/mod.rs").lines();
    let features = web.filter_map(|line| Some(format!("web::{}", line.strip_prefix("mod ")?.strip_suffix(';')?)));
    let below = ["text", "clock", "dates", "sorting", "sudoku", "formats", "db"].map(String::from);
    below.into_iter().chain(features).chain(["cli".to_owned()]).collect()
}

fn layer_of(path: &str) -> Option<usize> {
    layers().iter().position(|layer| is_within(path, layer))
}

struct Module {
    /// Such as `web::play::routes`.
    name: String,
    /// Without the unit tests at its end.
    source: String,
}

fn modules_under(folder: &Path, prefix: &str) -> Vec<Module> {
    let mut modules = Vec::new();
    for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        let name = format!("{prefix}{}", path.file_stem().unwrap().display());
        if path.is_dir() {
            modules.extend(modules_under(&path, &format!("{name}::")));
        } else if path.extension().is_some_and(|extension| extension == "rs") && !name.ends_with("tests") {
            let source = fs::read_to_string(path).unwrap();
            modules.push(Module { name, source: source.split("#[cfg(test)]\nmod tests {").next().unwrap().to_owned() });
        }
    }
    modules
}

impl Module {
    /// What its `use` lines take from this crate, as paths from the root.
    fn imports(&self) -> Vec<String> {
        let parent = self.name.trim_end_matches("::mod").rsplit_once("::").map_or("", |(parent, _)| parent);
        let mut imports = Vec::new();
        for statement in self.source.split("\nuse ").skip(1).map(|rest| rest.split_once(';').unwrap().0) {
            let path = match statement.split_once("::") {
                Some(("crate", rest)) => rest.to_owned(),
                Some(("super", rest)) => format!("{parent}::{rest}"),
                _ => continue,
            };
            let (stem, names) = path.split_once('{').unwrap_or(("", &path));
            imports.extend(names.trim_end_matches('}').split(',').map(|name| format!("{stem}{}", name.trim())));
        }
        imports
    }
}

fn is_within(path: &str, module: &str) -> bool {
    path.strip_prefix(module).is_some_and(|rest| rest.is_empty() || rest.starts_with("::"))
}

fn modules() -> Vec<Module> {
    modules_under(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), "")
}

#[test]
fn imports_run_from_later_layers_to_earlier_ones() {
    for module in modules() {
        let Some(own_layer) = layer_of(&module.name) else {
            assert!(["lib", "main", "testing", "web::mod"].contains(&module.name.as_str()), "{}", module.name);
            continue;
        };
        for import in module.imports() {
            assert!(layer_of(&import).is_none_or(|layer| layer <= own_layer), "{} imports {import}", module.name);
        }
    }
}

/// Each feature adds its queries to `Store` as methods, which need no import.
#[test]
fn no_layer_calls_the_queries_of_a_later_one() {
    let modules = modules();
    let mut queries = Vec::new();
    for module in &modules {
        for methods in module.source.split("\nimpl Store {").skip(1).map(|rest| rest.split("\n}").next().unwrap()) {
            let names = methods.split("pub async fn ").skip(1).map(|rest| rest.split(['(', '<']).next().unwrap());
            queries.extend(names.map(|name| (format!("store.{name}("), layer_of(&module.name))));
        }
    }
    assert!(queries.len() > 50);
    for Module { name, source } in modules.iter().filter(|module| module.name.starts_with("web")) {
        let later = queries.iter().find(|(call, layer)| source.contains(call) && *layer > layer_of(name));
        assert_eq!(later, None, "in {name}");
    }
}

#[test]
fn no_files_import_one_another_in_a_circle() {
    let mut remaining = modules();
    assert!(remaining.iter().any(|module| module.imports().contains(&"web::base::error::Result".to_owned())));
    // Files that import none of the remaining ones are taken away, until nothing or only circles are left.
    loop {
        let names: Vec<String> = remaining.iter().map(|module| module.name.clone()).collect();
        let is_remaining = |import: &String| names.iter().any(|name| is_within(import, name));
        remaining.retain(|module| module.imports().iter().any(is_remaining));
        if remaining.len() == names.len() {
            return assert!(names.is_empty(), "these are in a circle or import one: {names:?}");
        }
    }
}
