use std::path::{Path, PathBuf};

use super::outcome::Outcome;
use crate::db;

#[derive(clap::Args)]
pub struct Options {
    /// Where to write the copy; it must not exist yet
    file: PathBuf,
}

pub fn run(options: &Options, database: &Path) -> Outcome {
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    Ok(runtime.block_on(db::back_up(database, &options.file))?)
}
