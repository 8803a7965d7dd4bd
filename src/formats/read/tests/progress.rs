//! A player's digits and marks beside the givens.

use super::only_entry;
use super::samples::{LINE, solution};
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
    for (own_sign, separator) in [("u", " "), ("+", "   "), ("U", "  ")] {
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
