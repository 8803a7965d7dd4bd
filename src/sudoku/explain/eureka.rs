//! Chains in Eureka notation, as forums write them: `=` is a strong link, and `-` a weak one.

use crate::sudoku::grid::{Cell, CellSet, DigitSet, Mark};
use crate::sudoku::logic::{DeadEnd, Exclusion, Forced, Node, Reason, Step, Technique};
use crate::text::Language;

/// `None` for a step that is no chain. A forcing net is none, because its branches join.
pub fn eureka(step: &Step) -> Option<String> {
    let chain = match &step.reason {
        Reason::Chain { nodes, closed } => written(nodes, '=') + if *closed { "-loop" } else { "" },
        Reason::RemotePair { path, digits } => written(&remote_pair_nodes(path, *digits)?, '='),
        Reason::Forcing { supposed, forced, dead_end, culprits } if step.technique == Technique::ForcingChain => {
            let branch = |culprit| Some(written(&branch_nodes(*supposed, forced, culprit)?, '-'));
            let branches = culprits.iter().map(branch).collect::<Option<Vec<_>>>()?.join("\n||\n");
            match dead_end {
                DeadEnd::NoPlace(unit, digit) => {
                    // The notation is the same in every language.
                    Language::English.sync_scope(|| format!("Kraken ({digit}) in {unit}:\n{branches}\n"))
                }
                DeadEnd::NoDigit(cell) | DeadEnd::Exhausted(cell) => format!("Kraken cell {cell}:\n{branches}\n"),
            }
        }
        _ => return None,
    };
    let placed = step.placements.iter().map(|mark| format!("{}={}", mark.cell, mark.digit));
    let removed = step.eliminations.iter().map(|mark| format!("{}<>{}", mark.cell, mark.digit));
    Some(format!("{chain} => {}", placed.chain(removed).collect::<Vec<_>>().join(", ")))
}

/// The links alternate. Neighbors in one cell share their brackets.
fn written(nodes: &[Node], first_link: char) -> String {
    let links = if first_link == '=' { ['=', '-'] } else { ['-', '='] };
    let mut text = format!("({}", nodes[0].digit);
    for (pair, link) in nodes.windows(2).zip(links.into_iter().cycle()) {
        let (from, to) = (pair[0], pair[1]);
        text += &if from.cells == to.cells {
            format!("{link}{}", to.digit)
        } else {
            format!("){}{link}({}", cells_text(from.cells), to.digit)
        };
    }
    format!("{text}){}", cells_text(nodes[nodes.len() - 1].cells))
}

/// `r1c2`, `r1c23` or `r45c6`.
fn cells_text(cells: CellSet) -> String {
    let numbers = |line_of: fn(Cell) -> usize| -> String {
        (0..9)
            .filter(|&line| cells.iter().any(|cell| line_of(cell) == line))
            .map(|line| (line + 1).to_string())
            .collect()
    };
    let (rows, cols) = (numbers(Cell::row), numbers(Cell::col));
    if rows.len() * cols.len() == cells.len() {
        return format!("r{rows}c{cols}");
    }
    cells.iter().map(|cell| cell.to_string()).collect::<Vec<_>>().join(",")
}

fn remote_pair_nodes(path: &[Cell], digits: DigitSet) -> Option<Vec<Node>> {
    let [x, y] = digits.pair()?;
    let orders = [[x, y], [y, x]].into_iter().cycle();
    Some(path.iter().zip(orders).flat_map(|(&cell, order)| order.map(|digit| Node::at(cell, digit))).collect())
}

/// From one of the options that the dead end has lost, back to the supposition.
fn branch_nodes(supposed: Mark, forced: &[Forced], culprit: &Exclusion) -> Option<Vec<Node>> {
    let (mut marks, mut exclusion) = (Vec::new(), *culprit);
    loop {
        marks.extend([exclusion.candidate, exclusion.by]);
        if exclusion.by == supposed {
            return Some(marks.into_iter().map(|mark| Node::at(mark.cell, mark.digit)).collect());
        }
        let [cause] = forced.iter().find(|placement| placement.mark == exclusion.by)?.causes[..] else { return None };
        exclusion = cause;
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sudoku::grid::Digit;

    #[test]
    fn groups_and_cells_of_two_candidates_are_written_short() {
        let node = |digit: usize, cells: &[(usize, usize)]| Node {
            digit: Digit::from_index(digit - 1),
            cells: cells.iter().map(|&(row, col)| Cell::at(row - 1, col - 1)).collect(),
        };
        let nodes = [node(5, &[(1, 2), (1, 3)]), node(5, &[(1, 7)]), node(5, &[(4, 7)]), node(3, &[(4, 7)])];
        assert_eq!(written(&nodes, '='), "(5)r1c23=(5)r1c7-(5=3)r4c7");
        assert_eq!(cells_text(node(1, &[(1, 1), (2, 2)]).cells), "r1c1,r2c2");
    }
}
