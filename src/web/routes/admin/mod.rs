//! Looking after saved puzzles and classes.

mod classes;
pub mod puzzles;
mod session;
mod transfer;

use axum::Router;
use axum::extract::DefaultBodyLimit;
use axum::routing::{get, post};

pub use self::session::Sessions;
use crate::web::app::App;
use crate::web::upload::ADMIN_LIMITS;

pub fn routes() -> Router<App> {
    Router::new()
        .route("/admin", get(puzzles::page))
        .route("/admin/sign-in", post(session::sign_in))
        .route("/admin/sign-out", post(session::sign_out))
        .route("/admin/puzzles/{id}", post(puzzles::edit))
        .route("/admin/export", get(transfer::export))
        .route("/admin/import", post(transfer::import).layer(DefaultBodyLimit::max(ADMIN_LIMITS.body_bytes())))
        .route("/admin/classes", get(classes::page))
        .route("/admin/classes/{code}/delete", post(classes::delete))
        .route("/api/admin/puzzles", get(puzzles::list))
}
