//! The OpenAPI document of `/api`. The handlers and their types describe themselves to the route table.

use axum::body::Bytes;
use axum::http::header;
use axum::routing::get;
use utoipa::OpenApi;
use utoipa::openapi::security::{Http, HttpAuthScheme, SecurityScheme};

use super::error::ErrorBody;
use super::route_table::RouteTable;
use crate::web::base::http::policy::Policy;

#[derive(OpenApi)]
#[openapi(
    info(
        title = "Sudoku Saga",
        description = "A grid is 16, 36 or 81 characters by rows: digits, and . (or 0) for a blank."
    ),
    components(schemas(ErrorBody))
)]
struct Preamble;

/// Adds the route that serves the table's own description.
pub fn with_document(table: RouteTable) -> RouteTable {
    let mut document = Preamble::openapi().merge_from(table.openapi.clone());
    let bearer = SecurityScheme::Http(Http::new(HttpAuthScheme::Bearer));
    document.components.get_or_insert_default().add_security_scheme("admin_token", bearer);
    let json = Bytes::from(document.to_json().expect("the document holds only JSON values"));
    table.route(Policy::API, "/api/openapi.json", get(([(header::CONTENT_TYPE, "application/json")], json)))
}
