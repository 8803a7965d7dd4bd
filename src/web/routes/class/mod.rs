//! Classrooms. Pupils' pages are under `/c/{code}`, and the teacher's under `/t/{secret}`.

mod create;
mod join;
mod live;
mod play;
mod projector;
mod pupil_details;
mod results;
mod teacher;

use crate::web::route_table::RouteTable;

pub fn routes() -> RouteTable {
    let parts = [
        create::routes(),
        join::routes(),
        live::routes(),
        play::routes(),
        projector::routes(),
        pupil_details::routes(),
        results::routes(),
        teacher::routes(),
    ];
    parts.into_iter().fold(RouteTable::default(), RouteTable::merge)
}
