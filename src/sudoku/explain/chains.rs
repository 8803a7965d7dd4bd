//! Wording for reasoning that runs from cell to cell.

use super::search::describe_dead_end;
use super::words::{and, or};
use super::{CellRole, MarkRole, Picture};
use crate::sudoku::grid::{Cell, CellSet, Digit, DigitSet, Mark, Unit};
use crate::sudoku::logic::{DeadEnd, Forced, Node, Technique};

fn is(Node { digit, cells }: Node) -> String {
    format!("{} is {digit}", or(cells.iter()))
}

fn is_not(Node { digit, cells }: Node) -> String {
    format!("{} {} not {digit}", and(cells.iter()), if cells.len() == 1 { "is" } else { "are" })
}

/// What a strong link makes true, and why.
fn then(from: Node, to: Node) -> String {
    match (from.cells | to.cells).common_units().next() {
        Some(unit) if from.digit == to.digit => format!("{} (the only place left in {unit})", is(to)),
        _ => format!("it must be {}", to.digit),
    }
}

pub fn chain(technique: Technique, nodes: &[Node], closed: bool, picture: &mut Picture) -> String {
    let (first, last) = (nodes[0], nodes[nodes.len() - 1]);
    picture.shade(first.cells | last.cells, CellRole::Pattern);
    for (index, link) in nodes.windows(2).enumerate() {
        picture.link(link[0], link[1], index % 2 == 0);
    }
    let mut sentences = vec![opening(technique, nodes)];
    for (index, link) in nodes.chunks_exact(2).enumerate() {
        let (off, on) = (link[0], link[1]);
        picture.ring(on.marks(), MarkRole::On);
        picture.ring(off.marks(), MarkRole::Off);
        let (off, on) = (is_not(off), then(off, on));
        sentences.push(if index == 0 { format!("If {off}, then {on}.") } else { format!("Then {off}, so {on}.") });
    }
    sentences.push(if first == last {
        "That is the opposite of what we supposed.".to_owned()
    } else if closed {
        picture.link(last, first, false);
        format!(
            "Then {}, which closes a loop. Each dashed arrow has exactly one true end, \
             and a candidate that clashes with both of its ends is false.",
            is_not(first)
        )
    } else if first.digit == last.digit {
        let ends = or((first.cells | last.cells).iter());
        format!("Either way {ends} is {}, and a cell that sees both ends cannot be.", first.digit)
    } else {
        format!("Either way {}, or else {}. A candidate that clashes with both is false.", is(first), is(last))
    });
    sentences.join(" ")
}

/// The first sentence, which says what to notice.
fn opening(technique: Technique, nodes: &[Node]) -> String {
    let unit_at = |index: usize| {
        (nodes[index].cells | nodes[index + 1].cells).common_units().next().expect("a strong link lies in a unit")
    };
    let digit = nodes[0].digit;
    match technique {
        Technique::Skyscraper | Technique::TwoStringKite | Technique::TurbotFish => {
            format!("The digit {digit} has only two places in {}, and two in {}.", unit_at(0), unit_at(2))
        }
        Technique::EmptyRectangle => {
            let boxed = nodes[0].cells.first().expect("a node has a cell").box_index() + 1;
            format!("In box {boxed}, every place for {digit} lies in one row or one column.")
        }
        Technique::WWing => {
            format!("{} can each only be {digit} or {}.", and((nodes[0].cells | nodes[5].cells).iter()), nodes[1].digit)
        }
        Technique::XChain => format!("Follow the digit {digit}."),
        Technique::XyChain => "Follow the cells that have two candidates.".to_owned(),
        _ => "Follow the chain.".to_owned(),
    }
}

pub fn remote_pair(path: &[Cell], digits: DigitSet, picture: &mut Picture) -> String {
    for (index, &cell) in path.iter().enumerate() {
        picture.shade(CellSet::only(cell), if index % 2 == 0 { CellRole::Pattern } else { CellRole::Extra });
    }
    let [x, y] = digits.pair().expect("a remote pair has two digits");
    for (link, digit) in path.windows(2).zip([x, y].into_iter().cycle()) {
        picture.link(Node::at(link[0], digit), Node::at(link[1], digit), true);
    }
    format!(
        "{} can each only be {x} or {y}, and each sees the next. If one is {x}, then the next is {y}, and so on by turns. \
         A cell that sees both an odd and an even one of them sees both digits.",
        and(path)
    )
}

pub fn coloring(
    digit: Digit,
    colors: [CellSet; 2],
    links: &[[Cell; 2]],
    clash: Option<Unit>,
    picture: &mut Picture,
) -> String {
    picture.show(Node { digit, cells: colors[0] }.into(), CellRole::Pattern);
    picture.show(Node { digit, cells: colors[1] }.into(), CellRole::Extra);
    links.iter().for_each(|&[from, to]| picture.link(Node::at(from, digit), Node::at(to, digit), true));
    picture.outline(clash);
    let [one, other] = colors.map(|cells| and(cells.iter()));
    let outcome = match clash {
        Some(unit) => format!("But the first team has two cells in {unit}, so it cannot be the one."),
        None => format!("A cell that sees both teams sees a {digit} either way."),
    };
    format!(
        "Wherever a row, column or box has only two places for {digit}, put them on opposite teams: {one} against {other}. \
         If one team is not {digit}, then all of the other is. {outcome}"
    )
}

pub fn forcing(
    supposed: Mark,
    forced: &[Forced],
    dead_end: DeadEnd,
    culprits: &[Mark],
    picture: &mut Picture,
) -> String {
    let node = |mark: Mark| Node::at(mark.cell, mark.digit);
    picture.shade(CellSet::only(supposed.cell), CellRole::Pattern);
    let mut sentences = vec![format!("Suppose {}.", is(node(supposed)))];
    for Forced { mark, unit, causes } in forced {
        picture.ring([*mark], MarkRole::On);
        causes.iter().for_each(|&cause| picture.link(node(cause), node(*mark), true));
        let why = unit.map_or("its last candidate".to_owned(), |unit| format!("the last place in {unit}"));
        sentences.push(format!("Then {} ({why}).", is(node(*mark))));
    }
    picture.ring(culprits.iter().copied(), MarkRole::On);
    let cause = describe_dead_end(dead_end, picture);
    sentences.push(format!(
        "But if all that is true, then {cause}, because of {}.",
        and(culprits.iter().map(|mark| mark.cell))
    ));
    sentences.join(" ")
}
