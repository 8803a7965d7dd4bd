//! The list of a visitor's games.

use super::entry::GameEntry;
use super::sql::BestTime;
use crate::sudoku::grid::Kind;
use crate::web::base::prelude::*;
use crate::web::base::{Paging, Thumbnail, Visitor, clock_text};
use crate::web::puzzles::PuzzleListing;

const PAGE_SIZE: u32 = 48;
const MAX_SAVED_PUZZLES: u32 = 500;

pub fn routes() -> RouteTable {
    RouteTable::default().route(Policy::PRIVATE_PAGE, "/games", get(list))
}

#[derive(Template, WebTemplate)]
#[template(path = "play/my_games.html")]
struct GamesPage {
    page: PageContext,
    /// Those in progress, then those finished.
    groups: [(Message, Vec<GameEntry>); 2],
    bests: Vec<BestTime>,
    /// The puzzles that this visitor saved, newest first.
    saved: Vec<PuzzleListing>,
    paging: Paging,
    has_more: bool,
    notice: Option<Notice>,
}

fn level_name(BestTime { kind, grade, .. }: &BestTime) -> Message {
    if *kind == Kind::CLASSIC { grade.name() } else { t!("my-games-kind-and-grade", kind = kind, grade = grade) }
}

/// What has just happened on a page that renames and deletes.
#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Notice {
    GameDeleted,
    PuzzleDeleted,
    Gone,
}

#[derive(Deserialize)]
struct ListQuery {
    notice: Option<Notice>,
}

async fn list(
    State(store): State<Store>,
    page: PageContext,
    visitor: Visitor,
    paging: Paging,
    Query(ListQuery { notice }): Query<ListQuery>,
) -> Result<Response> {
    let mut games = store.games_of(&visitor.id, PAGE_SIZE + 1, paging.offset(PAGE_SIZE)).await?;
    // The last game of the last page may just have been deleted.
    if games.is_empty() && paging.page > 1 {
        return Ok(Redirect::to(&urls::my_games(&paging.query(1))).into_response());
    }
    let has_more = Paging::trim_to_page(&mut games, PAGE_SIZE);
    let (finished, in_progress) = games.into_iter().map(GameEntry::of).partition(GameEntry::is_finished);
    let bests = store.best_times(&visitor.id).await?;
    let saved =
        store.puzzles_saved_by(&visitor.id, MAX_SAVED_PUZZLES).await?.iter().map(PuzzleListing::saved).collect();
    let groups = [(t!("my-games-in-progress"), in_progress), (t!("my-games-finished"), finished)];
    Ok(GamesPage { page, groups, bests, saved, paging: paging.without("notice"), has_more, notice }.into_response())
}
