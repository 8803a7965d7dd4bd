//! Turns an error into a page with the site's navbar and footer, on the routes whose policy asks for that.

use crate::text::Message;
use askama::Template;
use askama_web::WebTemplate;
use axum::http::header;
use axum::response::{IntoResponse, Response};

use crate::web::base::error::Error;
use crate::web::base::page::board::Board;
use crate::web::base::page::context::PageContext;
use crate::web::base::urls;

#[derive(Template, WebTemplate)]
#[template(path = "base/error.html")]
struct ErrorPage {
    page: PageContext,
    heading: Message,
    board: Option<Board>,
    error: Error,
}

pub fn render(page: PageContext, mut response: Response) -> Response {
    let Some(error) = response.extensions_mut().remove::<Error>() else { return response };

    let (mut head, _json) = response.into_parts();
    head.headers.remove(header::CONTENT_TYPE);
    head.headers.remove(header::CONTENT_LENGTH);
    let board = error
        .grid
        .as_deref()
        .map(|grid| Board::picture(grid, t!("error-refused-grid")).clashing(error.cells).numbered());
    let code: &str = error.code.into();
    (head, ErrorPage { page, heading: t!("error-heading-{code}"), board, error }).into_response()
}
