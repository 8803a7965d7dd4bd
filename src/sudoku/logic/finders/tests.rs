//! Each finder must find exactly the instances that `instances.txt` lists.

use std::collections::BTreeSet;

use super::every;
use crate::sudoku::grid::{Cell, Digit, DigitSet};
use crate::sudoku::logic::{Position, Step, Technique};
use crate::testing::{classic_techniques, joined, mark_name};

struct Case {
    technique: Technique,
    position: Position,
    results: BTreeSet<String>,
}

fn cases() -> impl Iterator<Item = Case> {
    include_str!("instances.txt").split("\n\n").skip(1).map(parse_case)
}

fn parse_case(text: &str) -> Case {
    let mut lines = text.lines().filter(|line| !line.starts_with('#'));
    let (technique, board) = lines.next().unwrap().split_once(' ').unwrap();
    let mut candidates = [DigitSet::ALL; 81];
    let mut results = BTreeSet::new();
    for line in lines {
        match line.strip_prefix("without ") {
            Some(marks) => {
                marks.split(' ').map(parse_mark).for_each(|(cell, digit)| candidates[cell.index()].remove(digit));
            }
            None => assert!(results.insert(line.to_owned()), "listed twice: {line}"),
        }
    }
    let position = Position::new(&board.parse().unwrap()).narrowed(&candidates);
    Case { technique: technique.parse().unwrap(), position, results }
}

fn parse_mark(name: &str) -> (Cell, Digit) {
    let &[digit, b'r', row, b'c', col] = name.as_bytes() else { panic!("{name} is not a mark") };
    let index = |character: u8| usize::from(character - b'1');
    (Cell::at(index(row), index(col)), Digit::from_index(index(digit)))
}

fn result_of(step: &Step) -> String {
    let (verb, marks) =
        if step.placements.is_empty() { ("removes", &step.eliminations) } else { ("places", &step.placements) };
    format!("{verb} {}", joined(marks.iter().map(mark_name), " "))
}

#[test]
fn each_finder_finds_all_the_instances_and_no_others() {
    let mut failures = Vec::new();
    for Case { technique, position, results } in cases() {
        let found: BTreeSet<String> = every(&position, technique).iter().map(result_of).collect();
        let board = position.board();
        failures.extend(results.difference(&found).map(|result| format!("{technique} {board} missed: {result}")));
        failures.extend(found.difference(&results).map(|result| format!("{technique} {board} not listed: {result}")));
    }
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}

#[test]
fn each_technique_has_several_cases() {
    let covered: Vec<Technique> = cases().filter(|case| !case.results.is_empty()).map(|case| case.technique).collect();
    for technique in classic_techniques() {
        assert!(covered.iter().filter(|&&each| each == technique).count() >= 3, "{technique}");
    }
}
