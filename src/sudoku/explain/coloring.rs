//! Wording for cells that fall into two opposite groups, labeled A and B.

use super::words::{and, any_unit, cells_that_see};
use super::{CellRole, Picture};
use crate::sudoku::grid::{Cell, CellSet, Digit, DigitSet, Layout, Mark, Unit};
use crate::sudoku::logic::Node;

pub fn remote_pair(path: &[Cell], digits: DigitSet, eliminations: &[Mark], picture: &mut Picture) -> String {
    for (&cell, (role, letter)) in
        path.iter().zip([(CellRole::Pattern, 'A'), (CellRole::Extra, 'B')].into_iter().cycle())
    {
        picture.shade(CellSet::only(cell), role);
        picture.label(CellSet::only(cell), letter);
    }
    let [x, y] = digits.pair().expect("a remote pair has two digits");
    for (link, digit) in path.windows(2).zip([x, y].into_iter().cycle()) {
        picture.link(Node::at(link[0], digit), Node::at(link[1], digit), true);
    }
    format!(
        "The cells {} can each only be {x} or {y}, and each sees the next. Call them A and B by turns. \
         If the first is {x}, then every A is {x} and every B is {y}. If it is {y}, they are the other way around. \
         In both cases {} both digits, one in an A and one in a B.",
        and(path),
        cells_that_see(eliminations)
    )
}

pub fn simple(
    digit: Digit,
    colors: [CellSet; 2],
    links: &[[Cell; 2]],
    clash: Option<Unit>,
    eliminations: &[Mark],
    layout: &Layout,
    picture: &mut Picture,
) -> String {
    for (cells, role, letter) in [(colors[0], CellRole::Pattern, 'A'), (colors[1], CellRole::Extra, 'B')] {
        picture.show(Node { digit, cells }.into(), role);
        picture.label(cells, letter);
    }
    links.iter().for_each(|&[from, to]| picture.link(Node::at(from, digit), Node::at(to, digit), true));
    picture.outline(clash);
    let [a, b] = colors.map(|cells| and(cells.iter()));
    let outcome = match clash {
        Some(unit) => format!("But {unit} has more than one A, so the first case is impossible."),
        None => format!("Since {} an A and a B, both cases rule out {digit} there.", cells_that_see(eliminations)),
    };
    format!(
        "Where a {} has only two places for {digit}, exactly one is right, so they get opposite colors. \
         Color A is {a}. Color B is {b}. Either every A is {digit} and no B is, or every B is {digit} and no A is. \
         {outcome}",
        any_unit(layout)
    )
}
