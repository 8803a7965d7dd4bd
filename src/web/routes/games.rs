//! A visitor's games: saving them, and the list of them.

use std::sync::Arc;

use askama::Template;
use askama_web::WebTemplate;
use axum::extract::State;
use axum::routing::get;
use utoipa_axum::routes;

use crate::clock;
use crate::store::Store;
use crate::store::game_lists::{BestTime, ListedGame};
use crate::web::api::errors::ErrorResponses;
use crate::web::api::games::SaveResponse;
use crate::web::error::Result;
use crate::web::http::extractors::Json;
use crate::web::http::paging::Paging;
use crate::web::http::policy::Policy;
use crate::web::input::pupil_sessions::PupilSessions;
use crate::web::input::save::SaveRequest;
use crate::web::input::visitor::Visitor;
use crate::web::route_table::RouteTable;
use crate::web::services::analyzer::Analyzer;
use crate::web::services::demos::demo_with;
use crate::web::services::game_session::GameSession;
use crate::web::services::games::Games;
use crate::web::services::listing::{PuzzleListing, daily_label, saved_label};
use crate::web::urls;
use crate::web::views::clock_text::clock_text;
use crate::web::views::page_context::PageContext;
use crate::web::views::thumbnail::Thumbnail;

const PAGE_SIZE: u32 = 48;
const MAX_SAVED_PUZZLES: u32 = 500;

pub fn routes() -> RouteTable {
    RouteTable::default().route(Policy::PRIVATE_PAGE, "/games", get(list)).api(Policy::MOVES_API, routes!(save))
}

/// Save the visitor's game
///
/// Needs the `saga_visitor` cookie that the play page sets.
#[utoipa::path(
    post,
    path = "/api/games",
    operation_id = "save_game",
    request_body = SaveRequest,
    responses(
        (status = 200, description = "Whether it was saved, and any newer game", body = SaveResponse),
        ErrorResponses,
    )
)]
async fn save(
    State(analyzer): State<Arc<Analyzer>>,
    State(games): State<Arc<Games>>,
    asker: PupilSessions,
    visitor: Visitor,
    Json(request): Json<SaveRequest>,
) -> Result<Json<SaveResponse>> {
    let mut listing = analyzer.listing(analyzer.prove(&asker, request.puzzle.parse()?).await?);
    listing.id.clone_from(&request.id);
    let session = GameSession::of_visitor(&listing, &visitor);
    let outcome = games.save(&session, &request).await?;
    Ok(Json(SaveResponse::new(&request, outcome, &session)))
}

#[derive(Template, WebTemplate)]
#[template(path = "games.html")]
struct GamesPage {
    page: PageContext,
    /// Those in progress, then those finished.
    groups: [(&'static str, Vec<Entry>); 2],
    bests: Vec<BestTime>,
    /// The puzzles that this visitor saved, newest first.
    saved: Vec<PuzzleListing>,
    paging: Paging,
    has_more: bool,
}

struct Entry {
    label: String,
    path: String,
    thumbnail: Thumbnail,
    date: String,
    game: ListedGame,
}

async fn list(State(store): State<Store>, page: PageContext, visitor: Visitor, paging: Paging) -> Result<GamesPage> {
    let mut games = store.games_of(&visitor.id, PAGE_SIZE + 1, paging.offset(PAGE_SIZE)).await?;
    let has_more = Paging::trim_to_page(&mut games, PAGE_SIZE);
    let (finished, in_progress) = games.into_iter().map(Entry::of).partition(Entry::is_finished);
    let mut bests = store.best_times(&visitor.id).await?;
    bests.sort_by_key(|best| best.grade);
    let saved =
        store.puzzles_saved_by(&visitor.id, MAX_SAVED_PUZZLES).await?.iter().map(PuzzleListing::saved).collect();
    Ok(GamesPage {
        page,
        groups: [("In progress", in_progress), ("Finished", finished)],
        bests,
        saved,
        paging,
        has_more,
    })
}

impl Entry {
    fn of(game: ListedGame) -> Self {
        let by_grid = urls::play(&game.givens);
        let demo = demo_with(&game.givens);
        let (label, path) = match (&game.puzzle_id, game.day, demo) {
            (Some(id), ..) => {
                let (title, level) = (game.title.as_deref(), game.level.as_deref());
                (saved_label(title.unwrap_or_default(), level.unwrap_or_default()), urls::play_saved(id))
            }
            (None, Some(day), _) => (daily_label(day), by_grid),
            (None, None, demo) => (demo.map_or("Sudoku", |demo| &demo.label).to_owned(), by_grid),
        };
        Self {
            label,
            path,
            thumbnail: Thumbnail::of(&game.givens).filled(&game.board),
            date: clock::long_date(clock::date_of(game.updated_at)),
            game,
        }
    }

    fn is_finished(&self) -> bool {
        let board = &self.game.board;
        (board.filled_count() == 81 && board.clashes().is_empty())
            || (*board == self.game.givens && self.game.best_ms.is_some())
    }
}
