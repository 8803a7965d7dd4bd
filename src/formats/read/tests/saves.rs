//! The saved games and backups of other programs.

use std::cell::Cell;

use serde_json::{Value, json};

use super::samples::{LINE, SMALL, outcome, rows, solution};
use super::{assert_refused, entries, only_entry, work_in};
use crate::formats::read::each_entry_pausing;

fn assert_game(text: &str, givens: &str, work: &str) {
    for text in [text.to_owned(), format!("\u{feff}\r\n{}\r\n", text.replace('\n', "\r\n"))] {
        let entry = only_entry(&text);
        assert_eq!((entry.givens.as_ref().unwrap().to_string().as_str(), work_in(&entry).as_str()), (givens, work));
    }
    assert_eq!(outcome(text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<u8>>()), [givens]);
}

/// Each cell as its value, what stands between that and its flag, and the flag.
fn open_sudoku(version: usize, [nothing, marks]: [&str; 2]) -> String {
    let cell = |(index, sign)| match (index, sign) {
        (0, _) => format!("3|{nothing}|1|"),
        (1, _) => format!("0|{marks}|1|"),
        (_, '.') => format!("0|{nothing}|1|"),
        _ => format!("{sign}|{nothing}|0|"),
    };
    format!("version: {version}&#10;{}", LINE.char_indices().map(cell).collect::<String>())
}

#[test]
fn open_sudoku_is_read_in_every_version() {
    for (root, name, data) in [
        ("opensudoku", "data", open_sudoku(1, ["-", "3,9,"])),
        ("opensudoku", "data", open_sudoku(2, ["0", "260|"])),
        ("opensudoku", "data", open_sudoku(3, ["0", "260"])),
        ("opensudoku2", "cells_data", open_sudoku(4, ["0|0", "4|256"])),
        ("opensudoku", "cells_data", open_sudoku(5, ["0|0|0", "4|256|2"])),
    ] {
        let game = format!(r#"<game state="0" {name}="{data}" user_note="Bus &amp; train" command_stack="1|2|"/>"#);
        let file = format!("<{root}>\n<author>Wren</author><folder name=\"Mine\">{game}</folder></{root}>");
        assert_game(&file, LINE, "r1c1=3 r1c2:39");
        let entry = only_entry(file);
        assert_eq!([entry.title, entry.author], ["Bus & train", "Wren"]);
    }
}

fn ksudoku(graph: &str, parts: &str, cells: &str) -> String {
    let side = cells.len().isqrt();
    let by_columns = (0..cells.len()).map(|index| cells.as_bytes()[index % side * side + index / side]);
    let values: String =
        by_columns.map(|sign| if sign == b'.' { '_' } else { char::from(sign - b'0' + b'a') }).collect();
    let history = format!(r#"<simple-event index="{side}" value="4"/><simple-event index="1" markers="1010"/>"#);
    format!(
        "<!DOCTYPE ksudoku>\n<ksudoku><game><puzzle><graph {graph}>{parts}</graph>\n<values>{values}</values>\
         <solution>{}</solution></puzzle><history>{history}</history></game></ksudoku>",
        "b".repeat(cells.len())
    )
}

#[test]
fn ksudoku_is_read_by_columns_with_its_cliques_and_cages() {
    const CUSTOM: &str = r#"order="4" type="custom" sizeX="4" sizeY="4" sizeZ="1""#;
    let (boxes, no_boxes) = (r#"<sudokugroups at="0" withblocks="1"/>"#, r#"<sudokugroups at="0" withblocks="0"/>"#);
    let cliques =
        |all: &[&str]| all.iter().map(|cells| format!(r#"<clique size="4">{cells} </clique>"#)).collect::<String>();
    let cage = |operator: u8| format!(r#"{boxes}<cage operator="{operator}" value="6" size="2"> 0 4 </cage>"#);
    assert_game(&ksudoku(r#"order="9" type="sudoku""#, "", LINE), LINE, "r1c2=4 r2c1:13");
    for (parts, rules) in [
        (cage(4), "k11000000000000006"),
        (format!("{boxes}{}", cliques(&["0 5 10 15", "3 6 9 12"])), "d"),
        (format!("{no_boxes}{}", cliques(&["0 4 8 1", "12 9 13 14", "5 2 6 3", "10 7 11 15"])), "jAAABACBBCCDBCDDD"),
    ] {
        assert_game(&ksudoku(CUSTOM, &parts, SMALL), &format!("{SMALL}{rules}"), "r1c2=4 r2c1:13");
    }
    for (graph, parts, cause) in [
        (r#"order="9" type="custom" name="Samurai" sizeX="21" sizeY="21" sizeZ="1""#, boxes, "Samurai"),
        (r#"order="9" type="roxdoku" specific-type="Roxdoku""#, "", "Roxdoku"),
        (&format!(r#"{CUSTOM} specific-type="Mathdoku""#), no_boxes, "Mathdoku"),
        (r#"order="16" type="sudoku""#, "", "16 cells to a side"),
        (CUSTOM, &cage(3), "“cage”"),
        (CUSTOM, &format!("{boxes}<ladder/>"), "“ladder”"),
    ] {
        assert_refused(&ksudoku(graph, parts, SMALL), &[cause]);
    }
}

fn gnome() -> String {
    let cell = |at: usize, value: u32, fixed, earmarks: &[u8]| json!({"position": [at / 9, at % 9], "value": value, "fixed": fixed, "earmarks": earmarks});
    let givens = LINE.char_indices().filter_map(|(at, sign)| Some(cell(at, sign.to_digit(10)?, true, &[])));
    let cells: Vec<Value> = givens.chain([cell(0, 3, false, &[]), cell(1, 0, false, &[3, 9])]).collect();
    format!("{{\n\"difficulty_category\": \"Easy Difficulty\", \"time_elapsed\": 7.5, \"cells\": {:#}}}", json!(cells))
}

#[test]
fn gnome_sudoku_tells_givens_from_the_players_digits() {
    assert_game(&gnome(), LINE, "r1c1=3 r1c2:39");
    assert_refused(&gnome()[..2000], &["The JSON is damaged"]);
}

fn solo(game: &str, parameters: &str, position: usize) -> String {
    let start = [
        ("SAVEFILE", "Simon Tatham's Portable Puzzle Collection"),
        ("GAME", game),
        ("PARAMS", "3x3db"),
        ("CPARAMS", parameters),
        ("SEED", "120304050607080"),
        ("DESC", "2b3c4_4c3b2"),
        ("AUXINFO", "1234000012340000"),
        ("STATEPOS", &position.to_string()),
    ];
    let moves = [("MOVE", "R2,0,1"), ("RESTART", "2b3c4_4c3b2"), ("MOVE", "R1,0,4")];
    let marks = ["P0,1,1", "P0,1,2", "P0,1,3", "P0,1,2", "R1,0,0"].map(|text| ("MOVE", text));
    start.into_iter().chain(moves).chain(marks).map(|(key, text)| format!("{key:8}:{}:{text}\n", text.len())).collect()
}

#[test]
fn solo_is_read_up_to_the_moves_that_were_undone() {
    assert_game(&solo("Solo", "2x2xdb", 8), &format!("{SMALL}d"), "r1c2=4 r2c1:13");
    assert_game(&solo("Solo", "2x2", 2), SMALL, "r1c3=1");
    assert_eq!(outcome(solo("Solo", "2x2", 1).repeat(2)), [SMALL; 2]);
    assert_refused(&solo("Keen", "4de", 1), &["Keen"]);
}

fn libre_sudoku(boards: &[(&str, &str, Value)]) -> String {
    let board = |(uid, (kind, cells, cages)): (usize, &(&str, &str, Value))| {
        let (initial, solved) = (cells.replace('.', "0"), solution());
        json!({"uid": uid, "initialBoard": initial, "solvedBoard": solved, "type": kind, "killerCages": cages})
    };
    let games = json!([
        {"uid": 0, "currentBoard": LINE.replacen('.', "3", 1).replace('.', "0"), "notes": "0,1,3;0,1,9;"},
        {"uid": 3, "currentBoard": solution(), "notes": ""},
    ]);
    let boards: Vec<Value> = boards.iter().enumerate().map(board).collect();
    json!({"appVersionName": "2.0.0", "boards": boards, "savedGames": games}).to_string()
}

#[test]
fn libre_sudoku_gives_each_board_with_its_size_cages_and_game() {
    const SIX: &str = "4...3...2.6.....13......3....5.1....";
    let cages = json!(json!([{"id": 0, "sum": 9, "cells": [{"row": 0, "col": 0}, {"row": 0, "col": 1}]}]).to_string());
    let backup = libre_sudoku(&[
        ("Default9x9", LINE, Value::Null),
        ("Killer6x6", SIX, cages),
        ("Default12x12", "", Value::Null),
        ("Default9x9", LINE, Value::Null),
        ("Killer9x9", LINE, Value::Null),
    ]);
    let found = outcome(&backup);
    assert_eq!([&found[0], &found[1], &found[3]], [LINE, &format!("{SIX}k{:0<36}9", 11), LINE]);
    assert!(found[2].contains("12 cells to a side") && found[4].contains("killerCages"), "{found:?}");
    let games = entries(backup.as_bytes());
    assert_eq!((work_in(&games[0]).as_str(), &games[3].progress), ("r1c1=3 r1c2:39", &None));

    assert_refused(&backup[..backup.len() - 9], &["The JSON is damaged"]);
    assert_refused(&format!("My backup: {backup}"), &["another program's JSON"]);
}

#[test]
fn a_long_backup_pauses_at_each_board() {
    let (backup, pauses) = (libre_sudoku(&vec![("Default9x9", LINE, Value::Null); 200]), Cell::new(0));
    let pause = || {
        pauses.set(pauses.get() + 1);
        Ok(())
    };
    each_entry_pausing(backup.as_bytes(), &mut |_| Ok(()), &pause).unwrap();
    assert!(pauses.get() >= 200);
}

#[test]
fn the_moves_of_an_ss_file_are_progress() {
    let grid = format!(" *-----------*\n |{}|\n *-----------*", rows(".", "").join("|\n |"));
    assert_game(&format!("{grid}\n\n\nI003\nI019\nI010\nI064\nI060"), LINE, "r1c1=3");
    let entry = only_entry(format!("{grid}\nI003\nE36004\nE36005\n"));
    assert!(work_in(&entry).starts_with("r1c1=3 r1c2:9 r1c7:4 "), "{}", work_in(&entry));
    assert!(entry.progress.unwrap().candidates[36].is_empty());
}

#[test]
fn a_column_that_numbers_the_puzzles_is_not_taken_for_them() {
    assert_eq!(outcome(format!("Puzzle,Level,Grid\n1,easy,{LINE}\nNo. 2,hard,{SMALL}d")), [LINE, &format!("{SMALL}d")]);
}

pub fn samples() -> Vec<String> {
    let open_sudoku = format!(r#"<opensudoku><game cells_data="{}"/></opensudoku>"#, open_sudoku(3, ["0", "260"]));
    let libre_sudoku = libre_sudoku(&[("Default9x9", LINE, Value::Null)]);
    vec![open_sudoku, ksudoku(r#"order="9" type="sudoku""#, "", LINE), gnome(), solo("Solo", "2x2", 8), libre_sudoku]
}
