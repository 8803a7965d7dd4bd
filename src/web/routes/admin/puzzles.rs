//! The list of saved puzzles, and changes to them.

use std::sync::Arc;

use askama::Template;
use askama_web::WebTemplate;
use axum::extract::State;
use axum::response::{IntoResponse, Redirect, Response};
use axum::routing::{get, post};
use serde::Deserialize;
use utoipa_axum::routes;

use crate::clock;
use crate::store::Store;
use crate::store::puzzle_search::{Sort, Subset};
use crate::store::puzzles::{PuzzleEdit, SavedPuzzle};
use crate::web::api::errors::ErrorResponses;
use crate::web::api::puzzles::{PuzzleListResponse, PuzzleResponse};
use crate::web::error::Result;
use crate::web::extract::admin::Admin;
use crate::web::http::extractors::{Form, Json, Path, Query};
use crate::web::http::origin::Origin;
use crate::web::http::paging::Paging;
use crate::web::http::policy::Policy;
use crate::web::input::puzzle_search::PuzzleSearch;
use crate::web::input::text;
use crate::web::input::upload::ADMIN_LIMITS;
use crate::web::route_table::RouteTable;
use crate::web::services::listing::saved_label;
use crate::web::services::puzzles::Puzzles;
use crate::web::urls;
use crate::web::views::page_context::PageContext;
use crate::web::views::sign_in_page::SignInPage;
use crate::web::views::thumbnail::Thumbnail;

const PAGE_SIZE: u32 = 15;
const API_PAGE_SIZE: u32 = 1000;

pub fn routes() -> RouteTable {
    RouteTable::default()
        .route(Policy::PRIVATE_PAGE, "/admin", get(show))
        .route(Policy::PRIVATE_PAGE, "/admin/puzzles/{id}", post(edit))
        .api(Policy::API, routes!(list))
}

/// One page of the matching puzzles, and how many match in all.
async fn find(
    store: &Store,
    search: &PuzzleSearch,
    paging: &Paging,
    page_size: u32,
) -> Result<(Vec<SavedPuzzle>, u32)> {
    let filter = search.filter()?;
    let puzzles = store.list_puzzles(&filter, search.sort, page_size, paging.offset(page_size));
    Ok(tokio::try_join!(puzzles, store.count_puzzles(&filter))?)
}

/// List the saved puzzles
#[utoipa::path(
    get,
    path = "/api/admin/puzzles",
    operation_id = "list_puzzles",
    security(("admin_token" = [])),
    params(PuzzleSearch, ("page" = Option<u32>, Query)),
    responses((status = 200, description = "One page of the list", body = PuzzleListResponse), ErrorResponses)
)]
async fn list(
    _: Admin,
    State(store): State<Store>,
    origin: Origin,
    Query(search): Query<PuzzleSearch>,
    paging: Paging,
) -> Result<Json<PuzzleListResponse>> {
    let (puzzles, total) = find(&store, &search, &paging, API_PAGE_SIZE).await?;
    let puzzles = puzzles.into_iter().map(|saved| PuzzleResponse::of(saved, &origin)).collect();
    Ok(Json(PuzzleListResponse { puzzles, total, page: paging.page, per_page: API_PAGE_SIZE }))
}

#[derive(Template, WebTemplate)]
#[template(path = "admin/puzzles.html")]
struct PuzzlesPage {
    page: PageContext,
    search: PuzzleSearch,
    puzzles: Vec<SavedPuzzle>,
    total: u32,
    paging: Paging,
    has_more: bool,
    /// The id of the puzzle that was just deleted.
    deleted: Option<String>,
}

#[derive(Deserialize)]
struct DeletedQuery {
    deleted: Option<String>,
}

async fn show(
    admin: Option<Admin>,
    State(store): State<Store>,
    page: PageContext,
    Query(search): Query<PuzzleSearch>,
    Query(DeletedQuery { deleted }): Query<DeletedQuery>,
    paging: Paging,
) -> Result<Response> {
    if admin.is_none() {
        return Ok(SignInPage { page, refusal: None }.into_response());
    }
    let (puzzles, total) = find(&store, &search, &paging, PAGE_SIZE).await?;
    let has_more = paging.offset(PAGE_SIZE) + PAGE_SIZE < total;
    let paging = paging.without("deleted");
    Ok(PuzzlesPage { page, search, puzzles, total, paging, has_more, deleted }.into_response())
}

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum Action {
    Feature,
    Unfeature,
    Rename,
    Delete,
    Restore,
}

#[derive(Deserialize)]
struct EditForm {
    action: Action,
    #[serde(default)]
    title: String,
}

/// The address carries the list's own query, to go back to the same page of it.
async fn edit(
    _: Admin,
    State(puzzles): State<Arc<Puzzles>>,
    Path(id): Path<String>,
    paging: Paging,
    Form(form): Form<EditForm>,
) -> Result<Redirect> {
    let edit = match form.action {
        Action::Feature => PuzzleEdit::SetFeatured(true),
        Action::Unfeature => PuzzleEdit::SetFeatured(false),
        Action::Rename => PuzzleEdit::Rename(text::title(&form.title)?),
        Action::Delete => PuzzleEdit::SetDeleted(true),
        Action::Restore => PuzzleEdit::SetDeleted(false),
    };
    puzzles.edit(&id, &edit).await?;
    let query = paging.query(paging.page);
    Ok(Redirect::to(&match form.action {
        Action::Delete => urls::admin_list_after_deleting(&id, &query),
        _ => urls::admin_list_at(&id, &query),
    }))
}
