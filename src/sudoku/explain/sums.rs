//! Wording for a killer's sums, in plain arithmetic.

use super::words::{agree, and, capitalized, conclusion, count, lines, or};
use super::{CellRole, MarkRole, Picture};
use crate::sudoku::grid::{Area, AreaSum, Cage, CellSet, DigitSet, Layout, Mark, Unit, UnitKind, combinations};
use crate::sudoku::logic::{CageWays, Node};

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

fn values_of(digits: DigitSet) -> Vec<usize> {
    digits.iter().map(|digit| digit.index() + 1).collect()
}

pub fn last_cell(cage: Cage, placed: DigitSet, Mark { cell, digit }: Mark, picture: &mut Picture) -> String {
    picture.shade(CellSet::only(cell), CellRole::Pattern);
    picture.shade(cage.cells, CellRole::Reason);
    let (name, sum) = (capitalized(cage), cage.sum);
    if placed.is_empty() {
        return format!("{name} has only one cell. So {cell} is {digit}.");
    }
    let (terms, made) = (total_of(&values_of(placed)), placed.sum());
    format!("{name} has one empty cell. It already has {terms}, and {sum} − {made} = {digit}. So {cell} is {digit}.")
}

/// Says what the blanks must make.
fn open_cage(ways: &CageWays, picture: &mut Picture) -> String {
    picture.shade(ways.blanks, CellRole::Pattern);
    picture.shade(ways.cage.cells, CellRole::Reason);
    let (name, blanks, rest) = (capitalized(ways.cage), count(ways.blanks.len()), ways.cage.sum - ways.placed.sum());
    match ways.placed.len() {
        0 => format!("{name} has {blanks} cells."),
        _ => format!(
            "{name} already has {}, so its {blanks} empty cells make {rest}.",
            total_of(&values_of(ways.placed))
        ),
    }
}

fn listed(ways: &CageWays) -> String {
    or(ways.fitting.iter().map(|digits| added(digits.iter())))
}

fn list_ways(ways: &CageWays, layout: &Layout) -> String {
    let rest = ways.cage.sum - ways.placed.sum();
    let is_free = |digits: &&DigitSet| digits.is_within(layout.digits() - ways.placed);
    let are_all = combinations(ways.blanks.len(), rest).iter().filter(is_free).count() == ways.fitting.len();
    let listed = listed(ways);
    match (are_all, ways.fitting.len()) {
        (true, 1) => format!("With no digit twice, the only way to make {rest} is {listed}."),
        (true, _) => format!("With no digit twice, {rest} can only be {listed}."),
        (false, _) => format!("With the candidates that are left there, {rest} can only be {listed}."),
    }
}

/// Shows by the first of the removed candidates why they cannot be part of the sum.
fn why_not(removed: &[Mark], blanks: CellSet, sum: usize) -> String {
    let Mark { cell, digit } = removed[0];
    let others = blanks - CellSet::only(cell);
    let names = and(others.iter());
    let example = match (sum.saturating_sub(digit.index() + 1), others.len()) {
        (0, _) => format!("If {cell} were {digit}, nothing would be left for {names}."),
        (rest, 1) => format!("If {cell} were {digit}, {names} would have to be {rest}, which it cannot be."),
        (rest, _) => format!("If {cell} were {digit}, {names} would have to make {rest}, which they cannot."),
    };
    if removed.len() > 1 { format!("{example} Other candidates fail in the same way.") } else { example }
}

pub fn cage_combinations(
    ways: &CageWays,
    is_by_cell: bool,
    removed: &[Mark],
    layout: &Layout,
    picture: &mut Picture,
) -> String {
    let start = format!("{} {}", open_cage(ways, picture), list_ways(ways, layout));
    match is_by_cell {
        true => {
            let reason = why_not(removed, ways.blanks, ways.cage.sum - ways.placed.sum());
            format!("{start} {reason} {}", conclusion(&[], removed))
        }
        false => format!("{start} So remove every other digit from {}.", and(ways.blanks.iter())),
    }
}

pub fn cage_digit(ways: &CageWays, places: Node, unit: Option<Unit>, layout: &Layout, picture: &mut Picture) -> String {
    let (start, digit, cells) = (open_cage(ways, picture), places.digit, or(places.cells.iter()));
    picture.ring(places.marks(), MarkRole::On);
    picture.outline(unit);
    match unit {
        None => format!(
            "{start} {} So the cage must hold {digit}, in {cells}. A cell that sees {} cannot be {digit}.",
            list_ways(ways, layout),
            agree(places.cells.len(), "that place", "all those places")
        ),
        Some(unit) => format!(
            "{start} {} has no place for {digit} outside this cage, so the cage must hold it, in {cells}. \
             The empty cells can then only be {}.",
            capitalized(unit),
            listed(ways)
        ),
    }
}

/// `row 3`, `rows 1 and 2` or `boxes 1, 2 and 4`.
pub fn area_name(area: &Area) -> String {
    match area.units[..] {
        [unit] => unit.to_string(),
        [first, ..] if first.kind() == UnitKind::Box => {
            format!("boxes {}", and(area.units.iter().map(|unit| unit.position() + 1)))
        }
        _ => lines(&area.units),
    }
}

pub fn area_sum(fact: &AreaSum, placed: &[Mark], removed: &[Mark], layout: &Layout, picture: &mut Picture) -> String {
    let AreaSum { area, cages, cells, sum, are_outies } = fact;
    let filled: CellSet = placed.iter().map(|mark| mark.cell).collect();
    let blanks = *cells - filled;
    picture.outline(area.units.iter().copied());
    picture.shade(blanks, CellRole::Pattern);
    picture.shade(filled, CellRole::Reason);

    let (name, total, units) = (capitalized(area_name(area)), area.total, area.units.len());
    let whole = match units {
        1 => format!("{name} adds up to {total}."),
        _ => format!("{name} add up to {units} × {} = {total}.", layout.digits().sum()),
    };
    let sums: Vec<usize> = cages.iter().map(|cage| cage.sum).collect();
    let (made, terms, it) = (sums.iter().sum::<usize>(), total_of(&sums), agree(units, "it", "them"));
    let (subject, make) = (agree(cages.len(), "The cage", "The cages"), agree(cages.len(), "makes", "make"));
    let names = and(cells.iter());
    let left = match are_outies {
        false => {
            format!("{subject} wholly inside {it} {make} {terms}. That leaves {total} − {made} = {sum} for {names}.")
        }
        true => format!(
            "{subject} covering {it} {make} {terms}. The extra {made} − {total} = {sum} sticks out, in {names}."
        ),
    };

    let values: Vec<usize> = placed.iter().map(|mark| mark.digit.index() + 1).collect();
    let rest = sum - values.iter().sum::<usize>();
    let mut sentences = vec![whole, left];
    if !placed.is_empty() {
        let (has, terms) = (agree(placed.len(), "has", "have"), total_of(&values));
        sentences.push(format!(
            "Of those, {} already {has} {terms}, which leaves {sum} − {} = {rest} for {}.",
            and(filled.iter()),
            sum - rest,
            and(blanks.iter())
        ));
    }
    if blanks.len() > 1 {
        sentences.push(why_not(removed, blanks, rest));
    }
    sentences.join(" ")
}
