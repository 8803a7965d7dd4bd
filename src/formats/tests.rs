//! Files as people save them, files that are damaged, and files that we write.

use clap::ValueEnum;
use proptest::prelude::*;

use super::read::{self, Entry};
use super::write::Format;
use crate::sudoku::generate::minimal_puzzle;
use crate::sudoku::grid::Grid;
use crate::sudoku::random::Random;
use crate::testing::seeded;

/// Its fifth row is empty, which several formats make hard to tell from padding.
fn line() -> String {
    "..82..95...5..7...24.98.6....4..8............5.6.2.89..526...81..3...7..1.......4".to_owned()
}

fn entries(bytes: &[u8]) -> Vec<Entry> {
    read::entries(bytes).unwrap().map(Result::unwrap).collect()
}

/// Each puzzle as a line, and each fault with its place.
fn outcome(text: impl AsRef<[u8]>) -> Vec<String> {
    let describe =
        |entry: Entry| entry.grid.map_or_else(|cause| format!("{}: {cause}", entry.place), |grid| grid.to_string());
    entries(text.as_ref()).into_iter().map(describe).collect()
}

fn rows(blank: &str, between: &str) -> Vec<String> {
    let cells: Vec<String> =
        line().chars().map(|cell| if cell == '.' { blank.to_owned() } else { cell.to_string() }).collect();
    cells.chunks(9).map(|row| row.join(between)).collect()
}

fn spellings() -> Vec<String> {
    let (line, zeros) = (line(), line().replace('.', "0"));
    let solution = "123456789"
        .repeat(9)
        .chars()
        .zip(line.chars())
        .map(|(other, given)| if given == '.' { other } else { given })
        .collect::<String>();
    let mut texts = vec![
        format!("00af12 {zeros}  3.4"),
        format!("#7 {line} # a comment"),
        format!("{line}\n{solution}\nNumber of Givens: 26"),
        format!("https://example.org/play?s={zeros}&t=1"),
        format!("example.org/x www.example.org/sudoku-{zeros}.html"),
        format!("ID,Solution,PUZZLE\n1,{solution},{line}\n,,"),
        format!("name;quizzes\n\"a; b\";\"{zeros}\""),
        format!("{zeros}\t{solution}"),
        format!("#AAuthor\n#DA title\n{}", rows(".", "").join("\n")),
        format!("[Puzzle]\n{}\n[State]\n{}", rows(".", "").join("\n"), rows("1", "").join("\n")),
        format!("Grid 01\n{}", rows("0", "").join("\n")),
        format!("2026-12-25\n{}", rows("0", "").join("\n")),
        format!("*-----*\n|{}|\n*-----*", rows(".", " ").join("|\n|")),
        format!("Sudoku,,,,,,,,,\n,,,,,,,,,\n,{}\n,,,,,,,,,", rows("", ",").join("\n,")),
        rows("u5", " ").join("\n"),
        rows("137", "  ").join("\n"),
        rows(".", "").join("\n\n"),
        rows(".", "").join(" "),
        format!("{{\"Board\": [[{}]]}}", rows("0", ",").join("],\n[")),
        format!("[[{}]]", rows("null", ",").join("],[")),
        format!("<opensudoku><name>A</name>\n<game data=\"{zeros}\"/></opensudoku>"),
        format!(
            "<opensudoku version=\"2\"><folder><game data=\"version: 1&#10;{}\"/></folder></opensudoku>",
            line.chars()
                .map(|cell| if cell == '.' { "5|-|1|".to_owned() } else { format!("{cell}|-|0|") })
                .collect::<String>()
        ),
    ];
    for blank in [".", "0", "-", "_", "*", "x"] {
        texts.extend([line.replace('.', blank), rows(blank, "").join("\n"), rows(blank, " ").join("\n")]);
    }
    texts.extend([",", ";", "\t"].map(|delimiter| rows("", delimiter).join("\n")));
    texts
}

#[test]
fn every_spelling_gives_the_puzzle_however_it_is_saved() {
    for text in spellings() {
        let utf16 = |bytes: fn(u16) -> [u8; 2], text: &str| text.encode_utf16().flat_map(bytes).collect::<Vec<u8>>();
        let mut saved = vec![
            format!("\u{feff}{text}\n").into_bytes(),
            format!("\n\n{text}\n\n").replace('\n', "\r\n").into_bytes(),
            text.replace('\n', "\r").into_bytes(),
            utf16(u16::to_le_bytes, &format!("\u{feff}{text}")),
            utf16(u16::to_be_bytes, &format!("\u{feff}{text}")),
            utf16(u16::to_le_bytes, &text),
        ];
        if !text.starts_with(['{', '[', '<']) {
            let widen = |c: char| if c.is_ascii_digit() { char::from_u32(c as u32 + 0xfee0).unwrap() } else { c };
            saved.push(text.replace(' ', "\u{a0}").chars().map(widen).collect::<String>().into_bytes());
            saved.push([b"R\xe4tsel vom Montag\n", text.as_bytes()].concat());
        }
        for bytes in saved {
            assert_eq!(outcome(&bytes), [line()], "{}", String::from_utf8_lossy(&bytes));
        }
    }
}

#[test]
fn a_fault_is_reported_by_line_and_the_rest_come_through() {
    let line = line();
    let mut short_row = rows(".", "");
    short_row[2].pop();
    for (damaged, cause) in [
        (line[1..].to_owned(), "Line 3: The puzzle has 80 cells"),
        (format!("{} 4", &line[1..]), "Line 3: The puzzle has 80 cells"),
        (line.replacen('5', "S", 1), "Line 3: The puzzle holds 'S'"),
        ("4.3E+78".to_owned(), "Line 3: A spreadsheet turned the puzzle into the number 4.3E+78"),
        ("https://example.org/play?id=12".to_owned(), "Line 3: The link does not hold"),
        (short_row.join("\n"), "Line 5: This row has 8 cells"),
        (rows(".", "")[1..].join("\n"), "Line 3: The grid from here to line 10 has 8 of 9 rows"),
    ] {
        let found = outcome(format!("{line}\n\n{damaged}\n\n{}", rows(".", "").join("\n")));
        assert!(found.len() == 3 && found[0] == line && found[2] == line && found[1].starts_with(cause), "{found:?}");
    }
}

#[test]
fn a_damaged_puzzle_column_is_not_replaced_by_the_solution() {
    let solution = "123456789".repeat(9);
    assert!(outcome(format!("quizzes,solutions\n4.3E+78,{solution}"))[0].starts_with("Line 2: A spreadsheet"));
    assert_eq!(outcome(format!("puzzle,solution\n,{solution}")), ["Line 2: The puzzle column is empty."]);
    assert!(outcome(format!("{},{solution}", &line()[1..]))[0].contains("80 cells"));
}

#[test]
fn deep_and_cut_off_documents_are_refused() {
    assert!(outcome(format!("<opensudoku>{}", "<a>".repeat(100)))[0].contains("more than 16 levels"));
    assert!(outcome("<opensudoku>\n<folder>")[0].starts_with("Line 2: The file is cut off"));
    assert!(outcome("[".repeat(1000))[0].contains("recursion limit"));
    assert!(read::entries(&b"PK\x03\x04"[..]).is_err());
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn whatever_is_exported_imports_back(seed: u64, title in "[-=+@'\"<>&,;#a-zé小0-9]([ ,\"a-z]{0,9}[a-z²])?") {
        let mut random = Random::new(seed);
        let grids: Vec<Grid> = (0..3).map(|_| *minimal_puzzle(&mut random, false).givens()).collect();
        for &format in Format::value_variants() {
            let grids = &grids[..if format == Format::Svg { 1 } else { 3 }];
            let back = entries(&format.file(grids.iter().map(|grid| (grid, title.as_str())))?);
            prop_assert_eq!(back.iter().map(|entry| entry.grid.clone().unwrap()).collect::<Vec<_>>(), grids);
            let keeps_titles = !matches!(format, Format::Line | Format::Grid | Format::Sdm);
            prop_assert!(!keeps_titles || back.iter().all(|entry| entry.title == title), "{:?} {:?}", format, back);
        }
    }
}

/// `SAGA_FUZZ_CASES` makes this a long fuzzing run.
#[test]
fn no_damage_makes_a_reader_panic() {
    const SCRAPS: [&str; 20] =
        ["\n", "\r", ",", "\t", ";", "\"", "[", "]", "{", "<", ">", "|", "-", ".", "5", "·", "９", "u", "E+78", "://"];
    let cases = std::env::var("SAGA_FUZZ_CASES").map_or(3000, |cases| cases.parse().unwrap());
    let (texts, mut random) = (spellings(), Random::new(1));
    let mut readable = 0;
    for _ in 0..cases {
        let mut bytes = texts[random.below(texts.len())].clone().into_bytes();
        for _ in 0..=random.below(6) {
            let start = random.below(bytes.len() + 1);
            let end = (start + [0, 1, 2, 30][random.below(4)]).min(bytes.len());
            let other = texts[random.below(texts.len())].as_bytes();
            let scrap = match random.below(8) {
                0 => vec![random.below(256) as u8],
                1 => other[random.below(other.len())..].to_vec(),
                _ => SCRAPS[random.below(SCRAPS.len())].repeat(random.below(3)).into_bytes(),
            };
            bytes.splice(start..end, scrap);
        }
        readable +=
            read::entries(&bytes[..]).into_iter().flatten().flatten().filter(|entry| entry.grid.is_ok()).count();
    }
    assert!(readable > 0, "the damage is too heavy to reach the readers' inner paths");
}
