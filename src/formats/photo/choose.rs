//! Lets the solver choose among the likely readings of the cells.
//!
//! It may change a digit or drop one, as far as the classifier allows. It never fills a cell that was not read as a digit.

use super::network::{BLANK, UNREADABLE, likeliest};
use crate::sudoku::grid::{Cell, CellSet, Clash, Givens, Grid};
use crate::sudoku::search::{Solutions, solutions};

/// The least odds, against the classifier's first choices, at which a reading is tried.
const MIN_ODDS: f32 = 1e-4;
const MAX_READINGS: usize = 400;
/// The least odds at which a reading that the solver chose can be sure.
const MIN_SURE_ODDS: f32 = 0.05;
/// Another reading with one solution casts doubt if it has these odds against the chosen one.
const RIVAL_ODDS: f32 = 0.01;
/// A cell is doubtful with this chance of being a blank rather than a digit, or the reverse.
const MAX_BLANK_DOUBT: f32 = 0.1;
/// Without the solver's support, a cell is doubtful below this chance.
const CLEAR: f32 = 0.99;

/// Of no given, of each given digit, and of unreadable ink.
pub type Chances = [f32; UNREADABLE + 1];

pub struct Choice {
    pub grid: Grid,
    pub doubtful: CellSet,
    pub has_one_solution: bool,
}

/// A reading, with its odds against the classifier's first choices.
#[derive(Clone, Copy)]
struct Candidate {
    values: [u8; 81],
    odds: f32,
}

pub fn choose(chances: &[Chances]) -> Choice {
    let first = std::array::from_fn(|index| match likeliest(&chances[index]) {
        UNREADABLE => 0,
        class => class as u8,
    });
    let cells = |is_in: &dyn Fn(usize) -> bool| Cell::all().filter(|cell| is_in(cell.index())).collect::<CellSet>();
    let unclear = cells(&|index| chances[index][usize::from(first[index])] < CLEAR);
    let is_puzzle = |reading: &Candidate| matches!(solutions(&Grid::from_values(reading.values)), Solutions::One(_));
    let mut puzzles = candidates(chances, first).into_iter().filter(is_puzzle);
    let Some(best) = puzzles.next() else {
        let grid = Grid::from_values(first);
        let clashing = Clash::cells_of(&Givens::classic(grid).clashes());
        return Choice { grid, doubtful: unclear | clashing, has_one_solution: false };
    };
    let differences = |other: [u8; 81]| cells(&|index| best.values[index] != other[index]);
    let mut doubtful = cells(&|index| is_in_doubt(&chances[index], best.values[index]));
    for rival in puzzles.take_while(|rival| rival.odds > best.odds * RIVAL_ODDS) {
        doubtful |= differences(rival.values);
    }
    if best.odds < MIN_SURE_ODDS {
        doubtful |= differences(first) | unclear;
    }
    Choice { grid: Grid::from_values(best.values), doubtful, has_one_solution: true }
}

/// The doubts that one solution does not settle: a puzzle may well have one with a given too few.
fn is_in_doubt(chances: &Chances, value: u8) -> bool {
    match value {
        0 => 1.0 - chances[BLANK] > MAX_BLANK_DOUBT,
        _ => chances[BLANK] > MAX_BLANK_DOUBT || chances[UNREADABLE] > 3.0 * MAX_BLANK_DOUBT,
    }
}

/// The likeliest readings, in order.
fn candidates(chances: &[Chances], first: [u8; 81]) -> Vec<Candidate> {
    let mut readings = vec![Candidate { values: first, odds: 1.0 }];
    for (index, cell) in chances.iter().enumerate().filter(|&(index, _)| first[index] != 0) {
        let mut changed = Vec::new();
        for value in (0..=9).filter(|&value| value != first[index]) {
            let odds = cell[usize::from(value)] / cell[usize::from(first[index])];
            for reading in readings.iter().take_while(|reading| reading.odds * odds >= MIN_ODDS) {
                let mut values = reading.values;
                values[index] = value;
                changed.push(Candidate { values, odds: reading.odds * odds });
            }
        }
        readings.append(&mut changed);
        readings.sort_by(|a, b| b.odds.total_cmp(&a.odds));
        readings.truncate(MAX_READINGS);
    }
    readings
}
