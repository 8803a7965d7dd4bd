//! A player's times at one kind and grade, week by week.

use std::collections::BTreeMap;

use super::sql::FirstWin;
use crate::dates::{self, Zone};
use crate::sudoku::grid::Kind;
use crate::sudoku::logic::Grade;
use crate::text::{self, Message};

/// The latest of the weeks with a win.
const MAX_WEEKS: usize = 8;

pub struct Trend {
    pub title: Message,
    pub wins: usize,
    pub best_ms: u32,
    /// Oldest first, and never empty.
    pub weeks: Vec<Week>,
}

pub struct Week {
    /// Its Monday.
    pub label: Message,
    pub wins: usize,
    pub median_ms: u32,
    pub mistakes: u32,
    pub hints: u32,
}

impl Trend {
    /// Smallest kind first, and then easiest first. Untimed wins are left out.
    pub fn all(wins: &[FirstWin], zone: &Zone) -> Vec<Self> {
        let mut groups: BTreeMap<(Kind, Grade), Vec<&FirstWin>> = BTreeMap::new();
        for (win, grade) in wins.iter().filter(|win| !win.untimed).filter_map(|win| Some((win, win.grade?))) {
            groups.entry((win.givens.kind(), grade)).or_default().push(win);
        }
        groups.into_iter().map(|((kind, grade), wins)| Self::of(kind, grade, &wins, zone)).collect()
    }

    fn of(kind: Kind, grade: Grade, wins: &[&FirstWin], zone: &Zone) -> Self {
        let monday = |win: &FirstWin| dates::monday_of(zone.day_of(win.finished_at));
        let week = |wins: &[&FirstWin]| {
            let mut times: Vec<u32> = wins.iter().map(|win| win.elapsed_ms).collect();
            times.sort_unstable();
            Week {
                label: text::dates::short(dates::date_of_day(monday(wins[0]))),
                wins: wins.len(),
                median_ms: times[times.len() / 2].midpoint(times[(times.len() - 1) / 2]),
                mistakes: wins.iter().filter_map(|win| win.mistakes).fold(0, u32::saturating_add),
                hints: wins.iter().filter_map(|win| win.hints).fold(0, u32::saturating_add),
            }
        };
        let mut weeks: Vec<Week> = wins.chunk_by(|one, next| monday(one) == monday(next)).map(week).collect();
        Self {
            title: match kind {
                Kind::CLASSIC => grade.name(),
                _ => t!("progress-page-kind-and-grade", kind = kind, grade = grade),
            },
            wins: wins.len(),
            best_ms: wins.iter().map(|win| win.elapsed_ms).min().unwrap_or(0),
            weeks: weeks.split_off(weeks.len().saturating_sub(MAX_WEEKS)),
        }
    }

    /// From 0 to 100.
    pub fn percent_of_slowest(&self, week: &Week) -> u64 {
        let slowest = self.weeks.iter().map(|week| week.median_ms).max().unwrap_or(0);
        100 * u64::from(week.median_ms) / u64::from(slowest.max(1))
    }

    /// By how many percent the last week was quicker than the first that is shown, if clearly so.
    pub fn gain(&self) -> Option<u64> {
        let (first, last) = (self.weeks.first()?.median_ms, self.weeks.last()?.median_ms);
        (100 * u64::from(first.checked_sub(last)?)).checked_div(first.into()).filter(|&percent| percent >= 5)
    }
}
