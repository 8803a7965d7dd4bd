//! Looking after the server, saved puzzles and classes.

mod backup;
mod classes;
mod health;
mod pupils;
mod pupils_sql;
mod puzzles;
mod sign_in;
mod upkeep;

pub use upkeep::Upkeep;

use crate::web::base::RouteTable;

pub fn routes() -> RouteTable {
    RouteTable::of([
        backup::routes(),
        classes::routes(),
        health::routes(),
        pupils::routes(),
        puzzles::list::routes(),
        puzzles::transfer::routes(),
        sign_in::routes::routes(),
    ])
}
