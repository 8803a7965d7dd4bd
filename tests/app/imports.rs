//! Holds the source to the order of imports that docs/architecture.md describes.

use std::fs;
use std::path::Path;

/// Each may import only those before it.
const LAYERS: [&str; 24] = [
    "text",
    "clock",
    "dates",
    "sorting",
    "sudoku",
    "formats",
    "store",
    "web::config",
    "web::log_limit",
    "web::error",
    "web::urls",
    "web::http",
    "web::input",
    "web::services",
    "web::state",
    "web::api",
    "web::views",
    "web::extract",
    "web::route_table",
    "web::middleware",
    "web::routes",
    "web::background",
    "web::server",
    "cli",
];

struct Module {
    /// Such as `web::routes::play`.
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
fn imports_run_from_later_layers_to_earlier_ones_and_never_between_routes() {
    let layer_of = |path: &str| LAYERS.iter().position(|layer| is_within(path, layer));
    for module in modules() {
        let Some(own_layer) = layer_of(&module.name) else {
            assert!(["lib", "main", "testing", "web::mod"].contains(&module.name.as_str()), "{}", module.name);
            continue;
        };
        for import in module.imports() {
            assert!(layer_of(&import).is_none_or(|layer| layer <= own_layer), "{} imports {import}", module.name);
            let is_between_routes = is_within(&module.name, "web::routes") && is_within(&import, "web::routes");
            assert!(!is_between_routes, "{} imports {import}", module.name);
        }
    }
}

#[test]
fn no_files_import_one_another_in_a_circle() {
    let mut remaining = modules();
    assert!(remaining.iter().any(|module| module.imports().contains(&"web::error::Result".to_owned())));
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
