//! The chat log: questions and answers about how the site works.

use crate::web::base::prelude::*;

pub fn routes() -> RouteTable {
    RouteTable::default().route(Policy::PAGE, "/chatlog", get(async |page| ChatLogPage { page }))
}

#[derive(Template, WebTemplate)]
#[template(path = "home/chat_log.html")]
struct ChatLogPage {
    page: PageContext,
}
