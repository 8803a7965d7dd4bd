//! Extracts a `Guesser`.

use std::convert::Infallible;

use axum::extract::FromRequestParts;
use axum::http::request::Parts;

use crate::web::http::client_ip::ClientIp;
use crate::web::input::guesser::Guesser;
use crate::web::input::visitor::Visitor;
use crate::web::state::AppState;

impl FromRequestParts<AppState> for Guesser {
    type Rejection = Infallible;

    async fn from_request_parts(parts: &mut Parts, state: &AppState) -> Result<Self, Infallible> {
        let address = ClientIp::from_request_parts(parts, state).await?;
        let visitor = Visitor::from_request_parts(parts, state).await?;
        Ok(Self { address, device: (!visitor.is_new).then_some(visitor.id) })
    }
}
