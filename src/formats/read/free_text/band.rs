//! Finds the grids in nine rows, among labels, notes and empty columns.

use super::nines;
use super::row::{Field, Row, is_counting};
use crate::formats::read::cells::{self, MIN_GIVENS};
use crate::formats::read::{Entry, Progress};
use crate::sudoku::grid::{DigitSet, Grid};
use crate::text::Message;

/// Fewer blanks leave no choice of digit, so what looks like marks is a slip in an answer key.
const MIN_BLANKS_FOR_MARKS: usize = 4;

/// Nine rows of one length.
struct Band {
    lines: Vec<usize>,
    rows: Vec<Vec<Field>>,
}

pub fn entries(rows: &[&Row]) -> Vec<Entry> {
    match Band::of(rows) {
        Ok(band) => band.entries(),
        Err((line, cause)) => vec![Entry::at_line(line, Err(cause))],
    }
}

pub fn has_sound_grid(entries: &[Entry]) -> bool {
    entries.iter().any(|entry| entry.givens.as_ref().is_ok_and(|givens| cells::is_sound(&givens.grid)))
}

impl Band {
    /// The error has the line of a row that does not fit.
    fn of(rows: &[&Row]) -> Result<Self, (usize, Message)> {
        let lengths = || rows.iter().map(|row| row.fields.len());
        let longest = lengths().max().unwrap_or(0);
        if longest >= 9 && lengths().all(|length| length == longest) {
            return Ok(Self::padded(rows, longest, |_| false));
        }
        if rows.iter().all(|row| row.may_be_trimmed) {
            return Self::of_trimmed(rows, longest.max(9));
        }
        // Code and hand-typed lists end some rows with a comma.
        let is_written_out = |row: &&Row| row.fields.iter().take_while(|&&field| field != Field::Empty).count() == 9;
        if rows.iter().all(|row| is_written_out(row) && row.fields[9..].iter().all(|&field| field == Field::Empty)) {
            return Ok(Self::padded(rows, longest, |_| false));
        }
        let usual = lengths().max_by_key(|&length| lengths().filter(|&other| other == length).count());
        let usual = usual.filter(|&usual| usual > 9).unwrap_or(9);
        let odd = rows.iter().find(|row| row.fields.len() != usual).unwrap_or(&rows[0]);
        Err((odd.line, t!("file-row-length", count = odd.fields.len(), usual = usual)))
    }

    /// A short row has lost empty fields at its end or, if it starts with a cell, perhaps at its start.
    fn of_trimmed(rows: &[&Row], width: usize) -> Result<Self, (usize, Message)> {
        let starts_empty = |row: &&Row| row.fields.first() == Some(&Field::Empty);
        let keeps_starts = rows.iter().any(starts_empty);
        // Trimming a whole text reaches only its first row.
        let is_unsure = |index: usize| {
            let row = &rows[index];
            row.fields.len() < width && !starts_empty(row) && row.by_position.is_none() && (index == 0 || !keeps_starts)
        };
        let Some(unsure) = (0..9).find(|&index| is_unsure(index)) else {
            return Ok(Self::padded(rows, width, |_| false));
        };
        let mut readings = vec![
            Self::padded(rows, width, |_| false),
            Self::padded(rows, width, |index| index == 0 && is_unsure(index)),
            Self::padded(rows, width, is_unsure),
        ];
        readings.dedup_by(|one, other| one.rows == other.rows);
        readings.retain(|band| has_sound_grid(&band.entries()));
        let (line, count) = (rows[unsure].line, rows[unsure].fields.len());
        let cause = t!("file-row-lost-blanks", count = count);
        <[Self; 1]>::try_from(readings).map(|[only]| only).map_err(|_| (line, cause))
    }

    fn padded(rows: &[&Row], width: usize, is_padded_at_start: impl Fn(usize) -> bool) -> Self {
        let pad = |(index, row): (usize, &&Row)| {
            let mut fields = row.fields.clone();
            fields.resize(width, Field::Empty);
            if is_padded_at_start(index) {
                fields.rotate_left(row.fields.len());
            }
            fields
        };
        Self { lines: rows.iter().map(|row| row.line).collect(), rows: rows.iter().enumerate().map(pad).collect() }
    }

    fn column(&self, col: usize) -> impl Iterator<Item = Field> {
        self.rows.iter().map(move |row| row[col])
    }

    fn entries(&self) -> Vec<Entry> {
        let width = self.rows[0].len();
        let is_content = |col| self.column(col).any(Field::is_cell) && !is_counting(self.column(col));
        let is_content: Vec<bool> = (0..width).map(|col| width == 9 || is_content(col)).collect();
        let is_sound = |cols: &[usize]| self.grid_in(cols).is_ok_and(|grid| cells::is_sound(&grid));
        let groups = nines::split(&is_content, &is_sound);

        let is_in_grid = |col: usize| groups.iter().any(|cols| cols.len() == 9 && cols.contains(&col));
        let is_side_note = |cols: &[usize]| {
            let digits = cols.iter().flat_map(|&col| self.column(col)).filter(|field| field.is_digit()).count();
            let touches_grid = cols.iter().any(|&col| is_in_grid(col + 1) || col > 0 && is_in_grid(col - 1));
            digits < MIN_GIVENS && !touches_grid && (0..width).any(is_in_grid)
        };
        if groups.is_empty() || groups.iter().any(|cols| cols.len() != 9 && !is_side_note(cols)) {
            let cause = t!("file-rows-too-wide", count = width);
            return vec![Entry::at_line(self.lines[0], Err(cause))];
        }
        let entry = |cols: &Vec<usize>| match self.grid_in(cols) {
            Ok(grid) => Entry { progress: self.progress_in(cols), ..Entry::at_line(self.lines[0], Ok(grid)) },
            Err((line, cause)) => Entry::at_line(line, Err(cause)),
        };
        let mut found: Vec<Entry> = groups.iter().filter(|cols| cols.len() == 9).map(entry).collect();
        // An answer is known by the puzzle before it, on whichever side that stands.
        found.sort_by_key(|entry| entry.givens.as_ref().is_ok_and(|givens| givens.blanks().is_empty()));
        found
    }

    fn fields_in(&self, cols: &[usize]) -> impl Iterator<Item = Field> {
        self.rows.iter().flat_map(move |row| cols.iter().map(|&col| row[col]))
    }

    fn progress_in(&self, cols: &[usize]) -> Option<Box<Progress>> {
        self.fields_in(cols).find(|field| matches!(field, Field::Own(_) | Field::Marks(_)))?;
        let (mut values, mut candidates) = ([0; 81], [DigitSet::EMPTY; 81]);
        for (index, field) in self.fields_in(cols).enumerate() {
            match field {
                Field::Digit(value) | Field::Own(value) => values[index] = value,
                Field::Marks(digits) => candidates[index] = digits,
                _ => {}
            }
        }
        Some(Box::new(Progress { board: Grid::from_values(values), candidates }))
    }

    fn grid_in(&self, cols: &[usize]) -> Result<Grid, (usize, Message)> {
        let is_full = self.fields_in(cols).filter(|field| !field.is_digit()).count() < MIN_BLANKS_FOR_MARKS;
        let too_many_digits = |line| (line, t!("file-row-crowded-cell"));
        let mut values = [0; 81];
        for (index, value) in values.iter_mut().enumerate() {
            match self.rows[index / 9][cols[index % 9]] {
                Field::Marks(_) if is_full => return Err(too_many_digits(self.lines[index / 9])),
                Field::Text(stray) if cells::is_cell(stray) => return Err(too_many_digits(self.lines[index / 9])),
                Field::Text(stray) => return Err((self.lines[index / 9], cells::stray_message(stray))),
                field => *value = field.value(),
            }
        }
        Ok(Grid::from_values(values))
    }
}
