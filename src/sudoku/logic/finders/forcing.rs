//! Supposes a candidate true and follows the singles that it forces, until something runs out.
//!
//! A chain follows only links that stand on the board already: cells with two candidates, and units
//! with two places for a digit. In a net, several placements together may force the next.

use super::Finds;
use crate::sudoku::grid::{CellSet, Digit, Layout, Mark, Unit};
use crate::sudoku::logic::{DeadEnd, Exclusion, Forced, Position, Reason};

pub fn chains(position: &Position, found: &mut Finds) {
    let pairs = |digit| position.layout().units().filter(move |&unit| position.places_in(unit, digit).len() == 2);
    let units =
        std::array::from_fn(|digit| pairs(Digit::from_index(digit)).fold(0, |bits, unit| bits | 1 << unit.index()));
    refute_candidates(position, &Scope { cells: position.two_digit_cells(), units }, found);
}

pub fn nets(position: &Position, found: &mut Finds) {
    refute_candidates(position, &Scope { cells: CellSet::ALL, units: [u64::MAX; 9] }, found);
}

/// Where a single counts as forced.
struct Scope {
    cells: CellSet,
    /// For each digit, a bit for each unit.
    units: [u64; 9],
}

fn refute_candidates(position: &Position, scope: &Scope, found: &mut Finds) {
    let start: [CellSet; 9] = std::array::from_fn(|digit| position.cells(Digit::from_index(digit)));
    let mut hypothesis = Hypothesis {
        layout: position.layout(),
        places: start,
        open: position.blanks(),
        placed: Vec::with_capacity(81),
    };
    // If a candidate leads to no dead end, neither does any candidate that it forces.
    let mut unrefuted = [CellSet::EMPTY; 9];
    for supposed in
        position.blanks().iter().flat_map(|cell| position.digits(cell).iter().map(move |digit| Mark::new(cell, digit)))
    {
        if unrefuted[supposed.digit.index()].contains(supposed.cell) {
            continue;
        }
        (hypothesis.places, hypothesis.open) = (start, position.blanks());
        hypothesis.placed.clear();
        match hypothesis.follow(supposed, scope, |rounds| found.wants(rounds)) {
            Outcome::NoDeadEnd => {
                hypothesis.placed.iter().for_each(|(mark, _)| unrefuted[mark.digit.index()].insert(mark.cell))
            }
            Outcome::TooLong => {}
            Outcome::DeadEnd(dead_end) => {
                let needed = hypothesis.needed_for(position, dead_end);
                found.offer(needed.count_ones() as usize, [supposed], || hypothesis.reason(position, needed, dead_end));
            }
        }
    }
}

enum Outcome {
    NoDeadEnd,
    TooLong,
    DeadEnd(DeadEnd),
}

/// The board as it would be if the supposition held.
struct Hypothesis<'a> {
    layout: &'a Layout,
    /// For each digit, the cells where it is placed or still possible.
    places: [CellSet; 9],
    open: CellSet,
    /// In order, each with the unit in which it was a hidden single.
    placed: Vec<(Mark, Option<Unit>)>,
}

impl Hypothesis<'_> {
    /// Works in rounds, so that the dead end it meets is a near one.
    fn follow(&mut self, supposed: Mark, scope: &Scope, may_go_on: impl Fn(usize) -> bool) -> Outcome {
        let mut before = self.places;
        self.place(supposed, None);
        for round in 1.. {
            if !may_go_on(round) {
                return Outcome::TooLong;
            }
            let (now, open, count) = (self.places, self.open, self.placed.len());
            let (mut once, mut twice) = (CellSet::EMPTY, CellSet::EMPTY);
            for places in now {
                twice |= once & places;
                once |= places;
            }
            if let Some(cell) = (open - once).first() {
                return Outcome::DeadEnd(DeadEnd::NoDigit(cell));
            }
            for digit in Digit::all() {
                let places = now[digit.index()];
                ((places & open & scope.cells) - twice).marks(digit).for_each(|mark| self.place(mark, None));
                for unit in self.layout.units_meeting(before[digit.index()] - places) {
                    let in_unit = places & unit.cells();
                    if in_unit.is_empty() {
                        return Outcome::DeadEnd(DeadEnd::NoPlace(unit, digit));
                    }
                    if let Some(cell) = in_unit.single().filter(|_| scope.units[digit.index()] >> unit.index() & 1 == 1)
                    {
                        self.place(Mark::new(cell, digit), Some(unit));
                    }
                }
            }
            if self.placed.len() == count {
                break;
            }
            before = now;
        }
        Outcome::NoDeadEnd
    }

    /// A single that an earlier one of its round has ruled out is left for the next round to find as a dead end.
    fn place(&mut self, mark: Mark, unit: Option<Unit>) {
        if (self.open & self.places[mark.digit.index()]).contains(mark.cell) {
            self.open.remove(mark.cell);
            self.places.iter_mut().for_each(|places| places.remove(mark.cell));
            self.places[mark.digit.index()] -= self.layout.peers(mark.cell);
            self.places[mark.digit.index()].insert(mark.cell);
            self.placed.push((mark, unit));
        }
    }

    /// Visits each of the options other than `kept`, with the index of the first placement that rules it out.
    fn each_cause(
        &self,
        position: &Position,
        options: DeadEnd,
        kept: Option<Mark>,
        mut visit: impl FnMut(usize, Mark),
    ) {
        let visit_option = |option: Mark| {
            let rules_out = |mark: Mark| {
                if mark.digit == option.digit {
                    position.peers(mark.cell).contains(option.cell)
                } else {
                    mark.cell == option.cell
                }
            };
            if let Some(index) = self.placed.iter().position(|&(mark, _)| Some(option) != kept && rules_out(mark)) {
                visit(index, option);
            }
        };
        match options {
            DeadEnd::NoPlace(unit, digit) => position.places_in(unit, digit).marks(digit).for_each(visit_option),
            DeadEnd::NoDigit(cell) | DeadEnd::Exhausted(cell) => {
                position.digits(cell).iter().map(|digit| Mark::new(cell, digit)).for_each(visit_option);
            }
        }
    }

    /// The options among which a placement was the last, and that placement.
    fn options_of(&self, index: usize) -> (DeadEnd, Option<Mark>) {
        let (mark, unit) = self.placed[index];
        (unit.map_or(DeadEnd::NoDigit(mark.cell), |unit| DeadEnd::NoPlace(unit, mark.digit)), Some(mark))
    }

    /// A bit for each placement that the dead end rests on.
    fn needed_for(&self, position: &Position, dead_end: DeadEnd) -> u128 {
        let mut needed = 1_u128;
        self.each_cause(position, dead_end, None, |cause, _| needed |= 1 << cause);
        for index in (1..self.placed.len()).rev() {
            if needed >> index & 1 == 1 {
                let (options, kept) = self.options_of(index);
                self.each_cause(position, options, kept, |cause, _| needed |= 1 << cause);
            }
        }
        needed
    }

    fn reason(&self, position: &Position, needed: u128, dead_end: DeadEnd) -> Reason {
        let exclusions = |(options, kept)| {
            let mut found = Vec::new();
            self.each_cause(position, options, kept, |cause, candidate| {
                found.push(Exclusion { by: self.placed[cause].0, candidate });
            });
            found
        };
        let forced = (1..self.placed.len()).filter(|index| needed >> index & 1 == 1).map(|index| {
            let (mark, unit) = self.placed[index];
            Forced { mark, unit, causes: exclusions(self.options_of(index)) }
        });
        let culprits = exclusions((dead_end, None));
        Reason::Forcing { supposed: self.placed[0].0, forced: forced.collect(), dead_end, culprits }
    }
}
