//! The graph that chains run along.
//!
//! Two nodes are strongly linked when at least one is true, and weakly linked when at most one is.
//! Every node of a chain has a strong link, so the graph holds no others.

use crate::sudoku::grid::{CellSet, Digit};
use crate::sudoku::logic::{Node, Position};

#[derive(Default)]
pub struct Links {
    pub nodes: Vec<Node>,
    /// For each node, the cells that see all of it and have its digit as a candidate.
    pub seen: Vec<CellSet>,
    pub strong: Vec<Vec<usize>>,
    pub weak: Vec<Vec<usize>>,
    by_digit: [Vec<usize>; 9],
}

impl Links {
    /// For X-Chains.
    pub fn of_one_digit(position: &Position) -> Self {
        Self::default().with_units(position, false).with_weak_links(false)
    }

    /// For XY-Chains.
    pub fn of_two_digit_cells(position: &Position) -> Self {
        Self::default().with_cells(position).with_weak_links(false)
    }

    pub fn of_every_kind(position: &Position) -> Self {
        Self::default().with_cells(position).with_units(position, true).with_weak_links(true)
    }

    fn with_cells(mut self, position: &Position) -> Self {
        for cell in position.blanks().iter() {
            if let Some(digits) = position.digits(cell).pair() {
                self.join(position, digits.map(|digit| Node::at(cell, digit)));
            }
        }
        self
    }

    fn with_units(mut self, position: &Position, with_groups: bool) -> Self {
        for digit in Digit::all() {
            for pair in position.layout().units().filter_map(|unit| position.places_in(unit, digit).pair()) {
                self.join(position, pair.map(|cell| Node::at(cell, digit)));
            }
            for (line, boxed) in position.layout().crossings().filter(|_| with_groups) {
                let inside = position.places_in(line, digit) & boxed.cells();
                for outside in [line, boxed].map(|unit| position.places_in(unit, digit) - inside) {
                    if inside.len() > 1 && position.layout().common_units(outside).count() > 1 {
                        self.join(position, [inside, outside].map(|cells| Node { digit, cells }));
                    }
                }
            }
        }
        self
    }

    fn with_weak_links(mut self, within_cells: bool) -> Self {
        let weakly_linked = |(index, node): (usize, &Node)| {
            let same_digit = self.by_digit[node.digit.index()].iter().copied();
            let mut linked: Vec<usize> =
                same_digit.filter(|&other| self.nodes[other].cells.is_within(self.seen[index])).collect();
            if within_cells && node.cells.single().is_some() {
                linked.extend(
                    (0..self.nodes.len()).filter(|&other| other != index && self.nodes[other].cells == node.cells),
                );
            }
            linked
        };
        self.weak = self.nodes.iter().enumerate().map(weakly_linked).collect();
        self
    }

    fn join(&mut self, position: &Position, pair: [Node; 2]) {
        let [a, b] = pair.map(|node| self.index_of(position, node));
        if !self.strong[a].contains(&b) {
            self.strong[a].push(b);
            self.strong[b].push(a);
        }
    }

    fn index_of(&mut self, position: &Position, node: Node) -> usize {
        let same_digit = &mut self.by_digit[node.digit.index()];
        same_digit.iter().copied().find(|&index| self.nodes[index] == node).unwrap_or_else(|| {
            same_digit.push(self.nodes.len());
            self.nodes.push(node);
            self.seen.push(position.layout().common_peers(node.cells) & position.cells(node.digit));
            self.strong.push(Vec::new());
            self.nodes.len() - 1
        })
    }
}
