//! What a finished game shows about its player. It claims only what the order and times of the moves support.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::Technique;
use super::hint::hardest_on_the_way;
use crate::sudoku::grid::{Cell, CellSet, Grid};
use crate::sudoku::puzzle::Puzzle;

/// The clock's milliseconds at a game's moves. Cells count by rows from 0, with nine to a row at every size.
#[derive(Clone, Debug, Default, Serialize, Deserialize, ToSchema)]
pub struct Timeline {
    /// Each cell, and when it first got its right digit.
    pub placed: Vec<(u8, u32)>,
    /// When a hint showed a step.
    pub hints: Vec<u32>,
    /// The cells whose digit came after a wrong try or a correcting hint, or while a wrong digit stood.
    #[serde(default)]
    pub guessed: Vec<u8>,
    /// From the first move to the win, pauses included.
    #[serde(default)]
    pub span_ms: i64,
}

/// The time from one right digit to the next.
pub struct Stretch {
    /// The givens and the right digits at its start.
    pub board: Grid,
    pub ms: u32,
    pub took_hint: bool,
    /// It ended in one digit, which was not guessed.
    is_clean: bool,
}

/// The hardest techniques that the solver needs where the player stood.
#[derive(Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Skills {
    /// Wherever it was needed, the player went on with no hint, and at least once with no wrong try.
    pub unaided: BTreeSet<Technique>,
    pub hinted: BTreeSet<Technique>,
}

impl Timeline {
    /// Empty unless every blank has its time. A game that was begun by form, or in an older release, has gaps.
    pub fn stretches(&self, puzzle: &Puzzle) -> Vec<Stretch> {
        let cell_at = |index: u8| (index < 81).then(|| Cell::from_index(index.into()));
        let mut placed: Vec<(u32, Cell)> =
            self.placed.iter().filter_map(|&(at, ms)| Some((ms, cell_at(at)?))).collect();
        let (cells, blanks): (CellSet, _) = (placed.iter().map(|&(_, cell)| cell).collect(), puzzle.givens().blanks());
        if cells != blanks || placed.len() != blanks.len() {
            return Vec::new();
        }
        placed.sort_by_key(|&(ms, _)| ms);

        let (mut board, mut start) = (puzzle.givens().grid, None);
        let stretch = |moves: &[(u32, Cell)]| {
            let (end, first) = moves[0];
            let stretch = Stretch {
                board,
                ms: end - start.unwrap_or(0),
                took_hint: self.hints.iter().any(|&at| start < Some(at) && at <= end),
                is_clean: moves.len() == 1 && !self.guessed.contains(&(first.index() as u8)),
            };
            for &(_, cell) in moves {
                board.set(cell, puzzle.solution().get(cell).expect("a solution is full"));
            }
            start = Some(end);
            stretch
        };
        placed.chunk_by(|one, next| one.0 == next.0).map(stretch).collect()
    }

    pub fn skills(&self, puzzle: &Puzzle) -> Skills {
        let mut skills = Skills::default();
        for stretch in self.stretches(puzzle).iter().filter(|stretch| stretch.took_hint || stretch.is_clean) {
            let technique = hardest_on_the_way(puzzle, &stretch.board).filter(|technique| !technique.is_search());
            if stretch.took_hint { &mut skills.hinted } else { &mut skills.unaided }.extend(technique);
        }
        // One hinted step may open the way to several digits.
        skills.unaided = &skills.unaided - &skills.hinted;
        skills
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sudoku::generate::{PuzzleSpec, Target};
    use crate::sudoku::logic::expert;

    /// A puzzle that needs a naked pair, the solver's order as a timeline, and when the digit after the pair came.
    fn solved_in_order() -> (Puzzle, Timeline, u32) {
        let spec = PuzzleSpec { target: Target::Technique(Technique::NakedPair), symmetric: false };
        let (puzzle, mut timeline, mut after_pair) = (spec.generate(1).unwrap(), Timeline::default(), None);
        for step in expert::solve(&puzzle) {
            let next_ms = 1000 * (timeline.placed.len() as u32 + 1);
            after_pair = after_pair.or((step.technique == Technique::NakedPair).then_some(next_ms));
            timeline.placed.extend(step.placements.iter().map(|mark| (mark.cell.index() as u8, next_ms)));
        }
        (puzzle, timeline, after_pair.unwrap())
    }

    #[test]
    fn a_technique_is_unaided_unless_a_hint_came_where_it_was_needed() {
        let (puzzle, mut timeline, after_pair) = solved_in_order();
        let skills = timeline.skills(&puzzle);
        assert!(skills.unaided.contains(&Technique::NakedPair) && skills.hinted.is_empty());
        timeline.hints.push(after_pair - 1);
        let skills = timeline.skills(&puzzle);
        assert_eq!(skills.hinted, [Technique::NakedPair].into());
        assert!(!skills.unaided.contains(&Technique::NakedPair));
    }

    #[test]
    fn guesses_copied_boards_and_gaps_prove_nothing() {
        let (puzzle, timeline, _) = solved_in_order();
        let placed = &timeline.placed;
        for unclear in [
            Timeline { guessed: (0..81).collect(), ..timeline.clone() },
            Timeline { placed: placed.iter().map(|&(cell, _)| (cell, 5)).collect(), ..timeline.clone() },
            Timeline { placed: placed[1..].to_vec(), ..timeline.clone() },
            Timeline { placed: placed.iter().map(|&(_, ms)| (200, ms)).collect(), ..timeline.clone() },
        ] {
            assert_eq!(unclear.skills(&puzzle), Skills::default());
        }
    }
}
