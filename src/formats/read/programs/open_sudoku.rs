//! The collections and saved games of Open Sudoku, from its first version on.

use std::io;

use crate::formats::read::decode::MAX_LINE_BYTES;
use crate::formats::read::draft::Draft;
use crate::formats::read::entry::Take;
use crate::formats::read::xml_elements::{Element, Elements};
use crate::formats::read::{Entry, Place, field, rule_words};
use crate::sudoku::grid::{Cell, Givens, Rules};
use crate::text::Message;

pub fn read<'a>(root: Element<'a>, rest: &mut Elements<'a>, take: Take) -> io::Result<()> {
    // What could be a rule holds for all later games, unless it stands in one.
    let (mut author, mut common_rule) = (String::new(), None);
    let mut open_game: Option<(usize, Entry)> = None;
    let mut next = Some(root);
    while let Some(element) = next {
        if let Some((_, game)) = open_game.take_if(|(depth, _)| element.depth <= *depth) {
            take(game)?;
        }
        if let Some((_, game)) = &mut open_game {
            game.givens = Err(rule_words::refusal([&element.name]));
        } else if element.name == "game" {
            let rule = rule_in(&element).or_else(|| common_rule.clone());
            let game = game_in(&element).and_then(|givens| rule.map_or(Ok(givens), Err));
            open_game =
                Some((element.depth, Entry { place: Place::Line(element.line), author: author.clone(), ..game }));
        } else if element.name == "author" && element.text.len() <= 200 {
            author = quick_xml::escape::unescape(element.text).unwrap_or_default().into_owned();
        } else {
            common_rule = common_rule.or_else(|| rule_in(&element));
        }
        next = rest.next()?;
    }
    open_game.map_or(Ok(()), |(_, game)| take(game))
}

fn rule_in(element: &Element) -> Option<Message> {
    let itself = (element.name.clone(), if element.text.is_empty() { "true" } else { element.text }.to_owned());
    let mut fields = element.fields().chain([itself]).filter(|(name, _)| rule_words::could_name_rule(name));
    fields.find_map(|(name, value)| {
        Some(rule_words::refusal([rule_words::rule_in_field(&name, &value, &Rules::CLASSIC)?]))
    })
}

fn game_in(game: &Element) -> Entry {
    let entry = match game.attribute("cells_data").or_else(|| game.attribute("data")) {
        Some(data) if data.len() > MAX_LINE_BYTES => Entry::of(Err(t!("file-xml-data-too-long"))),
        Some(data) if data.contains('|') => {
            saved_game(&data).unwrap_or_else(|| Entry::of(Err(t!("file-xml-saved-game"))))
        }
        Some(data) => field::only_puzzle_in(&data, false),
        None => Entry::of(Err(t!("file-xml-no-data"))),
    };
    Entry { title: game.attribute("user_note").or_else(|| game.attribute("note")).unwrap_or_default(), ..entry }
}

/// After a line with the version, each cell is `value|marks|editable|`. Version 4 adds a second kind of marks after the
/// first, and version 5 a color after that.
fn saved_game(data: &str) -> Option<Entry> {
    let all: Vec<&str> = data.trim().trim_end_matches('|').split('|').collect();
    // Some versions end marks with a bar of their own, and others leave empty marks empty.
    let filled: Vec<&str> = all.iter().copied().filter(|field| !field.is_empty()).collect();
    let fields = [filled, all].into_iter().find(|fields| [81 * 3, 81 * 4, 81 * 5].contains(&fields.len()))?;
    let mut draft = Draft::of(Givens::EMPTY);
    for (cell, fields) in Cell::all().zip(fields.chunks(fields.len() / 81)) {
        let [value, middle @ .., editable] = fields else { return None };
        let value = value.chars().last().map_or(Some(0), |figure| figure.to_digit(10))? as usize;
        if *editable == "0" {
            draft.give(cell, value)?
        } else {
            draft.enter(cell, value)
        }
        for marks in middle.iter().take(2) {
            // Version 1 lists the digits with a comma after each, and later ones have a bit for each.
            match marks.parse::<u16>() {
                Ok(bits) => draft.add_marks(cell, (1..=9).filter(|value| bits >> (value - 1) & 1 == 1)),
                Err(_) => draft.add_marks(cell, marks.split(',').filter_map(|value| value.parse().ok())),
            }
        }
    }
    Some(draft.finish())
}
