//! Chains that alternate strong and weak links, so that one of their two ends is true.

use super::{Finds, Links};
use crate::sudoku::grid::{CellSet, DigitSet, Mark};
use crate::sudoku::logic::{Position, Reason, Step};

/// Marks a node that the search has not reached.
const UNSEEN: usize = usize::MAX;

/// Searches breadth first from each node, so the chain between any two ends is a shortest one.
pub fn search(position: &Position, links: &Links, found: &mut Finds) {
    let mut search = Search { position, links, false_by: Vec::new(), true_by: Vec::new() };
    let (mut false_nodes, mut true_nodes) = (Vec::new(), Vec::new());
    for start in 0..links.nodes.len() {
        search.restart(start);
        false_nodes.clear();
        false_nodes.push(start);
        let mut length = 2;
        while !false_nodes.is_empty() && found.wants(length) {
            follow(&false_nodes, &links.strong, &mut search.true_by, &mut true_nodes);
            // A chain is the same from either end.
            for &end in true_nodes.iter().filter(|&&end| end >= start && length > 2) {
                search.conclude(start, end, length, found);
            }
            follow(&true_nodes, &links.weak, &mut search.false_by, &mut false_nodes);
            length += 2;
        }
    }
}

fn follow(from: &[usize], links: &[Vec<usize>], reached_by: &mut [usize], reached: &mut Vec<usize>) {
    reached.clear();
    for &node in from {
        for &next in &links[node] {
            if reached_by[next] == UNSEEN {
                reached_by[next] = node;
                reached.push(next);
            }
        }
    }
}

struct Search<'a> {
    position: &'a Position,
    links: &'a Links,
    /// For each node, the one that made it false, and the one that made it true.
    false_by: Vec<usize>,
    true_by: Vec<usize>,
}

impl Search<'_> {
    fn restart(&mut self, start: usize) {
        for reached_by in [&mut self.false_by, &mut self.true_by] {
            reached_by.clear();
            reached_by.resize(self.links.nodes.len(), UNSEEN);
        }
        self.false_by[start] = start;
    }

    fn conclude(&self, start: usize, end: usize, length: usize, found: &mut Finds) {
        let Links { nodes, seen, weak, .. } = self.links;
        let (first, last) = (nodes[start], nodes[end]);
        let may_matter = first.digit == last.digit
            || first.cells == last.cells
            || seen[start].meets(last.cells)
            || seen[end].meets(first.cells);
        if !may_matter {
            return;
        }
        let closed = weak[end].contains(&start);
        if !found.wants(length) || !(closed || self.eliminated_by(start, end).next().is_some()) {
            return;
        }
        let path = self.path(end, length);
        let reason = || Reason::Chain { nodes: path.iter().map(|&index| nodes[index]).collect(), closed };
        if let Some(cell) = nodes[start].cells.single().filter(|_| start == end) {
            let step = Step::placing(found.technique(), Mark::new(cell, nodes[start].digit), reason());
            return found.keep(Step { size: length, ..step });
        }
        // In a loop, every weak link has exactly one true end.
        let weak_links = path[1..].chunks_exact(2).filter(|_| closed).map(|link| (link[0], link[1]));
        let eliminations = weak_links.chain([(start, end)]).flat_map(|(a, b)| self.eliminated_by(a, b));
        found.offer(length, eliminations, reason);
    }

    /// The candidates that each of the two nodes would rule out.
    fn eliminated_by(&self, a: usize, b: usize) -> impl Iterator<Item = Mark> {
        let Links { nodes, seen, .. } = self.links;
        let (one, other) = (nodes[a], nodes[b]);
        let lone = |cells: CellSet| if cells.single().is_some() { cells } else { CellSet::EMPTY };
        let (with_one, with_other, shared_cell) = if one.digit == other.digit {
            (seen[a] & seen[b], CellSet::EMPTY, CellSet::EMPTY)
        } else {
            (seen[a] & lone(other.cells), seen[b] & lone(one.cells), lone(one.cells) & lone(other.cells))
        };
        let rest = if shared_cell.is_empty() {
            DigitSet::EMPTY
        } else {
            DigitSet::ALL - DigitSet::from_iter([one.digit, other.digit])
        };
        with_one.marks(one.digit).chain(with_other.marks(other.digit)).chain(self.position.marks(shared_cell, rest))
    }

    fn path(&self, end: usize, length: usize) -> Vec<usize> {
        let mut path = vec![end; length];
        for place in (1..length).rev() {
            let reached_by = if place % 2 == 1 { &self.true_by } else { &self.false_by };
            path[place - 1] = reached_by[path[place]];
        }
        path
    }
}
