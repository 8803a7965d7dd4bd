//! The chat log: questions and answers about how the site works.

use askama::Template;
use askama_web::WebTemplate;
use axum::routing::get;

use crate::web::base::{PageContext, Policy, RouteTable};

pub fn routes() -> RouteTable {
    RouteTable::default().route(Policy::PAGE, "/chatlog", get(async |page| ChatLogPage { page }))
}

#[derive(Template, WebTemplate)]
#[template(path = "home/chat_log.html")]
struct ChatLogPage {
    page: PageContext,
}
