//! Installs the pinned front-end packages, and bundles `static/` and `locales/`.
//!
//! A release embeds the bundle. A debug binary reads it from `target/debug/bundle`, where `npm run bundle` renews it
//! with no compiling.

use std::error::Error;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode};
use std::time::{SystemTime, UNIX_EPOCH};
use std::{env, fs};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

/// Names an installed `node_modules` folder, for builds without a network.
const NODE_MODULES_VARIABLE: &str = "SAGA_NODE_MODULES";

fn main() -> ExitCode {
    match build() {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("{error}");
            ExitCode::FAILURE
        }
    }
}

fn build() -> Result<()> {
    let out = PathBuf::from(env::var("OUT_DIR")?);
    let is_embedded = env::var_os("CARGO_CFG_DEBUG_ASSERTIONS").is_none();
    let (bundle, inputs) = if is_embedded {
        (out.join("bundle"), ["static", "locales", "package.json", "LICENSE"].as_slice())
    } else {
        let builds = out.ancestors().find(|folder| folder.ends_with("build")).unwrap_or(&out);
        // Cargo compiles the crate whenever this script has run, so it runs only for what is compiled anyway.
        (builds.with_file_name("bundle"), ["src"].as_slice())
    };
    for input in ["templates", "migrations", "package-lock.json", "Cargo.lock"].iter().chain(inputs) {
        println!("cargo::rerun-if-changed={input}");
    }
    println!("cargo::rerun-if-env-changed={NODE_MODULES_VARIABLE}");

    let node_modules = match env::var_os(NODE_MODULES_VARIABLE) {
        Some(folder) => std::path::absolute(folder)?,
        None => install_packages(&out.join("npm"))?,
    };
    run(Command::new("node").arg("static/bundle.js").arg(node_modules).arg(&bundle))?;
    println!("cargo::rustc-env=SAGA_BUNDLE={}", bundle.display());
    println!("cargo::rustc-env=SAGA_UPDATED_AT={}", updated_at()?);
    Ok(())
}

fn install_packages(folder: &Path) -> Result<PathBuf> {
    let lock = fs::read("package-lock.json")?;
    let installed_lock = folder.join("installed-lock.json");
    if fs::read(&installed_lock).ok().as_ref() != Some(&lock) {
        fs::create_dir_all(folder)?;
        fs::copy("package.json", folder.join("package.json"))?;
        fs::write(folder.join("package-lock.json"), &lock)?;
        let npm = if cfg!(windows) { "npm.cmd" } else { "npm" };
        run(Command::new(npm).args(["ci", "--omit=dev", "--ignore-scripts", "--no-audit"]).current_dir(folder))?;
        fs::write(installed_lock, lock)?;
    }
    Ok(folder.join("node_modules"))
}

/// Seconds since the epoch: the last commit's time, or the build's outside a checkout.
fn updated_at() -> Result<u64> {
    let committed = run(Command::new("git").args(["--git-dir=.git", "log", "-1", "--format=%ct"]));
    match committed.ok().and_then(|seconds| seconds.parse().ok()) {
        Some(seconds) => Ok(seconds),
        None => Ok(SystemTime::now().duration_since(UNIX_EPOCH)?.as_secs()),
    }
}

fn run(command: &mut Command) -> Result<String> {
    let program = command.get_program().display().to_string();
    let output = command.output().map_err(|error| {
        format!("Cannot run `{program}`: {error}. Building Sudoku Saga needs Node.js 20 or later, with npm, on PATH.")
    })?;
    if !output.status.success() {
        return Err(format!("`{program}` failed:\n{}", String::from_utf8_lossy(&output.stderr)).into());
    }
    Ok(String::from_utf8(output.stdout)?.trim().to_owned())
}
