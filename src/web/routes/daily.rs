//! Today's puzzles and the visitor's streak. `play` serves the boards.

use std::sync::Arc;

use askama::Template;
use askama_web::WebTemplate;
use axum::extract::State;
use axum::response::IntoResponse;
use axum::routing::get;
use time::Date;

use crate::clock::{self, DAY_MS};
use crate::store::Store;
use crate::sudoku::rated::RatedPuzzle;
use crate::web::error::Result;
use crate::web::http::policy::Policy;
use crate::web::input::visitor::Visitor;
use crate::web::route_table::RouteTable;
use crate::web::services::dailies::{Dailies, streak};
use crate::web::urls;
use crate::web::views::clock_text::clock_text;
use crate::web::views::page_context::PageContext;
use crate::web::views::thumbnail::Thumbnail;

pub fn routes() -> RouteTable {
    RouteTable::default().route(Policy::PAGE, "/daily", get(today))
}

#[derive(Template, WebTemplate)]
#[template(path = "daily.html")]
struct DailyPage {
    page: PageContext,
    date: Date,
    /// Each with the visitor's time, if they have won it.
    puzzles: Vec<(RatedPuzzle, Option<u32>)>,
    streak: usize,
    /// The last seven days, today last, and whether each has a win.
    week: Vec<(Date, bool)>,
}

async fn today(
    State(dailies): State<Arc<Dailies>>,
    State(store): State<Store>,
    page: PageContext,
    visitor: Visitor,
) -> Result<impl IntoResponse> {
    let today = clock::today();
    let wins = store.daily_wins(&visitor.id).await?;
    let has_win = |day| wins.iter().any(|win| win.day == day);
    let with_time = |daily: RatedPuzzle| {
        let win = wins.iter().find(|win| win.day == today && win.grade == daily.difficulty.grade);
        (daily, win.map(|win| win.best_ms))
    };
    let daily_page = DailyPage {
        page,
        date: clock::date_of(today * DAY_MS),
        puzzles: dailies.of_day(today).await?.into_iter().map(with_time).collect(),
        streak: streak(today, has_win),
        week: (today - 6..=today).map(|day| (clock::date_of(day * DAY_MS), has_win(day))).collect(),
    };
    Ok((visitor, daily_page))
}
