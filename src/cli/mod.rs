//! The command line: one file for each subcommand.

mod backup;
mod batch;
mod check;
mod convert;
mod generate;
mod outcome;
mod rate;
mod serve;
mod solve;

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use clap::{Args, Parser, Subcommand};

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
    /// Print each puzzle's solution, or "no solution" or "many solutions"
    Solve(solve::Options),
    /// Print each puzzle's grid, rating, grade, estimated seconds and hardest technique
    Rate(rate::Options),
    /// Print new puzzles
    Generate(generate::Options),
    /// Rewrite puzzles in another format, or read one from a photo or a screenshot
    Convert(convert::Options),
    /// Check the database, and write a consistent copy of it, also while the server runs
    Backup(backup::Options),
    /// Read the whole database for damage, also while the server runs
    Check,
    /// Print each route of the server with its policy. The tests walk this list.
    #[command(hide = true)]
    Routes,
}

/// Runs the `sudoku-saga` program with this process's arguments and environment.
pub fn run() -> ExitCode {
    let cli = Cli::parse();
    let outcome = match cli.command {
        None => serve::run(cli.serve, &cli.database.path),
        Some(Command::Solve(options)) => solve::run(&options),
        Some(Command::Rate(options)) => rate::run(&options),
        Some(Command::Generate(options)) => generate::run(&options),
        Some(Command::Convert(options)) => convert::run(&options),
        Some(Command::Backup(options)) => backup::run(&options, &cli.database.path),
        Some(Command::Check) => check::run(&cli.database.path),
        Some(Command::Routes) => write!(io::stdout(), "{}", crate::web::describe_routes()).map_err(Into::into),
    };
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        // The reader, such as `head`, has all that it wants.
        Err(error)
            if error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe) =>
        {
            ExitCode::SUCCESS
        }
        Err(error) => {
            writeln!(io::stderr(), "error: {error}").ok();
            ExitCode::FAILURE
        }
    }
}
