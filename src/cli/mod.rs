//! The command line: one file for each subcommand.

mod backup;
mod serve;

use std::error::Error;
use std::path::PathBuf;
use std::process::ExitCode;

use clap::{Args, Parser, Subcommand};

/// What a subcommand returns. The error's text is shown as it is.
type Outcome = Result<(), Box<dyn Error + Send + Sync>>;

/// A Sudoku site to play, learn and teach on. With no subcommand, it serves.
#[derive(Parser)]
#[command(version)]
struct Cli {
    #[command(flatten)]
    database: Database,
    #[command(flatten)]
    serve: serve::Options,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Args)]
struct Database {
    /// The SQLite file; the server creates and migrates it
    #[arg(long = "db", env = "SAGA_DB", value_name = "FILE", default_value = "sudoku-saga.db", global = true)]
    path: PathBuf,
}

#[derive(Subcommand)]
enum Command {
    /// Write a consistent copy of the database, also while the server runs
    Backup(backup::Options),
}

/// Runs the `sudoku-saga` program with this process's arguments and environment.
pub fn run() -> ExitCode {
    let cli = Cli::parse();
    let outcome = match cli.command {
        None => serve::run(cli.serve, &cli.database.path),
        Some(Command::Backup(options)) => backup::run(&options, &cli.database.path),
    };
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        }
    }
}
