//! Who is trying a code or an id.

use std::convert::Infallible;
use std::sync::Arc;

use axum::extract::{FromRef, FromRequestParts};
use axum::http::request::Parts;

use super::cookie::Visitor;
use crate::web::base::config::Config;
use crate::web::base::http::client_ip::ClientIp;

pub struct Guesser {
    /// A whole school may share it.
    pub address: ClientIp,
    /// The visitor's cookie, if the browser sent one.
    pub device: Option<String>,
}

impl<S: Sync> FromRequestParts<S> for Guesser
where
    Arc<Config>: FromRef<S>,
{
    type Rejection = Infallible;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<Self, Infallible> {
        let address = ClientIp::from_request_parts(parts, state).await?;
        let visitor = Visitor::from_request_parts(parts, state).await?;
        Ok(Self { address, device: (!visitor.is_new).then_some(visitor.id) })
    }
}
