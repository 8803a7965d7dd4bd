//! A rule that stands apart from its givens: a region map, a solver's constraints, or one that could not be read.

use super::entry::{Entry, GivensReading, Place};
use super::region_map::RegionMap;
use crate::sudoku::grid::{Givens, Rules};
use crate::sudoku::search::{Budget, Solutions, solutions_within};

pub struct LooseRule {
    /// What is listed if no puzzle takes the rule. Without a map, it holds the rule or its fault.
    pub alone: Entry,
    map: Option<RegionMap>,
}

impl LooseRule {
    pub fn of_map(map: RegionMap, place: Place, title: String) -> Box<Self> {
        Box::new(Self { alone: Entry { place, title, ..Entry::of(Err(t!("file-regions-alone"))) }, map: Some(map) })
    }

    pub fn in_entry(entry: &Entry) -> Option<Box<Self>> {
        if entry.is_only_rules {
            return Some(Box::new(Self { alone: entry.clone(), map: None }));
        }
        Some(Self::of_map(RegionMap::in_grid(entry.givens.as_ref().ok()?)?, entry.place, entry.title.clone()))
    }

    /// In doubt, a rule between two puzzles belongs to the first.
    pub fn is_for_next(&self, latest: Option<&Entry>, next: &Entry) -> bool {
        let is_needed_more =
            |latest| self.completes(next) || is_whole(latest) && next.givens.is_ok() && !is_whole(next);
        let rival = latest.filter(|latest| self.could_be_for(latest));
        self.could_be_for(next) && rival.is_none_or(|latest| !self.completes(latest) && is_needed_more(latest))
    }

    pub fn could_be_for(&self, entry: &Entry) -> bool {
        let Ok(givens) = &entry.givens else { return self.alone.givens.is_err() };
        match (&self.map, &self.alone.givens) {
            (Some(_), _) => !givens.rules.is_jigsaw(),
            (None, Ok(bare)) => givens.rules == Rules::of_size(bare.size()),
            (None, Err(_)) => givens.rules == Rules::of_size(givens.size()) || !is_whole(entry),
        }
    }

    pub fn completes(&self, entry: &Entry) -> bool {
        let ruled = entry.givens.clone().and_then(|givens| self.added_to(givens));
        self.could_be_for(entry) && ruled.as_ref().is_ok_and(may_have_one_solution)
    }

    pub fn add_to(&self, entry: &mut Entry) {
        entry.change(|givens| self.added_to(givens));
    }

    /// For the puzzle below the rule, whose title stands above both.
    pub fn head(&self, entry: &mut Entry) {
        self.add_to(entry);
        if !self.alone.title.is_empty() {
            entry.title.clone_from(&self.alone.title);
        }
    }

    fn added_to(&self, givens: Givens) -> GivensReading {
        match &self.map {
            Some(map) => map.added_to(givens),
            None => self.alone.givens.clone().map(|bare| Givens { rules: bare.rules, ..givens }),
        }
    }
}

/// Whether it needs no further rule.
pub fn is_whole(entry: &Entry) -> bool {
    entry.givens.as_ref().is_ok_and(may_have_one_solution)
}

/// A quick search may not tell.
fn may_have_one_solution(givens: &Givens) -> bool {
    matches!(solutions_within(givens, Budget::Quick), Ok(Solutions::One(_)) | Err(_))
}
