//! Rows that follow one another, and the grids that they make.

use super::row::{Field, Role, Row};
use super::{band, nines, small, walls};
use crate::formats::read::{Entry, region_map};

/// A block with more cells is read in parts, so that its memory and the time for one part are bounded.
const MAX_CELLS: usize = 900 * 9;

#[derive(Default)]
pub struct Block {
    rows: Vec<Row>,
    /// Where the rows since the last empty line start.
    paragraph: usize,
    /// A short row counts as nine.
    cells: usize,
}

impl Block {
    pub fn is_empty(&self) -> bool {
        self.rows.is_empty()
    }

    /// Returns grids only when the block has grown long.
    pub fn push(&mut self, row: Row) -> Vec<Entry> {
        self.cells += row.fields.len().max(9);
        self.rows.push(row);
        let count = self.rows.len();
        let ends_with_grid =
            || count >= 9 && band::has_sound_grid(&band::entries(&self.rows[count - 9..].iter().collect::<Vec<_>>()));
        if self.cells >= 4 * MAX_CELLS || self.cells >= MAX_CELLS && ends_with_grid() {
            self.finish()
        } else {
            Vec::new()
        }
    }

    /// An empty line may part two grids, or two bands of one grid. Nine rows without one stand alone.
    pub fn end_paragraph(&mut self) -> Vec<Entry> {
        if self.rows.len() - self.paragraph >= 9 || small::in_rows(&self.rows).is_some() {
            return self.finish();
        }
        self.paragraph = self.rows.len();
        Vec::new()
    }

    pub fn finish(&mut self) -> Vec<Entry> {
        let Self { mut rows, paragraph, .. } = std::mem::take(self);
        let last = rows.split_off(if rows.len() - paragraph >= 9 { paragraph } else { 0 });
        // A number above an empty line is the next grid's title.
        let title = rows.last().map(|row| row.caption.clone()).unwrap_or_default();
        let (mut found, mut last) = (entries(rows), entries(last));
        if let Some(first) = last.first_mut().filter(|first| first.title.is_empty() && found.is_empty()) {
            first.title = title;
        }
        found.append(&mut last);
        found
    }
}

fn entries(mut rows: Vec<Row>) -> Vec<Entry> {
    if let Some(entries) = small::in_rows(&rows) {
        return entries;
    }
    use_positions_if_spaces_are_blanks(&mut rows);
    remove_borders(&mut rows);
    settle_doubts(&mut rows);
    let is_content: Vec<bool> = rows.iter().map(|row| row.role == Role::Content).collect();
    let band_of = |group: &[usize]| band::entries(&group.iter().map(|&index| &rows[index]).collect::<Vec<_>>());

    let (mut found, mut next) = (Vec::new(), 0);
    for group in nines::split(&is_content, &|group| band::has_sound_grid(&band_of(group))) {
        let start = found.len();
        found.extend(if group.len() == 9 { band_of(&group) } else { vec![incomplete(&rows, &group)] });
        if walls::are_irregular(group.iter().map(|&index| rows[index].walls)) && !band::has_sound_grid(&found[start..])
        {
            found[start].givens = Err(t!("file-regions-drawn"));
        }
        if found[start].givens.is_err()
            && let Some(map) = damaged_map(&group.iter().map(|&index| &rows[index]).collect::<Vec<_>>())
        {
            found[start] = map;
        }
        if let Some(above) = rows[next..group[0]].iter().rfind(|row| !row.caption.is_empty()) {
            found[start].title.clone_from(&above.caption);
        }
        next = group[group.len() - 1] + 1;
    }
    if found.is_empty() && rows.len() > 1 {
        found.extend(damaged_map(&rows.iter().collect::<Vec<_>>()));
    }
    found
}

/// Rows that make no grid, and have the patches of a region map. Their puzzle must not pass for a classic one.
fn damaged_map(rows: &[&Row]) -> Option<Entry> {
    let side = rows.iter().map(|row| row.fields.len()).max().filter(|&side| side.max(rows.len()) <= 11)?;
    let label = |row: &Row, col| row.fields.get(col).map_or(0, |field: &Field| field.value());
    let labels: Vec<u8> = rows.iter().flat_map(|row| (0..side).map(move |col| label(row, col))).collect();
    let (first, last) = (rows[0].line, rows[rows.len() - 1].line);
    let cause = t!("file-regions-damaged", first = first.to_string(), last = last.to_string());
    region_map::is_map(&labels, side).then(|| Entry { is_only_rules: true, ..Entry::at_line(first, Err(cause)) })
}

fn incomplete(rows: &[Row], group: &[usize]) -> Entry {
    let (first, last, count) = (&rows[group[0]], &rows[group[group.len() - 1]], group.len());
    let has_empty_rows = rows.iter().any(|row| row.fields.iter().all(|&field| field == Field::Empty));
    let has_lost_tabs = rows.iter().any(|row| row.may_be_trimmed && row.fields.len() < 9);
    let cause = match count {
        ..9 if has_lost_tabs => t!("file-rows-lost-blanks"),
        1 => t!("file-row-alone", count = first.fields.len()),
        ..9 if has_empty_rows => t!("file-rows-unclear", line = last.line.to_string(), count = count),
        ..9 => t!("file-rows-too-few", line = last.line.to_string(), count = count),
        _ => t!("file-rows-too-many", count = count, line = last.line.to_string()),
    };
    Entry::at_line(first.line, Err(cause))
}

/// With no borders to go by, the digits of all rows must line up.
fn use_positions_if_spaces_are_blanks(rows: &mut [Row]) {
    let short = rows.iter().filter(|row| row.fields.len() < 9).count();
    let is_spaced = |row: &Row| row.by_position.as_ref().is_some_and(|fields| fields.contains(&Field::Empty));
    if rows.iter().any(|row| row.by_position.is_none()) || short < 5 || !rows.iter().any(is_spaced) {
        return;
    }
    let has_digit_at = |parity: usize| {
        let mut positions = rows.iter().flat_map(|row| row.by_position.iter().flat_map(|all| all.iter().enumerate()));
        positions.any(|(position, field)| position % 2 == parity && field.is_digit())
    };
    let (start, step) = match (has_digit_at(0), has_digit_at(1)) {
        (true, true) => (0, 1),
        (_, is_odd) => (usize::from(is_odd), 2),
    };
    for row in rows {
        row.fields = row.by_position.iter().flatten().copied().skip(start).step_by(step).collect();
        (row.role, row.may_be_trimmed) = (Role::Content, true);
    }
}

/// A line of dashes or stars is a border, unless the rows with digits have that sign for their blanks.
fn remove_borders(rows: &mut Vec<Row>) {
    let mut signs: Vec<char> = rows.iter().filter(|row| row.has_digits()).filter_map(|row| row.blank_sign).collect();
    signs.extend(['.', '0']);
    signs.sort_unstable();
    signs.dedup();
    rows.retain(|row| row.has_digits() || row.blank_sign.is_none_or(|sign| signs.contains(&sign)));
}

fn settle_doubts(rows: &mut [Row]) {
    const MIN_CELLS: usize = 4;
    let is_doubtful = |row: &Row| row.role == Role::Doubtful && row.fields.len() >= MIN_CELLS;
    let doubtful = rows.iter().filter(|row| is_doubtful(row)).count();
    if doubtful > 3 && doubtful * 2 > rows.len() {
        rows.iter_mut().filter(|row| is_doubtful(row)).for_each(|row| row.role = Role::Content);
    }
    // A number above a grid.
    if let [first, second, ..] = rows
        && first.fields.len() != second.fields.len()
        && first.fields.len() != 9
        && !first.may_be_trimmed
        && rows.len() % 9 == 1
    {
        rows[0].role = Role::Spare;
    }
}
