//! Snapshots of the wording and the pictures. After a change that is meant, run the tests with
//! `INSTA_UPDATE=always` and read the diff.

use std::fmt::Debug;

use rayon::prelude::*;
use serde::Serialize;
use sha2::{Digest, Sha256};

use super::{ExplainedStep, Link, explain, nudge};
use crate::sudoku::grid::Mark;
use crate::sudoku::logic::{Assessment, Position, Step, Technique, classic, expert};
use crate::sudoku::puzzle::Puzzle;
use crate::testing::{joined, mark_name, stock_puzzles};

const NEEDS_GUESSES: &str = "1....7.9..3..2...8..96..5....53..9...1..8...26....4...3......1..4......7..7...3..";
const DEFEATS_EVERY_TECHNIQUE: &str =
    "1.......2.9.4...5...6...7...5.9.3.......7.......85..4.7.....6...3...9.8...2.....1";

/// Lists names under their roles, such as `Pattern r1c1 r1c2; Extra r5c5`.
fn by_role<R: Debug + PartialEq>(items: impl Iterator<Item = (R, String)>) -> String {
    let items: Vec<_> = items.collect();
    let groups = items.chunk_by(|a, b| a.0 == b.0);
    joined(groups.map(|group| format!("{:?} {}", group[0].0, joined(group.iter().map(|item| &item.1), " "))), "; ")
}

/// A strong link is `=>`, and a weak one `->`.
fn arrow(Link { from, to, strong }: &Link) -> String {
    let [from, to] = [from, to].map(|marks| joined(marks.iter().map(mark_name), "+"));
    format!("{from} {} {to}", if *strong { "=>" } else { "->" })
}

/// The first of the steps that uses the technique, with its nudge and its picture.
fn describe_first(technique: Technique, puzzle: &Puzzle, steps: impl IntoIterator<Item = Step>) -> String {
    let (number, step) = (1..).zip(steps).find(|(_, step)| step.technique == technique).unwrap();
    let ExplainedStep { text, placements, eliminations, clears, picture, .. } = explain(&step);
    let nudge = nudge(&step);
    let names = |marks: &[Mark]| joined(marks.iter().map(mark_name), " ");
    let fields = [
        ("puzzle", puzzle.givens().to_string()),
        ("nudge", nudge.text),
        ("look at", joined(nudge.units, ", ")),
        ("text", text.replace(". ", ".\n          ")),
        ("places", names(&placements)),
        ("removes", names(&eliminations)),
        ("clears", joined(clears, " ")),
        ("outlines", joined(picture.units, ", ")),
        ("shades", by_role(picture.cells.iter().map(|shaded| (shaded.role, shaded.cell.to_string())))),
        ("rings", by_role(picture.marks.iter().map(|ringed| (ringed.role, mark_name(&ringed.mark))))),
        ("arrows", joined(picture.links.iter().map(arrow), ", ")),
    ];
    let lines = fields.iter().filter(|(_, value)| !value.is_empty()).map(|(name, value)| format!("{name:10}{value}"));
    format!("## {}: step {number}, rated {}\n{}\n", technique.name(), step.rating(), joined(lines, "\n"))
}

fn describe_expert_step(technique: Technique, puzzle: &Puzzle) -> String {
    let start = Position::new(puzzle.givens());
    describe_first(technique, puzzle, expert::steps_from(start, puzzle.solution()))
}

#[test]
fn each_technique() {
    let describe = |technique| describe_expert_step(technique, &stock_puzzles(technique).next().unwrap());
    insta::assert_snapshot!(joined(Technique::all().map(describe), "\n"));
}

#[test]
fn trials_and_backtracks() {
    let puzzle: Puzzle = NEEDS_GUESSES.parse().unwrap();
    let steps = classic::solve(&puzzle).unwrap();
    let descriptions = [
        describe_first(Technique::Trial, &puzzle, steps.clone()),
        describe_first(Technique::Backtrack, &puzzle, steps),
        describe_expert_step(Technique::Trial, &DEFEATS_EVERY_TECHNIQUE.parse().unwrap()),
    ];
    insta::assert_snapshot!(joined(descriptions, "\n"));
}

fn short_hash(value: impl Serialize) -> String {
    let hash = Sha256::digest(serde_json::to_vec(&value).unwrap());
    joined(hash[..4].iter().map(|byte| format!("{byte:02x}")), "")
}

/// One hash is of the moves, and one of the explanations and nudges, so a diff shows which of the two changed.
fn digest(puzzle: &Puzzle) -> String {
    let steps = expert::solve(puzzle);
    let Assessment { rating, hardest, seconds } = Assessment::of(puzzle.givens(), &steps);
    let moves: Vec<_> = steps.iter().map(|step| (step.technique, &step.placements, &step.eliminations)).collect();
    let wording: Vec<_> = steps.iter().map(|step| (explain(step), nudge(step))).collect();
    let (moves, wording) = (short_hash(moves), short_hash(wording));
    let start = &puzzle.givens().to_string()[..18];
    format!(
        "{:16} {start} rated {rating} {seconds:4} s {:3} steps, moves {moves}, wording {wording}",
        hardest.slug(),
        steps.len()
    )
}

#[test]
fn expert_steps_over_the_stock() {
    let puzzles: Vec<Puzzle> = Technique::all().flat_map(stock_puzzles).collect();
    let lines: Vec<String> = puzzles.par_iter().map(digest).collect();
    insta::assert_snapshot!(lines.join("\n"));
}
