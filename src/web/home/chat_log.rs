//! The chat log, and the files that browsers and crawlers ask for.

use askama::Template;
use askama_web::WebTemplate;
use axum::response::Redirect;
use axum::routing::get;

use crate::web::base::{PageContext, Policy, RouteTable, assets};

const ROBOTS: &str = "User-agent: *\nDisallow: /admin\nDisallow: /api/\nDisallow: /c/\nDisallow: /continue/\n\
    Disallow: /daily/\nDisallow: /offline\nDisallow: /play/new\nDisallow: /play/next\n\
    Disallow: /start/grid\nDisallow: /t/\nDisallow: /worksheet.pdf\nDisallow: /*?\n";

pub fn routes() -> RouteTable {
    RouteTable::default()
        .route(Policy::PAGE, "/chatlog", get(async |page| ChatLogPage { page }))
        .route(Policy::PAGE, "/robots.txt", get(ROBOTS))
        .route(Policy::PAGE, "/favicon.ico", get(Redirect::permanent("/static/latest/images/favicon.svg")))
        .route(Policy::PAGE, "/static/{version}/{*path}", get(assets::serve))
}

#[derive(Template, WebTemplate)]
#[template(path = "home/chat_log.html")]
struct ChatLogPage {
    page: PageContext,
}
