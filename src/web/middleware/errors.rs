//! Gives every refusal its final form: JSON under `/api`, and a page in the site's frame elsewhere.

use askama::Template;
use askama_web::WebTemplate;
use axum::body::{HttpBody, to_bytes};
use axum::extract::{Request, State};
use axum::http::{HeaderValue, StatusCode, header};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use tower_http::csrf::ProtectionError;

use crate::web::app::App;
use crate::web::board::Board;
use crate::web::error::Error;
use crate::web::frame::Frame;

#[derive(Template, WebTemplate)]
#[template(path = "error.html")]
struct ErrorPage {
    frame: Frame,
    heading: &'static str,
    board: Option<Board>,
    error: Error,
}

pub async fn present(State(app): State<App>, request: Request, next: Next) -> Response {
    let path = request.uri().path();
    let is_api = path == "/api" || path.starts_with("/api/");
    let frame = (!is_api).then(|| Frame::new(&app.config, request.uri(), request.headers()));
    let has_body = !request.body().is_end_stream();

    let mut response = next.run(request).await;
    if has_body && matches!(response.status().as_u16(), 401 | 403 | 404 | 405 | 413 | 429) {
        // These may leave the body unread, which ends the connection. A client that is told does not try to reuse it.
        response.headers_mut().insert(header::CONNECTION, HeaderValue::from_static("close"));
    }
    let failed = response.status().is_client_error() || response.status().is_server_error();
    if !failed || is_finished(&response) {
        return response;
    }

    let (mut parts, body) = response.into_parts();
    let error = match parts.extensions.remove::<Error>() {
        Some(error) => error,
        None if parts.extensions.get::<ProtectionError>().is_some() => {
            Error::forbidden("This request came from another site, so it was refused.")
        }
        None => from_framework(parts.status, &String::from_utf8_lossy(&to_bytes(body, 2048).await.unwrap_or_default())),
    };
    parts.headers.remove(header::CONTENT_TYPE);
    parts.headers.remove(header::CONTENT_LENGTH);
    let status = error.status;
    let mut response = match frame {
        None => error.into_response(),
        Some(frame) => {
            let board =
                error.grid.as_deref().map(|grid| Board::picture(grid, "The refused grid").clashing(error.cells));
            (status, ErrorPage { frame, heading: heading(&error), board, error }).into_response()
        }
    };
    response.headers_mut().extend(parts.headers);
    response
}

/// A handler may answer a refusal with a page or JSON of its own, such as a form shown again.
fn is_finished(response: &Response) -> bool {
    let kind = response.headers().get(header::CONTENT_TYPE);
    response.extensions().get::<Error>().is_none()
        && kind.is_some_and(|kind| !kind.as_bytes().starts_with(b"text/plain"))
}

/// The router and the extractors refuse in plain text.
fn from_framework(status: StatusCode, text: &str) -> Error {
    match status {
        StatusCode::NOT_FOUND => Error::not_found("There is nothing at this address."),
        StatusCode::METHOD_NOT_ALLOWED => Error::new(status, "bad_request", "This address does not take that method."),
        StatusCode::PAYLOAD_TOO_LARGE => Error::too_large("The request is larger than this address accepts."),
        _ if status.is_server_error() => Error::internal(text),
        _ => {
            let cause = text.strip_prefix("Failed to deserialize ").and_then(|rest| rest.split_once(": "));
            Error::bad_request(format!("The request cannot be read: {}.", cause.map_or(text, |(_, cause)| cause)))
        }
    }
}

fn heading(error: &Error) -> &'static str {
    match error.code {
        "not_found" => "Nothing here",
        "bad_grid" => "That is not a whole grid",
        "conflict" => "These digits clash",
        "no_solution" => "This grid has no solution",
        "many_solutions" => "This grid has many solutions",
        "too_complex" => "Too many steps to show",
        "too_large" => "That is too large",
        "unauthorized" => "Not allowed",
        "rate_limited" | "unavailable" => "One moment, please",
        "internal" => "Something went wrong",
        _ => "That did not work",
    }
}
