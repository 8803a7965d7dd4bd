//! Puzzles that a player has begun, in an app or on paper.

use image::imageops::FilterType;

use super::pictures::{PUZZLE, SOLUTION, reading_of};
use super::scene::{BLACK, CELL, Camera, Page, WHITE, in_color};
use crate::formats::photo::Reading;
use crate::sudoku::grid::{Cell, CellSet};

/// The 7 in the last row is wrong.
const OWN: &str = "4..1..7...6..2.....3....2.4...2...7...2..1...1...5...9.1..8..4.....4.9...7......7";

type Color = [u8; 3];
const PAPER: Color = [255; 3];
const INK: Color = [25; 3];
const BLUE: Color = [20, 100, 220];
const RED: Color = [220, 40, 50];

#[derive(Clone, Copy)]
struct Look {
    paper: Color,
    ink: Color,
    is_bold: bool,
}

const PLAIN: Look = Look { paper: PAPER, ink: INK, is_bold: false };

/// Each cell with its digit or a dot, and whether that is a given.
fn cells() -> impl Iterator<Item = (Cell, char, bool)> {
    let pairs = Cell::all().zip(PUZZLE.chars().zip(OWN.chars()));
    pairs.map(|(cell, (given, own))| (cell, if given == '.' { own } else { given }, given != '.'))
}

const fn center(cell: Cell) -> (i32, i32) {
    (cell.col() as i32 * CELL + CELL * 3 / 2, cell.row() as i32 * CELL + CELL * 3 / 2)
}

fn screenshot(lines: u8, look: impl Fn(Cell, char, bool) -> Look) -> Reading {
    reading_of(&in_color(|part| {
        let mut page = Page::blank(11 * CELL, 11 * CELL);
        for (cell, digit, is_given) in cells() {
            let (Look { paper, ink, is_bold }, (x, y)) = (look(cell, digit, is_given), center(cell));
            page.fill((x - CELL / 2, y - CELL / 2), (CELL, CELL), paper[part]);
            let font = if is_bold { dejavu::sans::bold() } else { dejavu::sans::regular() };
            page.letter_in(font, (x, y), CELL as f32 * 0.8, if digit == '.' { ' ' } else { digit }, ink[part]);
        }
        page.grid((CELL, CELL), CELL, "", lines);
        page.screenshot()
    }))
}

#[track_caller]
fn assert_split(reading: &Reading) {
    let grids = (reading.grid.to_string(), reading.own.to_string());
    assert!(reading.is_sure() && grids == (PUZZLE.to_owned(), OWN.to_owned()), "{reading:?}");
}

#[test]
fn a_color_tells_the_players_digits_under_highlights_and_beside_a_red_mistake() {
    assert_split(&screenshot(225, |cell, digit, is_given| Look {
        paper: match digit {
            '2' => [230, 150, 30],
            _ if cell.row() == 3 || cell.col() == 1 => [225, 235, 250],
            _ => PAPER,
        },
        ink: match is_given {
            true => INK,
            false if cell == Cell::at(8, 1) => RED,
            false => BLUE,
        },
        is_bold: false,
    }));
}

#[test]
fn weight_alone_tells_the_givens() {
    assert_split(&screenshot(150, |_, _, is_bold| Look { is_bold, ..PLAIN }));
}

/// Cells of 30 pixels, with two of the player's digits and a red mistake. Givens are thicker by thirds of a pixel.
fn small_screenshot(thickening: i32) -> Reading {
    let (thin, mistake) = ([Cell::at(0, 0), Cell::at(0, 3)], Cell::at(8, 1));
    let large = in_color(|part| {
        let mut page = Page::blank(990, 990);
        page.grid((90, 90), 90, "", 120);
        for (cell, digit, is_given) in
            cells().filter(|&(cell, _, is_given)| is_given || cell == mistake || thin.contains(&cell))
        {
            let (x, y) = (135 + 90 * cell.col() as i32, 135 + 90 * cell.row() as i32);
            let ink = if cell == mistake { RED } else { INK };
            (0..=i32::from(is_given) * thickening)
                .for_each(|shift| page.letter((x + shift, y), 66.0, digit, ink[part]));
        }
        page.screenshot()
    });
    reading_of(&large.resize(330, 330, FilterType::Triangle))
}

#[test]
fn a_few_thinner_digits_in_a_small_picture_are_told_from_the_givens_or_nothing_is_sure() {
    for thickening in [3, 4] {
        let reading = small_screenshot(thickening);
        let is_right = reading.grid.to_string() == PUZZLE;
        assert!(is_right || (thickening < 4 && !reading.has_sure_givens()), "{thickening}: {reading:?}");
    }
}

#[test]
fn a_shade_alone_tells_the_givens_of_a_dark_theme_although_one_is_red() {
    assert_split(&screenshot(20, |cell, _, is_given| Look {
        paper: [if is_given { 50 } else { 70 }; 3],
        ink: if [Cell::at(8, 1), Cell::at(7, 1)].contains(&cell) { [255, 140, 130] } else { PAPER },
        is_bold: false,
    }));
}

#[test]
fn the_solver_tells_that_the_givens_are_the_colored_digits() {
    assert_split(&screenshot(150, |_, _, is_given| Look { ink: if is_given { BLUE } else { INK }, ..PLAIN }));
}

#[test]
fn light_digits_among_dark_ones_are_read_and_are_doubtful_if_their_highlight_hides_whose_they_are() {
    let reading = screenshot(150, |_, digit, is_given| match digit {
        '9' => Look { paper: [240, 200, 175], ink: PAPER, is_bold: true },
        _ => Look { paper: [225, 205, 155], ink: if is_given { INK } else { [160, 30, 20] }, is_bold: true },
    });
    for (cell, digit, _) in cells().filter(|&(_, digit, _)| digit != '.') {
        let read = reading.grid.get(cell).or(reading.own.get(cell));
        assert_eq!(read.map(|digit| char::from(b'0' + digit.value())), Some(digit), "{cell}");
    }
    let nines: CellSet = cells().filter(|&(_, digit, _)| digit == '9').map(|(cell, ..)| cell).collect();
    assert!(reading.doubtful.is_within(nines), "{reading:?}");
    assert!(reading.grid.to_string() == PUZZLE || !reading.has_sure_givens(), "{reading:?}");
}

#[test]
fn lines_between_a_lighter_and_a_darker_cell_are_found_and_tinted_boxes_split_nothing() {
    let reading = reading_of(&in_color(|part| {
        let mut page = Page::blank(11 * CELL, 11 * CELL);
        for (cell, digit) in Cell::all().zip(PUZZLE.chars()) {
            let (x, y) = center(cell);
            let tone = [[45, 62, 80], [85, 115, 145]][(cell.row() / 3 + cell.col() / 3) % 2];
            page.fill((x - CELL / 2, y - CELL / 2), (CELL, CELL), 85);
            page.fill((x - CELL / 2 + 1, y - CELL / 2 + 1), (CELL - 1, CELL - 1), tone[part]);
            page.letter((x, y), CELL as f32 * 0.8, if digit == '.' { ' ' } else { digit }, WHITE);
        }
        page.screenshot()
    }));
    assert!(reading.is_sure() && reading.grid.to_string() == PUZZLE && reading.own.filled_count() == 0, "{reading:?}");
}

/// In tenths of the digit's height.
fn strokes(digit: char) -> &'static [&'static [(i32, i32)]] {
    match digit {
        '1' => &[&[(4, 0), (3, 5), (2, 10)]],
        '2' => &[&[(0, 2), (2, 0), (4, 0), (5, 2), (4, 5), (0, 10), (3, 9), (7, 9)]],
        '4' => &[&[(1, 0), (0, 6), (7, 5)], &[(5, 1), (4, 10)]],
        '7' => &[&[(0, 1), (6, 0), (4, 5), (3, 10)], &[(2, 6), (7, 5)]],
        _ => &[],
    }
}

#[test]
fn pencil_and_pen_are_told_from_print_and_small_notes_are_passed_over() {
    let written = OWN.replace(|digit| strokes(digit).is_empty(), ".");
    for pen in [[115; 3], [40, 50, 150]] {
        let photo = in_color(|part| {
            let mut page = Page::of(PUZZLE);
            for (cell, digit) in Cell::all().zip(written.chars()) {
                let ((x, y), sway) = (center(cell), cell.index() as i32 % 5 - 2);
                page.write((x - 7 + sway, y - 12 - sway / 2), 24.0 + sway as f32, strokes(digit), pen[part]);
            }
            let (x, y) = center(Cell::at(0, 7));
            page.write((x - 14, y - 14), 9.0, strokes('4'), pen[part]);
            page.photo(Camera { degrees: 3.0, blur: 0.7, shade: 0.3, ..Camera::default() })
        });
        let reading = reading_of(&photo);
        assert!(reading.has_sure_givens(), "{reading:?}");
        assert_eq!((reading.grid.to_string().as_str(), reading.own.to_string()), (PUZZLE, written.clone()));
    }
}

#[test]
fn a_scribble_is_doubtful_but_leaves_the_givens_sure() {
    let (mut page, scribbled) = (Page::of(PUZZLE), Cell::at(4, 4));
    let (x, y) = center(scribbled);
    for digit in ['2', '4', '7'] {
        page.write((x - 8, y - 12), 25.0, strokes(digit), 110);
    }
    let reading = reading_of(&page.photo(Camera { blur: 0.7, shade: 0.2, ..Camera::default() }));
    assert!(reading.has_sure_givens() && reading.grid.to_string() == PUZZLE, "{reading:?}");
    assert_eq!(reading.doubtful, CellSet::only(scribbled));
}

#[test]
fn print_that_fades_across_the_page_is_all_givens() {
    let mut page = Page::of("");
    for (cell, digit) in Cell::all().zip(SOLUTION.chars()) {
        page.letter(center(cell), CELL as f32 * 0.8, digit, BLACK + cell.index() as u8);
    }
    let reading = reading_of(&page.screenshot());
    assert!(reading.is_sure() && reading.grid.to_string() == SOLUTION, "{reading:?}");
}
