//! What the generator did, step by step, for a page to replay.

use serde::Serialize;
use utoipa::ToSchema;

use crate::sudoku::grid::{Cages, Cell, CellSet, DigitSet, Grid, Mark, Size};
use crate::sudoku::json::serialize_as;
use crate::text::Message;

/// One change to the grid.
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
    /// The cages of these cells change. `all` has the cages as they then are.
    Cages {
        change: CageChange,
        cells: CellSet,
        all: Cages,
        size: Size,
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

impl Event {
    pub fn message(&self) -> Message {
        match *self {
            Self::Place { mark, depth, is_last: true, .. } => {
                t!("trace-place-last", depth = depth, digit = mark.digit, cell = mark.cell)
            }
            Self::Place { mark, depth, .. } => t!("trace-place", depth = depth, digit = mark.digit, cell = mark.cell),
            Self::Backtrack { mark, depth, failed } => {
                t!("trace-backtrack", depth = depth, failed = failed, digit = mark.digit, cell = mark.cell)
            }
            Self::Pattern(_) => t!("trace-pattern"),
            Self::Shuffle(Shuffled::Rows, _) => t!("trace-shuffle-rows"),
            Self::Shuffle(Shuffled::Columns, _) => t!("trace-shuffle-columns"),
            Self::Shuffle(Shuffled::Bands, _) => t!("trace-shuffle-bands"),
            Self::Shuffle(Shuffled::Stacks, _) => t!("trace-shuffle-stacks"),
            Self::Shuffle(Shuffled::Digits, _) => t!("trace-shuffle-digits"),
            Self::Remove(Mark { cell, digit }) => t!("trace-remove", digit = digit, cell = cell),
            Self::Restore(Mark { cell, digit }, need) => match need {
                Need::SecondSolution(_) => t!("trace-restore-second-solution", digit = digit, cell = cell),
                Need::Undecided => t!("trace-restore-undecided", digit = digit, cell = cell),
                Need::Symmetry => t!("trace-restore-symmetry", digit = digit, cell = cell),
            },
            Self::Ease(Mark { cell, digit }) => t!("trace-ease", digit = digit, cell = cell),
            Self::Cages { change, cells, all, .. } => {
                let new: Vec<_> = all.list().into_iter().filter(|cage| cage.cells.meets(cells)).collect();
                match change {
                    CageChange::Add => t!("trace-cage", cage = new[0]),
                    CageChange::Recut => t!("trace-recut", count = new.len()),
                    CageChange::Join => t!("trace-join", cage = new[0]),
                }
            }
            Self::Clear => t!("trace-clear"),
        }
    }
}

worded_by_message!(Event);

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
            Event::Cages { change, cells, all, size } => {
                let action = match change {
                    CageChange::Add => "cage",
                    CageChange::Recut => "recut",
                    CageChange::Join => "join",
                };
                let (cells, cages) = (Some(cells.iter().collect()), Some(all.text(size)));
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
