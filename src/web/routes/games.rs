//! A visitor's games: saving them, and the list of them.

use askama::Template;
use askama_web::WebTemplate;
use axum::extract::State;
use axum::routing::{get, post};
use axum::{Json, Router};

use super::openapi::Refusal;
use crate::clock;
use crate::store::games::{BestTime, ListedGame};
use crate::store::puzzles::Difficulty;
use crate::web::app::App;
use crate::web::catalog::{Named, daily_label, demos, saved_label};
use crate::web::error::Result;
use crate::web::frame::Frame;
use crate::web::paging::Paging;
use crate::web::playing::{Reply, Save, Table};
use crate::web::text::{clock_text, link_text};
use crate::web::thumbnail::Thumbnail;
use crate::web::visitor::Visitor;

const PAGE_SIZE: u32 = 48;
const MOST_SAVED: u32 = 500;

pub fn routes() -> Router<App> {
    Router::new().route("/games", get(list)).route("/api/games", post(save))
}

/// Save the visitor's game
///
/// Needs the `saga_visitor` cookie that the play page sets.
#[utoipa::path(post, path = "/api/games", operation_id = "save_game", request_body = Save, responses((status = 200, body = Reply), Refusal))]
pub async fn save(State(app): State<App>, visitor: Visitor, Json(save): Json<Save>) -> Result<Json<Reply>> {
    let mut named = Named::unsaved(&app, app.prove(&save.puzzle).await?);
    named.id.clone_from(&save.id);
    let table = Table::of_visitor(&named, &visitor);
    app.rate_in_background(&table);
    Ok(Json(table.save(&app, &save).await?))
}

impl App {
    /// A save never waits for its puzzle's grade. The game gets it with a later one.
    pub fn rate_in_background(&self, table: &Table) {
        if table.difficulty.is_none() {
            let (app, puzzle) = (self.clone(), table.puzzle);
            tokio::spawn(async move { app.assess(puzzle).await.ok() });
        }
    }
}

#[derive(Template, WebTemplate)]
#[template(path = "games.html")]
struct GamesPage {
    frame: Frame,
    /// Those in progress, then those finished.
    groups: [(&'static str, Vec<Entry>); 2],
    bests: Vec<BestTime>,
    /// The puzzles that this visitor saved, newest first.
    saved: Vec<Named>,
    paging: Paging,
    has_more: bool,
}

struct Entry {
    label: String,
    path: String,
    difficulty: Option<Difficulty>,
    thumbnail: Thumbnail,
    date: String,
    game: ListedGame,
}

async fn list(State(app): State<App>, frame: Frame, visitor: Visitor, paging: Paging) -> Result<GamesPage> {
    let mut games = app.store.games_of(&visitor.id, PAGE_SIZE + 1, paging.offset(PAGE_SIZE)).await?;
    let has_more = Paging::cut(&mut games, PAGE_SIZE);
    let (finished, in_progress) = games.into_iter().map(Entry::of).partition(Entry::is_finished);
    let mut bests = app.store.best_times(&visitor.id).await?;
    bests.sort_by_key(|best| best.grade);
    let saved = app.store.puzzles_saved_by(&visitor.id, MOST_SAVED).await?.iter().map(Named::saved).collect();
    Ok(GamesPage {
        frame,
        groups: [("In progress", in_progress), ("Finished", finished)],
        bests,
        saved,
        paging,
        has_more,
    })
}

impl Entry {
    fn of(game: ListedGame) -> Self {
        let by_grid = format!("/play?puzzle={}", link_text(&game.givens));
        let demo = demos().iter().find(|demo| *demo.puzzle.givens() == game.givens);
        let (label, path) = match (&game.puzzle_id, game.day, demo) {
            (Some(id), ..) => {
                let (title, level) = (game.title.as_deref(), game.level.as_deref());
                (saved_label(title.unwrap_or_default(), level.unwrap_or_default()), format!("/p/{id}"))
            }
            (None, Some(day), _) => (daily_label(day), by_grid),
            (None, None, demo) => (demo.map_or("Sudoku", |demo| &demo.label).to_owned(), by_grid),
        };
        Self {
            label,
            path,
            difficulty: Difficulty::from_columns(game.grade.as_deref(), game.seconds),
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
