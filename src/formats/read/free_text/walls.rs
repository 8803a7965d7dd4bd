//! The walls that are drawn between the cells of a grid.

use crate::formats::read::cells::is_cell;

pub const BARS: [char; 7] = ['|', '│', '║', '┃', '┆', '┊', '╎'];

/// A bit for each gap between the cells of a row, which is set if it differs from the first gap.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Walls(u8);

impl Walls {
    const OF_TALL_BOXES: Self = Self(0b01010);
    const OF_WIDE_BOXES: Self = Self(0b00100);

    pub fn in_row(text: &str, cell_count: usize) -> Self {
        let mut gaps: Vec<&str> = text.split(is_cell).collect();
        if gaps.len() != cell_count + 1 {
            // Blanks are spaces, so only bars show the cells.
            gaps = text.split(|sign| !BARS.contains(&sign)).filter(|bars| !bars.is_empty()).collect();
        }
        let is_drawn = gaps.len() == cell_count + 1 && (cell_count == 6 || cell_count == 9 && text.contains(BARS));
        let inner = if is_drawn { &gaps[1..cell_count] } else { &[] };
        Self(inner.iter().enumerate().map(|(index, gap)| u8::from(*gap != inner[0]) << index).sum())
    }
}

/// Whether six rows have their cells in pairs, or a line across their middle alone. Takes each row's line and walls.
pub fn make_tall_boxes(rows: &[(usize, Walls)]) -> bool {
    let has = |wanted| rows.iter().any(|&(_, walls)| walls == wanted);
    let gap_after = |row: usize| rows[row + 1].0 - rows[row].0;
    !has(Walls::OF_WIDE_BOXES) && (has(Walls::OF_TALL_BOXES) || gap_after(2) > gap_after(1).max(gap_after(3)))
}

/// Boxes have their walls in the same places in each row, give or take a slip.
pub fn are_irregular(rows: impl Iterator<Item = Walls>) -> bool {
    let mut all: Vec<Walls> = rows.collect();
    all.sort_unstable();
    all.dedup();
    all.len() > 3
}
