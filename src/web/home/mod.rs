//! The home page, the chat log and the static files.

mod chat_log;
mod page;
mod static_files;

use crate::web::base::RouteTable;

pub fn routes() -> RouteTable {
    RouteTable::of([chat_log::routes(), static_files::routes(), page::routes()])
}
