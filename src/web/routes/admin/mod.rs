//! Looking after saved puzzles and classes.

mod backup;
mod classes;
mod pupils;
mod puzzles;
mod sign_in;
mod transfer;

use crate::web::route_table::RouteTable;

pub fn routes() -> RouteTable {
    let parts = [
        backup::routes(),
        classes::routes(),
        pupils::routes(),
        puzzles::routes(),
        sign_in::routes(),
        transfer::routes(),
    ];
    parts.into_iter().fold(RouteTable::default(), RouteTable::merge)
}
