use std::io::{self, Write};
use std::path::Path;

use super::outcome::Outcome;
use crate::store;

pub fn run(database: &Path) -> Outcome {
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    runtime.block_on(store::check(database))?;
    Ok(writeln!(io::stdout(), "{} is sound.", database.display())?)
}
