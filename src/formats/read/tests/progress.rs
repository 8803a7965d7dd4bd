//! A player's digits and marks beside the givens.

use super::samples::{LINE, outcome, rows, rows_of, solution};
use super::{entries, only_entry};
use crate::formats::read::Progress;
use crate::sudoku::grid::{Cell, Givens};
use crate::sudoku::logic::Position;

fn progress_in(text: &str) -> Option<Box<Progress>> {
    let entry = only_entry(text);
    assert_eq!(entry.givens.unwrap().to_string(), LINE, "{text}");
    entry.progress
}

/// The first row is finished, and every other blank has two marks or more.
fn words(own_sign: &str) -> Vec<String> {
    let (givens, solution) = (LINE.parse::<Givens>().unwrap(), solution());
    let position = Position::new(&givens);
    let word = |cell: Cell| match (givens.grid.get(cell), position.digits(cell)) {
        (Some(given), _) => given.to_string(),
        _ if cell.row() == 0 => format!("{own_sign}{}", &solution[cell.index()..=cell.index()]),
        (_, digits) if digits.len() == 1 => "123456789".to_owned(),
        (_, digits) => digits.to_string(),
    };
    Cell::all().map(word).collect()
}

#[test]
fn a_pencil_mark_grid_keeps_its_marks_and_the_players_digits() {
    let separators = [" ", "   ", "\t", ",", ";", " | "];
    for (own_sign, separator) in ["u", "U", "+"].into_iter().flat_map(|sign| separators.map(|between| (sign, between)))
    {
        let words = words(own_sign);
        let rows: Vec<String> = words.chunks(9).map(|row| row.join(separator)).collect();
        let progress = progress_in(&rows.join("\r\n")).unwrap();
        assert_eq!(progress.board.to_string(), format!("{}{}", &solution()[..9], &LINE[9..]));
        for (index, word) in words.iter().enumerate().skip(9) {
            assert_eq!(progress.candidates[index].to_string(), if word.len() > 1 { word } else { "" });
        }
    }
}

#[test]
fn quotes_do_not_turn_the_players_digits_into_givens() {
    for (own_sign, quote) in [("+", '"'), ("u", '"'), ("+", '\'')] {
        let quoted: Vec<String> = words(own_sign).iter().map(|word| format!("{quote}{word}{quote}")).collect();
        let rows: Vec<String> = quoted.chunks(9).map(|row| row.join(",")).collect();
        assert_eq!(progress_in(&rows.join("\n")).unwrap().board.to_string()[..9], solution()[..9]);
    }
}

#[test]
fn two_digits_in_a_cell_of_an_answer_key_are_a_slip() {
    for between in [",", "\t", " "] {
        let key = rows_of(&solution(), "", between).join("\n").replacen('8', "88", 1);
        assert_eq!(outcome(format!("{LINE}\n\n{key}")), [LINE, "Line 3: A cell of this row has more than one digit."]);
    }
}

#[test]
fn a_line_with_the_players_digits_does_not_replace_the_givens() {
    let grid = |own_sign| words(own_sign).chunks(9).map(|row| row.join(" ")).collect::<Vec<_>>().join("\n");
    let now = only_entry(format!("{}{}", &solution()[..9], &LINE[9..]));
    let joined = only_entry(LINE).joined_with(&only_entry(grid(""))).unwrap();
    for position in [joined, only_entry(grid("u"))] {
        assert_eq!((position.joined_with(&now), now.joined_with(&position)), (None, None));
    }
}

#[test]
fn two_digits_in_a_cell_are_a_slip_where_other_cells_are_blank() {
    for blank in ["", "0"] {
        let text = rows(blank, ",").join("\n").replacen('8', "88", 1);
        assert_eq!(outcome(text), ["Line 1: A cell of this row has more than one digit."]);
    }
}

#[test]
fn a_puzzle_beside_its_pencil_mark_grid_tells_the_givens_from_solved_cells() {
    let grid = words("").chunks(9).map(|row| row.join(" ")).collect::<Vec<_>>().join("\n");
    let joined = |text: String| {
        let [one, other] = entries(text.as_bytes()).try_into().unwrap();
        one.joined_with(&other)
    };
    for text in [format!("{LINE}\n\nStuck here\n{grid}"), format!("Stuck here\n{grid}\n\n{LINE}")] {
        let entry = joined(text).unwrap();
        assert_eq!((entry.title.as_str(), entry.givens.unwrap().to_string().as_str()), ("Stuck here", LINE));
        assert_eq!(entry.progress.unwrap().board.to_string(), format!("{}{}", &solution()[..9], &LINE[9..]));
    }
    let (another, unfinished) = (LINE.chars().rev().collect::<String>(), format!("{:.<81}", &LINE[..54]));
    for line in [another, unfinished] {
        assert_eq!(joined(format!("{line}\n\n{grid}")), None);
    }
}

#[test]
fn one_line_keeps_them_too() {
    let with_own = format!("+{}{}", &solution()[..1], &LINE[1..]);
    assert_eq!(progress_in(&with_own).unwrap().board.to_string(), with_own[1..]);

    let places = |sign: char| {
        ('1'..='9').map(move |digit| if sign == digit || sign == '.' && digit < '3' { digit } else { '.' })
    };
    let progress = progress_in(&LINE.chars().flat_map(places).collect::<String>()).unwrap();
    assert_eq!([0, 2].map(|cell| progress.candidates[cell].to_string()), ["12", ""]);
    let link =
        format!("https://example.org/play?puzzle={LINE}&board={}&candidates=-39", &with_own[1..]).replace('.', "0");
    assert_eq!(progress_in(&link).unwrap().candidates[1].to_string(), "39");
    assert_eq!(progress_in(LINE), None);
}

#[test]
fn the_players_digits_on_one_line_never_become_givens() {
    let (zeros, own) = (LINE.replace('.', "0"), &solution()[..1]);
    let marked = words("+").join(" ");
    for text in [format!("+{own}{}", &zeros[1..]), format!("id,puzzle\n1,+{own}{}", &LINE[1..]), marked] {
        assert_eq!(progress_in(&text).unwrap().board.to_string()[..1], *own, "{text}");
    }
    assert_eq!(progress_in(&rows(".", "").join("+")), None);
}

#[test]
fn the_board_in_a_link_to_a_variant_is_no_second_puzzle() {
    let board = format!("{}{}", &solution()[..1], &LINE[1..]);
    let entry = only_entry(format!("https://example.org/play?puzzle={LINE}_d1122&board={board}"));
    assert_eq!(entry.progress.unwrap().board.to_string(), board);
    assert_eq!(entry.givens.unwrap().to_string(), format!("{LINE}_d1122"));
}
