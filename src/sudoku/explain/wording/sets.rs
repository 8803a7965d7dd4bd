//! Wording for almost locked sets, Sue de Coq and leftovers. The sets have the letters that they are drawn with.

use super::cells_with;
use crate::sudoku::explain::facts::{LETTERS, digits_of};
use crate::sudoku::grid::{Digit, DigitSet, Mark, Unit};
use crate::sudoku::logic::{Leftovers, Set};
use crate::text::{Message, and, or};

fn introduce(sets: &[Set]) -> impl Iterator<Item = Message> {
    sets.iter().zip(LETTERS).map(|(set, letter)| {
        t!("step-set", letter = letter, cells = and(set.cells.iter()), digits = and(set.digits.iter()))
    })
}

/// `seen` are the candidates that go because A or B is known to use their digit.
fn almost_locked(sets: &[Set], argument: Message, seen: &[Mark]) -> Vec<Message> {
    let why = digits_of(seen).iter().map(|digit| {
        let seers = cells_with(digit, seen);
        t!("step-als-seen", digit = digit, seers = and(seers.iter()), count = seers.len())
    });
    introduce(sets).chain([t!("step-als"), argument]).chain(why).collect()
}

pub fn als_xz(sets: [Set; 2], links: DigitSet, removed: &[Mark]) -> Vec<Message> {
    match links.single() {
        Some(x) => {
            almost_locked(&sets, t!("step-als-one-link", x = x, digits = and(digits_of(removed).iter())), removed)
        }
        None => almost_locked(&sets, t!("step-als-two-links", digits = or(links.iter())), &[]),
    }
}

pub fn als_xy_wing(hinge: Set, [a, b]: [Set; 2], [x, y]: [Digit; 2], removed: &[Mark]) -> Vec<Message> {
    almost_locked(&[a, b, hinge], t!("step-als-wing", x = x, y = y, digits = and(digits_of(removed).iter())), removed)
}

pub fn sue_de_coq(core: Set, [line, boxed]: [Unit; 2], [b, c]: [Set; 2]) -> Vec<Message> {
    let (count, shared) = ((core.cells | b.cells | c.cells).len(), b.digits & c.digits);
    let all = t!("step-sue-de-coq-all-digits", count = (core.digits | b.digits | c.digits).len());
    let used_with = |own: Set, other: Set| and((own.digits | (core.digits - other.digits)).iter());
    let argument = [
        t!("step-sue-de-coq", line = line, box = boxed),
        match shared.is_empty() {
            true => t!("step-sue-de-coq-no-repeat", count = count, all = all),
            false => t!("step-sue-de-coq-repeats", digits = and(shared.iter()), count = count, all = all),
        },
        t!("step-sue-de-coq-uses-up", digits = used_with(b, c), line = line, others = used_with(c, b), box = boxed),
    ];
    introduce(&[core, b, c]).chain(argument).collect()
}

pub fn leftovers(Leftovers { lines, regions, source, target }: &Leftovers) -> Message {
    let is_source_in_lines = lines.iter().any(|line| line.cells().meets(source.cells));
    let (first, second) = if is_source_in_lines { (lines, regions) } else { (regions, lines) };
    t!(
        "step-leftovers",
        first = Unit::name_all(first),
        second = Unit::name_all(second),
        a = and(source.cells.iter()),
        b = and(target.iter()),
        digits = or(source.digits.iter()),
    )
}
