//! A pupil at the board.

use askama::Template;
use askama_web::WebTemplate;
use axum::Json;
use axum::extract::{Path, State};
use axum::response::{IntoResponse, Redirect, Response};

use super::code;
use super::join::Door;
use crate::store::classes::Class;
use crate::store::pupils::Seat;
use crate::web::app::App;
use crate::web::catalog::Named;
use crate::web::error::{Error, Result};
use crate::web::frame::Frame;
use crate::web::playing::{Endpoints, GameView, Reply, Save, Submitted, Table};
use crate::web::routes::handover::PrivateLink;
use crate::web::routes::openapi::Refusal;
use crate::web::seats::Seats;

#[derive(Template, WebTemplate)]
#[template(path = "class/play.html")]
struct PupilPage {
    frame: Frame,
    seat: Seat,
    number: usize,
    count: usize,
    named: Named,
    game: GameView,
}

pub async fn play(
    State(app): State<App>,
    frame: Frame,
    door: Door,
    seats: Seats,
    Path((_, number)): Path<(String, usize)>,
    Submitted(form): Submitted,
) -> Result<Response> {
    let class_path = door.path();
    let Some(seat) = door.seat.filter(|seat| !seat.class.closed) else {
        return Ok(Redirect::to(&class_path).into_response());
    };
    let puzzles = app.store.assignments(&seat).await?;
    let puzzle = puzzles
        .get(number.wrapping_sub(1))
        .ok_or_else(|| Error::not_found("The class has no puzzle with this number."))?;
    let named = Named::rated(puzzle, format!("Puzzle {number} of {}", puzzles.len()));
    // The pupil's id is in the address, so that on a shared computer their unsent moves never go to the next pupil.
    let api = format!("/api/classes/{}/pupils/{}", seat.class.code, seat.pupil_id);
    let endpoints = Endpoints { save: format!("{api}/games"), handover: format!("{api}/return") };
    let game = Table::of(&named, seat.owner(), seat.class.help).view(&app, &seats, form, endpoints).await?;
    Ok(PupilPage { frame, seat, number, count: puzzles.len(), named, game }.into_response())
}

impl PupilPage {
    fn next_path(&self) -> String {
        let desk = format!("/c/{}", self.seat.class.code);
        if self.number < self.count { format!("{desk}/{}", self.number + 1) } else { desk }
    }
}

async fn own_seat(app: &App, seats: &Seats, code: &str, id: i64) -> Result<Seat> {
    let seat = seats.in_class(app, code).await?.filter(|seat| seat.pupil_id == id);
    seat.ok_or_else(|| Error::unauthorized("You are no longer in this class on this browser. Ask your teacher."))
}

/// Save a pupil's game
///
/// Needs the cookie that joining the class sets.
#[utoipa::path(post, path = "/api/classes/{code}/pupils/{id}/games", operation_id = "save_pupil_game", request_body = Save,
    params(("code" = String, Path), ("id" = i64, Path)), responses((status = 200, body = Reply), Refusal))]
pub async fn save(
    State(app): State<App>,
    seats: Seats,
    Path((code, id)): Path<(String, i64)>,
    Json(save): Json<Save>,
) -> Result<Json<Reply>> {
    let seat = own_seat(&app, &seats, &code, id).await?;
    if seat.class.closed {
        return Err(Error::forbidden("Your teacher has closed this class."));
    }
    let given = app.store.assignment(id, &save.puzzle.parse()?).await?;
    let puzzle = given.ok_or_else(|| Error::not_found("That is not one of your puzzles in this class."))?;
    let table = Table {
        owner: seat.owner(),
        is_newcomer: false,
        puzzle,
        puzzle_id: None,
        difficulty: None,
        help: seat.class.help,
    };
    Ok(Json(table.save(&app, &save).await?))
}

/// Make a link that seats a pupil on another device
#[utoipa::path(post, path = "/api/classes/{code}/pupils/{id}/return", params(("code" = String, Path), ("id" = i64, Path)),
    responses((status = 200, body = PrivateLink), Refusal))]
pub async fn offer_return(
    State(app): State<App>,
    frame: Frame,
    seats: Seats,
    Path((code, id)): Path<(String, i64)>,
) -> Result<Json<PrivateLink>> {
    let seat = own_seat(&app, &seats, &code, id).await?;
    return_link(&app, &frame, &seat.class, id).await.map(Json)
}

pub async fn return_link(app: &App, frame: &Frame, class: &Class, pupil_id: i64) -> Result<PrivateLink> {
    let back = code::random();
    if !app.store.offer_return(class.id, pupil_id, &back, PrivateLink::expiry()).await? {
        return Err(no_such_pupil());
    }
    PrivateLink::new(frame.url(&format!("/c/{}?back={back}", class.code)), Some(back))
}

pub fn no_such_pupil() -> Error {
    Error::not_found("This class has no such pupil.")
}
