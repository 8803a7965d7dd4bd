//! Bringing a puzzle in from a photo: the call that the editor's script makes, and the plain form.

use axum::body::Body;
use axum::extract::multipart::MultipartError;
use axum::extract::{DefaultBodyLimit, FromRequest, Multipart, Request};
use axum::http::StatusCode;
use futures_util::TryStreamExt;

use super::api::PhotoResponse;
use super::service::Photos;
use crate::formats::photo::{self, PhotoError};
use crate::sudoku::grid::CellSet;
use crate::sudoku::typo::Evidence;
use crate::web::base::prelude::*;
use crate::web::editor::api::InspectResponse;
use crate::web::editor::form::Draft;
use crate::web::editor::page::EditorPage;
use crate::web::enrollment::PupilSessions;
use crate::web::puzzles::Analyzer;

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
async fn read(
    State(photos): State<Arc<Photos>>,
    pupil_sessions: PupilSessions,
    body: Body,
) -> Result<Json<PhotoResponse>> {
    let chunks = body.into_data_stream().map_err(|_| Error::bad_request(t!("photo-cut-off")));
    Ok(Json(photos.read(&pupil_sessions, chunks).await?.1))
}

/// The address has the editor's draft, so that a refusal brings that back.
async fn read_form(
    State(photos): State<Arc<Photos>>,
    State(analyzer): State<Arc<Analyzer>>,
    page: PageContext,
    pupil_sessions: PupilSessions,
    earlier: Draft,
    request: Request,
) -> Response {
    let (draft, photo, refusal) = match read_field(&photos, &pupil_sessions, request).await {
        Ok((draft, photo)) => (draft, Some(photo), None),
        Err(error) => (earlier, None, Some(error)),
    };
    let doubtful = photo.as_ref().map_or(CellSet::EMPTY, |photo| photo.doubtful);
    let evidence = Evidence { doubtful, overrun: None };
    let diagnosis = async { analyzer.diagnose(&pupil_sessions, draft.checked_givens()?, evidence).await }.await;
    let verdict = diagnosis.map(|diagnosis| InspectResponse::new(&draft.givens, diagnosis));
    EditorPage { photo, ..EditorPage::new(page, draft, verdict) }.respond(refusal)
}

async fn read_field(
    photos: &Photos,
    pupil_sessions: &PupilSessions,
    request: Request,
) -> Result<(Draft, PhotoResponse)> {
    let refusal = |error: MultipartError| match error.status() {
        StatusCode::PAYLOAD_TOO_LARGE => PhotoError::TooManyBytes.into(),
        _ => Error::bad_request(t!("upload-unreadable", detail = error.body_text())),
    };
    let mut form = Multipart::from_request(request, &()).await?;
    while let Some(field) = form.next_field().await.map_err(refusal)? {
        if field.name() == Some("photo") {
            return photos.read(pupil_sessions, field.map_err(refusal)).await;
        }
    }
    Err(Error::bad_request(t!("photo-no-field")))
}
