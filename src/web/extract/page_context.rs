//! Lets a handler ask for its `PageContext`.

use std::convert::Infallible;
use std::sync::Arc;

use axum::extract::FromRequestParts;
use axum::http::request::Parts;

use crate::web::config::Config;
use crate::web::state::AppState;
use crate::web::views::page_context::PageContext;

impl FromRequestParts<AppState> for PageContext {
    type Rejection = Infallible;

    async fn from_request_parts(parts: &mut Parts, state: &AppState) -> Result<Self, Infallible> {
        Ok(Self::of(parts, &state.get::<Arc<Config>>()))
    }
}
