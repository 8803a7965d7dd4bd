//! Every address of the site: one file for each feature. None imports another.

mod admin;
mod class;
mod daily;
mod game_edits;
mod games;
mod generate;
mod handover;
mod help;
mod home;
mod import;
mod lab;
mod learn;
mod offline;
mod openapi;
mod photo;
mod play;
mod privacy;
mod progress;
mod puzzles;
mod site;
mod solve;
mod tutorial;
mod vim;
mod worksheet;

use super::route_table::{Route, RouteTable};

pub fn all() -> RouteTable {
    let features = [
        admin::routes(),
        class::routes(),
        daily::routes(),
        game_edits::routes(),
        games::routes(),
        generate::routes(),
        handover::routes(),
        help::routes(),
        home::routes(),
        import::routes(),
        photo::routes(),
        lab::routes(),
        learn::routes(),
        offline::routes(),
        play::routes(),
        privacy::routes(),
        progress::routes(),
        puzzles::routes(),
        site::routes(),
        solve::routes(),
        tutorial::routes(),
        vim::routes(),
        worksheet::routes(),
    ];
    openapi::with_document(features.into_iter().fold(RouteTable::default(), RouteTable::merge))
}

/// A line for each route, with tabs between its path, error format, rate class and privacy.
pub fn describe() -> String {
    let line = |Route { path, policy, .. }| {
        let privacy = if policy.is_private { "private" } else { "public" };
        format!("{path}\t{}\t{}\t{privacy}\n", policy.errors, policy.rate_class)
    };
    all().routes.into_iter().map(line).collect()
}
