//! How each pupil is doing, and who needs the teacher first.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::slice;
use std::sync::Arc;

use super::open_puzzles_sql::OpenedPuzzle;
use crate::db::Store;
use crate::sudoku::grid::Givens;
use crate::sudoku::logic::Technique;
use crate::web::base::{JobQueues, Result};
use crate::web::classroom::reports::progress::Counts;
use crate::web::classroom::reports::progress_sql::PupilProgress;
use crate::web::enrollment::{Class, ClassEvent, SavedMove};
use crate::web::play::{STALL_MS, needed_technique};
use crate::{clock, sorting};

/// An open board saves its clock several times a minute, so this much silence means that it is not open.
pub const AWAY_MS: i64 = 10 * 60_000;
/// A board saves once more as it closes, which may arrive this long after the next puzzle was opened.
const LAST_SAVE_MS: i64 = 5000;

/// In the order in which the teacher sees them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum PupilState {
    WrongDigit,
    Stalled,
    Working,
    /// They have solved a puzzle, and have not opened the next.
    Between,
    Away,
    Done,
}

impl PupilState {
    fn of(Entry { progress, presence, solved, puzzles, .. }: &Entry, class: &Class, now: i64) -> Self {
        if solved == puzzles {
            Self::Done
        } else if class.closed
            || progress.is_closed
            || *presence == Presence::Elsewhere
            || now - progress.updated_at > AWAY_MS
        {
            Self::Away
        } else if *presence == Presence::Between {
            Self::Between
        } else if !progress.wrong().is_empty() {
            Self::WrongDigit
        } else if progress.board != *progress.puzzle.solution()
            && now - progress.advanced_at.max(class.paused_until) > i64::from(STALL_MS)
        {
            Self::Stalled
        } else {
            Self::Working
        }
    }

    pub const fn is_stuck(self) -> bool {
        matches!(self, Self::WrongDigit | Self::Stalled)
    }
}

/// One pupil, at their current puzzle.
#[derive(Clone, PartialEq, Eq)]
pub struct PupilStatus {
    pub progress: PupilProgress,
    pub state: PupilState,
    /// Of the current puzzle or, once all are solved, of them all.
    pub counts: Counts,
    pub solved: usize,
    pub puzzles: usize,
    /// For a stalled pupil: the hardest technique on the way to the next digit.
    pub next_technique: Option<Technique>,
}

/// Whether a pupil is at the puzzle that their card shows. Only then can they be stuck on it.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Presence {
    AtPuzzle,
    Between,
    Elsewhere,
}

/// One pupil as last read, with their moves since.
struct Entry {
    progress: PupilProgress,
    presence: Presence,
    solved: usize,
    puzzles: usize,
    /// Of the current puzzle or, once all are solved, of them all.
    counts: Counts,
    read_at: i64,
}

impl Entry {
    /// Returns false for a move that takes more than this puzzle to show.
    fn apply(&mut self, saved: &SavedMove) -> bool {
        let progress = &mut self.progress;
        if saved.is_won || saved.number != progress.number || self.presence != Presence::AtPuzzle {
            return false;
        }
        // An older move was in the database by the time of the read.
        if progress.played_at <= Some(saved.updated_at) {
            (progress.board, progress.elapsed_ms) = (saved.board, saved.elapsed_ms);
            (progress.mistakes, progress.hints) = (saved.mistakes, saved.hints);
            (progress.played_at, progress.untimed) = (Some(saved.updated_at), saved.untimed);
            progress.updated_at = progress.updated_at.max(saved.updated_at);
            progress.advanced_at = progress.advanced_at.max(saved.advanced_at);
            self.counts = Counts::of(slice::from_ref(progress));
        }
        true
    }

    /// Returns false unless it is the puzzle that is shown already, as it is for most at the start of a lesson.
    fn open(&mut self, number: u32, at: i64) -> bool {
        let progress = &mut self.progress;
        let is_shown = progress.number == number && !progress.is_done();
        if is_shown {
            self.presence = Presence::AtPuzzle;
            progress.updated_at = progress.updated_at.max(at);
            progress.advanced_at = progress.advanced_at.max(at);
        }
        is_shown
    }

    /// A pupil who is away is shown at their newest assignment, which may be another.
    fn has_left_since_read(&self, now: i64) -> bool {
        (self.read_at..now).contains(&(self.progress.updated_at + AWAY_MS))
    }
}

/// Reads a class once, and then follows its events. A move costs no read.
pub struct Roster {
    store: Store,
    jobs: Arc<JobQueues>,
    /// Without an assignment, each pupil is shown at their current one.
    assignment_id: Option<i64>,
    entries: BTreeMap<i64, Entry>,
    is_outdated: bool,
    outdated_pupils: BTreeSet<i64>,
    /// What each stalled position needs.
    next_techniques: HashMap<Givens, Technique>,
}

impl Roster {
    pub fn new(store: Store, jobs: Arc<JobQueues>, assignment_id: Option<i64>) -> Self {
        let (entries, outdated_pupils, next_techniques) = Default::default();
        Self { store, jobs, assignment_id, entries, is_outdated: true, outdated_pupils, next_techniques }
    }

    pub fn follow(&mut self, event: &ClassEvent) {
        match event {
            ClassEvent::Changed => self.is_outdated = true,
            ClassEvent::Opened { pupil_id, number, at } => {
                if !self.entries.get_mut(pupil_id).is_some_and(|entry| entry.open(*number, *at)) {
                    self.outdated_pupils.insert(*pupil_id);
                }
            }
            ClassEvent::Saved(saved) => {
                if !self.entries.get_mut(&saved.pupil_id).is_some_and(|entry| entry.apply(saved)) {
                    self.outdated_pupils.insert(saved.pupil_id);
                }
            }
        }
    }

    /// Those who need the teacher come first.
    pub async fn statuses(&mut self, class: &Class) -> Result<Vec<PupilStatus>> {
        let now = clock::now_ms();
        self.read_outdated(class.id, now).await?;
        let status_of = |entry: &Entry| {
            let Entry { progress, solved, puzzles, counts, .. } = entry;
            let state = PupilState::of(entry, class, now);
            let counts = counts.clone();
            PupilStatus {
                progress: progress.clone(),
                state,
                counts,
                solved: *solved,
                puzzles: *puzzles,
                next_technique: None,
            }
        };
        let mut pupils: Vec<_> = self.entries.values().map(status_of).collect();
        for pupil in pupils.iter_mut().filter(|pupil| pupil.state == PupilState::Stalled) {
            pupil.next_technique = self.needed_technique(&pupil.progress).await;
        }
        self.next_techniques.retain(|position, _| pupils.iter().any(|pupil| pupil.progress.board == position.grid));
        pupils.sort_by_cached_key(|pupil| (pupil.state, sorting::key(&pupil.progress.name)));
        Ok(pupils)
    }

    async fn read_outdated(&mut self, class_id: i64, now: i64) -> Result<()> {
        let mut pupil_ids = std::mem::take(&mut self.outdated_pupils);
        if std::mem::take(&mut self.is_outdated) {
            self.entries.clear();
            return self.read(class_id, None, now).await;
        }
        pupil_ids.extend(self.entries.iter().filter(|(_, entry)| entry.has_left_since_read(now)).map(|(id, _)| id));
        for pupil_id in pupil_ids {
            self.entries.remove(&pupil_id);
            self.read(class_id, Some(pupil_id), now).await?;
        }
        Ok(())
    }

    async fn read(&mut self, class_id: i64, pupil_id: Option<i64>, now: i64) -> Result<()> {
        let progress = self.store.current_progress(class_id, pupil_id, self.assignment_id, now - AWAY_MS).await?;
        let opened = self.store.opened_puzzles(class_id, pupil_id).await?;
        for puzzles in progress.chunk_by(|one, next| one.pupil_id == next.pupil_id) {
            let pupil_id = puzzles[0].pupil_id;
            let (progress, presence) = current(puzzles, opened.iter().find(|opened| opened.pupil_id == pupil_id));
            let solved = puzzles.iter().filter(|progress| progress.is_done()).count();
            let count = progress.puzzle_count as usize;
            let counts = Counts::of(if solved == count { puzzles } else { slice::from_ref(&progress) });
            let entry = Entry { progress, presence, solved, puzzles: count, counts, read_at: now };
            self.entries.insert(pupil_id, entry);
        }
        Ok(())
    }

    /// `None` while the server is too busy to say.
    async fn needed_technique(&mut self, progress: &PupilProgress) -> Option<Technique> {
        let (puzzle, board) = (progress.puzzle, progress.board);
        if let Some(&known) = self.next_techniques.get(&puzzle.givens().with(board)) {
            return Some(known);
        }
        let hardest = needed_technique(&self.jobs, puzzle, board).await.ok().flatten()?;
        self.next_techniques.insert(puzzle.givens().with(board), hardest);
        Some(hardest)
    }
}

/// The puzzle that a pupil opened or touched last or, once that is solved, the next one that is not.
fn current(puzzles: &[PupilProgress], opened: Option<&OpenedPuzzle>) -> (PupilProgress, Presence) {
    // Reversed, so that of equal times the first puzzle wins.
    let saved = puzzles.iter().rev().max_by_key(|progress| progress.updated_at).expect("a chunk is never empty");
    let is_played_since = |opened: &OpenedPuzzle| {
        let has_new_digit = saved.right() > 0 && saved.advanced_at > opened.opened_at;
        has_new_digit || saved.played_at.is_some() && saved.updated_at > opened.opened_at + LAST_SAVE_MS
    };
    let here = |opened: &OpenedPuzzle| puzzles.iter().find(|progress| progress.number == opened.number);
    let opened_at = opened.filter(|opened| here(opened).is_some()).map_or(0, |opened| opened.opened_at);
    let (latest, has_opened_it) = match opened.filter(|opened| !is_played_since(opened)) {
        Some(opened) => here(opened).map_or((saved, false), |open| (open, true)),
        // Joining opens the class's first puzzle without a record.
        None => (saved, saved.played_at.is_some() || saved.number == 1),
    };
    let next = puzzles.iter().find(|progress| latest.is_done() && !progress.is_done()).unwrap_or(latest);
    let presence = match (has_opened_it, latest.is_done()) {
        (false, _) => Presence::Elsewhere,
        (true, true) => Presence::Between,
        (true, false) => Presence::AtPuzzle,
    };
    let (updated_at, advanced_at) = (saved.updated_at.max(opened_at), latest.advanced_at.max(opened_at));
    (PupilProgress { updated_at, advanced_at, ..next.clone() }, presence)
}
