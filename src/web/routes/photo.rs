//! Bringing a puzzle in from a photo: the call that the editor's script makes, and the plain form.

use std::sync::Arc;

use axum::body::Body;
use axum::extract::multipart::MultipartError;
use axum::extract::{DefaultBodyLimit, FromRequest, Multipart, Request, State};
use axum::http::StatusCode;
use axum::response::{Redirect, Response};
use axum::routing::post;
use futures_util::TryStreamExt;
use utoipa_axum::routes;

use crate::formats::photo::{self, PhotoError};
use crate::web::api::errors::ErrorResponses;
use crate::web::api::inspect::InspectResponse;
use crate::web::api::photo::PhotoResponse;
use crate::web::error::{Error, Result};
use crate::web::http::extractors::Json;
use crate::web::http::policy::Policy;
use crate::web::input::editor_form::Draft;
use crate::web::input::pupil_sessions::PupilSessions;
use crate::web::route_table::RouteTable;
use crate::web::services::analyzer::Analyzer;
use crate::web::services::photos::{PhotoReading, Photos};
use crate::web::views::editor_page::EditorPage;
use crate::web::views::page_context::PageContext;

/// With room for the form around the file.
const MAX_FORM_BYTES: usize = photo::MAX_BYTES + 4096;

pub fn routes() -> RouteTable {
    let form = post(read_form).get(async || Redirect::to("/import")).layer(DefaultBodyLimit::max(MAX_FORM_BYTES));
    RouteTable::default().route(Policy::PRIVATE_PAGE, "/import/photo", form).api(Policy::PRIVATE_API, routes!(read))
}

/// Read a printed classic puzzle from a photo or a screenshot
#[utoipa::path(
    post,
    path = "/api/photo",
    operation_id = "read_photo",
    request_body(description = "The picture's bytes", content(("image/jpeg"), ("image/png"), ("image/webp"))),
    responses((status = 200, description = "The reading", body = PhotoResponse), ErrorResponses)
)]
async fn read(State(photos): State<Arc<Photos>>, asker: PupilSessions, body: Body) -> Result<Json<PhotoResponse>> {
    let chunks = body.into_data_stream().map_err(|_| Error::bad_request("The picture did not arrive whole."));
    Ok(Json(photos.read(&asker, chunks).await?.into()))
}

/// The address has the editor's draft, so that a refusal brings that back.
async fn read_form(
    State(photos): State<Arc<Photos>>,
    State(analyzer): State<Arc<Analyzer>>,
    page: PageContext,
    asker: PupilSessions,
    earlier: Draft,
    request: Request,
) -> Response {
    let (draft, photo, refusal) = match read_field(&photos, &asker, request).await {
        Ok(reading) => (Draft::of(reading.givens), Some(reading.into()), None),
        Err(error) => (earlier, None, Some(error)),
    };
    let diagnosis = async { analyzer.diagnose(&asker, draft.checked_givens()?).await }.await;
    let verdict = diagnosis.map(|diagnosis| InspectResponse::new(&draft.givens, diagnosis));
    EditorPage { photo, ..EditorPage::new(page, draft, verdict) }.respond(refusal)
}

async fn read_field(photos: &Photos, asker: &PupilSessions, request: Request) -> Result<PhotoReading> {
    let refusal = |error: MultipartError| match error.status() {
        StatusCode::PAYLOAD_TOO_LARGE => PhotoError::TooManyBytes.into(),
        _ => Error::bad_request(format!("The upload cannot be read: {}.", error.body_text())),
    };
    let mut form = Multipart::from_request(request, &()).await?;
    while let Some(field) = form.next_field().await.map_err(refusal)? {
        if field.name() == Some("photo") {
            return photos.read(asker, field.map_err(refusal)).await;
        }
    }
    Err(Error::bad_request("The form has no field called photo."))
}
