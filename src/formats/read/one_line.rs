//! Finds whole puzzles in a line, among ids, ratings, comments and links.

use super::cells::{self, is_cell};
use crate::sudoku::grid::Grid;

/// A run of cells up to this long may be an id, a date or a row. A longer one was meant as a puzzle.
const MAX_OTHER_RUN: usize = 24;

/// Empty when nothing in the line looks like a puzzle.
pub fn puzzles(line: &str) -> Vec<Result<Grid, String>> {
    let is_link = line.contains("://") || line.contains("www.");
    let line = if is_link { &line.replace("%2E", ".").replace("%2e", ".") } else { line };
    let runs: Vec<&str> = line.split(|character| !is_cell(character)).filter(|run| is_long(run)).collect();
    let mut grids: Vec<Grid> = runs.iter().filter_map(|run| cells::parse(run).ok()).collect();
    if grids.is_empty() && is_link {
        grids.extend(
            line.split(|character: char| !character.is_ascii_digit()).filter_map(|run| run.parse::<Grid>().ok()),
        );
    }
    if grids.is_empty() {
        grids.extend(spread_out(line));
    }

    let damaged = runs
        .iter()
        .find(|run| run.chars().count() != 81)
        .copied()
        .or_else(|| line.split([' ', '\t', ';', ',', '"']).find(|word| cells::is_scientific(word)));
    // Beside a damaged puzzle, a full grid is its solution and not a separate puzzle.
    if let Some(damaged) = damaged.filter(|_| grids.iter().all(|grid| grid.filled_count() == 81)) {
        let word = line.split_whitespace().find(|word| word.contains(damaged) && word.chars().count() == 81);
        return vec![cells::parse(word.unwrap_or(damaged)).and_then(|_| cells::parse(damaged))];
    }
    if grids.is_empty() && is_link && line.contains(['?', '#']) {
        return vec![Err("The link does not hold the 81 cells of a puzzle. Links are read, never fetched.".to_owned())];
    }
    // A grid that only adds digits to another on its line is that puzzle's solution, or a game of it.
    let continues = |grid: &Grid, other: &Grid| other != grid && other.differences(grid).is_empty();
    grids.dedup();
    grids.iter().filter(|grid| !grids.iter().any(|other| continues(grid, other))).map(|&grid| Ok(grid)).collect()
}

fn is_long(run: &str) -> bool {
    run.len() > MAX_OTHER_RUN && run.contains(|character: char| character.is_ascii_digit())
}

/// 81 cells with spaces or commas between them, where an empty field is a blank.
fn spread_out(line: &str) -> Option<Grid> {
    let fields: Vec<&str> = line.split([',', ';', '\t']).map(str::trim).collect();
    if fields.len() == 81 {
        return cells::parse(
            &fields.iter().map(|&field| if field.is_empty() { "." } else { field }).collect::<String>(),
        )
        .ok();
    }
    // Uneven groups are more likely a row of pencil marks, or a damaged puzzle and its rating.
    let groups: Vec<usize> =
        line.split(cells::is_separator).map(|group| group.chars().count()).filter(|&length| length > 0).collect();
    let is_even = groups.iter().all(|length| Some(length) == groups.first());
    cells::parse(line).ok().filter(|grid| is_even && grid.filled_count() > 0)
}
