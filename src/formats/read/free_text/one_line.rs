//! Finds whole puzzles in a line, among ids, ratings, comments, links and code.

use crate::text::Message;
use std::borrow::Cow;

use crate::formats::read::cells::{self, Reading, is_blank, is_cell, is_digit, is_separator};
use crate::formats::read::pattern;
use crate::sudoku::grid::Grid;

/// A shorter run of cells is a row, with a cell or two too many at most.
const MIN_CUT_CELLS: usize = 13;
/// A longer run of cells is no id or date, whatever its digits.
const MAX_OTHER_CELLS: usize = 24;

/// Empty when nothing in the line looks like a puzzle.
pub fn puzzles(line: &str) -> Vec<Reading> {
    let is_sentence = line.trim().contains(' ') && line.contains(char::is_alphabetic);
    let (mut found, mut damaged) = (Vec::new(), Vec::new());
    for word in line.split(is_separator).filter(|word| word.len() >= MIN_CUT_CELLS) {
        let whole = whole_puzzles(word, is_sentence);
        if whole.is_empty() { damaged.extend(damaged_puzzle(word)) } else { found.extend(whole) }
    }
    if found.is_empty() {
        found.extend(spread_out(line).into_iter().map(Ok));
    }
    let has_puzzle = found.iter().flatten().any(|grid| grid.filled_count() < 81);
    // Beside a puzzle, damage without blanks is its solution.
    damaged.retain(|word| !has_puzzle || word.contains(is_blank));
    let lost_to_spreadsheet = line.split([' ', '\t', ';', ',', '"']).filter(|word| cells::is_scientific(word));
    damaged.extend(lost_to_spreadsheet.filter(|_| !has_puzzle).take(1));
    damaged.dedup_by(|one, other| cells::is_scientific(one) && cells::is_scientific(other));
    found.splice(..0, damaged.into_iter().map(cells::parse).filter(Result::is_err));
    without_solutions(found)
}

/// For a field of a table or a string in JSON, which is meant to be one puzzle.
pub fn puzzle_in_field(field: &str) -> Reading {
    cells::parse(field).or_else(|cause| <[Reading; 1]>::try_from(puzzles(field)).map_or(Err(cause), |[only]| only))
}

/// A grid that only adds digits to the one before or after it is that puzzle's solution, or a game of it.
fn without_solutions(mut found: Vec<Reading>) -> Vec<Reading> {
    let continues = |later: &Reading, earlier: &Reading| match (later, earlier) {
        (Ok(later), Ok(earlier)) => earlier.differences(later).is_empty(),
        (Ok(later), Err(_)) => later.filled_count() == 81,
        (Err(_), _) => false,
    };
    found.dedup_by(|later, earlier| {
        if continues(earlier, later) {
            std::mem::swap(earlier, later);
        }
        continues(later, earlier)
    });
    found
}

/// A puzzle uses one sign for its blanks, so other signs that touch it are punctuation.
fn whole_puzzles(word: &str, is_in_sentence: bool) -> Vec<Reading> {
    if let Some(grid) = cells::plain_grid(without_period(word)) {
        return vec![Ok(grid)];
    }
    for sign in [commonest_sign(word), '0', '.'] {
        let runs = word.split(|character| !is_digit(character) && character != sign);
        let is_whole = |run: &&str| run.chars().count() == 81 && run.contains(is_digit);
        let with_plain_blanks = |run: &str| if sign == '0' { run.to_owned() } else { run.replace(sign, ".") };
        let found: Vec<Reading> = runs.filter(is_whole).map(|run| cells::parse(&with_plain_blanks(run))).collect();
        if !found.is_empty() && (is_blank(sign) || word.matches(sign).count() > 9) {
            return found;
        }
    }
    if let Ok(grid) = cells::parse(without_period(word)) {
        return vec![Ok(grid)];
    }
    let before_dots = word.get(..81).filter(|_| is_in_sentence && matches!(&word[81..], "." | "..."));
    before_dots.and_then(|text| cells::parse(text).ok()).filter(cells::is_sound).map(Ok).into_iter().collect()
}

fn commonest_sign(word: &str) -> char {
    let mut signs: Vec<char> = word.chars().filter(|&character| !is_digit(character)).collect();
    signs.sort_unstable();
    signs.chunk_by(char::eq).max_by_key(|same| same.len()).map_or('.', |same| same[0])
}

/// Among zeros, a lone dot at the end is a period.
fn without_period(word: &str) -> &str {
    word.strip_suffix('.').filter(|rest| rest.contains('0') && !rest.contains('.')).unwrap_or(word)
}

/// The part of a word that was meant as a puzzle, if any.
fn damaged_puzzle(word: &str) -> Option<&str> {
    let word = without_period(word);
    let (length, cell_count) = (word.chars().count(), word.matches(is_cell).count());
    let has_digits = |text: &str| text.matches(|character: char| character.is_ascii_digit()).count() > 2;
    let is_mostly_cells = length > 60 && cell_count * 10 >= length * 9 && has_digits(word);
    if is_mostly_cells && !word.contains('=') {
        return Some(word);
    }
    let is_cut_puzzle = |run: &&str| {
        let values = cells::values_of(run).unwrap_or_default();
        let is_long = values.len() > MAX_OTHER_CELLS && has_digits(run);
        is_long || values.len() >= MIN_CUT_CELLS && has_digits(run) && cells::starts_like_a_puzzle(&values)
    };
    word.split(|character| !is_cell(character)).find(is_cut_puzzle)
}

/// Cells with separators between them, as in an array or a row of 81 fields.
fn spread_out(line: &str) -> Option<Grid> {
    if line.len() < 81 {
        return None;
    }
    let fields: Vec<&str> = line.split([',', ';', '\t']).map(str::trim).collect();
    let blank_if_empty = |&field: &&str| if field.is_empty() { ".".to_owned() } else { field.to_owned() };
    let has_givens = |grid: &Grid| grid.filled_count() > 0;
    if fields.len() == 81
        && let Ok(grid) = cells::parse(&fields.iter().map(blank_if_empty).collect::<String>())
    {
        return Some(grid).filter(has_givens);
    }
    if let Some(grid) = line.replace(' ', ".").parse().ok().filter(|grid| !line.contains('.') && cells::is_sound(grid))
    {
        return Some(grid);
    }
    let line = with_plain_cells(line);
    let words: Vec<&str> = line.split(is_separator).filter(|word| !word.is_empty()).collect();
    // Uneven groups are more likely a row of pencil marks, or a damaged puzzle and its rating.
    let are_alike = |one: &&str, other: &&str| {
        one.chars().count() == other.chars().count() && one.chars().chain(other.chars()).all(is_cell)
    };
    let is_pencil_row = |group: &&[&str]| group.len() == 9 && group.iter().all(|word| word == &"123456789");
    let groups = words.chunk_by(are_alike).filter(|group| group.len() > 1 && !is_pencil_row(group));
    groups.filter_map(|group| cells::parse(&group.concat()).ok()).find(has_givens)
}

/// Why a line of many cells, which is no row, is no puzzle either.
pub fn spread_out_fault(line: &str) -> Option<Message> {
    const MIN_CELLS: usize = 31;
    let fields = line.split([',', ';', '\t']).count();
    if fields > 64 && line.matches(is_digit).count() >= cells::MIN_GIVENS && line.matches(is_cell).count() <= fields {
        return cells::grid_of(&vec![0; fields]).err().or_else(|| cells::parse(line).err());
    }
    let line = with_plain_cells(line);
    let cell_text = &line[line.find(is_digit_or_dot)?..=line.rfind(is_digit_or_dot)?];
    let values: Vec<u8> = cell_text.chars().filter_map(cells::value_of).collect();
    let strays = cell_text.matches(|character| !is_cell(character) && !is_separator(character)).count();
    let is_meant = values.len() >= MIN_CELLS && strays * 10 <= values.len();
    let blanks = values.iter().filter(|&&value| value == 0).count();
    let has_blanks_and_givens = blanks * 3 >= values.len() && values.len() - blanks >= 6;
    let is_measurements = pattern!(r"^(\W*\d+\.\d+){3}").is_match(cell_text) && cell_text.contains('0');
    (is_meant && has_blanks_and_givens && !is_measurements)
        .then(|| cells::parse(cell_text).err().unwrap_or_else(|| t!("file-cells-uneven")))
}

const fn is_digit_or_dot(character: char) -> bool {
    character.is_ascii_digit() || character == '.'
}

/// Writes the cells of an array in code as single characters: `None` and `""` become `.`, and `8.0` becomes `8`.
pub fn with_plain_cells(line: &str) -> Cow<'_, str> {
    if !line.contains(['[', '(', '{']) {
        return Cow::Borrowed(line);
    }
    let line = pattern!(r#"\b(None|null|nil|nan|NaN|NA|undefined)\b|" ?"|' ?'"#).replace_all(line, ".");
    let is_of_floats = pattern!(r"(\d\.0*[\s,]+(\.[\s,]+)*){3}").is_match(&line);
    Cow::Owned(if is_of_floats {
        pattern!(r"(\d)\.0*").replace_all(&line, "$1").into_owned()
    } else {
        line.into_owned()
    })
}
