//! Wording for chains of either-or links. Each one names both cases of its first candidate.

use super::words::{and, cannot_be, cells_that_see, or};
use super::{CellRole, MarkRole, Picture};
use crate::sudoku::grid::{Cell, CellSet, Layout, UnitKind};
use crate::sudoku::logic::{Node, Step, Technique};

fn is(Node { digit, cells }: Node) -> String {
    format!("{} is {digit}", or(cells.iter()))
}

fn is_not(Node { digit, cells }: Node) -> String {
    format!("{} {} not {digit}", and(cells.iter()), if cells.len() == 1 { "is" } else { "are" })
}

/// What a strong link makes true, and why.
fn then(from: Node, to: Node, layout: &Layout) -> String {
    match layout.common_units(from.cells | to.cells).next() {
        Some(unit) if from.digit == to.digit => format!("{} (no other place is left in {unit})", is(to)),
        _ => format!("it must be {}", to.digit),
    }
}

/// The two ends of a weak link share a digit or a cell.
fn one_of(a: Node, b: Node) -> String {
    if a.digit == b.digit {
        is(Node { cells: a.cells | b.cells, ..a })
    } else {
        format!("{} is {} or {}", or(a.cells.iter()), a.digit, b.digit)
    }
}

pub fn chain(step: &Step, nodes: &[Node], closed: bool, layout: &Layout, picture: &mut Picture) -> String {
    let (first, last) = (nodes[0], nodes[nodes.len() - 1]);
    picture.shade(first.cells | last.cells, CellRole::Pattern);
    let opening = opening(step.technique, nodes, layout);
    let if_false = follow(nodes, layout, picture);
    let if_true = is(first);
    if !step.placements.is_empty() {
        format!("{opening} {if_false} That contradicts the start, and leaves only the case that {if_true}.")
    } else if closed {
        picture.link(last, first, false);
        let weak_links = nodes[1..].chunks_exact(2).map(|link| (link[0], link[1])).chain([(last, first)]);
        let facts: Vec<String> = weak_links.map(|(a, b)| one_of(a, b)).collect();
        format!(
            "{opening} {if_false} That agrees with the start, and closes a loop. If instead {if_true}, the loop runs \
             backward and each of these results is reversed. All of this holds in both cases: {}. \
             A candidate that would make one of these impossible is false.",
            facts.join("; ")
        )
    } else if first.digit == last.digit {
        let (seers, digit) = (cells_that_see(&step.eliminations), first.digit);
        format!("{opening} If {if_true}, then {seers} that {digit}. {if_false} Then {seers} this {digit} instead.")
    } else {
        let outcome = cannot_be(&step.eliminations);
        format!("{opening} If {if_true}, then {outcome}. {if_false} Again {outcome}.")
    }
}

/// The case in which the first node is false.
fn follow(nodes: &[Node], layout: &Layout, picture: &mut Picture) -> String {
    for (index, link) in nodes.windows(2).enumerate() {
        picture.link(link[0], link[1], index % 2 == 0);
    }
    let mut sentences = Vec::new();
    for (index, link) in nodes.chunks_exact(2).enumerate() {
        let (off, on) = (link[0], link[1]);
        picture.ring(on.marks(), MarkRole::On);
        picture.ring(off.marks(), MarkRole::Off);
        let (off, on) = (is_not(off), then(off, on, layout));
        sentences.push(if index == 0 { format!("If {off}, then {on}.") } else { format!("Then {off}, so {on}.") });
    }
    sentences.join(" ")
}

/// The first sentence, which says what to notice.
fn opening(technique: Technique, nodes: &[Node], layout: &Layout) -> String {
    let unit_at = |index: usize| {
        layout.common_units(nodes[index].cells | nodes[index + 1].cells).next().expect("a link lies in a unit")
    };
    let digit = nodes[0].digit;
    match technique {
        Technique::Skyscraper | Technique::TwoStringKite | Technique::TurbotFish => {
            format!("The digit {digit} has only two places in {}, and only two in {}.", unit_at(0), unit_at(2))
        }
        Technique::EmptyRectangle => {
            let (line, far) = (unit_at(1), first_cell(nodes[0].cells));
            let crossing = if line.kind() == UnitKind::Row { layout.col(far.col()) } else { layout.row(far.row()) };
            let boxed = layout.box_of(far);
            format!("In {boxed}, every place for {digit} is on {crossing} or on {line}.")
        }
        Technique::WWing => {
            let twins = and((nodes[0].cells | nodes[5].cells).iter());
            let digits = [digit.min(nodes[1].digit), digit.max(nodes[1].digit)];
            format!("The cells {twins} can each only be {}.", or(digits))
        }
        Technique::XChain => format!("This chain follows the digit {digit}."),
        Technique::XyChain => "This chain runs through cells that have two candidates.".to_owned(),
        _ => format!("This chain starts from the candidate {digit} in {}.", and(nodes[0].cells.iter())),
    }
}

fn first_cell(cells: CellSet) -> Cell {
    cells.first().expect("a node has a cell")
}
