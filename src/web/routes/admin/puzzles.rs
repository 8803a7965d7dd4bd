//! The list of saved puzzles, and changes to them.

use askama::Template;
use askama_web::WebTemplate;
use axum::extract::{Path, Query, State};
use axum::response::{IntoResponse, Redirect, Response};
use axum::{Form, Json};
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use super::session::{Admin, SignInPage};
use crate::clock;
use crate::store::admin::{Edit, Filter, Shelf, Sort};
use crate::store::puzzles::SavedPuzzle;
use crate::web::app::App;
use crate::web::catalog::saved_label;
use crate::web::error::{Error, Result};
use crate::web::frame::Frame;
use crate::web::paging::Paging;
use crate::web::routes::openapi::Refusal;
use crate::web::routes::puzzles::PuzzleReply;
use crate::web::text;
use crate::web::thumbnail::Thumbnail;
use crate::web::upload::ADMIN_LIMITS;

const PAGE_SIZE: u32 = 15;
const API_PAGE_SIZE: u32 = 1000;

#[derive(Default, Deserialize, IntoParams)]
#[serde(default)]
#[into_params(parameter_in = Query)]
pub struct Listing {
    /// Part of a title or id, or a whole grid.
    q: String,
    #[param(inline)]
    sort: Sort,
    #[param(inline)]
    show: Shelf,
}

impl Listing {
    pub fn filter(&self) -> Result<Filter> {
        const LONGEST_SEARCH: usize = 200;
        Ok(Filter { shelf: self.show, search: text::one_line("search", &self.q, LONGEST_SEARCH)? })
    }

    async fn fetch(&self, app: &App, paging: &Paging, page_size: u32) -> Result<(Vec<SavedPuzzle>, u32)> {
        let filter = self.filter()?;
        let puzzles = app.store.list_puzzles(&filter, self.sort, page_size, paging.offset(page_size));
        Ok(tokio::try_join!(puzzles, app.store.count_puzzles(&filter))?)
    }
}

#[derive(Serialize, ToSchema)]
pub struct PuzzleList {
    puzzles: Vec<PuzzleReply>,
    /// On all pages together.
    total: u32,
    page: u32,
    per_page: u32,
}

/// List the saved puzzles
#[utoipa::path(get, path = "/api/admin/puzzles", operation_id = "list_puzzles", security(("admin_token" = [])),
    params(Listing, ("page" = Option<u32>, Query)), responses((status = 200, body = PuzzleList), Refusal))]
pub async fn list(
    _: Admin,
    State(app): State<App>,
    frame: Frame,
    Query(listing): Query<Listing>,
    paging: Paging,
) -> Result<Json<PuzzleList>> {
    let (puzzles, total) = listing.fetch(&app, &paging, API_PAGE_SIZE).await?;
    let puzzles = puzzles.into_iter().map(|saved| PuzzleReply::of(saved, &frame)).collect();
    Ok(Json(PuzzleList { puzzles, total, page: paging.page, per_page: API_PAGE_SIZE }))
}

#[derive(Template, WebTemplate)]
#[template(path = "admin/puzzles.html")]
struct PuzzlesPage {
    frame: Frame,
    listing: Listing,
    puzzles: Vec<SavedPuzzle>,
    total: u32,
    paging: Paging,
    has_more: bool,
    /// The id of the puzzle that was just deleted.
    deleted: Option<String>,
}

#[derive(Deserialize)]
pub struct Notice {
    deleted: Option<String>,
}

pub async fn page(
    admin: Option<Admin>,
    State(app): State<App>,
    frame: Frame,
    Query(listing): Query<Listing>,
    Query(Notice { deleted }): Query<Notice>,
    paging: Paging,
) -> Result<Response> {
    if admin.is_none() {
        return Ok(SignInPage { frame, refusal: None }.into_response());
    }
    let (puzzles, total) = listing.fetch(&app, &paging, PAGE_SIZE).await?;
    let has_more = paging.offset(PAGE_SIZE) + PAGE_SIZE < total;
    let paging = paging.without("deleted");
    Ok(PuzzlesPage { frame, listing, puzzles, total, paging, has_more, deleted }.into_response())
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
pub struct Change {
    action: Action,
    #[serde(default)]
    title: String,
}

/// The address carries the list's own query, to go back to the same page of it.
pub async fn edit(
    _: Admin,
    State(app): State<App>,
    Path(id): Path<String>,
    paging: Paging,
    Form(change): Form<Change>,
) -> Result<Redirect> {
    let edit = match change.action {
        Action::Feature => Edit::Feature(true),
        Action::Unfeature => Edit::Feature(false),
        Action::Rename => Edit::Rename(text::title(&change.title)?),
        Action::Delete => Edit::Delete(true),
        Action::Restore => Edit::Delete(false),
    };
    if !app.store.edit_puzzle(&id, &edit).await? {
        return Err(Error::not_found("There is no saved puzzle with this id."));
    }
    app.catalog.menus.forget();
    let ending = if matches!(edit, Edit::Delete(true)) { format!("&deleted={id}") } else { format!("#{id}") };
    Ok(Redirect::to(&format!("/admin{}{ending}", paging.query(paging.page))))
}
