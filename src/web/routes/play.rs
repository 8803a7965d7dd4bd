//! The play page, at each of its addresses.

use askama::Template;
use askama_web::WebTemplate;
use axum::Router;
use axum::extract::{FromRequestParts, Path, Query, State};
use axum::http::request::Parts;
use axum::response::{IntoResponse, Redirect, Response};
use axum::routing::get;

use crate::sudoku::generate::{Level, Method};
use crate::sudoku::logic::Grade;
use crate::web::app::App;
use crate::web::catalog::{Menu, Named, Pick};
use crate::web::error::Result;
use crate::web::frame::Frame;
use crate::web::playing::{Endpoints, GameView, Submitted, Table};
use crate::web::seats::Seats;
use crate::web::visitor::Visitor;
use crate::web::wish::Wish;

pub fn routes() -> Router<App> {
    Router::new()
        .route("/play", get(by_grid).post(by_grid))
        .route("/play/new", get(new))
        .route("/p/{id}", get(by_id).post(by_id))
        .route("/custom", get(latest))
}

#[derive(Template, WebTemplate)]
#[template(path = "play.html")]
struct PlayPage {
    frame: Frame,
    menu: Menu,
    named: Named,
    game: GameView,
}

#[derive(Template, WebTemplate)]
#[template(path = "no_puzzle.html")]
pub struct NoPuzzlePage {
    pub frame: Frame,
}

/// Who asks for a page about one puzzle.
pub struct Guest {
    pub app: App,
    pub frame: Frame,
    pub visitor: Visitor,
    pub seats: Seats,
}

impl FromRequestParts<App> for Guest {
    type Rejection = std::convert::Infallible;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> std::result::Result<Self, Self::Rejection> {
        Ok(Self {
            app: app.clone(),
            frame: Frame::from_request_parts(parts, app).await?,
            visitor: Visitor::from_request_parts(parts, app).await?,
            seats: Seats::from_request_parts(parts, app).await?,
        })
    }
}

impl Guest {
    pub async fn latest_puzzle(&self) -> Result<Option<Named>> {
        Ok(self.app.store.puzzles_saved_by(&self.visitor.id, 1).await?.first().map(Named::saved))
    }

    pub async fn play(self, mut named: Named, Submitted(form): Submitted) -> Result<Response> {
        let Self { app, frame, visitor, seats } = self;
        let menu = Menu::of(&app, &visitor).await?;
        menu.relabel(&mut named);
        let table = Table::of_visitor(&named, &visitor);
        if form.is_some() {
            app.rate_in_background(&table);
        }
        let endpoints = Endpoints { save: "/api/games".to_owned(), handover: "/api/handovers".to_owned() };
        let game = table.view(&app, &seats, form, endpoints).await?;
        Ok((visitor, PlayPage { frame, menu, named, game }).into_response())
    }
}

async fn by_grid(guest: Guest, Query(pick): Query<Pick>, form: Submitted) -> Result<Response> {
    let named = pick.or_first_demo(&guest.app).await?;
    guest.play(named, form).await
}

async fn by_id(guest: Guest, Path(id): Path<String>, form: Submitted) -> Result<Response> {
    let named = Named::by_id(&guest.app, &id).await?;
    guest.play(named, form).await
}

async fn latest(guest: Guest) -> Result<Response> {
    match guest.latest_puzzle().await? {
        Some(named) => guest.play(named, Submitted(None)).await,
        None => Ok(NoPuzzlePage { frame: guest.frame }.into_response()),
    }
}

async fn new(State(app): State<App>, Query(wish): Query<Wish>) -> Result<Redirect> {
    let (order, seed) = (wish.order()?, wish.seed()?);
    let puzzle = app.queue_for(order.target).run(move || order.generate(seed)).await??;
    Ok(Redirect::to(&Named::unsaved(&app, puzzle).play_path))
}

impl PlayPage {
    /// Where a menu entry leads.
    fn path_of<'a>(&self, named: &'a Named) -> &'a str {
        &named.play_path
    }

    /// Another puzzle like this one.
    fn next_path(&self) -> String {
        let level = Level::with_givens(self.named.puzzle.givens().filled_count(), Method::Backtracking);
        match (level, self.named.difficulty) {
            (Some(level), _) => format!("/play/new?difficulty={level}"),
            (None, Some(difficulty)) => format!("/play/new?grade={}", difficulty.grade),
            (None, None) => "/play/new".to_owned(),
        }
    }
}
