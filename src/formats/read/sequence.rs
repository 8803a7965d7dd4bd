//! The puzzles of a text, in order. The latest is held back, since a region map or moves may follow it.

use std::vec::Drain;

use super::answers::Answers;
use super::entry::{Entry, Place};
use super::progress::Progress;
use super::region_map::RegionMap;
use super::rule_words::Mentions;
use crate::sudoku::grid::{Givens, Rules};
use crate::sudoku::search::{Budget, Solutions, solutions_within};

#[derive(Default)]
pub struct Sequence {
    pub mentions: Mentions,
    pub has_found_any: bool,
    /// The last puzzle was a 9×9 one, so 16 or 36 cells may be one that was cut off.
    pub is_after_large_puzzle: bool,
    complete: Vec<Entry>,
    latest: Option<Entry>,
    /// It belongs to the latest puzzle or to the next one.
    waiting_map: Option<PlacedMap>,
    /// One map may head a list of puzzles.
    earlier_map: Option<RegionMap>,
    answers: Answers,
}

struct PlacedMap {
    map: RegionMap,
    place: Place,
    title: String,
}

impl Sequence {
    pub fn complete(&mut self) -> Drain<'_, Entry> {
        self.complete.drain(..)
    }

    pub fn push(&mut self, entry: Entry) {
        if let Some(map) = entry.givens.as_ref().ok().and_then(RegionMap::in_grid) {
            self.wait_with(PlacedMap { map, place: entry.place, title: entry.title });
        } else if !self.note(&entry) {
            self.hold(entry);
        }
    }

    /// A row of a table is never an answer key.
    pub fn push_even_if_full(&mut self, entry: Entry) {
        self.note(&entry);
        self.hold(entry);
    }

    pub fn push_map(&mut self, line: usize, map: RegionMap) {
        self.wait_with(PlacedMap { map, place: Place::Line(line), title: String::new() });
    }

    /// Adds the entry's rules to the latest puzzle, if that is a plain one of its size.
    pub fn push_rules(&mut self, entry: Entry) {
        match (self.latest.as_mut().map(|latest| &mut latest.givens), &entry.givens) {
            (Some(Ok(latest)), Ok(bare)) if latest.rules == Rules::of_size(bare.size()) => latest.rules = bare.rules,
            _ => self.push(entry),
        }
    }

    pub fn add_progress(&mut self, progress_of: impl FnOnce(&Givens) -> Option<Box<Progress>>) {
        if let Some(Entry { givens: Ok(givens), progress: progress @ None, .. }) = &mut self.latest {
            *progress = progress_of(givens);
        }
    }

    pub fn finish(&mut self) {
        self.give_map_to_latest();
        self.release();
    }

    /// Returns whether the entry is the answer to an earlier one.
    fn note(&mut self, entry: &Entry) -> bool {
        self.has_found_any = true;
        let Ok(givens) = &entry.givens else { return false };
        self.is_after_large_puzzle = !givens.size().is_small();
        self.answers.is_answer(givens)
    }

    fn wait_with(&mut self, map: PlacedMap) {
        self.give_map_to_latest();
        self.waiting_map = Some(map);
    }

    fn hold(&mut self, mut next: Entry) {
        let latest = self.latest.as_ref().filter(|latest| !is_jigsaw(latest));
        let is_for_next = |waiting: &mut PlacedMap| {
            latest.is_none_or(|latest| !fits(&waiting.map, latest) && fits(&waiting.map, &next))
        };
        if let Some(PlacedMap { map, title, .. }) = self.waiting_map.take_if(is_for_next) {
            next = next.and_then(|givens| map.added_to(givens));
            next.title = if title.is_empty() { next.title } else { title };
            self.release();
            self.earlier_map = Some(map);
        }
        self.finish();
        self.latest = Some(next);
    }

    fn give_map_to_latest(&mut self) {
        let Some(PlacedMap { map, place, .. }) = self.waiting_map.take() else { return };
        if let Some(latest) = self.latest.take_if(|latest| !is_jigsaw(latest)) {
            self.earlier_map = None;
            self.latest = Some(latest.and_then(|givens| map.added_to(givens)));
        } else {
            self.release();
            self.complete.push(Entry { place, ..Entry::of(Err(t!("file-regions-alone"))) });
        }
    }

    fn release(&mut self) {
        let Some(mut entry) = self.latest.take() else { return };
        if let Some(map) = &self.earlier_map
            && !is_jigsaw(&entry)
            && !entry.givens.as_ref().is_ok_and(may_have_one_solution)
        {
            entry = entry.and_then(|givens| map.added_to(givens));
        }
        self.complete.push(self.mentions.check(entry));
    }
}

fn is_jigsaw(entry: &Entry) -> bool {
    entry.givens.as_ref().is_ok_and(|givens| givens.rules.is_jigsaw())
}

fn fits(map: &RegionMap, entry: &Entry) -> bool {
    entry.givens.as_ref().is_ok_and(|&givens| map.added_to(givens).is_ok_and(|jigsaw| may_have_one_solution(&jigsaw)))
}

/// A quick search may not tell.
pub fn may_have_one_solution(givens: &Givens) -> bool {
    matches!(solutions_within(givens, Budget::Quick), Ok(Solutions::One(_)) | Err(_))
}
