//! A jigsaw's regions as a digit or a letter for each cell. A map is known by its patches, which no puzzle has.

use std::borrow::Cow;

use super::cells::{is_cell, is_separator};
use super::entry::GivensReading;
use crate::sudoku::grid::{Givens, Size};

/// A shorter word is no map, not even a damaged one of a 4×4.
const MIN_LABELS: usize = 14;

/// It may have slips, which show once it is added to a puzzle.
pub struct RegionMap(Vec<u8>);

impl RegionMap {
    /// A map in digits, which was read as a grid.
    pub fn in_grid(givens: &Givens) -> Option<Self> {
        let size = givens.size();
        if givens.grid.filled_count() * 3 < size.cell_count() * 2 {
            return None;
        }
        let labels: Vec<u8> = size.cells().iter().map(|cell| givens.grid.values()[cell.index()]).collect();
        is_map(&labels, size.side()).then_some(Self(labels))
    }

    /// Too many labels or too few still make a map, so that it is refused and not passed over.
    pub fn of_word(word: &str) -> Option<Self> {
        let labels = word.as_bytes();
        let could_have = |size: Size| {
            let cells = size.cell_count();
            let lengths = (cells * 2 / 3).clamp(MIN_LABELS, 81 / 2)..=cells + cells / 6;
            lengths.contains(&labels.len())
                && labels.iter().all(u8::is_ascii_alphanumeric)
                && is_map(labels, size.side())
        };
        Size::ALL.into_iter().any(could_have).then(|| Self(labels.to_vec()))
    }

    /// The map that touches the givens in a word, and its text.
    fn beside_givens(word: &str, size: Size) -> Option<(Self, &str)> {
        let cells = size.cell_count();
        let length =
            word.len().checked_sub(cells).filter(|length| !size.is_small() || length.abs_diff(cells) <= cells / 8)?;
        let (map_first, givens_last) = word.split_at_checked(length)?;
        [word.split_at_checked(cells)?, (givens_last, map_first)]
            .into_iter()
            .find_map(|(givens, text)| Some((Self::of_word(text)?, text)).filter(|_| Self::of_word(givens).is_none()))
    }

    /// The map in a line, and the line without it. It may touch the givens, or have separators between its labels.
    pub fn take_from(line: &str) -> Option<(Self, String)> {
        let is_gap = |sign| sign == '=' || sign == '&' || is_separator(sign);
        for word in line.split(is_gap).filter(|word| word.len() >= MIN_LABELS) {
            let beside = Size::ALL.into_iter().find_map(|size| Self::beside_givens(word, size));
            if let Some((map, text)) = beside.or_else(|| Some((Self::of_word(word)?, word))) {
                let (before, after) = line.rsplit_once(text)?;
                return Some((map, format!("{before} {after}")));
            }
        }
        // Other labels are read as a grid.
        let letters = line.rsplit([':', '=']).next().filter(|rest| !rest.contains(is_cell))?;
        let map = Self::of_word(&letters.replace(is_separator, ""))?;
        Some((map, line[..line.len() - letters.len()].to_owned()))
    }

    pub fn added_to(&self, Givens { grid, rules }: Givens) -> GivensReading {
        let rules = rules.with_regions(&self.0).map_err(|cause| t!("file-regions-misfit", cause = cause))?;
        Ok(Givens { grid, rules })
    }
}

/// Whether most cells have a neighbor with the same label. The commonest label may be a puzzle's blank, and is left out.
pub fn is_map(labels: &[u8], side: usize) -> bool {
    // This rules out a solution quickly.
    if (1..labels.len()).filter(|&index| labels[index] == labels[index - 1]).count() * 8 < labels.len() {
        return false;
    }
    let mut counts = [0_usize; 256];
    labels.iter().for_each(|&label| counts[usize::from(label)] += 1);
    let Some(&commonest) = labels.iter().max_by_key(|&&label| counts[usize::from(label)]) else { return false };
    let others = labels.len() - counts[usize::from(commonest)];
    let is_in_patch = |&(index, label): &(usize, &u8)| {
        let neighbors = [index.wrapping_sub(side), index.wrapping_sub(1), index + 1, index + side];
        *label != commonest && neighbors.into_iter().any(|neighbor| labels.get(neighbor) == Some(label))
    };
    // A short id has patches by chance, but more labels.
    let could_be_id = || labels.len() < 72 && counts.iter().filter(|&&count| count > 0).count() > side + 1;
    others * 2 >= labels.len()
        && labels.iter().enumerate().filter(is_in_patch).count() * 4 >= others * 3
        && !could_be_id()
}

/// Writes one row of a map of letters in digits, so that it is read as the rows of a grid are.
pub fn row_in_digits(text: &str) -> Cow<'_, str> {
    // An x or an o may be a blank, unless the row has nothing but letters.
    let has_only_letters = text.chars().all(|sign| sign.is_ascii_alphabetic() || is_separator(sign));
    let are_all_labels = has_only_letters && text.contains(|sign: char| sign.is_ascii_alphabetic() && !is_cell(sign));
    let is_label = |sign: char| sign.is_ascii_alphabetic() && (are_all_labels || !is_cell(sign));
    let letters: Vec<u8> = text.matches(is_label).flat_map(str::bytes).take(11).collect();
    let has_repeat = (1..letters.len()).any(|index| letters[..index].contains(&letters[index]));
    let are_first = [b'A'..=b'I', b'a'..=b'i'].iter().any(|first| letters.iter().all(|letter| first.contains(letter)));
    let patches = letters.windows(2).filter(|pair| pair[0] == pair[1]).count();
    let have_patches = letters.len() == 9 && patches > 2 && letters.iter().all(u8::is_ascii_uppercase);
    let is_row = matches!(letters.len(), 4 | 6 | 8..=10)
        && (are_first && has_repeat || have_patches)
        && text.split(is_separator).all(|word| word.chars().all(is_label) || word.chars().all(is_cell));
    if !is_row {
        return Cow::Borrowed(text);
    }
    let digit = |letter: char| char::from(b'1' + (letter.to_ascii_lowercase() as u8 - b'a') % 9);
    Cow::Owned(text.chars().map(|sign| if is_label(sign) { digit(sign) } else { sign }).collect())
}
