//! Game IDs and saved games of Simon Tatham's Solo. Each line of a saved game is `KEY     :length:value`.

use super::passage::{Found, Passage};
use crate::formats::read::draft::{self, Draft};
use crate::formats::read::{Entry, Place, pattern};
use crate::formats::solo;
use crate::sudoku::grid::DigitSet;
use crate::text::Message;

pub fn take_from(line: &str, found: &mut Vec<Entry>) -> Option<String> {
    let bytes = line.as_bytes();
    memchr::memchr2_iter(b'x', b'j', bytes).find(|&at| bytes[..at].last().is_some_and(u8::is_ascii_digit))?;
    let game_id = pattern!(r"\b(\d+(?:x\d+|j))([a-z0-9]*)([:#])(\w+(?:,\w+)+|\w{4,})");
    let read = |id: &regex_lite::Captures| {
        let givens = if &id[3] == "#" { Err(t!("file-solo-seed")) } else { solo::parse(&id[1], &id[2], &id[4]) };
        found.push(Entry::of(givens));
        ""
    };
    memchr::memchr2(b':', b'#', bytes).map(|_| game_id.replace_all(line, read).into_owned())
}

struct Save {
    line: usize,
    game: String,
    parameters: String,
    draft: Result<Draft, Message>,
    /// The moves beyond these were undone.
    moves_left: usize,
}

pub fn start(line: usize, text: &str) -> Option<Box<dyn Passage>> {
    if !text.trim_start().starts_with("SAVEFILE:") {
        return None;
    }
    let draft = Err(draft::unsound_part("DESC"));
    Some(Box::new(Save { line, game: String::new(), parameters: String::new(), draft, moves_left: 0 }))
}

impl Passage for Save {
    fn add(&mut self, _: usize, line: &str) -> bool {
        let Some(record) = pattern!(r"^([A-Z]+)\s*:\d+:(.*)$").captures(line.trim()) else {
            return line.trim().is_empty();
        };
        match (&record[1], &record[2]) {
            ("SAVEFILE", _) => return false,
            ("GAME", name) => name.clone_into(&mut self.game),
            // The parameters of the game in play come after those for the next one.
            ("PARAMS" | "CPARAMS", parameters) => parameters.clone_into(&mut self.parameters),
            ("DESC", description) => self.draft = self.draft_of(description),
            ("STATEPOS", position) => self.moves_left = position.parse().unwrap_or(1_usize).saturating_sub(1),
            (kind @ ("MOVE" | "SOLVE" | "RESTART"), text) if self.moves_left > 0 => {
                self.moves_left -= 1;
                if let Ok(draft) = &mut self.draft {
                    play(draft, kind, text);
                }
            }
            _ => {}
        }
        true
    }

    fn finish(self: Box<Self>) -> Vec<Found> {
        vec![Found::Puzzles(vec![Entry { place: Place::Line(self.line), ..draft::entry_of(self.draft) }])]
    }
}

impl Save {
    fn draft_of(&self, description: &str) -> Result<Draft, Message> {
        if self.game != "Solo" {
            return Err(t!("file-other-kind", kind = self.game));
        }
        let kind = pattern!(r"^(\d+(?:x\d+|j))([a-z0-9]*)$").captures(&self.parameters);
        let kind = kind.ok_or_else(|| draft::unsound_part("PARAMS"))?;
        solo::parse(&kind[1], &kind[2], description).map(Draft::of)
    }
}

/// `R` enters a digit and `P` switches a mark, each with column, row and digit. `M` marks every digit.
fn play(draft: &mut Draft, kind: &str, text: &str) -> Option<()> {
    if kind == "RESTART" {
        draft.size().cells().iter().for_each(|cell| draft.enter(cell, 0));
        draft.marks.fill(DigitSet::EMPTY);
    } else if text == "M" {
        let size = draft.size();
        size.cells().iter().for_each(|cell| draft.marks[cell.index()] = size.digits());
    }
    let mut numbers = text.strip_prefix(['R', 'P'])?.split(',').map(|number| number.parse().ok());
    let (col, row, value) = (numbers.next()??, numbers.next()??, numbers.next()??);
    let cell = draft.cell(row, col)?;
    match draft.digit(value).filter(|_| text.starts_with('P')) {
        Some(digit) if draft.marks[cell.index()].contains(digit) => draft.marks[cell.index()].remove(digit),
        Some(digit) => draft.marks[cell.index()].insert(digit),
        None => {
            draft.enter(cell, value);
            draft.marks[cell.index()] = DigitSet::EMPTY;
        }
    }
    Some(())
}
