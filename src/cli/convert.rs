use std::io::{self, BufWriter};

use super::batch::Input;
use super::outcome::Outcome;
use crate::formats::read;
use crate::formats::write::{Format, Writer};
use crate::sudoku::grid::Givens;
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
        match entry.givens.clone().and_then(|givens| check(&givens, options.to).map(|()| givens)) {
            Ok(givens) => writer.add(&givens, &entry.title)?,
            Err(cause) => report.refuse(&entry, &cause),
        }
        Ok(())
    });
    writer.finish()?;
    outcome?;
    report.finish()
}

fn check(givens: &Givens, format: Format) -> Result<(), String> {
    format.check_holds(givens).map_err(|error| error.to_string())?;
    // A clash is the usual sign of a damaged file.
    let clashes = givens.clashes();
    if clashes.is_empty() { Ok(()) } else { Err(PuzzleError::Conflict(clashes).to_string()) }
}
