//! Who set a puzzle, and their own words about its rules.

use std::collections::HashMap;

use serde::Deserialize;
use sqlx::FromRow;

use crate::sudoku::grid::Givens;
use crate::web::base::{MAX_PUZZLE_PATH, Result, typed, urls};

/// Either may be empty.
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize, FromRow)]
#[serde(default)]
pub struct About {
    pub author: String,
    /// The rules text. It is only shown, and has no effect on the puzzle.
    pub note: String,
}

impl About {
    /// Normalizes both, and refuses one that is too long.
    pub fn checked(author: &str, note: &str) -> Result<Self> {
        Ok(Self { author: typed::author(author)?, note: typed::note(note)? })
    }

    pub const fn is_empty(&self) -> bool {
        self.author.is_empty() && self.note.is_empty()
    }

    /// An unsaved puzzle carries them in its address.
    pub fn added_to(&self, path: String) -> String {
        let texts = [("author", &self.author), ("note", &self.note)].into_iter().filter(|(_, text)| !text.is_empty());
        texts.fold(path, |path, (name, text)| urls::with_parameter(&path, name, text))
    }

    /// The same for an address that must fit a QR code. The note is the first to be left out.
    pub fn added_if_room(&self, path: String) -> String {
        let mut fuller = [self, &self.without_note()].map(|about| about.added_to(path.clone())).into_iter();
        fuller.find(|fuller| fuller.len() <= MAX_PUZZLE_PATH).unwrap_or(path)
    }

    #[must_use]
    pub fn without_note(&self) -> Self {
        Self { author: self.author.clone(), note: String::new() }
    }

    /// The value of an `about` field, of which a form with several puzzles has one for each that needs it.
    pub fn field_for(&self, givens: &Givens) -> String {
        format!("{givens}\t{}\t{}", self.author, self.note)
    }

    pub fn by_puzzle(fields: &[String]) -> Result<HashMap<Givens, Self>> {
        let read = |field: &String| -> Result<(Givens, Self)> {
            let mut parts = field.splitn(3, '\t');
            let [puzzle, author, note] = std::array::from_fn(|_| parts.next().unwrap_or_default());
            Ok((puzzle.parse()?, Self::checked(author, note)?))
        };
        fields.iter().map(read).collect()
    }
}
