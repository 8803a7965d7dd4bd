//! Every address of the site: one file or folder for each feature.

mod admin;
mod class;
pub mod daily;
mod games;
mod generate;
mod handover;
mod help;
mod import;
mod learn;
mod openapi;
mod play;
mod puzzles;
mod site;
mod solve;
mod vim;
mod worksheet;

use axum::Router;

pub use self::admin::Sessions;
pub use self::learn::Exercises;
use super::app::App;

pub fn all() -> Router<App> {
    let features = [
        admin::routes(),
        class::routes(),
        daily::routes(),
        games::routes(),
        generate::routes(),
        handover::routes(),
        help::routes(),
        import::routes(),
        learn::routes(),
        openapi::routes(),
        play::routes(),
        puzzles::routes(),
        site::routes(),
        solve::routes(),
        vim::routes(),
        worksheet::routes(),
    ];
    features.into_iter().fold(Router::new(), Router::merge)
}
