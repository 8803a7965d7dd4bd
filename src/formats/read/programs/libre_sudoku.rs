//! The backup of LibreSudoku: a list of boards, and a list of the games that were played on them.

use std::collections::HashMap;
use std::io;

use serde::Deserialize;
use serde_json::value::RawValue;

use crate::formats::read::decode::MAX_LINE_BYTES;
use crate::formats::read::draft::{self, Draft};
use crate::formats::read::entry::{Pause, Take};
use crate::formats::read::json_object::{Object, parsed, try_each_item};
use crate::formats::read::{cells, pattern, rule_words};
use crate::text::Message;

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Game<'a> {
    /// That of its board.
    uid: i64,
    current_board: &'a str,
    /// Row, column and digit of each mark: `0,3,5;`.
    #[serde(default)]
    notes: &'a str,
}

#[derive(Deserialize)]
struct Cage {
    sum: usize,
    cells: Vec<Place>,
}

#[derive(Deserialize)]
struct Place {
    row: usize,
    col: usize,
}

/// `None` unless the object is such a backup.
pub fn read(backup: &Object, take: Take, pause: Pause) -> Option<io::Result<()>> {
    backup.get(&["appVersionName", "savedGames"])?;
    Some(read_boards(backup.get(&["boards"])?, backup.get(&["savedGames"]), take, pause))
}

fn read_boards(boards: &RawValue, saved: Option<&RawValue>, take: Take, pause: Pause) -> io::Result<()> {
    let mut games = HashMap::new();
    if let Some(saved) = saved {
        try_each_item(saved, |game| {
            games.extend(parsed::<Game>(game).map(|game| (game.uid, game)));
            pause()
        })?;
    }
    try_each_item(boards, |board| {
        let board = Object::of(board).filter(|board| board.byte_count <= MAX_LINE_BYTES);
        take(draft::entry_of(board.ok_or_else(|| draft::unsound_part("boards")).and_then(|board| {
            let game = board.get(&["uid"]).and_then(parsed).and_then(|uid: i64| games.remove(&uid));
            draft_of(&board, game)
        })))
    })
}

fn draft_of(board: &Object, game: Option<Game>) -> Result<Draft, Message> {
    let kind = board.string(&["type"]).unwrap_or_default();
    let shape =
        pattern!(r"^(Default|Killer)(\d\d?)x\d+$").captures(&kind).ok_or_else(|| rule_words::refusal([&kind]))?;
    let mut draft = Draft::with_side(shape[2].parse().unwrap_or_default())?;
    let size = draft.size();
    let values_of = |text: &str| cells::values_of(text).filter(|values| values.len() == size.cell_count());
    draft.read_part("initialBoard", |draft| {
        let values = values_of(&board.string(&["initialBoard"])?)?;
        size.cells().iter().zip(values).try_for_each(|(cell, value)| draft.give(cell, value.into()))
    });
    // The cages are JSON inside a string.
    let cages = board.string(&["killerCages"]).filter(|cages| !rule_words::is_unset(cages));
    if &shape[1] == "Killer" || cages.is_some() {
        draft.read_part("killerCages", |draft| {
            for Cage { sum, cells } in serde_json::from_str::<Vec<Cage>>(&cages?).ok()? {
                let cells = cells.iter().map(|place| draft.cell(place.row, place.col)).collect::<Option<_>>()?;
                draft.add_cage(sum, cells);
            }
            Some(())
        });
    }
    if let Some(Game { current_board, notes, .. }) = game {
        let values = values_of(current_board).unwrap_or_default();
        size.cells().iter().zip(values).for_each(|(cell, value)| draft.enter(cell, value.into()));
        for note in notes.split(';') {
            if let [row, b',', col, b',', value] = *note.as_bytes()
                && let [row, col, value] = [row, col, value].map(|figure| usize::from(figure.wrapping_sub(b'0')))
                && let Some(cell) = draft.cell(row, col)
            {
                draft.add_marks(cell, [value]);
            }
        }
    }
    rule_words::check_fields(board.texts_but(&["type", "killerCages"]), draft.rules()).map(|()| draft)
}
