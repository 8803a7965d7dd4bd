//! The rules that a puzzle lists one by one, beside its regions and cages.

use super::{Cell, CellSet, Size};
use crate::text::Message;

/// Each may need a letter on the board.
pub(super) const MAX_CONSTRAINTS: usize = 48;
/// A cell counts once for each constraint that it is in. That is room for 14 extra regions.
const MAX_CELLS: usize = 126;
/// Marks the entry of a constraint's first cell.
const FIRST: u8 = 0x80;
const UNUSED: u8 = 0xff;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Constraint {
    /// The digits differ: a cage with no sum, or an extra region. The cells need not touch.
    Distinct(CellSet),
}

/// A puzzle's constraints, in little room because every puzzle has the place for them.
///
/// An entry is the sign of a kind, which holds until the next, or the index of a cell. Signs are lowercase letters, and
/// so above every index. The constraints are sorted by sign and cells, so equal rules are equal values.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Constraints([u8; 1 + MAX_CELLS]);

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ConstraintsError {
    Empty,
    Outside { row: usize, col: usize, size: Size },
    Repeated(Cell),
    TooLarge { cells: CellSet, size: Size },
    TooMany { count: usize, cells: usize },
    UnknownSign(char),
    Text,
}

impl ConstraintsError {
    pub const fn cells(&self) -> CellSet {
        match *self {
            Self::Repeated(cell) => CellSet::only(cell),
            Self::TooLarge { cells, .. } => cells,
            _ => CellSet::EMPTY,
        }
    }

    pub fn message(&self) -> Message {
        match *self {
            Self::Empty => t!("constraints-empty"),
            Self::Outside { row, col, size } => {
                t!("constraints-outside", row = row.to_string(), column = col.to_string(), size = size)
            }
            Self::Repeated(cell) => t!("constraints-repeated-cell", cell = cell),
            Self::TooLarge { cells, size } => {
                let first = cells.first().expect("it has too many cells");
                t!("constraints-too-large", cell = first, count = cells.len(), digits = size.side())
            }
            Self::TooMany { count, cells } => {
                t!("constraints-too-many", count = count, cells = cells, limit = MAX_CONSTRAINTS, most = MAX_CELLS)
            }
            Self::UnknownSign(sign) => t!("constraints-unknown-sign", sign = format!("_{sign}")),
            Self::Text => t!("constraints-cut-off"),
        }
    }
}

worded_by_message!(ConstraintsError);

impl Constraint {
    /// Rows and columns count from 1.
    pub fn distinct_at(size: Size, places: &[(usize, usize)]) -> Result<Self, ConstraintsError> {
        cells_at(size, places).map(|cells| Self::Distinct(cells.into_iter().collect()))
    }

    /// The same rule after the grid is turned or mirrored.
    #[must_use]
    pub fn moved(self, to: impl Fn(Cell) -> Cell) -> Self {
        match self {
            Self::Distinct(cells) => Self::Distinct(cells.iter().map(to).collect()),
        }
    }

    /// The sign of its kind, and its cells.
    fn parts(self) -> (char, Vec<Cell>) {
        match self {
            Self::Distinct(cells) => ('d', cells.iter().collect()),
        }
    }

    fn of_parts(sign: char, cells: Vec<Cell>) -> Result<Self, ConstraintsError> {
        match sign {
            'd' => Ok(Self::Distinct(cells.into_iter().collect())),
            _ => Err(ConstraintsError::UnknownSign(sign)),
        }
    }

    fn check(self, size: Size) -> Result<(), ConstraintsError> {
        let Self::Distinct(cells) = self;
        match (cells - size.cells()).first() {
            Some(cell) => Err(ConstraintsError::Outside { row: cell.row() + 1, col: cell.col() + 1, size }),
            None if cells.is_empty() => Err(ConstraintsError::Empty),
            None if cells.len() > size.side() => Err(ConstraintsError::TooLarge { cells, size }),
            None => Ok(()),
        }
    }

    /// Cells that share a unit or a cage still count: the setter drew them, and the regions and cages may yet change.
    const fn demands_anything(self) -> bool {
        match self {
            Self::Distinct(cells) => cells.len() > 1,
        }
    }
}

fn cells_at(size: Size, places: &[(usize, usize)]) -> Result<Vec<Cell>, ConstraintsError> {
    let mut cells = Vec::new();
    for &(row, col) in places {
        let cell = size.cell_at(row, col).ok_or(ConstraintsError::Outside { row, col, size })?;
        if cells.contains(&cell) {
            return Err(ConstraintsError::Repeated(cell));
        }
        cells.push(cell);
    }
    Ok(cells)
}

impl Constraints {
    /// Drops those that are repeated or demand nothing. `None` if that leaves none.
    pub fn new(size: Size, constraints: &[Constraint]) -> Result<Option<Self>, ConstraintsError> {
        constraints.iter().try_for_each(|constraint| constraint.check(size))?;
        let demanding = constraints.iter().filter(|constraint| constraint.demands_anything());
        let mut parts: Vec<_> = demanding.map(|constraint| constraint.parts()).collect();
        parts.sort_unstable();
        parts.dedup();

        let mut entries = Vec::new();
        for of_kind in parts.chunk_by(|one, next| one.0 == next.0) {
            entries.push(of_kind[0].0 as u8);
            for (_, cells) in of_kind {
                let first = entries.len();
                entries.extend(cells.iter().map(|cell| cell.index() as u8));
                entries[first] |= FIRST;
            }
        }
        let mut packed = [UNUSED; 1 + MAX_CELLS];
        if parts.len() > MAX_CONSTRAINTS || entries.len() > packed.len() {
            let cells = parts.iter().map(|(_, cells)| cells.len()).sum();
            return Err(ConstraintsError::TooMany { count: parts.len(), cells });
        }
        packed[..entries.len()].copy_from_slice(&entries);
        Ok((!parts.is_empty()).then_some(Self(packed)))
    }

    pub fn list(&self) -> Vec<Constraint> {
        let of_parts = |(sign, cells)| Constraint::of_parts(sign, cells).expect("only known kinds are packed");
        self.parts().into_iter().map(of_parts).collect()
    }

    fn parts(&self) -> Vec<(char, Vec<Cell>)> {
        let (mut parts, mut sign) = (Vec::new(), ' ');
        let cell_of = |entry: u8| Cell::from_index(usize::from(entry & !FIRST));
        for entry in self.0.into_iter().take_while(|&entry| entry != UNUSED) {
            if entry.is_ascii_lowercase() {
                sign = char::from(entry);
            } else if entry & FIRST != 0 {
                parts.push((sign, vec![cell_of(entry)]));
            } else if let Some((_, cells)) = parts.last_mut() {
                cells.push(cell_of(entry));
            }
        }
        parts
    }

    /// For each constraint `_`, the sign of its kind, and the row and column of each cell: `_d111221`.
    pub fn text(&self) -> String {
        let place = |cell: &Cell| format!("{}{}", cell.row() + 1, cell.col() + 1);
        let word = |(sign, cells): (char, Vec<Cell>)| format!("_{sign}{}", cells.iter().map(place).collect::<String>());
        self.parts().into_iter().map(word).collect()
    }

    /// Reads what `text` writes. An empty text has none.
    pub fn read(size: Size, text: &str) -> Result<Vec<Constraint>, ConstraintsError> {
        let read_word = |word: &str| {
            let mut characters = word.chars();
            let sign = characters.next().ok_or(ConstraintsError::Text)?;
            let lines: Option<Vec<usize>> = characters.map(|figure| Some(figure.to_digit(10)? as usize)).collect();
            let lines = lines.filter(|lines| lines.len().is_multiple_of(2)).ok_or(ConstraintsError::Text)?;
            let places: Vec<_> = lines.chunks(2).map(|place| (place[0], place[1])).collect();
            Constraint::of_parts(sign, cells_at(size, &places)?)
        };
        match text.strip_prefix('_') {
            Some(words) => words.split('_').map(read_word).collect(),
            None if text.is_empty() => Ok(Vec::new()),
            None => Err(ConstraintsError::Text),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sudoku::grid::{Givens, Rules};

    const SMALL: &str = "1.....2..3.....4";

    fn written(rules: &str) -> String {
        format!("{SMALL}{rules}").parse::<Givens>().map_or_else(|error| error.to_string(), |givens| givens.to_string())
    }

    #[test]
    fn text_round_trips_after_any_other_rules() {
        for others in ["", "d", "jAAABACBBCCDBCDDD", "k110020002000000057", "djAAABACBBCCDBCDDDk10000000000000015"] {
            let rules = format!("{others}_d1112_d11233244_d2233");
            assert_eq!(written(&rules), format!("{SMALL}{rules}"));
        }
        assert_eq!(written("j777é7xééxx_éx____d2233"), format!("{SMALL}jAAABACBBCCDBCDDD_d2233"));
    }

    #[test]
    fn order_repeats_and_single_cells_make_no_other_puzzle() {
        assert_eq!(written("_d3322_d41_d2311_d2233"), format!("{SMALL}_d1123_d2233"));
        assert_eq!(format!("{SMALL}_d41").parse::<Givens>(), SMALL.parse());
    }

    #[test]
    fn a_fault_is_named() {
        for (rules, cause) in [
            ("_d", "has no cells"),
            ("_d1115", "row 1, column 5"),
            ("_d1211_d121312", "lists r1c2 twice"),
            ("_d1122334414", "has 5 cells"),
            ("_t1112", "“_t”"),
            ("_d11122", "cut off"),
            ("_d1112_", "cut off"),
        ] {
            assert!(written(rules).contains(cause), "{}", written(rules));
        }
        let outside = Constraint::Distinct([Cell::at(0, 0), Cell::at(0, 4)].into_iter().collect());
        assert!(Rules::of_size(Size::Four).with_constraints(&[outside]).is_err());
    }

    #[test]
    fn the_limits_are_reached_and_not_passed() {
        let runs = |count: usize, length: usize| -> Vec<Constraint> {
            (0..count).map(|start| Constraint::Distinct(Cell::all().skip(start).take(length).collect())).collect()
        };
        for (count, length) in [(MAX_CELLS / 9, 9), (MAX_CONSTRAINTS, 2)] {
            let fitting = runs(count, length);
            assert_eq!(Rules::CLASSIC.with_constraints(&fitting).unwrap().constraints(), fitting);
            let refusal = ConstraintsError::TooMany { count: count + 1, cells: (count + 1) * length };
            assert_eq!(Rules::CLASSIC.with_constraints(&runs(count + 1, length)), Err(refusal));
        }
    }
}
