//! The browser's time zone, which a script on every page puts in cookies.

use std::convert::Infallible;

use axum::extract::FromRequestParts;
use axum::http::HeaderMap;
use axum::http::request::Parts;

use crate::dates::Zone;
use crate::web::base::http::cookies;

/// The offset serves a browser whose zone has a name that we do not know.
pub fn of_browser(headers: &HeaderMap) -> Option<Zone> {
    let by_offset = || Zone::minutes_ahead(cookies::read(headers, "saga_utc_offset")?.parse().ok()?);
    cookies::read(headers, "saga_zone").and_then(Zone::named).or_else(by_offset)
}

/// Without the cookies it is UTC.
impl<S: Sync> FromRequestParts<S> for Zone {
    type Rejection = Infallible;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self, Infallible> {
        Ok(of_browser(&parts.headers).unwrap_or(Self::UTC))
    }
}
