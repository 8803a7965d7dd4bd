//! The class's code, large enough for a projector.

use askama::Template;
use askama_web::WebTemplate;
use axum::routing::get;

use crate::store::classes::Class;
use crate::web::extract::class_access::ClassAccess;
use crate::web::http::policy::Policy;
use crate::web::route_table::RouteTable;
use crate::web::urls;
use crate::web::views::page_context::PageContext;

pub fn routes() -> RouteTable {
    RouteTable::default().route(Policy::PRIVATE_PAGE, "/c/{code}/projector", get(show))
}

#[derive(Template, WebTemplate)]
#[template(path = "class/projector.html")]
struct ProjectorPage {
    page: PageContext,
    class: Class,
}

/// Its address holds only the code, so it cannot give the teacher link away.
async fn show(page: PageContext, ClassAccess { class, .. }: ClassAccess) -> ProjectorPage {
    ProjectorPage { page, class }
}
