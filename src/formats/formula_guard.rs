//! Keeps a spreadsheet from running a CSV field, or a part of one, as a formula.

/// A cell that starts with an apostrophe is guarded too, so that the guard can be told from the text.
const FORMULA_STARTS: [char; 7] = ['=', '+', '-', '@', '\t', '\r', '\''];
/// A spreadsheet with another list separator than the comma starts a new cell after these, even between quotes.
const CELL_ENDS: [char; 4] = [';', '\t', '\r', '\n'];

/// Puts an apostrophe wherever a formula could start.
pub fn add(field: &str) -> String {
    field.split_inclusive(CELL_ENDS).flat_map(|cell| [if needs_guard(cell) { "'" } else { "" }, cell]).collect()
}

/// Undoes `add`.
pub fn remove(field: &str) -> String {
    let cells = field.split_inclusive(CELL_ENDS);
    cells.map(|cell| cell.strip_prefix('\'').filter(|rest| needs_guard(rest)).unwrap_or(cell)).collect()
}

/// Spreadsheets may drop spaces and quotes from the start of a cell.
fn needs_guard(cell: &str) -> bool {
    cell.trim_start_matches([' ', '"']).starts_with(FORMULA_STARTS)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::formats::write::csv_row;

    /// Every text of up to five of the characters that matter.
    fn texts() -> Vec<String> {
        let mut texts = vec![String::new()];
        for _ in 0..5 {
            let longer = texts.iter().flat_map(|text| "a=;,\t\"' ".chars().map(move |next| format!("{text}{next}")));
            texts = longer.chain([String::new()]).collect();
        }
        texts
    }

    #[test]
    fn no_separator_makes_a_formula_and_the_text_comes_back() {
        for text in texts() {
            assert_eq!(remove(&add(&text)), text);
            let row = String::from_utf8(csv_row([&text, &text]).unwrap()).unwrap();
            let is_formula = |cell: &str| cell.trim_start_matches([' ', '"']).starts_with('=');
            assert!(!row.split([';', '\t']).any(is_formula), "{row}");
            assert!(!is_formula(&add(&text)), "{row}");
        }
    }
}
