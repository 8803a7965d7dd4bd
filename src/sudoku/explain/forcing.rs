//! Wording for a supposition that is followed to a dead end.

use super::search::describe_dead_end;
use super::words::{agree, and};
use super::{CellRole, MarkRole, Picture};
use crate::sudoku::grid::{CellSet, Mark};
use crate::sudoku::logic::{DeadEnd, Exclusion, Forced, Node};

pub fn refutation(
    supposed: Mark,
    forced: &[Forced],
    dead_end: DeadEnd,
    culprits: &[Exclusion],
    picture: &mut Picture,
) -> String {
    picture.shade(CellSet::only(supposed.cell), CellRole::Pattern);
    let mut sentences = vec![format!("Suppose {} is {}.", supposed.cell, supposed.digit)];
    for placement in forced {
        for exclusion in &placement.causes {
            draw(exclusion, picture);
            picture.link(node(exclusion.candidate), node(placement.mark), true);
        }
        picture.ring([placement.mark], MarkRole::On);
        sentences.push(describe(placement));
    }
    culprits.iter().for_each(|exclusion| draw(exclusion, picture));
    let (dead_end, culprits) = (describe_dead_end(dead_end, picture), and(cells_of(culprits).iter()));
    sentences.push(format!("But then {dead_end}, because of {culprits}. That is impossible."));
    sentences.join(" ")
}

fn describe(Forced { mark: Mark { cell, digit }, unit, causes }: &Forced) -> String {
    let causes = cells_of(causes);
    let (names, leave) = (and(causes.iter()), agree(causes.len(), "leaves", "leave"));
    match (unit, causes.is_empty()) {
        (Some(unit), false) => format!("Then {cell} is {digit} ({names} {leave} no other place in {unit})."),
        (None, false) => format!("Then {cell} is {digit} ({names} {leave} it no other candidate)."),
        (Some(unit), true) => format!("In any case {cell} is {digit} (there is no other place in {unit})."),
        (None, true) => format!("In any case {cell} is {digit} (it has no other candidate)."),
    }
}

/// The arrows pass through the candidate that is ruled out, so that they read as those of any other chain.
fn draw(&Exclusion { by, candidate }: &Exclusion, picture: &mut Picture) {
    picture.link(node(by), node(candidate), false);
    picture.ring([candidate], MarkRole::Off);
}

fn cells_of(exclusions: &[Exclusion]) -> CellSet {
    exclusions.iter().map(|exclusion| exclusion.by.cell).collect()
}

fn node(mark: Mark) -> Node {
    Node::at(mark.cell, mark.digit)
}
