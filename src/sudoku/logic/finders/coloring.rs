//! Simple coloring and remote pairs. Both color linked cells in two alternating colors.

use super::Finds;
use super::short_chains::conjugate_pairs;
use crate::sudoku::grid::{Cell, CellSet};
use crate::sudoku::logic::{Position, Reason};

pub fn simple(position: &Position, found: &mut Finds) {
    for digit in found.digits() {
        let mut partners = [CellSet::EMPTY; 81];
        conjugate_pairs(position, digit).for_each(|(_, [a, b])| partners[a.index()].insert(b));
        let mut uncolored = position.cells(digit);
        while let Some(root) = uncolored.first() {
            let Tree { colors: [one, other], links } = Tree::grow(root, |cell| partners[cell.index()]);
            let colored = one | other;
            uncolored -= colored;
            if colored.len() < 3 {
                continue;
            }
            let reason = |colors, clash| Reason::Coloring { digit, colors, links: links.clone(), clash };
            for colors in [[one, other], [other, one]] {
                if let Some(unit) = position.layout().units().find(|unit| (unit.cells() & colors[0]).len() > 1) {
                    found.offer(colored.len(), colors[0].marks(digit), || reason(colors, Some(unit)));
                }
            }
            let sees_both = |&cell: &Cell| position.peers(cell).meets(one) && position.peers(cell).meets(other);
            let targets: CellSet = (position.cells(digit) - colored).iter().filter(sees_both).collect();
            found.offer(colored.len(), targets.marks(digit), || reason([one, other], None));
        }
    }
}

pub fn remote_pairs(position: &Position, found: &mut Finds) {
    let twos = position.two_digit_cells();
    for start in twos.iter() {
        let digits = position.digits(start);
        let twins: CellSet = twos.iter().filter(|&cell| position.digits(cell) == digits).collect();
        let tree = Tree::grow(start, |cell| position.peers(cell) & twins);
        for end in (tree.colors[1] - position.peers(start)).iter().filter(|&end| end > start) {
            let path = tree.path_to(end);
            // Any two cells of the path that are an odd number of steps apart hold both digits between them.
            let opposites =
                (0..path.len()).flat_map(|from| (from + 3..path.len()).step_by(2).map(move |to| (from, to)));
            let targets = opposites
                .fold(CellSet::EMPTY, |seen, (from, to)| seen | position.peers(path[from]) & position.peers(path[to]));
            let eliminations = position.marks(targets - path.iter().copied().collect(), digits);
            found.offer(path.len(), eliminations, || Reason::RemotePair { path, digits });
        }
    }
}

/// The cells that can be reached from a root, colored by whether their distance is even or odd.
struct Tree {
    colors: [CellSet; 2],
    /// Parent and child, nearest to the root first.
    links: Vec<[Cell; 2]>,
}

impl Tree {
    fn grow(root: Cell, neighbors: impl Fn(Cell) -> CellSet) -> Self {
        let mut tree = Self { colors: [CellSet::only(root), CellSet::EMPTY], links: Vec::new() };
        let (mut frontier, mut color) = (CellSet::only(root), 1);
        while !frontier.is_empty() {
            let before = tree.colors[color];
            for parent in frontier.iter() {
                let children = neighbors(parent) - tree.colors[0] - tree.colors[1];
                tree.colors[color] |= children;
                tree.links.extend(children.iter().map(|child| [parent, child]));
            }
            (frontier, color) = (tree.colors[color] - before, 1 - color);
        }
        tree
    }

    fn path_to(&self, end: Cell) -> Vec<Cell> {
        let parent = |cell: &Cell| self.links.iter().find(|[_, child]| child == cell).map(|[parent, _]| *parent);
        let mut path: Vec<Cell> = std::iter::successors(Some(end), parent).collect();
        path.reverse();
        path
    }
}
