use super::batch::{FAST_JOB_BATCH, Input, SLOW_JOB_BATCH, Threads};
use super::outcome::Outcome;
use crate::sudoku::explain::explain;
use crate::sudoku::grid::Grid;
use crate::sudoku::logic::expert;
use crate::sudoku::puzzle::Puzzle;
use crate::sudoku::search::{Solutions, solutions};

#[derive(clap::Args)]
#[group(id = "solve")]
pub struct Options {
    #[command(flatten)]
    input: Input,
    #[command(flatten)]
    threads: Threads,
    /// Print the expert solver's steps before each solution
    #[arg(long)]
    explain: bool,
}

pub fn run(options: &Options) -> Outcome {
    let Options { input, threads, explain } = options;
    if *explain {
        input.print_each(threads, SLOW_JOB_BATCH, |grid| with_puzzle(grid, steps_and_solution))
    } else {
        input.print_each(threads, FAST_JOB_BATCH, |grid| with_puzzle(grid, |puzzle| puzzle.solution().to_string()))
    }
}

/// What `describe` says about the grid if it has one solution, or else why it is no puzzle.
pub fn with_puzzle(grid: &Grid, describe: impl Fn(&Puzzle) -> String) -> String {
    match solutions(grid) {
        Solutions::One(solution) => describe(&Puzzle::proven(*grid, solution)),
        Solutions::None => "no solution".to_owned(),
        Solutions::Many(..) => "many solutions".to_owned(),
    }
}

fn steps_and_solution(puzzle: &Puzzle) -> String {
    let steps = expert::solve(puzzle);
    let lines = (1..)
        .zip(&steps)
        .map(|(number, step)| format!("{number}. {}: {}\n", step.technique.name(), explain(step).text));
    lines.chain([puzzle.solution().to_string()]).collect()
}
