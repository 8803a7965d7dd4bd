//! Classrooms. Pupils' pages are under `/c/{code}`, and the teacher's under `/t/{secret}`.

mod code;
pub mod create;
mod join;
mod live;
pub mod pupil;
mod results;
mod roster;
mod teacher;

use axum::Router;
use axum::routing::{get, post};

use crate::web::app::App;

pub fn routes() -> Router<App> {
    Router::new()
        .route("/class", get(create::form).post(create::submit))
        .route("/class/draft", post(create::form_with_chosen))
        .route("/api/classes", post(create::create))
        .route("/c", get(join::enter_code))
        .route("/c/{code}", get(join::page).post(join::join))
        .route("/c/{code}/return", post(join::take_seat_back))
        .route("/c/{code}/leave", post(join::leave))
        .route("/c/{code}/projector", get(join::projector))
        .route("/c/{code}/{number}", get(pupil::play).post(pupil::play))
        .route("/api/classes/{code}/pupils/{id}/games", post(pupil::save))
        .route("/api/classes/{code}/pupils/{id}/return", post(pupil::offer_return))
        .route("/t/{secret}", get(teacher::page).post(teacher::change))
        .route("/t/{secret}/events", get(live::stream))
        .route("/t/{secret}/pupils/{id}", get(teacher::pupil_page).post(teacher::change_pupil))
        .route("/t/{secret}/results.csv", get(results::csv))
        .route("/t/{secret}/worksheet.pdf", get(results::worksheet))
}
