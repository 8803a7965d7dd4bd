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
    options.input.print_each(&options.threads, SLOW_JOB_BATCH, |grid| format!("{grid}\t{}", with_puzzle(grid, fields)))
}

fn fields(puzzle: &Puzzle) -> String {
    let Assessment { rating, hardest, seconds } = assess(puzzle);
    format!("{rating}\t{}\t{seconds}\t{hardest}", rating.grade())
}
