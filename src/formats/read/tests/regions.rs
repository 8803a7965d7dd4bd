//! Region maps beside the givens, and boxes that are drawn another way.

use super::assert_refused;
use super::samples::{LINE, outcome, rows_of};
use crate::sudoku::grid::{Givens, Rules};
use crate::sudoku::random::Random;
use crate::testing::{every_layout, minimal_under};

pub const CELLS: &str = ".51..37.........6...6..4..8..3.9...1.4..876...3......5...23.8.78.2.761....8....26";
pub const MAP: &str = "AAABBBCCCAABBBBCDDAAAAEBCCDFFFEEBCCDFFGEEECDDFGGHEEDDDFGGHEIIIIFFGHHHHIIGGGHHHIII";

fn block(text: &str, between: &str) -> Vec<String> {
    let signs: Vec<String> = text.chars().map(String::from).collect();
    signs.chunks(signs.len().isqrt()).map(|row| row.join(between)).collect()
}

fn layouts(cells: &str, map: &str) -> Vec<String> {
    let beside = |between: &str, gap: &str| {
        let rows = block(cells, between).into_iter().zip(block(map, between));
        rows.map(|(left, right)| format!("{left}{gap}{right}\n")).collect::<String>()
    };
    let mut texts = vec![
        format!("{cells}{map}"),
        format!("{map}{cells}"),
        format!("{cells} {map}"),
        format!("{map},{cells}"),
        format!("{cells}\n{map}"),
        format!("{map}\n\n{cells}"),
        format!("{cells}\nRegions: {map}"),
        format!("{cells}\n{}", block(map, "").join("\n")),
        format!("id;puzzle;regions\n1;{cells};{map}"),
        format!(r#"{{"puzzle":"{cells}{map}"}}"#),
        beside("", "   "),
        beside(",", ","),
    ];
    for between in ["", " ", "\t"] {
        let [cells, map] = [cells, map].map(|text| block(text, between).join("\n"));
        texts.extend(["\n", "\n\n", "\nRegions\n"].map(|gap| format!("{cells}{gap}{map}")));
        texts.push(format!("{map}\n\n{cells}"));
    }
    texts
}

#[test]
fn a_map_beside_the_givens_makes_a_jigsaw() {
    let mut misread = Vec::new();
    let jigsaws = every_layout().into_iter().filter(|rules| rules.is_jigsaw() && !rules.has_diagonals());
    let made = jigsaws.map(|rules: Rules| *minimal_under(rules, &mut Random::new(1)).givens());
    for givens in made.chain([format!("{CELLS}j{MAP}").parse::<Givens>().unwrap()]) {
        let letters = givens.rules.regions_text().unwrap();
        for (first, blank) in [(b'A', "."), (b'a', "0"), (b'0', "."), (b'1', "0")] {
            let map: String = letters.bytes().map(|letter| char::from(letter - b'A' + first)).collect();
            let texts = layouts(&givens.cells_text().replace('.', blank), &map);
            let wrong = texts.into_iter().filter(|text| outcome(text) != [givens.to_string()]);
            misread.extend(wrong.map(|text| format!("{text}\n{:?}", outcome(&text))));
        }
    }
    assert!(misread.is_empty(), "{}", misread.join("\n\n"));
}

#[test]
fn a_map_may_have_other_letters() {
    let map: String = MAP.bytes().map(|letter| char::from(letter - b'A' + b'R')).collect();
    for text in [format!("{CELLS} {map}"), format!("{CELLS}\n\n{}", block(&map, "").join("\n"))] {
        assert_eq!(outcome(&text), [format!("{CELLS}j{MAP}")], "{text}");
    }
}

#[test]
fn a_map_among_other_puzzles_goes_to_those_that_need_it() {
    let jigsaw = format!("{CELLS}j{MAP}");
    assert_eq!(outcome([LINE, MAP, CELLS, CELLS, LINE].join("\n")), [LINE, &jigsaw, &jigsaw, LINE]);
    assert_eq!(outcome(format!(r#"["{CELLS}","{MAP}","{LINE}"]"#)), [&jigsaw, LINE]);
    assert_eq!(outcome([CELLS, MAP, LINE, CELLS, MAP].join("\n")), [&jigsaw, LINE, &jigsaw]);
}

#[test]
fn a_map_that_fits_nothing_is_refused() {
    for map in
        [MAP[1..].to_owned(), MAP.replacen('A', "B", 1), rows_of(&MAP.replacen('A', "B", 1), ".", " ").join("\n")]
    {
        assert_refused(&format!("{CELLS}\n{map}"), &["The region map beside this puzzle does not fit it"]);
    }
    assert_refused(&format!("{CELLS}{}", &MAP[2..]), &["The regions have 79 characters"]);
    assert_refused(MAP, &["no puzzle stands before or after it"]);
}

#[test]
fn a_damaged_map_takes_its_puzzle_with_it() {
    let mut passed = Vec::new();
    let jigsaws = every_layout().into_iter().filter(|rules| rules.is_jigsaw() && !rules.has_diagonals());
    for givens in jigsaws.map(|rules| *minimal_under(rules, &mut Random::new(1)).givens()) {
        let (cells, letters) = (block(&givens.cells_text(), "").join("\n"), givens.rules.regions_text().unwrap());
        for map in [letters.bytes().map(|letter| char::from(letter - b'A' + b'1')).collect(), letters] {
            let rows = block(&map, "");
            for bad in 0..rows.len() {
                let row = rows[bad].as_str();
                for instead in [vec![], vec![row, row], vec![&row[1..]]] {
                    let rows: Vec<&str> = rows.iter().map(String::as_str).collect();
                    let map = [&rows[..bad], &instead, &rows[bad + 1..]].concat().join("\n");
                    let texts = [format!("{cells}\n\n{map}"), format!("{map}\n\n{cells}")];
                    passed.extend(texts.into_iter().filter(|text| outcome(text).contains(&givens.cells_text())));
                }
            }
        }
    }
    assert!(passed.is_empty(), "{}", passed.join("\n\n\n"));
    assert_refused(&format!("{CELLS}\n{}", block(MAP, " ")[1..].join("\n")), &["map from line 2 to line 9"]);
    for between in ["", " ", "\n"] {
        assert_refused(&format!("{CELLS}{between}{}", &MAP[..54]), &["The regions have 54 characters"]);
    }
}

#[test]
fn a_damaged_map_between_two_puzzles_costs_the_one_that_needs_it() {
    let found = outcome([LINE, &MAP[1..], CELLS, LINE].join("\n"));
    assert!(matches!(&found[..], [one, fault, other] if one == LINE && other == LINE && fault.starts_with("Line 3")));
}

#[test]
fn walls_that_are_no_boxes_are_refused() {
    let cell = |at: usize| {
        let has_wall = at % 9 == 8 || MAP.as_bytes()[at] != MAP.as_bytes()[at + 1];
        format!("{} {} ", &CELLS[at..=at], if has_wall { '|' } else { ' ' })
    };
    let rows: Vec<String> =
        (0..9).map(|row| format!("| {}", (row * 9..row * 9 + 9).map(cell).collect::<String>())).collect();
    assert_refused(&rows.join("\n"), &["look like a jigsaw's"]);
}

#[test]
fn a_six_by_six_has_the_boxes_that_are_drawn() {
    const SIX: &str = "4...3...2.6.....13......3....5.1....";
    let tall = format!("{SIX}j{}{}", "AABBCC".repeat(3), "DDEEFF".repeat(3));
    let drawn = |width: usize, between: &str, wall: &str, height: usize, border: &str| {
        let row = |row: &String| {
            let cells: Vec<String> = row.chars().map(String::from).collect();
            cells.chunks(width).map(|cells| cells.join(between)).collect::<Vec<_>>().join(wall)
        };
        let rows: Vec<String> = block(SIX, "").iter().map(row).collect();
        rows.chunks(height).map(|band| band.join("\n")).collect::<Vec<_>>().join(border)
    };
    for (between, wall, border) in
        [(" ", " | ", "\n----+-----+----\n"), ("", "|", "\n"), ("", " ", "\n\n"), (" ", " ", "\n\n")]
    {
        assert_eq!(outcome(drawn(2, between, wall, 3, border)), [tall.as_str()], "{wall:?}");
        assert_eq!(outcome(drawn(3, between, wall, 2, border)), [SIX], "{wall:?}");
    }
}
