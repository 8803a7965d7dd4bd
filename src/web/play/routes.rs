//! The play page, at each of its addresses.

use crate::text;
use crate::web::base::prelude::*;

use axum::http::Uri;

use super::next_puzzle::another_like;
use super::view::{Endpoints, GameView};
use crate::sudoku::generate::grades_of;
use crate::sudoku::grid::Kind;
use crate::sudoku::logic::Grade;
use crate::web::base::{Visitor, render_with_board};
use crate::web::enrollment::{ClassBoard, ClassLink, HelpKind, PupilSessions};
use crate::web::generate::{GenerateFields, Generator, TOUGH_RATINGS, kind_cards};
use crate::web::play::my_games::sql::ListedGame;
use crate::web::play::plain::board_form::BoardForm;
use crate::web::play::plain::service::FormPlay;
use crate::web::play::saving::session::GameSession;
use crate::web::puzzles::{
    Analyzer, Menu, Menus, NoPuzzlePage, PuzzleFinder, PuzzleListing, PuzzleQuery, Puzzles, downloads,
};

pub fn routes() -> RouteTable {
    RouteTable::default()
        .route(Policy::PAGE, "/play", get(by_grid).post(by_grid))
        .route(Policy::PAGE, "/new", get(async |page| ChooserPage { page }))
        .route(Policy::PAGE, "/play/new", get(new))
        .route(Policy::PAGE, "/p/{id}", get(by_id).post(by_id))
        .route(Policy::PAGE, "/custom", get(latest_saved))
}

#[derive(Template)]
#[template(path = "play/page.html")]
struct PlayPage {
    page: PageContext,
    menu: Menu,
    listing: PuzzleListing,
    game: GameView,
}

impl PlayPage {
    /// Where a menu entry leads.
    fn path_of<'a>(&self, entry: &'a PuzzleListing) -> &'a str {
        &entry.play_path
    }

    fn kind(&self) -> Kind {
        self.listing.puzzle.givens().kind()
    }

    /// Empty for a kind that is not on offer.
    fn grades(&self) -> Vec<Grade> {
        grades_of(self.kind()).collect()
    }

    fn is_classic_master(&self) -> bool {
        self.kind() == Kind::CLASSIC && self.listing.difficulty.is_some_and(|known| known.grade == Grade::Master)
    }

    /// Another puzzle like this one.
    fn next_path(&self) -> String {
        another_like(self.listing.puzzle.givens(), self.listing.difficulty)
    }
}

/// What the page needs at every address, beside the puzzle.
#[derive(FromRequestParts)]
#[from_request(state(AppState))]
pub struct PlayRequest {
    page: PageContext,
    class_link: ClassLink,
    visitor: Visitor,
    pupil_sessions: PupilSessions,
    menus: State<Arc<Menus>>,
    form_play: State<Arc<FormPlay>>,
    store: State<Store>,
    uri: Uri,
}

impl PlayRequest {
    pub async fn respond(self, mut listing: PuzzleListing, form: Option<BoardForm>) -> Result<Response> {
        // A game that the visitor began before the grid became class work stays theirs to open.
        let givens = listing.puzzle.givens();
        let is_in_progress = |game: ListedGame| game.board != givens.grid && game.best_ms.is_none();
        if let Some(ClassBoard { path: board, shared_devices }) = self.class_link.board_for(givens).await?
            && (shared_devices || !self.store.listed_game(&self.visitor.id, givens).await?.is_some_and(is_in_progress))
        {
            let board = match self.uri.query().filter(|query| has_position_or_hint(query)) {
                Some(query) => format!("{board}?{query}"),
                None => board,
            };
            // The browser posts a form's digits again there.
            let redirect = if form.is_some() { Redirect::temporary(&board) } else { Redirect::to(&board) };
            return Ok((self.visitor, redirect).into_response());
        }
        let menu = self.menus.of(&self.visitor).await?;
        menu.relabel(&mut listing);
        let session = GameSession::of_visitor(&listing, &self.visitor).in_zone(self.page.zone.clone());
        let (game, outcome) = self.form_play.open(&session, &self.pupil_sessions, form).await?;
        if let Some(title) = game.as_ref().and_then(|game| game.title.clone()) {
            listing.label = text::verbatim(title);
        }
        let game = GameView::new(&session, game, outcome, Endpoints::of_visitor(&listing));
        let game = game.with_paper_digits(&session, &self.uri);
        Ok((self.visitor, render_with_board(&PlayPage { page: self.page, menu, listing, game })?).into_response())
    }
}

/// Such a query goes along to the class's board.
fn has_position_or_hint(query: &str) -> bool {
    form_urlencoded::parse(query.as_bytes()).any(|(name, _)| name == "board" || name == "hint")
}

async fn by_grid(
    State(analyzer): State<Arc<Analyzer>>,
    request: PlayRequest,
    Query(query): Query<PuzzleQuery>,
    form: Option<BoardForm>,
) -> Result<Response> {
    let listing = analyzer.listing_or_first_demo(HelpKind::Verdict, &request.pupil_sessions, query.givens()?).await?;
    request.respond(query.named(listing)?, form).await
}

async fn by_id(
    State(finder): State<Arc<PuzzleFinder>>,
    request: PlayRequest,
    Path(id): Path<String>,
    form: Option<BoardForm>,
) -> Result<Response> {
    let saved = finder.require(&request.pupil_sessions.guesser, &id).await?;
    request.respond(PuzzleListing::saved(&saved), form).await
}

async fn latest_saved(State(puzzles): State<Arc<Puzzles>>, request: PlayRequest) -> Result<Response> {
    match puzzles.latest_of(&request.visitor).await? {
        Some(saved) => request.respond(PuzzleListing::saved(&saved), None).await,
        None => Ok(NoPuzzlePage { page: request.page }.into_response()),
    }
}

#[derive(Template, WebTemplate)]
#[template(path = "play/new.html")]
struct ChooserPage {
    page: PageContext,
}

#[derive(Deserialize)]
struct LikeQuery {
    like: Option<String>,
}

async fn new(
    State(analyzer): State<Arc<Analyzer>>,
    State(generator): State<Arc<Generator>>,
    pupil_sessions: PupilSessions,
    Query(LikeQuery { like }): Query<LikeQuery>,
    Query(fields): Query<GenerateFields>,
) -> Result<Redirect> {
    if let Some(like) = like {
        let model = analyzer.prove(&pupil_sessions, like.parse()?).await?;
        return Ok(Redirect::to(&another_like(model.givens(), Some(analyzer.assess(model).await?.into()))));
    }
    let params = fields.params()?;
    let puzzle = generator.puzzle(params).await?;
    // The page then arrives with its grade. A busy queue only costs that.
    analyzer.assess(puzzle).await.ok();
    Ok(Redirect::to(&urls::play(puzzle.givens())))
}
