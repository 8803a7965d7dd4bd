//! A small picture of a board, for lists. It is a few elements where a `Board` is hundreds.

use std::fmt;

use crate::store::pupil_progress::PupilProgress;
use crate::sudoku::grid::{CellSet, Grid};

#[derive(Clone, PartialEq, Eq)]
pub struct Thumbnail {
    givens: Grid,
    board: Grid,
    wrong: CellSet,
}

impl Thumbnail {
    pub const fn of(givens: &Grid) -> Self {
        Self { givens: *givens, board: *givens, wrong: CellSet::EMPTY }
    }

    #[must_use]
    pub const fn filled(self, board: &Grid) -> Self {
        Self { board: *board, ..self }
    }

    /// For the teacher: it shows the wrong digits.
    pub fn of_pupil(progress: &PupilProgress) -> Self {
        Self { givens: *progress.puzzle.givens(), board: progress.board, wrong: progress.wrong() }
    }

    /// One text element, which gives each of its characters a place of its own.
    fn digits(&self, f: &mut fmt::Formatter<'_>, class: &str, cells: CellSet) -> fmt::Result {
        const CENTERS: [&str; 9] = ["5 ", "15 ", "25 ", "35 ", "45 ", "55 ", "65 ", "75 ", "85 "];
        if cells.is_empty() {
            return Ok(());
        }
        let [mut across, mut down, mut digits] = [(); 3].map(|()| String::with_capacity(3 * 81));
        for cell in cells.iter() {
            across += CENTERS[cell.col()];
            down += CENTERS[cell.row()];
            digits.push(char::from(b'0' + self.board.values()[cell.index()]));
        }
        write!(f, r#"<text class="{class}" x="{}" y="{}">{digits}</text>"#, across.trim_end(), down.trim_end())
    }
}

/// The style sheet draws the lines.
impl fmt::Display for Thumbnail {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(r#"<svg class="thumbnail" viewBox="0 0 90 90" aria-hidden="true">"#)?;
        for cell in self.wrong.iter() {
            write!(f, r#"<circle cx="{}" cy="{}" r="5"/>"#, cell.col() * 10 + 5, cell.row() * 10 + 5)?;
        }
        let givens = self.givens.filled();
        self.digits(f, "given", givens)?;
        self.digits(f, "own", self.board.filled() - givens - self.wrong)?;
        self.digits(f, "wrong", self.wrong)?;
        f.write_str("</svg>")
    }
}

impl askama::filters::HtmlSafe for Thumbnail {}
