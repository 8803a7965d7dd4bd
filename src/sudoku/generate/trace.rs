//! What the generator did, step by step, for a page to replay.

use std::fmt;

use serde::Serialize;
use utoipa::ToSchema;

use crate::sudoku::grid::{Cell, CellSet, DigitSet, Grid, Mark, Rules};
use crate::sudoku::json::serialize_as;

/// One change to the grid. `Display` gives its sentence.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// The call at this `depth`, 1 to 81, fills its cell.
    Place {
        mark: Mark,
        depth: usize,
        /// Every digit that the call could try.
        options: DigitSet,
        /// It was the last blank.
        is_last: bool,
    },
    /// The call at this `depth` empties its cell, because the call below it failed.
    Backtrack {
        mark: Mark,
        depth: usize,
        /// The cell of the call below.
        failed: Cell,
    },
    /// The grid that the pattern method starts from.
    Pattern(Grid),
    /// The grid after one shuffle.
    Shuffle(Shuffled, Grid),
    Remove(Mark),
    /// Undoes the removal just before it.
    Restore(Mark, Need),
    /// Puts a digit back, because the puzzle is above its grade.
    Ease(Mark),
    /// The cages of these cells change. `rules` has all the cages as they then are.
    Cages {
        change: CageChange,
        cells: CellSet,
        rules: Rules,
    },
    /// Erases every digit of a killer.
    Clear,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CageChange {
    Add,
    Recut,
    Join,
}

/// Why a digit cannot be removed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Need {
    /// Without it, this grid is a solution too.
    SecondSolution(Grid),
    /// A quick search could not rule out a second solution.
    Undecided,
    /// The opposite cell's digit has gone back.
    Symmetry,
}

/// What a shuffle moved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shuffled {
    Rows,
    Columns,
    Bands,
    Stacks,
    Digits,
}

impl fmt::Display for Event {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Place { mark: Mark { cell, digit }, depth, is_last: true, .. } => {
                write!(f, "Depth {depth}: place {digit} in {cell}. The grid is full, so every call returns true.")
            }
            Self::Place { mark: Mark { cell, digit }, depth, .. } => {
                write!(f, "Depth {depth}: {digit} fits in {cell}. Place it and go one call deeper.")
            }
            Self::Backtrack { mark: Mark { cell, digit }, depth, failed } => {
                write!(f, "Depth {depth}: no digit works in {failed}, so take the {digit} back out of {cell}.")
            }
            Self::Pattern(_) => f.write_str(
                "Start from a pattern: each row is the row above moved three places left, \
                 and one place more where a new band of boxes begins.",
            ),
            Self::Shuffle(shuffled, _) => f.write_str(match shuffled {
                Shuffled::Rows => "Shuffle the three rows within each band. Every box keeps its nine digits.",
                Shuffled::Columns => "Shuffle the three columns within each stack. Again every box keeps its digits.",
                Shuffled::Bands => "Shuffle the three bands: rows of boxes move as a whole.",
                Shuffled::Stacks => "Shuffle the three stacks: columns of boxes move as a whole.",
                Shuffled::Digits => {
                    "Rename the digits, then check the full grid: every row, column and box holds 1 to 9."
                }
            }),
            Self::Remove(Mark { cell, digit }) => {
                write!(f, "Remove the {digit} from {cell} and count the solutions, stopping at two.")
            }
            Self::Restore(Mark { cell, digit }, Need::SecondSolution(_)) => {
                write!(f, "A second solution appeared, so put the {digit} back in {cell}.")
            }
            Self::Restore(Mark { cell, digit }, Need::Undecided) => {
                write!(f, "A quick search cannot rule out a second solution, so put the {digit} back in {cell}.")
            }
            Self::Restore(Mark { cell, digit }, Need::Symmetry) => {
                write!(f, "The opposite digit went back, so put the {digit} back in {cell} to keep the symmetry.")
            }
            Self::Cages { change, cells, rules } => {
                let new: Vec<_> = rules.cages().into_iter().filter(|cage| cage.cells.meets(cells)).collect();
                let (cage, count) = (new[0], new.len());
                match change {
                    CageChange::Add => {
                        write!(f, "Join neighbors whose digits differ, and add them up. That makes {cage}.")
                    }
                    CageChange::Recut => {
                        write!(f, "The solver gets stuck here, so cut these cells anew, into {count} cages.")
                    }
                    CageChange::Join => {
                        write!(f, "The puzzle is too easy for its grade, so join two cages into {cage}.")
                    }
                }
            }
            Self::Clear => {
                f.write_str("Erase every digit. If the solver can finish from the sums, there is one solution.")
            }
            Self::Ease(Mark { cell, digit }) => {
                write!(f, "The puzzle is too hard for its grade, so put the {digit} back in {cell}.")
            }
        }
    }
}

/// One change that the generator made to the grid.
#[derive(Default, Serialize, ToSchema)]
struct EventJson {
    /// `fill` or `dig`.
    phase: &'static str,
    /// `place`, `backtrack`, `remove` or `restore`, with a cell and a digit; `pattern`, `shuffle` or `clear`, with a
    /// grid; `cage`, `recut` or `join`, with cells and cages.
    action: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    grid: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    row: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    col: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    digit: Option<u8>,
    /// Of the recursion, for `place` and `backtrack`.
    #[serde(skip_serializing_if = "Option::is_none")]
    depth: Option<usize>,
    /// For a `place`: every digit that its call could try.
    #[serde(skip_serializing_if = "Option::is_none")]
    options: Option<String>,
    /// For a `backtrack`: the cell of the call that returned false.
    #[serde(skip_serializing_if = "Option::is_none")]
    failed: Option<Cell>,
    /// For a `restore`: the other solution that the grid has without the digit. A small one is in the corner of 81 cells.
    #[serde(skip_serializing_if = "Option::is_none")]
    second_solution: Option<String>,
    /// The cells whose cages change.
    #[serde(skip_serializing_if = "Option::is_none")]
    cells: Option<Vec<Cell>>,
    /// All the cages afterward, as a puzzle's text has them after its `k`.
    #[serde(skip_serializing_if = "Option::is_none")]
    cages: Option<String>,
    /// For a `restore` that only makes the puzzle easier.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    #[schema(required = false)]
    eases: bool,
    text: String,
}

impl EventJson {
    fn at(phase: &'static str, action: &'static str, Mark { cell, digit }: Mark) -> Self {
        let (row, col, digit) = (Some(cell.row() + 1), Some(cell.col() + 1), Some(digit.value()));
        Self { phase, action, row, col, digit, ..Self::default() }
    }

    fn of_grid(action: &'static str, grid: Grid) -> Self {
        Self { phase: "fill", action, grid: Some(grid.to_string()), ..Self::default() }
    }
}

impl From<Event> for EventJson {
    fn from(event: Event) -> Self {
        let fields = match event {
            Event::Place { mark, depth, options, .. } => {
                Self { depth: Some(depth), options: Some(options.to_string()), ..Self::at("fill", "place", mark) }
            }
            Event::Backtrack { mark, depth, failed } => {
                Self { depth: Some(depth), failed: Some(failed), ..Self::at("fill", "backtrack", mark) }
            }
            Event::Pattern(grid) => Self::of_grid("pattern", grid),
            Event::Shuffle(_, grid) => Self::of_grid("shuffle", grid),
            Event::Cages { change, cells, rules } => {
                let action = match change {
                    CageChange::Add => "cage",
                    CageChange::Recut => "recut",
                    CageChange::Join => "join",
                };
                let (cells, cages) = (Some(cells.iter().collect()), rules.cages_text());
                Self { phase: "dig", action, cells, cages, ..Self::default() }
            }
            Event::Clear => Self { phase: "dig", ..Self::of_grid("clear", Grid::EMPTY) },
            Event::Remove(mark) => Self::at("dig", "remove", mark),
            Event::Restore(mark, Need::SecondSolution(grid)) => {
                Self { second_solution: Some(grid.to_string()), ..Self::at("dig", "restore", mark) }
            }
            Event::Restore(mark, _) => Self::at("dig", "restore", mark),
            Event::Ease(mark) => Self { eases: true, ..Self::at("dig", "restore", mark) },
        };
        Self { text: event.to_string(), ..fields }
    }
}

serialize_as!(Event, EventJson);
