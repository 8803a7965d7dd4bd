use super::batch::{Input, SLOW_JOB_BATCH, Threads};
use super::outcome::Outcome;
use super::solve::with_puzzle;
use crate::sudoku::logic::{Assessment, assess};
use crate::sudoku::puzzle::Puzzle;

#[derive(clap::Args)]
#[group(id = "rate")]
pub struct Options {
    #[command(flatten)]
    input: Input,
    #[command(flatten)]
    threads: Threads,
}

pub fn run(options: &Options) -> Outcome {
    options
        .input
        .print_each(&options.threads, SLOW_JOB_BATCH, |givens| format!("{givens}\t{}", with_puzzle(givens, fields)))
}

fn fields(puzzle: &Puzzle) -> String {
    let Assessment { rating, hardest, grade, seconds } = assess(puzzle);
    let seconds = seconds.map_or_else(|| "-".to_owned(), |seconds| seconds.to_string());
    format!("{rating}\t{grade}\t{seconds}\t{hardest}")
}
