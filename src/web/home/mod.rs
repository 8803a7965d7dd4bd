//! The first screen and the chat log.

mod chat_log;
mod first_screen;

use crate::web::base::RouteTable;

pub fn routes() -> RouteTable {
    RouteTable::of([chat_log::routes(), first_screen::routes()])
}
