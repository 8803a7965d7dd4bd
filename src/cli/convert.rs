use std::io::{self, BufWriter};

use super::batch::Input;
use super::outcome::Outcome;
use crate::formats::read;
use crate::formats::write::{Format, Writer};
use crate::sudoku::puzzle::PuzzleError;

#[derive(clap::Args)]
#[group(id = "convert")]
pub struct Options {
    #[command(flatten)]
    input: Input,
    /// The format to write
    #[arg(long, value_name = "FORMAT", default_value = "line")]
    to: Format,
}

pub fn run(options: &Options) -> Outcome {
    let (input, mut report) = options.input.open()?;
    let mut writer = Writer::start(options.to, BufWriter::new(io::stdout().lock()))?;
    let outcome = read::each_entry(input, &mut |entry| {
        match entry.grid.as_ref().map(|grid| (grid, grid.clashes())) {
            Ok((grid, clashes)) if clashes.is_empty() => writer.add(grid, &entry.title)?,
            // A clash is the usual sign of a damaged file.
            Ok((_, clashes)) => report.refuse(&entry, &PuzzleError::Conflict(clashes).to_string()),
            Err(cause) => report.refuse(&entry, cause),
        }
        Ok(())
    });
    writer.finish()?;
    outcome?;
    report.finish()
}
