//! One puzzle, and the many ways to write it down.

use crate::formats::read::{self, Entry};
use crate::sudoku::puzzle::Puzzle;

/// Its fifth row is empty, which several formats make hard to tell from padding.
pub const LINE: &str = "..8561.72....875.9.452.3...17.3....6.........829.76.459..8.2.64612.548.....6.92.7";

pub fn solution() -> String {
    Puzzle::new(LINE.parse().unwrap()).unwrap().solution().to_string()
}

/// Each puzzle as a line, each fault with its place, and last a refusal of the whole file.
pub fn outcome(text: impl AsRef<[u8]>) -> Vec<String> {
    let mut found = Vec::new();
    let result = read::each_entry(text.as_ref(), &mut |Entry { place, givens, .. }| {
        found.push(givens.map_or_else(|cause| format!("{place}: {cause}"), |givens| givens.to_string()));
        Ok(())
    });
    found.extend(result.err().map(|error| error.to_string()));
    found
}

pub fn rows(blank: &str, between: &str) -> Vec<String> {
    rows_of(LINE, blank, between)
}

pub fn rows_of(grid: &str, blank: &str, between: &str) -> Vec<String> {
    rows_of_side(grid, 9, blank, between)
}

fn rows_of_side(grid: &str, side: usize, blank: &str, between: &str) -> Vec<String> {
    let cells: Vec<String> =
        grid.chars().map(|cell| if cell == '.' { blank.to_owned() } else { cell.to_string() }).collect();
    cells.chunks(side).map(|row| row.join(between)).collect()
}

/// The rows, each rewritten with its number.
fn each_row(rows: Vec<String>, write: impl Fn(usize, String) -> String) -> String {
    (1..).zip(rows).map(|(number, row)| write(number, row)).collect::<Vec<_>>().join("\n")
}

fn each_cell(write: impl Fn(char) -> String) -> String {
    LINE.chars().map(write).collect()
}

pub const SMALL: &str = "2..3...44...3..2";

/// Texts of `SMALL`, each with the rules that it adds.
pub fn small_spellings() -> Vec<(String, &'static str)> {
    const JIGSAW: &str = "jAAABACBBCCDBCDDD";
    let rows = |blank, between| rows_of_side(SMALL, 4, blank, between);
    vec![
        (SMALL.to_owned(), ""),
        (format!("Try {}!", SMALL.replace('.', "0")), ""),
        (format!("{SMALL} 2413132442313142"), ""),
        (format!("title,puzzle\nOwl,{SMALL}d"), "d"),
        (format!("https://example.org/play?puzzle={}{JIGSAW}&title=A%20b", SMALL.replace('.', "0")), JIGSAW),
        (format!(r#"{{"puzzle":"{SMALL}","rules":{{"diagonals":true}},"seed":1}}"#), "d"),
        (format!(r#"["{SMALL}"]"#), ""),
        (format!("[[{}]]", rows("0", ",").join("],[")), ""),
        (format!("For Monday\n{}", rows(".", " ").join("\n")), ""),
        (rows("", ",").join("\n"), ""),
        ("2x2:2b3c4_4c3b2".to_owned(), ""),
        ("2x2xdb:2b3c4_4c3b2".to_owned(), "d"),
        ("4j:2b3c4_4c3b2,b__b__caa__c_".to_owned(), JIGSAW),
    ]
}

pub fn spellings() -> Vec<String> {
    [one_line(), nine_rows(), tables(), code(), other_programs()].concat()
}

fn one_line() -> Vec<String> {
    let (zeros, solution) = (LINE.replace('.', "0"), solution());
    let mut texts = vec![
        format!("00af12 {zeros}  3.4"),
        format!("#7 {LINE} # a comment"),
        format!("{LINE}\n{solution}\nNumber of Givens: 26"),
        format!("{zeros}\t{solution}"),
        format!("Have you tried {zeros}? I gave up."),
        format!("[25/12/2026, 18:04:11] Me: {LINE}"),
        format!("https://example.org/play?s={zeros}&t=1"),
        format!("example.org/x www.example.org/sudoku-{zeros}.html"),
        rows(".", "").join(" "),
    ];
    texts.extend([".", "0", "-", "_", "*", "x", "?", "□", "·"].map(|blank| LINE.replace('.', blank)));
    texts
}

fn nine_rows() -> Vec<String> {
    let plain = rows(".", "").join("\n");
    let mut texts = vec![
        format!("#AAuthor\n#DA title\n{plain}"),
        format!("[Puzzle]\n{plain}\n[State]\n{}", rows("1", "").join("\n")),
        format!("[code]\n{plain}\n[/code]"),
        format!("Grid 01\n{}", rows("0", "").join("\n")),
        format!("2026-12-25\n{}", rows("0", "").join("\n")),
        format!("*-----*\n|{}|\n*-----*", rows(".", " ").join("|\n|")),
        format!("Puzzle 1\n{plain}\n\nAnswers\n\n{}", rows_of(&solution(), "", " ").join("\n")),
        format!("On Monday you wrote:\n{}", each_row(rows(".", " "), |_, row| format!("> > {row}"))),
        each_row(rows(".", ""), |number, row| format!("[10:0{number}] Me: {row}")),
        each_row(rows("0", " "), |number, row| format!("Row {number}: {row}")),
        each_row(rows(".", ""), |_, row| format!("25/12/2026, 10:01 - Class 4B: {row}")),
        each_row(rows(".", " "), |number, row| if number == 2 { format!("{row}    46 clues") } else { row }),
        plain
            .chars()
            .flat_map(|cell| if cell.is_ascii_digit() { vec![cell, '\u{fe0f}', '\u{20e3}'] } else { vec![cell] })
            .collect(),
        rows("u5", " ").join("\n"),
        rows("137", "  ").join("\n"),
        rows("*13-7", "  ").join("\n"),
        rows(".", "").join("\n\n"),
    ];
    for blank in [".", "0", "-", "_", "*", "x", "?", "–", "□"] {
        texts.extend([rows(blank, "").join("\n"), rows(blank, " ").join("\n")]);
    }
    texts
}

fn tables() -> Vec<String> {
    let (zeros, solution) = (LINE.replace('.', "0"), solution());
    let border = "+---+---+---+---+---+---+---+---+---+";
    let answers = rows_of(&solution, "", "\t");
    let mut texts = vec![
        format!("ID,Solution,PUZZLE\n1,{solution},{LINE}\n,,"),
        format!("name;quizzes\n\"a; b\";\"{zeros}\""),
        format!("title,puzzle\n\"Two\nlines\",{LINE}"),
        format!("Sudoku,,,,,,,,,\n,,,,,,,,,\n,{}\n,,,,,,,,,", rows("", ",").join("\n,")),
        format!(",1,2,3,4,5,6,7,8,9\n{}", each_row(rows("", ","), |number, row| format!("{number},{row}"))),
        each_row(rows("", "\t"), |number, row| format!("{row}\t\t{}", answers[number - 1])),
        each_row(rows("", "\t"), |number, row| format!("{}\t\t{row}", answers[number - 1])),
        format!("{border}\n{}", each_row(rows(" ", " | "), |_, row| format!("| {row} |\n{border}"))),
        format!(
            "| A | B | C | D | E | F | G | H | I |\n{}|\n{}",
            "|:-:".repeat(9),
            each_row(rows(" ", " | "), |_, row| format!("| {row} |"))
        ),
    ];
    texts.extend([",", ";", "\t"].map(|delimiter| rows("", delimiter).join("\n")));
    texts
}

fn code() -> Vec<String> {
    vec![
        format!("{{\"Board\": [[{}]]}}", rows("0", ",").join("],\n[")),
        format!("[[{}]]", rows("null", ",").join("],[")),
        format!("```json\n{{\"puzzle\": \"{LINE}\"}}\n```"),
        format!("board = [\n    [{}],\n]", rows("None", ", ").join("],\n    [")),
        format!("int grid[9][9] = {{{{{}}}}};", rows("0", ", ").join("},\n    {")),
        format!("array([[{}]])", rows("0", ", ").join("],\n       [")),
        format!("[[{}]]", rows("0", " ").join("]\n [")),
    ]
}

fn other_programs() -> Vec<String> {
    let zeros = LINE.replace('.', "0");
    let saved =
        |notes: &str| each_cell(|cell| if cell == '.' { format!("5|{notes}|1|") } else { format!("{cell}|-|0|") });
    let candidates =
        each_cell(|cell| ('1'..='9').map(|digit| if [digit, '.'].contains(&cell) { digit } else { '.' }).collect());
    vec![
        format!("<?xml version=\"1.0\"?>\n<opensudoku><name>A</name>\n<game data=\"{zeros}\"/></opensudoku>"),
        format!(
            "<opensudoku version=\"2\"><folder><game data=\"version: 1&#10;{}\"/></folder></opensudoku>",
            saved("-")
        ),
        format!("<opensudoku version=\"2\"><game data=\"version: 1&#10;{}\"/></opensudoku>", saved("1,3,")),
        format!(":0000:x:{}:::", LINE.replacen('.', "+3", 1)),
        candidates,
        "3x3:b8_5_6_1a7_2d8_7_5a9a4_5_2a3c1_7a3d6i8_2_9a7_6a4_5_9b8a2a6_4_6_1_2a5_4_8e6a9_2a7".to_owned(),
        "https://sudokuexchange.com/play/?s=A856B7g87FJ45CX1HhuU82J7G45TIC6461C54wG9C7".to_owned(),
    ]
}
