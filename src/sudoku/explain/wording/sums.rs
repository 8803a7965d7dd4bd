//! Wording for a killer's sums, in plain arithmetic.

use crate::sudoku::explain::facts::cells_of;
use crate::sudoku::grid::{AreaSum, Cage, CellSet, Digit, DigitSet, Layout, Mark, Unit, combinations};
use crate::sudoku::logic::{CageWays, Node};
use crate::text::{self, Message, and, or};

/// More sums than this are given only by their total.
const MAX_TERMS: usize = 8;

/// `1 + 2 + 4`.
fn added(values: impl IntoIterator<Item = impl ToString>) -> String {
    values.into_iter().map(|value| value.to_string()).collect::<Vec<_>>().join(" + ")
}

/// `7`, or `1 + 2 + 4 = 7`.
fn total_of(values: &[usize]) -> String {
    let total: usize = values.iter().sum();
    if (2..=MAX_TERMS).contains(&values.len()) { format!("{} = {total}", added(values)) } else { total.to_string() }
}

fn values_of(digits: impl Iterator<Item = Digit>) -> Vec<usize> {
    digits.map(|digit| digit.index() + 1).collect()
}

/// What the blanks must make.
fn rest_of(ways: &CageWays) -> usize {
    ways.cage.sum - ways.placed.sum()
}

pub fn last_cell(cage: Cage, placed: DigitSet, digit: Digit) -> Message {
    if placed.is_empty() {
        return t!("step-cage-of-one-cell", cage = cage);
    }
    let terms = total_of(&values_of(placed.iter()));
    t!("step-cage-last-cell", cage = cage, terms = terms, sum = cage.sum, made = placed.sum(), digit = digit)
}

fn open_cage(ways: &CageWays) -> Message {
    let (count, terms) = (ways.blanks.len(), total_of(&values_of(ways.placed.iter())));
    match ways.placed.len() {
        0 => t!("step-cage-empty", cage = ways.cage, count = count),
        _ => t!("step-cage-begun", cage = ways.cage, terms = terms, count = count, sum = rest_of(ways)),
    }
}

fn listed(ways: &CageWays) -> Message {
    or(ways.fitting.iter().map(|digits| added(digits.iter())))
}

fn list_ways(ways: &CageWays, layout: &Layout) -> Message {
    let (sum, count) = (rest_of(ways), ways.fitting.len());
    let is_free = |digits: &&DigitSet| digits.is_within(layout.digits() - ways.placed);
    if combinations(ways.blanks.len(), sum).iter().filter(is_free).count() == count {
        t!("step-cage-all-ways", sum = sum, ways = listed(ways), count = count)
    } else {
        t!("step-cage-ways-left", sum = sum, ways = listed(ways))
    }
}

/// Shows by the first of the removed candidates why they cannot be part of the sum.
fn why_not(removed: &[Mark], blanks: CellSet, sum: usize) -> impl Iterator<Item = Message> {
    let Mark { cell, digit } = removed[0];
    let others = blanks - CellSet::only(cell);
    let (cells, count) = (and(others.iter()), others.len());
    let example = match sum.saturating_sub(digit.index() + 1) {
        0 => t!("step-sum-nothing-left", cell = cell, digit = digit, cells = cells),
        rest => t!("step-sum-out-of-reach", cell = cell, digit = digit, cells = cells, count = count, sum = rest),
    };
    [example].into_iter().chain((removed.len() > 1).then(|| t!("step-sum-others-fail")))
}

/// The whole text for digits that are in no combination.
pub fn unused_digits(ways: &CageWays, layout: &Layout) -> Message {
    let removal = t!("step-cage-remove-others", cells = and(ways.blanks.iter()));
    text::sentences([open_cage(ways), list_ways(ways, layout), removal])
}

/// For digits that are in some combination, but cannot stand in these cells.
pub fn misplaced_digits(ways: &CageWays, removed: &[Mark], layout: &Layout) -> Vec<Message> {
    [open_cage(ways), list_ways(ways, layout)].into_iter().chain(why_not(removed, ways.blanks, rest_of(ways))).collect()
}

pub fn cage_digit(ways: &CageWays, Node { digit, cells }: Node, unit: Option<Unit>, layout: &Layout) -> Vec<Message> {
    let places = or(cells.iter());
    match unit {
        None => vec![
            open_cage(ways),
            list_ways(ways, layout),
            t!("step-cage-digit", digit = digit, places = places, count = cells.len()),
        ],
        Some(unit) => vec![
            open_cage(ways),
            t!("step-cage-digit-of-unit", unit = unit, digit = digit, places = places, ways = listed(ways)),
        ],
    }
}

pub fn area_sum(fact: &AreaSum, placed: &[Mark], removed: &[Mark], layout: &Layout) -> Vec<Message> {
    let mut sentences = innies_or_outies(fact, layout);
    let (filled, values) = (cells_of(placed), values_of(placed.iter().map(|mark| mark.digit)));
    let (blanks, made) = (fact.cells - filled, values.iter().sum::<usize>());
    if !placed.is_empty() {
        sentences.push(t!(
            "step-area-filled",
            filled = and(filled.iter()),
            count = filled.len(),
            terms = total_of(&values),
            sum = fact.sum,
            made = made,
            rest = fact.sum - made,
            cells = and(blanks.iter()),
        ));
    }
    if blanks.len() > 1 {
        sentences.extend(why_not(removed, blanks, fact.sum - made));
    }
    sentences
}

/// How the sum of the cells follows from that of the area.
fn innies_or_outies(AreaSum { area, cages, cells, sum, are_outies }: &AreaSum, layout: &Layout) -> Vec<Message> {
    let (name, total, units) = (Unit::name_all(&area.units), area.total, area.units.len());
    let sums: Vec<usize> = cages.iter().map(|cage| cage.sum).collect();
    let (made, terms, cells) = (sums.iter().sum::<usize>(), total_of(&sums), and(cells.iter()));
    let whole = t!("step-area-total", area = name, units = units, each = layout.digits().sum(), total = total);
    match are_outies {
        false => vec![
            whole,
            t!("step-area-cages-inside", units = units, cages = cages.len(), terms = terms),
            t!("step-area-innies", total = total, made = made, sum = sum, cells = cells),
        ],
        true => vec![
            whole,
            t!("step-area-cages-covering", units = units, cages = cages.len(), terms = terms),
            t!("step-area-outies", made = made, total = total, sum = sum, cells = cells),
        ],
    }
}
