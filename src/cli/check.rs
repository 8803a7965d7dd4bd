use std::io::{self, Write};
use std::path::Path;

use super::outcome::Outcome;
use crate::db;

pub fn run(database: &Path) -> Outcome {
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    runtime.block_on(db::check(database))?;
    Ok(writeln!(io::stdout(), "{} is sound.", database.display())?)
}
