//! `cargo bench --bench photos -- FOLDER` counts the photos that `convert` reads right, and times it.
//!
//! The folder's `expected.tsv` has a line for each photo: its file, a tab, and its givens with dots for blanks.
//! Further columns are passed over.

#![allow(clippy::unwrap_used, reason = "a benchmark that cannot run should stop")]

use std::fs;
use std::path::Path;
use std::process::Command;
use std::time::{Duration, Instant};

#[derive(Clone, Copy, Debug, PartialEq)]
enum Outcome {
    Right,
    /// Printed as sure, with a fault.
    Wrong,
    Refused,
}

fn main() {
    let folders: Vec<String> = std::env::args().skip(1).filter(|argument| !argument.starts_with("--")).collect();
    if folders.is_empty() {
        println!("Name a folder with photos and their expected.tsv.");
    }
    folders.iter().for_each(|folder| measure(Path::new(folder)));
}

fn measure(folder: &Path) {
    let expected = fs::read_to_string(folder.join("expected.tsv")).unwrap();
    let rows = expected.lines().filter_map(|line| line.split('\t').next().zip(line.split('\t').nth(1)));
    let (outcomes, mut times): (Vec<_>, Vec<_>) =
        rows.map(|(name, givens)| convert(&folder.join(name), givens)).unzip();
    assert!(!outcomes.is_empty(), "expected.tsv names no photo");
    // Whoever tunes the reader on one half keeps the other as a fair test.
    for (rows, skipped, step) in [("odd rows", 0, 2), ("even rows", 1, 2), ("all", 0, 1)] {
        let count = |kind| outcomes.iter().skip(skipped).step_by(step).filter(|&&outcome| outcome == kind).count();
        let [right, wrong, refused] = [Outcome::Right, Outcome::Wrong, Outcome::Refused].map(count);
        println!("{rows}: {right} right, {wrong} wrong, {refused} refused");
    }
    times.sort();
    println!("median {:.0?}, slowest {:.0?}", times[times.len() / 2], times[times.len() - 1]);
}

fn convert(photo: &Path, givens: &str) -> (Outcome, Duration) {
    let start = Instant::now();
    let output = Command::new(env!("CARGO_BIN_EXE_sudoku-saga")).arg("convert").arg(photo).output().unwrap();
    let time = start.elapsed();
    let outcome = match (output.status.success(), output.stdout.trim_ascii() == givens.trim().as_bytes()) {
        (true, true) => Outcome::Right,
        (true, false) => Outcome::Wrong,
        (false, _) => Outcome::Refused,
    };
    if outcome != Outcome::Right {
        println!("{}: {outcome:?}", photo.display());
    }
    (outcome, time)
}
