//! "Continue on another device".

use askama::Template;
use askama_web::WebTemplate;
use axum::extract::{Path, State};
use axum::response::Redirect;
use axum::routing::{get, post};
use axum::{Json, Router};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::openapi::Refusal;
use crate::clock;
use crate::formats::qr::Qr;
use crate::store::handovers::Handover;
use crate::web::app::App;
use crate::web::cookies::random_token;
use crate::web::error::{Error, Result};
use crate::web::frame::Frame;
use crate::web::visitor::Visitor;

pub const LIFETIME_MINUTES: i64 = 30;
const LONGEST_PATH: usize = 200;

pub fn routes() -> Router<App> {
    Router::new().route("/api/handovers", post(offer)).route("/continue/{token}", get(confirm).post(accept))
}

#[derive(Deserialize, ToSchema)]
pub struct HandoverRequest {
    /// The page of this site to go on at.
    path: String,
}

/// A link that works once, for a short time.
#[derive(Serialize, ToSchema)]
pub struct PrivateLink {
    pub url: String,
    /// The link as a QR code, in SVG. It comes along so that the secret is never in a picture's address.
    pub qr: String,
    /// For a pupil: what to type on the class's page in place of following the link.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub code: Option<String>,
    pub minutes: i64,
}

impl PrivateLink {
    pub fn new(url: String, code: Option<String>) -> Result<Self> {
        let qr = Qr::new(&url).map_err(Error::bad_request)?.to_svg();
        Ok(Self { url, qr, code, minutes: LIFETIME_MINUTES })
    }

    pub fn expiry() -> i64 {
        clock::now_ms() + LIFETIME_MINUTES * 60_000
    }
}

/// Make a link that carries the visitor's games to another device
#[utoipa::path(post, path = "/api/handovers", operation_id = "offer_handover", request_body = HandoverRequest,
    responses((status = 200, body = PrivateLink), Refusal))]
pub async fn offer(
    State(app): State<App>,
    frame: Frame,
    visitor: Visitor,
    Json(HandoverRequest { path }): Json<HandoverRequest>,
) -> Result<Json<PrivateLink>> {
    if visitor.is_new {
        return Err(Error::unauthorized("This browser sends no cookies, so it has no games to carry over."));
    }
    let is_plain = path.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"/?=&.-".contains(&byte));
    if !is_plain || !path.starts_with('/') || path.starts_with("//") || path.len() > LONGEST_PATH {
        return Err(Error::bad_request("The path must be that of a page on this site."));
    }
    let token = random_token();
    app.store.offer_handover(&token, &Handover { visitor: visitor.id, path }, PrivateLink::expiry()).await?;
    PrivateLink::new(frame.url(&format!("/continue/{token}")), None).map(Json)
}

#[derive(Template, WebTemplate)]
#[template(path = "continue.html")]
struct ContinuePage {
    frame: Frame,
}

/// Changes nothing, because chat apps open links to preview them.
async fn confirm(State(app): State<App>, frame: Frame, Path(token): Path<String>) -> Result<ContinuePage> {
    app.store.handover(&token).await?.ok_or_else(used_up)?;
    Ok(ContinuePage { frame })
}

async fn accept(State(app): State<App>, visitor: Visitor, Path(token): Path<String>) -> Result<(Visitor, Redirect)> {
    let handover = app.store.take_handover(&token, &visitor.id).await?.ok_or_else(used_up)?;
    app.catalog.menus.forget();
    Ok((Visitor { id: handover.visitor, is_new: false }, Redirect::to(&handover.path)))
}

fn used_up() -> Error {
    Error::not_found(format!(
        "This link has been used or is too old. It works once, within {LIFETIME_MINUTES} minutes. \
         Make a new one on the first device."
    ))
}
