//! Tells a learner why a practice answer is refused.

use crate::sudoku::explain::explain;
use crate::sudoku::grid::{Grid, Layout, Mark};
use crate::sudoku::logic::{Position, Step, Technique};
use crate::text::and;

/// `steps` give all the answers that are accepted. The first is of the lesson's technique.
pub fn explain_refusal(mark: Mark, position: &Position, solution: &Grid, steps: &[Step]) -> String {
    let Mark { cell, digit } = mark;
    let is_solution = solution.get(cell) == Some(digit);
    if position.board().get(cell).is_some() {
        format!("The cell {cell} is filled already. Pick a blank cell.")
    } else if let Some(other) = position.peers(cell).iter().find(|&peer| position.board().get(peer) == Some(digit)) {
        format!(
            "The {digit} in {other} already rules out {digit} in {cell}. Pick a digit that is still possible there."
        )
    } else if !position.digits(cell).contains(digit) {
        format!("An earlier step removed {digit} from {cell}. Pick a digit that is still possible there.")
    } else if steps[0].placements.is_empty() {
        refuse_removal(mark, is_solution, steps, position.layout())
    } else {
        refuse_placement(mark, position, steps)
    }
}

fn refuse_placement(Mark { cell, digit }: Mark, position: &Position, steps: &[Step]) -> String {
    let technique = steps[0].technique;
    let candidates = and(position.digits(cell).iter());
    match technique {
        Technique::FullHouse => {
            format!(
                "The row, the column and the box of {cell} each have another blank. Look for one with a single blank."
            )
        }
        Technique::HiddenSingle => format!(
            "The digit {digit} has another place in the row of {cell}, in its column and in its box. \
             Look for a digit with only one place."
        ),
        Technique::LastCell | Technique::RuleOf45 if steps.iter().any(|step| step.placements[0].cell == cell) => {
            format!("That is a cell to look at, but {digit} does not make the sum. Add up again.")
        }
        Technique::LastCell => format!("The cage of {cell} has another blank. Look for a cage with a single blank."),
        Technique::NakedSingle => {
            format!("The digits {candidates} still fit in {cell}. Look for a cell where only one does.")
        }
        Technique::BugPlusOne if position.digits(cell).len() == 2 => {
            format!("The cell {cell} has two candidates. Look for the one cell that has three.")
        }
        Technique::BugPlusOne => {
            format!(
                "That is the right cell, but {digit} has only two places in its row. Pick the candidate with three."
            )
        }
        _ => format!("No {} on this board shows that {cell} is {digit}. Look again.", technique.name()),
    }
}

fn refuse_removal(mark: Mark, is_solution: bool, steps: &[Step], layout: &Layout) -> String {
    let (Mark { cell, digit }, technique) = (mark, steps[0].technique);
    let name = technique.name();
    if matches!(technique, Technique::ForcingChain | Technique::ForcingNet) {
        return match is_solution {
            true => format!(
                "In the solution {cell} is {digit}, so supposing that cannot lead to a dead end. Try another candidate."
            ),
            false => format!(
                "If you suppose that {cell} is {digit}, the singles that follow stop before any dead end. \
                 The solution has another digit there, but this does not prove it. Try another candidate."
            ),
        };
    }
    let why = match is_solution {
        true => format!("In the solution {cell} is {digit}, so that candidate has to stay."),
        false => format!("In the solution {cell} is not {digit}, but no {name} on this board proves it."),
    };
    let is_used = |step: &Step| explain(step, layout).picture.marks.iter().any(|ringed| ringed.mark == mark);
    let removed = || steps.iter().flat_map(|step| &step.eliminations);
    let advice = if steps.iter().any(is_used) {
        "That candidate is part of the pattern. Pick one that the pattern rules out.".to_owned()
    } else if removed().any(|other| other.cell == cell) {
        "The technique does remove another candidate from that cell.".to_owned()
    } else if removed().any(|other| other.digit == digit) {
        format!("The technique does remove {digit} from another cell.")
    } else {
        format!("The technique removes {digit} from no cell here, so try another digit.")
    };
    format!("{why} {advice}")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sudoku::grid::{Cell, Digit};
    use crate::sudoku::logic::expert;
    use crate::testing::stock_puzzles;

    /// What is said to every answer that the technique's first use in a stock puzzle refuses.
    fn refusals(technique: Technique) -> Vec<String> {
        let puzzle = stock_puzzles(technique).next().unwrap();
        let mut position = Position::new(puzzle.givens());
        for step in expert::solve(&puzzle).iter().take_while(|step| step.technique != technique) {
            position.apply(step);
        }
        let steps = expert::instances(&position, Some(technique), usize::MAX);
        let is_refused =
            |mark: &Mark| !steps.iter().any(|step| step.placements.contains(mark) || step.eliminations.contains(mark));
        let answers = Cell::all().flat_map(|cell| Digit::all().map(move |digit| Mark::new(cell, digit)));
        answers.filter(is_refused).map(|mark| explain_refusal(mark, &position, puzzle.solution(), &steps)).collect()
    }

    #[test]
    fn each_kind_of_refusal_gives_its_reason() {
        let reasons: [(Technique, &[&str]); 5] = [
            (Technique::FullHouse, &["is filled already", "already rules out", "each have another blank"]),
            (Technique::HiddenSingle, &["has another place in the row"]),
            (Technique::NakedSingle, &["still fit in"]),
            (Technique::BugPlusOne, &["has two candidates", "That is the right cell"]),
            (
                Technique::XWing,
                &[
                    "has to stay",
                    "no X-Wing on this board",
                    "part of the pattern",
                    "from that cell",
                    "from another cell",
                    "from no cell",
                ],
            ),
        ];
        for (technique, reasons) in reasons {
            let said = refusals(technique);
            for reason in reasons {
                assert!(said.iter().any(|text| text.contains(reason)), "{technique}: {reason}");
            }
        }
    }
}
