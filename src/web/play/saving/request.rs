//! A game as the page's script sends it to be saved.

use super::games_sql::Progress;
use crate::clock::DAY_MS;
use crate::sudoku::grid::{Givens, Grid, RuleFields};
use crate::sudoku::logic::review::Timeline;
use crate::sudoku::puzzle::Puzzle;
use crate::web::base::prelude::*;
use crate::web::puzzles::{check_board, parse_puzzle};

const MAX_WINS: usize = 100;
/// Browsers keep an unsent save this long.
const MAX_WIN_AGE_MS: i64 = 90 * DAY_MS;

#[derive(Deserialize, ToSchema)]
#[schema(as = Save)]
pub struct SaveRequest {
    puzzle: String,
    /// What the puzzle demands beside rows, columns and boxes.
    rules: Option<RuleFields>,
    /// The saved puzzle that the game was opened from.
    pub id: Option<String>,
    /// Names a visitor's game that has no name yet.
    pub title: Option<String>,
    /// The revision that this save builds on; 0 for a new game.
    pub revision: u32,
    /// Names the tab, so that a save whose reply was lost is not taken for another tab's.
    pub writer: String,
    /// Orders one tab's saves.
    pub serial: u32,
    /// Absent when the tab only polls for changes.
    pub progress: Option<Progress>,
    /// The wins that no reply has confirmed yet. Without `facts` in `progress`, a solved board counts as one.
    #[serde(default)]
    pub wins: Vec<ReportedWin>,
    /// Only the clock of a begun game has changed. If the game has been erased, this does not bring it back.
    #[serde(default)]
    pub only_time: bool,
    /// The sender's time of day, in milliseconds since the Unix epoch.
    pub sent_at: Option<i64>,
}

/// A finished attempt, as it stood at its last move.
#[derive(Deserialize, ToSchema)]
pub struct ReportedWin {
    /// Names the attempt, so that a win that is sent twice is stored once.
    pub id: String,
    #[schema(value_type = String)]
    board: Grid,
    pub tried: String,
    pub elapsed_ms: u32,
    pub hints: u32,
    /// Part of it was made away from its clock, so it sets no record.
    #[serde(default)]
    pub untimed: bool,
    /// For the look back over the game.
    pub timeline: Option<Timeline>,
    /// By the same clock as `sent_at`.
    at: i64,
}

impl SaveRequest {
    pub fn givens(&self) -> Result<Givens> {
        parse_puzzle(&self.puzzle, self.rules.as_ref())
    }

    pub fn check(&self, puzzle: &Puzzle) -> Result<()> {
        let Some(progress) = &self.progress else { return Ok(()) };
        let limits = [
            ("writer", self.writer.as_str(), 64),
            ("id", self.id.as_deref().unwrap_or_default(), 64),
            ("notes", &progress.notes, 1024),
            ("tried", &progress.tried, 1024),
            ("history", &progress.history, 32 * 1024),
            ("facts", progress.facts.as_deref().unwrap_or_default(), 64 * 1024),
        ];
        let win_limits = self.wins.iter().flat_map(|win| [("id", win.id.as_str(), 80), ("tried", &win.tried, 1024)]);
        if let Some((field, _, limit)) =
            limits.into_iter().chain(win_limits).find(|(_, text, limit)| text.len() > *limit)
        {
            return Err(Error::too_large(t!("save-refused-long-field", field = field, bytes = limit.to_string())));
        }
        if self.wins.len() > MAX_WINS {
            return Err(Error::too_large(t!("save-refused-many-wins", count = MAX_WINS)));
        }
        let longest = |line: &Timeline| line.placed.len().max(line.hints.len()).max(line.guessed.len());
        if self.wins.iter().filter_map(|win| win.timeline.as_ref()).any(|timeline| longest(timeline) > 81) {
            return Err(Error::too_large(t!("save-refused-long-timeline")));
        }
        if self.wins.iter().any(|win| win.board != *puzzle.solution()) {
            return Err(Error::bad_request(t!("save-refused-false-win")));
        }
        check_board(puzzle.givens(), &progress.board)
    }

    /// When a win happened by our own clock. The device's may be set wrong, so only the time since then is used.
    pub fn time_of(&self, win: &ReportedWin, now: i64) -> i64 {
        let age = self.sent_at.map_or(0, |sent_at| sent_at.saturating_sub(win.at));
        now - age.clamp(0, MAX_WIN_AGE_MS)
    }
}
