//! Who is trying a code or an id.

use std::convert::Infallible;

use axum::extract::FromRequestParts;
use axum::http::request::Parts;

use super::cookie::Visitor;
use crate::web::base::http::client_ip::ClientIp;
use crate::web::base::state::AppState;

pub struct Guesser {
    /// A whole school may share it.
    pub address: ClientIp,
    /// The visitor's cookie, if the browser sent one.
    pub device: Option<String>,
}

impl FromRequestParts<AppState> for Guesser {
    type Rejection = Infallible;

    async fn from_request_parts(parts: &mut Parts, state: &AppState) -> Result<Self, Infallible> {
        let address = ClientIp::from_request_parts(parts, state).await?;
        let visitor = Visitor::from_request_parts(parts, state).await?;
        Ok(Self { address, device: (!visitor.is_new).then_some(visitor.id) })
    }
}
