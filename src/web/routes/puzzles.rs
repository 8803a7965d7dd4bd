//! Saving puzzles, and taking one away as a file or a QR code.

use axum::extract::{Path, Query, State};
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Redirect};
use axum::routing::{get, post};
use axum::{Form, Json, Router};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::openapi::Refusal;
use crate::formats::qr::Qr;
use crate::formats::write::Format;
use crate::store::puzzles::{NewPuzzle, SavedPuzzle};
use crate::sudoku::generate::Level;
use crate::sudoku::grid::Grid;
use crate::sudoku::logic::Grade;
use crate::web::app::App;
use crate::web::error::{Error, Result};
use crate::web::frame::Frame;
use crate::web::visitor::Visitor;
use crate::web::{download, text};

pub const CUSTOM: &str = "custom";

pub fn routes() -> Router<App> {
    Router::new()
        .route("/puzzles", post(save_form))
        .route("/export", get(export))
        .route("/qr.svg", get(qr_code))
        .route("/api/puzzles", post(save))
        .route("/api/puzzles/{id}", get(show))
}

#[derive(Deserialize, ToSchema)]
pub struct NewPuzzleRequest {
    puzzle: String,
    /// 80 characters at most.
    title: Option<String>,
    /// The word that starts the id: a difficulty, a grade or `custom` (the default).
    level: Option<String>,
}

#[derive(Serialize, ToSchema)]
pub struct Saved {
    id: String,
    /// The share link.
    url: String,
}

impl NewPuzzleRequest {
    async fn save(&self, app: &App, visitor: &Visitor) -> Result<String> {
        let asked = self.level.as_deref().unwrap_or(CUSTOM);
        let mut words = Level::ALL.map(Level::slug).into_iter().chain(Grade::ALL.map(Grade::slug)).chain([CUSTOM]);
        let level = words.find(|&word| word == asked);
        let new = NewPuzzle {
            puzzle: app.prove(&self.puzzle).await?,
            title: text::title(self.title.as_deref().unwrap_or_default())?,
            level: level.ok_or_else(|| Error::bad_request("The level must be a difficulty, a grade or custom."))?,
        };
        app.save_puzzle(&new, visitor).await
    }
}

impl App {
    pub async fn save_puzzle(&self, new: &NewPuzzle, visitor: &Visitor) -> Result<String> {
        let id = self.store.save_puzzle(new, &visitor.id).await?;
        self.catalog.menus.forget();
        self.catalog.newly_saved.notify_one();
        Ok(id)
    }
}

/// Save a puzzle
#[utoipa::path(post, path = "/api/puzzles", operation_id = "save_puzzle", request_body = NewPuzzleRequest,
    responses((status = 201, body = Saved), Refusal))]
pub async fn save(
    State(app): State<App>,
    frame: Frame,
    visitor: Visitor,
    Json(request): Json<NewPuzzleRequest>,
) -> Result<impl IntoResponse> {
    let id = request.save(&app, &visitor).await?;
    let url = frame.url(&format!("/p/{id}"));
    Ok((StatusCode::CREATED, visitor, [(header::LOCATION, format!("/api/puzzles/{id}"))], Json(Saved { id, url })))
}

#[derive(Deserialize)]
struct SaveForm {
    #[serde(flatten)]
    request: NewPuzzleRequest,
    /// `solve` goes on to the solver in place of the play page.
    then: Option<String>,
}

async fn save_form(
    State(app): State<App>,
    visitor: Visitor,
    Form(form): Form<SaveForm>,
) -> Result<(Visitor, Redirect)> {
    let id = form.request.save(&app, &visitor).await?;
    let page = if form.then.as_deref() == Some("solve") { "/solve" } else { "" };
    Ok((visitor, Redirect::to(&format!("/p/{id}{page}"))))
}

#[derive(Serialize, ToSchema)]
pub struct PuzzleReply {
    id: String,
    url: String,
    #[schema(value_type = String)]
    puzzle: Grid,
    /// Null if it has none.
    title: Option<String>,
    level: String,
    /// Milliseconds since the Unix epoch.
    created_at: i64,
    featured: bool,
    plays: i64,
    finishes: i64,
    /// Null for the moment that rating takes, as are `grade` and `seconds`.
    rating: Option<f64>,
    grade: Option<String>,
    seconds: Option<u32>,
}

impl PuzzleReply {
    pub fn of(saved: SavedPuzzle, frame: &Frame) -> Self {
        Self {
            url: frame.url(&format!("/p/{}", saved.id)),
            id: saved.id,
            puzzle: saved.givens,
            title: Some(saved.title).filter(|title| !title.is_empty()),
            level: saved.level,
            created_at: saved.created_at,
            featured: saved.featured,
            plays: saved.plays,
            finishes: saved.finishes,
            rating: saved.rating,
            grade: saved.grade,
            seconds: saved.seconds,
        }
    }
}

/// Get a saved puzzle
#[utoipa::path(get, path = "/api/puzzles/{id}", operation_id = "get_puzzle", params(("id" = String, Path)),
    responses((status = 200, body = PuzzleReply), Refusal))]
pub async fn show(State(app): State<App>, frame: Frame, Path(id): Path<String>) -> Result<Json<PuzzleReply>> {
    Ok(Json(PuzzleReply::of(app.saved_puzzle(&id).await?, &frame)))
}

#[derive(Deserialize)]
struct Export {
    puzzle: String,
    #[serde(default)]
    title: String,
    #[serde(default)]
    format: Format,
}

async fn export(Query(Export { puzzle, title, format }): Query<Export>) -> Result<impl IntoResponse> {
    let (grid, title): (Grid, _) = (puzzle.parse()?, text::tidied(&title));
    let file = format.file([(&grid, title.as_str())]).map_err(Error::internal)?;
    Ok((download::headers("attachment", &title, format.file_type()), file))
}

#[derive(Deserialize)]
struct QrTarget {
    path: String,
}

/// It takes a path, so that the site cannot be made to vouch for a code that leads elsewhere.
async fn qr_code(frame: Frame, Query(QrTarget { path }): Query<QrTarget>) -> Result<impl IntoResponse> {
    const LONGEST_PATH: usize = 200;
    if !path.starts_with('/') || path.len() > LONGEST_PATH {
        return Err(Error::bad_request(format!("The path must start with / and have {LONGEST_PATH} bytes at most.")));
    }
    let code = Qr::new(&frame.url(&path)).map_err(Error::bad_request)?;
    Ok(([(header::CONTENT_TYPE, "image/svg+xml")], code.to_svg()))
}
