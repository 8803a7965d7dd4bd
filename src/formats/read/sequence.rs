//! The puzzles of a text, in order. The latest is held back, since its rules or moves may follow it.

use std::vec::Drain;

use super::answers::Answers;
use super::entry::Entry;
use super::loose_rule::{LooseRule, is_whole};
use super::progress::Progress;
use super::rule_words::Mentions;
use crate::sudoku::grid::Givens;

#[derive(Default)]
pub struct Sequence {
    pub mentions: Mentions,
    pub has_found_any: bool,
    /// The last puzzle was a 9×9 one, so 16 or 36 cells may be one that was cut off.
    pub is_after_large_puzzle: bool,
    complete: Vec<Entry>,
    latest: Option<Entry>,
    /// It belongs to the latest puzzle or to the next one.
    waiting: Option<Box<LooseRule>>,
    /// One rule may head a list of puzzles.
    heading: Option<Box<LooseRule>>,
    answers: Answers,
}

impl Sequence {
    pub fn complete(&mut self) -> Drain<'_, Entry> {
        self.complete.drain(..)
    }

    pub fn push(&mut self, entry: Entry) {
        if let Some(rule) = LooseRule::in_entry(&entry) {
            self.push_rule(rule);
        } else if !self.note(&entry) {
            self.hold(entry);
        }
    }

    /// A row of a table is never an answer key.
    pub fn push_even_if_full(&mut self, entry: Entry) {
        self.note(&entry);
        self.hold(entry);
    }

    pub fn push_rule(&mut self, rule: Box<LooseRule>) {
        self.settle_waiting();
        (self.waiting, self.has_found_any) = (Some(rule), true);
    }

    pub fn add_progress(&mut self, progress_of: impl FnOnce(&Givens) -> Option<Box<Progress>>) {
        if let Some(Entry { givens: Ok(givens), progress: progress @ None, .. }) = &mut self.latest {
            *progress = progress_of(givens);
        }
    }

    /// Lets the latest puzzle go unless it is short of a rule.
    pub fn hurry(&mut self) {
        let is_settled = |latest: &Entry| match &self.waiting {
            Some(rule) => rule.completes(latest),
            None => latest.givens.is_err() || is_whole(latest),
        };
        if self.latest.as_ref().is_some_and(is_settled) {
            self.finish();
        }
    }

    pub fn finish(&mut self) {
        self.settle_waiting();
        self.release();
    }

    /// Returns whether the entry is the answer to an earlier one.
    fn note(&mut self, entry: &Entry) -> bool {
        self.has_found_any = true;
        let Ok(givens) = &entry.givens else { return false };
        self.is_after_large_puzzle = !givens.size().is_small();
        self.answers.is_answer(givens)
    }

    fn hold(&mut self, mut next: Entry) {
        if let Some(rule) = self.waiting.take_if(|rule| rule.is_for_next(self.latest.as_ref(), &next)) {
            rule.head(&mut next);
            self.release();
            self.heading = Some(rule);
        }
        self.finish();
        self.latest = Some(next);
    }

    /// Gives the rule to the latest puzzle, or else lists it alone.
    fn settle_waiting(&mut self) {
        let Some(rule) = self.waiting.take() else { return };
        if let Some(latest) = self.latest.as_mut().filter(|latest| rule.could_be_for(latest)) {
            rule.add_to(latest);
            self.heading = None;
        } else {
            self.release();
            self.complete.push(rule.alone);
        }
    }

    fn release(&mut self) {
        let Some(latest) = &mut self.latest else { return };
        if let Some(rule) = self.heading.as_ref().filter(|rule| rule.could_be_for(latest) && !is_whole(latest)) {
            rule.add_to(latest);
        }
        self.mentions.check(latest);
        self.complete.extend(self.latest.take());
    }
}
