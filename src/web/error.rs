//! The one error that handlers return. It answers as JSON; `middleware::errors` makes it a page outside `/api`.

use std::fmt::Display;

use axum::Json;
use axum::http::{HeaderValue, StatusCode, header};
use axum::response::{IntoResponse, Response};
use serde::Serialize;

use crate::store;
use crate::sudoku::generate::GenerateError;
use crate::sudoku::grid::{CellSet, Grid, ParseGridError};
use crate::sudoku::puzzle::PuzzleError;

pub type Result<T> = std::result::Result<T, Error>;

#[derive(Clone, Debug, Serialize)]
pub struct Error {
    #[serde(skip)]
    pub status: StatusCode,
    pub code: &'static str,
    /// Full sentences that name the cause. Visitors read them.
    pub message: String,
    #[serde(skip_serializing_if = "no_cells")]
    pub cells: CellSet,
    /// The refused grid, for the error page to draw.
    #[serde(skip)]
    pub grid: Option<Box<Grid>>,
    #[serde(skip)]
    retry_after_seconds: Option<u32>,
}

fn no_cells(cells: &CellSet) -> bool {
    cells.is_empty()
}

impl Error {
    pub fn new(status: StatusCode, code: &'static str, message: impl Display) -> Self {
        Self {
            status,
            code,
            message: message.to_string(),
            cells: CellSet::EMPTY,
            grid: None,
            retry_after_seconds: None,
        }
    }

    pub fn bad_request(message: impl Display) -> Self {
        Self::new(StatusCode::BAD_REQUEST, "bad_request", message)
    }

    pub fn not_found(message: impl Display) -> Self {
        Self::new(StatusCode::NOT_FOUND, "not_found", message)
    }

    /// The caller has not shown who they are.
    pub fn unauthorized(message: impl Display) -> Self {
        Self::new(StatusCode::UNAUTHORIZED, "unauthorized", message)
    }

    /// The caller may not do this, whoever they are.
    pub fn forbidden(message: impl Display) -> Self {
        Self::new(StatusCode::FORBIDDEN, "unauthorized", message)
    }

    pub fn too_large(message: impl Display) -> Self {
        Self::new(StatusCode::PAYLOAD_TOO_LARGE, "too_large", message)
    }

    pub fn too_complex(message: impl Display) -> Self {
        Self::new(StatusCode::UNPROCESSABLE_ENTITY, "too_complex", message)
    }

    pub fn rate_limited(message: impl Display, seconds: u32) -> Self {
        Self { retry_after_seconds: Some(seconds), ..Self::new(StatusCode::TOO_MANY_REQUESTS, "rate_limited", message) }
    }

    pub fn overloaded() -> Self {
        Self::unavailable("The server has too much Sudoku work waiting.")
    }

    pub fn unavailable(cause: &str) -> Self {
        let message = format!("{cause} Try again in a moment.");
        Self { retry_after_seconds: Some(2), ..Self::new(StatusCode::SERVICE_UNAVAILABLE, "unavailable", message) }
    }

    /// Logs the cause and keeps it from the visitor.
    pub fn internal(cause: impl Display) -> Self {
        tracing::error!("a request failed: {cause}");
        let message = "Something went wrong on the server. Your saved games are safe.";
        Self::new(StatusCode::INTERNAL_SERVER_ERROR, "internal", message)
    }

    #[must_use]
    pub fn about(self, grid: Grid) -> Self {
        Self { grid: Some(Box::new(grid)), ..self }
    }

    #[must_use]
    pub fn in_cells(self, cells: CellSet) -> Self {
        Self { cells, ..self }
    }

    #[must_use]
    pub fn saying(self, message: String) -> Self {
        Self { message, ..self }
    }

    /// Answers with a form's own page, so that what was typed is not lost. `page` gets the message.
    pub fn on_page<P: IntoResponse>(self, page: impl FnOnce(Option<String>) -> P) -> Response {
        let retry_after = self.retry_after_seconds.map(|seconds| [(header::RETRY_AFTER, seconds)]);
        (self.status, retry_after, page(Some(self.message))).into_response()
    }
}

impl From<PuzzleError> for Error {
    fn from(error: PuzzleError) -> Self {
        let (status, code) = match error {
            PuzzleError::Malformed(_) => (StatusCode::BAD_REQUEST, "bad_grid"),
            PuzzleError::Conflict(_) => (StatusCode::UNPROCESSABLE_ENTITY, "conflict"),
            PuzzleError::NoSolution => (StatusCode::UNPROCESSABLE_ENTITY, "no_solution"),
            PuzzleError::ManySolutions(_) => (StatusCode::UNPROCESSABLE_ENTITY, "many_solutions"),
        };
        Self { cells: error.cells(), ..Self::new(status, code, error) }
    }
}

impl From<ParseGridError> for Error {
    fn from(error: ParseGridError) -> Self {
        PuzzleError::from(error).into()
    }
}

impl From<GenerateError> for Error {
    fn from(error: GenerateError) -> Self {
        Self::too_complex(error)
    }
}

impl From<sqlx::Error> for Error {
    fn from(error: sqlx::Error) -> Self {
        match store::outage(&error) {
            Some(cause) => {
                tracing::warn!("the database is unavailable: {error}");
                Self::unavailable(cause)
            }
            None => Self::internal(error),
        }
    }
}

impl IntoResponse for Error {
    fn into_response(self) -> Response {
        let mut response = (self.status, Json(serde_json::json!({ "error": &self }))).into_response();
        if let Some(seconds) = self.retry_after_seconds {
            response.headers_mut().insert(header::RETRY_AFTER, HeaderValue::from(seconds));
        }
        response.extensions_mut().insert(self);
        response
    }
}
