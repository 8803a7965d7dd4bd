//! One puzzle for each grade and day, the same for everyone.

use askama::Template;
use askama_web::WebTemplate;
use axum::Router;
use axum::extract::{Path, State};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use time::Date;
use time::macros::format_description;

use super::play::Guest;
use crate::clock::{self, DAY_MS};
use crate::store::puzzles::RatedPuzzle;
use crate::sudoku::generate::{PuzzleSpec, Target};
use crate::sudoku::logic::Grade;
use crate::web::app::App;
use crate::web::catalog::{Named, daily_label};
use crate::web::error::{Error, Result};
use crate::web::frame::Frame;
use crate::web::playing::Submitted;
use crate::web::text::clock_text;
use crate::web::thumbnail::Thumbnail;
use crate::web::visitor::Visitor;
use crate::web::wish::{parsed, random_seed};

pub fn routes() -> Router<App> {
    Router::new().route("/daily", get(today)).route("/daily/{date}/{grade}", get(play).post(play))
}

/// Makes those that are not stored yet. They come easiest first.
pub async fn puzzles_of(app: &App, day: i64) -> Result<Vec<RatedPuzzle>> {
    let mut stored = app.store.dailies(day).await?;
    if stored.len() < Grade::ALL.len() {
        for grade in Grade::ALL.into_iter().filter(|&grade| stored.iter().all(|daily| daily.difficulty.grade != grade))
        {
            let order = PuzzleSpec { target: Target::Grade(grade), symmetric: true };
            let puzzle = app
                .work
                .ratings
                .run(move || order.generate(random_seed()).map(|puzzle| RatedPuzzle::rate(&puzzle)))
                .await??;
            app.store.add_daily(day, &puzzle).await?;
        }
        stored = app.store.dailies(day).await?;
    }
    stored.sort_by_key(|daily| daily.difficulty.grade);
    Ok(stored)
}

#[derive(Template, WebTemplate)]
#[template(path = "daily.html")]
struct DailyPage {
    frame: Frame,
    date: Date,
    /// Each with the visitor's time, if they have won it.
    puzzles: Vec<(RatedPuzzle, Option<u32>)>,
    streak: usize,
    /// The last seven days, today last, and whether each has a win.
    week: Vec<(Date, bool)>,
}

async fn today(State(app): State<App>, frame: Frame, visitor: Visitor) -> Result<impl IntoResponse> {
    let today = clock::today();
    let wins = app.store.daily_wins(&visitor.id).await?;
    let has_win = |day| wins.iter().any(|win| win.day == day);
    let with_time = |daily: RatedPuzzle| {
        (daily, wins.iter().find(|win| win.day == today && win.grade == daily.difficulty.grade).map(|win| win.best_ms))
    };
    let page = DailyPage {
        frame,
        date: clock::date_of(today * DAY_MS),
        puzzles: puzzles_of(&app, today).await?.into_iter().map(with_time).collect(),
        streak: streak(today, has_win),
        week: (today - 6..=today).map(|day| (clock::date_of(day * DAY_MS), has_win(day))).collect(),
    };
    Ok((visitor, page))
}

/// Today does not break a streak until it is over.
fn streak(today: i64, has_win: impl Fn(i64) -> bool) -> usize {
    usize::from(has_win(today)) + (1..).take_while(|back| has_win(today - back)).count()
}

async fn play(guest: Guest, Path((date, grade)): Path<(String, String)>, form: Submitted) -> Result<Response> {
    let grade: Grade = parsed(&grade)?;
    let date = Date::parse(&date, format_description!("[year]-[month]-[day]"))
        .map_err(|_| Error::bad_request("The date must be written like 2026-07-16."))?;
    let day = date.midnight().assume_utc().unix_timestamp() * 1000 / DAY_MS;
    let puzzles = match day - clock::today() {
        0 => puzzles_of(&guest.app, day).await?,
        ..0 => guest.app.store.dailies(day).await?,
        _ => Vec::new(),
    };
    let daily = puzzles.iter().find(|daily| daily.difficulty.grade == grade);
    let daily = daily.ok_or_else(|| Error::not_found("There is no daily puzzle for that date."))?;
    let named = Named { play_path: format!("/daily/{date}/{grade}"), ..Named::rated(daily, daily_label(day)) };
    guest.play(named, form).await
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_streak_waits_for_today_and_ends_at_a_gap() {
        let streak_of = |days: &[i64]| streak(10, |day| days.contains(&day));
        assert_eq!(
            [streak_of(&[10, 9, 8, 6]), streak_of(&[9, 8]), streak_of(&[8, 7]), streak_of(&[10, 8])],
            [3, 2, 0, 1]
        );
    }
}
