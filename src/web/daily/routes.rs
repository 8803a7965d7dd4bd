//! A day's puzzles and their boards, the visitor's streak and the calendar.

use jiff::civil::Date;

use super::calendar::Calendar;
use super::record::{DailyRecord, Reached};
use super::service::Dailies;
use crate::dates::{self, Zone};
use crate::sudoku::daily::Slot;
use crate::sudoku::rated::RatedPuzzle;
use crate::web::base::prelude::*;
use crate::web::base::{Thumbnail, Visitor, clock_text, typed};
use crate::web::play::{BoardForm, PlayRequest};

pub fn routes() -> RouteTable {
    let today = async |request: DailyRequest| request.respond(None).await;
    let by_date =
        async |request: DailyRequest, Path(date): Path<String>| request.respond(Some(typed::day(&date)?)).await;
    RouteTable::default()
        .route(Policy::PAGE, "/daily", get(today))
        .route(Policy::PAGE, "/daily/{date}", get(by_date))
        .route(Policy::PAGE, "/daily/{date}/{grade}", get(board).post(board))
}

#[derive(Template, WebTemplate)]
#[template(path = "daily/page.html")]
struct DailyPage {
    page: PageContext,
    day: i64,
    date: Date,
    puzzles: Vec<(RatedPuzzle, Reached)>,
    record: DailyRecord,
    calendar: Calendar,
}

#[derive(axum::extract::FromRequestParts)]
#[from_request(state(AppState))]
struct DailyRequest {
    dailies: State<Arc<Dailies>>,
    store: State<Store>,
    page: PageContext,
    visitor: Visitor,
    zone: Zone,
}

impl DailyRequest {
    async fn respond(self, day: Option<i64>) -> Result<(Visitor, DailyPage)> {
        let record = DailyRecord::read(&self.store, &self.visitor, &self.zone).await?;
        let day = day.unwrap_or(record.today);
        let puzzles = record.with_reached(day, self.dailies.of_day_until(day, record.today).await?);
        let (date, calendar) = (dates::date_of_day(day), Calendar::around(day, &record));
        Ok((self.visitor, DailyPage { page: self.page, day, date, puzzles, record, calendar }))
    }
}

#[derive(Deserialize)]
struct BoardQuery {
    /// Asks for tomorrow's puzzle, which a device keeps for a morning without a network.
    #[serde(default)]
    ahead: bool,
}

async fn board(
    State(dailies): State<Arc<Dailies>>,
    request: PlayRequest,
    zone: Zone,
    Path((date, grade)): Path<(String, String)>,
    Query(BoardQuery { ahead }): Query<BoardQuery>,
    form: Option<BoardForm>,
) -> Result<Response> {
    // A link that is shared from further east is for a day that has begun there.
    let last_day = (zone.today() + i64::from(ahead)).max(Zone::EARLIEST.today());
    request.respond(dailies.find(typed::day(&date)?, typed::parse(&grade)?, last_day).await?, form).await
}
