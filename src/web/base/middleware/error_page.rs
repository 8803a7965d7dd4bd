//! Turns an error into a page with the site's navbar and footer, on the routes whose policy asks for that.

use askama::Template;
use askama_web::WebTemplate;
use axum::http::header;
use axum::response::{IntoResponse, Response};

use crate::web::base::error::{Error, ErrorCode};
use crate::web::base::page::board::Board;
use crate::web::base::page::context::PageContext;
use crate::web::base::urls;

#[derive(Template, WebTemplate)]
#[template(path = "base/error.html")]
struct ErrorPage {
    page: PageContext,
    heading: &'static str,
    board: Option<Board>,
    error: Error,
}

pub fn render(page: PageContext, mut response: Response) -> Response {
    let Some(error) = response.extensions_mut().remove::<Error>() else { return response };

    let (mut head, _json) = response.into_parts();
    head.headers.remove(header::CONTENT_TYPE);
    head.headers.remove(header::CONTENT_LENGTH);
    let board =
        error.grid.as_deref().map(|grid| Board::picture(grid, "The refused grid").clashing(error.cells).numbered());
    (head, ErrorPage { page, heading: heading(error.code), board, error }).into_response()
}

const fn heading(code: ErrorCode) -> &'static str {
    match code {
        ErrorCode::BadRequest => "That did not work",
        ErrorCode::BadGrid => "That is not a whole grid",
        ErrorCode::Conflict => "These digits clash",
        ErrorCode::NoSolution => "This grid has no solution",
        ErrorCode::ManySolutions => "This grid has many solutions",
        ErrorCode::TooComplex => "That is too much work",
        ErrorCode::NotFound => "Nothing here",
        ErrorCode::Unauthorized => "Not allowed",
        ErrorCode::TooLarge => "That is too large",
        ErrorCode::RateLimited | ErrorCode::Unavailable => "One moment, please",
        ErrorCode::Internal => "Something went wrong",
    }
}
