//! Wording for almost locked sets, Sue de Coq and leftovers. Each set has a letter and a color of its own.

use super::words::{and, cells_that_see, count, lines, or};
use super::{CellRole, Picture};
use crate::sudoku::grid::{Digit, DigitSet, Mark, Unit};
use crate::sudoku::logic::{Leftovers, Set};

const LETTERS: [(char, CellRole); 3] = [('A', CellRole::Pattern), ('B', CellRole::Extra), ('C', CellRole::Third)];
const ONE_TO_SPARE: &str = "The cells of a set all see each other, and there is just one digit more than cells, \
                            so each set uses all its digits but one.";

/// Names and draws the sets. Each comes with the digits that the argument follows, and only those are ringed.
fn introduce(sets: &[(Set, DigitSet)], picture: &mut Picture) -> String {
    let mut sentences = Vec::new();
    for (&(Set { cells, digits }, followed), (letter, role)) in sets.iter().zip(LETTERS) {
        picture.show(Set { cells, digits: digits & followed }, role);
        picture.label(cells, letter);
        sentences.push(format!("Set {letter} is {}, with the digits {}.", and(cells.iter()), and(digits.iter())));
    }
    sentences.join(" ")
}

fn digits_of(marks: &[Mark]) -> DigitSet {
    marks.iter().map(|mark| mark.digit).collect()
}

/// Why the candidates go, once A or B is known to use their digit.
fn seen_in_both(eliminations: &[Mark]) -> String {
    let describe = |digit: Digit| {
        let marks: Vec<Mark> = eliminations.iter().copied().filter(|mark| mark.digit == digit).collect();
        format!("In both cases A or B has the digit {digit}, and {} every {digit} in them.", cells_that_see(&marks))
    };
    digits_of(eliminations).iter().map(describe).collect::<Vec<_>>().join(" ")
}

pub fn als_xz([a, b]: [Set; 2], links: DigitSet, eliminations: &[Mark], picture: &mut Picture) -> String {
    let removed = digits_of(eliminations);
    let sets = introduce(&[(a, links | removed), (b, links | removed)], picture);
    let argument = match links.single() {
        Some(link) => format!(
            "Every {link} in A sees every {link} in B. If A uses {link}, then B cannot, so B uses {used}. \
             If A does not, then A uses {used}. {}",
            seen_in_both(eliminations),
            used = and(removed.iter()),
        ),
        None => format!(
            "Every {} in A sees every copy of that digit in B, so the sets cannot share either. Neither set can go \
             without both, so each takes one of the two, and uses all its other digits. A cell cannot be {0} if it \
             sees all the places of that digit in both sets. For any other digit, seeing all its places in one set \
             is enough.",
            or(links.iter())
        ),
    };
    format!("{sets} {ONE_TO_SPARE} {argument}")
}

pub fn als_xy_wing(
    hinge: Set,
    [a, b]: [Set; 2],
    [x, y]: [Digit; 2],
    eliminations: &[Mark],
    picture: &mut Picture,
) -> String {
    let removed = digits_of(eliminations);
    let (only_x, only_y) = (DigitSet::only(x), DigitSet::only(y));
    let sets = introduce(&[(a, removed | only_x), (b, removed | only_y), (hinge, only_x | only_y)], picture);
    format!(
        "{sets} {ONE_TO_SPARE} That means that C uses {x} or {y}. \
         Every {x} in C sees every {x} in A, so if C uses {x}, then A cannot, and uses {used}. \
         Every {y} in C sees every {y} in B, so if C uses {y}, then B cannot, and uses {used}. {}",
        seen_in_both(eliminations),
        used = and(removed.iter()),
    )
}

pub fn sue_de_coq(core: Set, [line, boxed]: [Unit; 2], [b, c]: [Set; 2], picture: &mut Picture) -> String {
    picture.outline([line, boxed]);
    let sets = introduce(&[core, b, c].map(|set| (set, set.digits)), picture);
    let cells = count((core.cells | b.cells | c.cells).len());
    let digits = count((core.digits | b.digits | c.digits).len());
    let shared = b.digits & c.digits;
    let tally = if shared.is_empty() {
        format!("B and C share no digit, so none can appear twice, and these {cells} cells need all {digits} digits.")
    } else {
        format!(
            "Only {} can appear twice, in B and in C. These {cells} cells need all {digits} digits, and every repeat.",
            and(shared.iter())
        )
    };
    let used_with = |own: Set, other: Set| and((own.digits | (core.digits - other.digits)).iter());
    format!(
        "{sets} The cells of A and B all see each other in {line}, and those of A and C in {boxed}. {tally} \
         That uses up {} in {line}. It also uses up {} in {boxed}.",
        used_with(b, c),
        used_with(c, b)
    )
}

pub fn leftovers(Leftovers { lines: band, regions, source, target }: &Leftovers, picture: &mut Picture) -> String {
    picture.outline(band.iter().copied());
    picture.show(*source, CellRole::Pattern);
    picture.label(source.cells, 'A');
    picture.shade(*target, CellRole::Extra);
    picture.label(*target, 'B');
    let is_source_in_lines = band.iter().any(|line| line.cells().meets(source.cells));
    let (a_is_in, b_is_in) = match (lines(band), lines(regions)) {
        (band, regions) if is_source_in_lines => (band, regions),
        (band, regions) => (regions, band),
    };
    format!(
        "Together, {a_is_in} hold every digit as often as {b_is_in} do, and the two areas share most of their cells. \
         Only the first has {} (set A), and only the second has {} (set B). \
         These leftovers must hold the same digits, and A can hold only {}.",
        and(source.cells.iter()),
        and(target.iter()),
        or(source.digits.iter())
    )
}
