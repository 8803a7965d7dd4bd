//! A pupil at the board.

use std::sync::Arc;

use askama::Template;
use askama_web::WebTemplate;
use axum::extract::State;
use axum::response::{IntoResponse, Redirect, Response};
use axum::routing::get;
use utoipa_axum::routes;

use crate::store::Store;
use crate::store::pupils::Enrollment;
use crate::web::api::errors::ErrorResponses;
use crate::web::api::games::SaveResponse;
use crate::web::api::handovers::PrivateLink;
use crate::web::error::{Error, Result};
use crate::web::extract::class_access::ClassAccess;
use crate::web::http::extractors::{Json, Path};
use crate::web::http::origin::Origin;
use crate::web::http::policy::Policy;
use crate::web::input::board_form::{BoardAction, BoardForm};
use crate::web::input::pupil_sessions::PupilSessions;
use crate::web::input::save::SaveRequest;
use crate::web::route_table::RouteTable;
use crate::web::services::form_play::FormPlay;
use crate::web::services::game_session::GameSession;
use crate::web::services::games::Games;
use crate::web::services::listing::PuzzleListing;
use crate::web::services::pupils::Pupils;
use crate::web::urls;
use crate::web::views::game::{Endpoints, GameView};
use crate::web::views::page_context::PageContext;

pub fn routes() -> RouteTable {
    RouteTable::default()
        .route(Policy::PRIVATE_PAGE, "/c/{code}/{number}", get(play).post(play))
        .api(Policy::MOVES_API, routes!(save))
        .api(Policy::API, routes!(offer_return))
}

#[derive(Template, WebTemplate)]
#[template(path = "class/play.html")]
struct PupilPlayPage {
    page: PageContext,
    pupil: Enrollment,
    number: usize,
    count: usize,
    listing: PuzzleListing,
    game: GameView,
}

impl PupilPlayPage {
    fn next_path(&self) -> String {
        let code = &self.pupil.class.code;
        if self.number < self.count { urls::class_puzzle(code, self.number + 1) } else { urls::class(code) }
    }
}

#[expect(clippy::too_many_arguments, reason = "a handler names each thing that it uses")]
async fn play(
    State(form_play): State<Arc<FormPlay>>,
    State(pupils): State<Arc<Pupils>>,
    State(store): State<Store>,
    page: PageContext,
    ClassAccess { class, pupil }: ClassAccess,
    sessions: PupilSessions,
    Path((_, number)): Path<(String, usize)>,
    form: Option<BoardForm>,
) -> Result<Response> {
    let to_class_page = || Ok(Redirect::to(&urls::class(&class.code)).into_response());
    let Some(pupil) = pupil else { return to_class_page() };
    if form.as_ref().and_then(|form| form.pupil_id).is_some_and(|id| id != pupil.pupil_id) {
        return Err(Error::forbidden("That board belongs to the pupil who was here before, so nothing was saved."));
    }
    let puzzles = store.pupil_puzzles(&pupil).await?;
    let rated = number.checked_sub(1).and_then(|index| puzzles.get(index));
    let rated = rated.ok_or_else(|| Error::not_found("The class has no puzzle with this number."))?;
    let listing = PuzzleListing::rated(rated, format!("Puzzle {number} of {}", puzzles.len()));

    let session = GameSession::of_pupil(rated.puzzle, &pupil);
    // A form cannot have heard of a close, so its digits are saved first.
    let form = form.filter(|form| !class.closed || form.action != BoardAction::Reset);
    let (game, outcome) = form_play.open(&session, &sessions, form).await?;
    if class.closed {
        return to_class_page();
    }
    // The board is shown even if this cannot be written.
    pupils.note_opened(&pupil, number as u32).await.ok();
    let game = GameView::new(&session, game, outcome, Endpoints::of_pupil(&pupil));
    let board = PupilPlayPage { page, pupil, number, count: puzzles.len(), listing, game };
    Ok((sessions.renew(&class.code), board).into_response())
}

/// Refuses unless this browser is the pupil that the address names.
async fn signed_in_pupil(pupils: &Pupils, sessions: &PupilSessions, code: &str, id: i64) -> Result<Enrollment> {
    match pupils.enrollment(sessions, code).await? {
        Some(pupil) if pupil.pupil_id == id => Ok(pupil),
        None if sessions.token_for(code).is_some() => {
            Err(Error::unauthorized("Your teacher has removed you from this class, or has deleted the class."))
        }
        _ => Err(Error::unauthorized("You are no longer in this class on this browser. Ask your teacher.")),
    }
}

/// Save a pupil's game
///
/// Needs the cookie that joining the class sets.
#[utoipa::path(
    post,
    path = "/api/classes/{code}/pupils/{id}/games",
    operation_id = "save_pupil_game",
    params(("code" = String, Path), ("id" = i64, Path)),
    request_body = SaveRequest,
    responses(
        (status = 200, description = "Whether it was saved, and any newer game", body = SaveResponse),
        ErrorResponses,
    )
)]
async fn save(
    State(games): State<Arc<Games>>,
    State(pupils): State<Arc<Pupils>>,
    State(store): State<Store>,
    sessions: PupilSessions,
    Path((code, id)): Path<(String, i64)>,
    Json(request): Json<SaveRequest>,
) -> Result<Json<SaveResponse>> {
    let pupil = signed_in_pupil(&pupils, &sessions, &code, id).await?;
    let puzzle = store.pupil_puzzle(id, &request.givens()?).await?;
    let puzzle = puzzle.ok_or_else(|| Error::not_found("That is not one of your puzzles in this class."))?;
    let session = GameSession::of_pupil(puzzle, &pupil);
    let outcome = games.save(&session, &request).await?;
    Ok(Json(SaveResponse::new(&request, outcome, &session)))
}

/// Make a link that signs a pupil in on another device
#[utoipa::path(
    post,
    path = "/api/classes/{code}/pupils/{id}/return",
    params(("code" = String, Path), ("id" = i64, Path)),
    responses(
        (status = 200, description = "The link, its QR code and a code to type", body = PrivateLink),
        ErrorResponses,
    )
)]
async fn offer_return(
    State(pupils): State<Arc<Pupils>>,
    origin: Origin,
    sessions: PupilSessions,
    Path((code, id)): Path<(String, i64)>,
) -> Result<Json<PrivateLink>> {
    let pupil = signed_in_pupil(&pupils, &sessions, &code, id).await?;
    let return_code = pupils.new_return_code(&pupil.class, id).await?;
    PrivateLink::for_pupil(&origin, &pupil.class, return_code).map(Json)
}
