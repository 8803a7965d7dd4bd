//! One visitor's daily puzzles: which they have begun and won, and their streak.

use std::collections::HashSet;

use super::sql::DailyGame;
use crate::dates::Zone;
use crate::db::Store;
use crate::sudoku::daily::Slot;
use crate::sudoku::grid::Givens;
use crate::sudoku::rated::RatedPuzzle;
use crate::web::base::{Result, Visitor};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Reached {
    #[strum(serialize = "new")]
    Nothing,
    Begun,
    /// An untimed win has no time.
    Won {
        ms: Option<u32>,
    },
}

impl Reached {
    pub fn slug(self) -> &'static str {
        self.into()
    }
}

pub struct DailyRecord {
    pub today: i64,
    games: Vec<DailyGame>,
    streak_days: HashSet<i64>,
}

impl DailyRecord {
    pub async fn read(store: &Store, visitor: &Visitor, zone: &Zone) -> Result<Self> {
        let games = if visitor.is_new { Vec::new() } else { store.daily_games(&visitor.id).await? };
        let mut streak_days = HashSet::new();
        for game in &games {
            let Some(won_at) = game.won_at else { continue };
            // A win whose day was not kept has always counted by UTC, so it still does.
            let won_on = game.won_on.unwrap_or_else(|| zone.day_of(won_at).min(Zone::UTC.day_of(won_at)));
            if won_on > game.day + 1 {
                continue;
            }
            streak_days.insert(game.day);
            // East of Greenwich, the morning's puzzle was then that of the day before. Its streak must have no gap.
            streak_days.extend(game.is_from_utc_days.then(|| zone.day_of(won_at)));
        }
        Ok(Self { today: zone.today(), games, streak_days })
    }

    /// Of one puzzle or, without one, of the day's furthest.
    pub fn reached(&self, day: i64, slot: Option<Slot>) -> Reached {
        let games = self.games.iter().filter(|game| game.day == day && slot.is_none_or(|slot| slot == game.slot()));
        games
            .map(|game| if game.won_at.is_some() { Reached::Won { ms: game.best_ms } } else { Reached::Begun })
            .max()
            .unwrap_or(Reached::Nothing)
    }

    /// A day's puzzles, each with how far the visitor got.
    pub fn with_reached(&self, day: i64, puzzles: Vec<RatedPuzzle>) -> Vec<(RatedPuzzle, Reached)> {
        puzzles.into_iter().map(|daily| (daily, self.reached(day, Some(Slot::of_puzzle(&daily))))).collect()
    }

    pub fn game_of(&self, givens: &Givens) -> Option<&DailyGame> {
        self.games.iter().find(|game| game.givens == *givens)
    }

    pub fn has_won_today(&self) -> bool {
        self.streak_days.contains(&self.today)
    }

    pub fn streak(&self) -> usize {
        streak(self.today, |day| self.streak_days.contains(&day))
    }
}

/// Today does not break a streak until it is over. After a journey west, tomorrow may be won already.
fn streak(today: i64, has_win: impl Fn(i64) -> bool) -> usize {
    let from_today = (today..=today + 1).take_while(|&day| has_win(day)).count();
    from_today + (1..).take_while(|back| has_win(today - back)).count()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_streak_waits_for_today_and_ends_at_a_gap() {
        let cases: [&[i64]; 5] = [&[10, 9, 8, 6], &[9, 8], &[8, 7], &[10, 8], &[11, 10, 9]];
        assert_eq!(cases.map(|days| streak(10, |day| days.contains(&day))), [3, 2, 0, 1, 3]);
    }
}
