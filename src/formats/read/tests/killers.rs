//! The forums' two ways to write a killer.

use super::only_entry;
use super::samples::{LINE, outcome, rows, rows_of};
use crate::sudoku::grid::Givens;

fn read_one(text: &str) -> Result<Givens, String> {
    only_entry(text).givens.map_err(|cause| cause.to_string())
}

fn cages_in(text: &str) -> Vec<String> {
    let cages = read_one(text).unwrap().rules.cages();
    cages.iter().map(|cage| format!("{}: {}", cage.sum, crate::testing::joined(cage.cells.iter(), " "))).collect()
}

/// Two rows, above cells that are in no cage.
fn arrows(top: &str) -> String {
    format!("{top}{}", "0<<<<<<<<".repeat(7))
}

fn numbers(diagonals: &str, start: &[usize]) -> String {
    let cells: String = (0..81).map(|cell| format!("{}:", start.get(cell).unwrap_or(&99))).collect();
    format!("3x3:{diagonals}:k:{cells}")
}

#[test]
fn arrows_lead_to_the_sum_and_may_cross_a_corner() {
    let line = arrows(concat!(">H.0v00,0", "0005A0700"));
    let expected = ["17: r1c1 r1c2", "5: r1c3 r2c4", "10: r1c5 r2c5", "7: r1c8 r2c7"];
    for text in [line.clone(), format!("\u{feff}Killer 12\r\n\r\n  {line}  \r\n"), format!("[code]{line}[/code]")] {
        assert_eq!(cages_in(&text), expected);
    }
}

#[test]
fn arrows_may_stand_in_nine_rows() {
    let line = arrows(concat!(">H.0v00,0", "0005A0700"));
    let killer = read_one(&line).unwrap().to_string();
    for between in ["", " ", "\t"] {
        let text = rows_of(&line, ".", between).join("\r\n");
        let entry = only_entry(format!("Sunday's killer\r\n{text}"));
        assert_eq!((entry.title.as_str(), entry.givens.unwrap().to_string()), ("Sunday's killer", killer.clone()));
        let classic = rows(".", between).join("\n");
        assert_eq!(outcome(format!("{classic}\n\n{text}\n{text}\n\n{classic}")), [LINE, &killer, &killer, LINE]);
    }
    assert_eq!(outcome(rows_of(&line, ".", "")[1..].join("\n")), ["Line 1: This killer has 8 rows, but it needs 9."]);
}

#[test]
fn nine_rows_of_arrows_are_found_in_a_post_and_cost_no_other_puzzle() {
    let line = arrows(concat!(">H.0v00,0", "0005A070<"));
    let killer = read_one(&line).unwrap().to_string();
    let (plain, classic) = (rows_of(&line, ".", ""), rows(".", "").join("\n"));
    for text in [
        plain.join("\n"),
        plain.join("\n\n"),
        plain.chunks(3).map(|band| band.join("\n")).collect::<Vec<_>>().join("\n\n"),
        format!("WEDNESDAY\n{}", plain.join("\n")),
        format!("[code]{}[/code]", plain.join("\n")),
        format!("> {}", plain.join("\n> ")),
        format!("> > {}", rows_of(&line, ".", " ").join("\n> > ")),
    ] {
        assert_eq!(outcome(format!("{classic}\n\n{text}\n\n{classic}")), [LINE, &killer, LINE], "{text}");
    }
    assert_eq!(outcome(format!("{classic}\n{}\n{classic}", plain.join("\n"))), [LINE, &killer, LINE]);
    let short = plain[1..].join("\n");
    assert_eq!(outcome(format!("{short}\n\n{classic}")), ["Line 1: This killer has 8 rows, but it needs 9.", LINE]);
}

#[test]
fn numbers_name_the_sum_and_the_cage_and_may_come_with_diagonals() {
    let start =
        [3 * 256 + 1, 3 * 256 + 1, 0, 16 * 256, 0, 16 * 256].map(|number| if number == 0 { 98 } else { number });
    assert_eq!(cages_in(&numbers("", &start)), ["3: r1c1 r1c2", "16: r1c4 r1c6"]);
    let has_diagonals = |sign| read_one(&numbers(sign, &start)).unwrap().rules.has_diagonals();
    assert_eq!((has_diagonals(""), has_diagonals("d")), (false, true));
}

#[test]
fn a_fault_names_its_cage_or_cell() {
    for (text, cause) in [
        (arrows(concat!(">I0000000", "000000000")), "The sum of the cage of 18 at r1c1 is impossible"),
        (arrows(concat!("><0000000", "000000000")), "The arrows from r1c1 of this killer run in a circle"),
        (arrows(concat!("0^0000000", "000000000")), "The arrow in r1c2 of this killer points out of the grid"),
        (arrows(concat!("0z0000000", "000000000")), "This killer holds 'z' in r1c2"),
        (arrows(concat!("00000000", "000000000")), "This killer has 80 characters"),
        (numbers("", &[3 * 256, 4 * 256]), "The cage at r1c1 has two sums, 3 and 4"),
        (numbers("", &[3 * 256; 2])[..100].to_owned(), "numbers, but it needs one for each of 81 cells"),
    ] {
        let refusal = read_one(&text).unwrap_err();
        assert!(refusal.contains(cause), "{refusal}");
    }
}

#[test]
fn json_keeps_its_cages_in_a_fence_and_never_passes_for_a_classic_puzzle() {
    let cage = r#"{"sum": 3, "cells": [{"row": 1, "col": 1}, {"row": 1, "col": 2}]}"#;
    let json = format!(r#"{{"puzzle": "{}5", "rules": {{"cages": [{cage}]}}}}"#, ".".repeat(80));
    for text in [format!("```json\r\n{json}\r\n```\r\n"), format!("// exported 2023-06-03\n{json}")] {
        assert_eq!(cages_in(&text), ["3: r1c1 r1c2"]);
    }
    for text in [format!("Try this one: {json}"), format!("killer = {}", json.replace('"', "'"))] {
        assert!(read_one(&text).unwrap_err().contains("sound JSON that stands alone"), "{text}");
    }
}

#[test]
fn the_digits_of_a_cage_without_a_sum_differ() {
    let around = |top: &str| format!("{top}{}{}", "0<<<<<<<<", "^<<<<<<<<".repeat(6));
    let rules = read_one(&around(concat!("3<0<00000", "000^00000"))).unwrap().rules;
    assert_eq!((rules.cages().len(), rules.constraints_text().unwrap().as_str()), (1, "_d131424"));
}

#[test]
fn a_cell_in_no_cage_may_share_its_number_with_a_cage() {
    assert_eq!(cages_in(&numbers("", &[3 * 256, 3 * 256, 0])), ["3: r1c1 r1c2"]);
    assert!(read_one(&numbers("w", &[3 * 256; 2])).unwrap_err().contains("“w”"));
}
