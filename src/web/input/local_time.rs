//! The player's own time of day. A page's script puts the device's distance from UTC in a cookie.

use std::convert::Infallible;

use axum::extract::FromRequestParts;
use axum::http::request::Parts;

use crate::clock::{self, DAY_MS};
use crate::web::http::cookies;

const COOKIE: &str = "saga_utc_offset";

/// Without the cookie it is UTC.
#[derive(Clone, Copy, Default)]
pub struct LocalTime {
    minutes_ahead: i64,
}

impl LocalTime {
    /// Where each day begins first.
    pub const EARLIEST: Self = Self { minutes_ahead: 14 * 60 };

    /// Days since the epoch.
    pub const fn day_of(self, moment: i64) -> i64 {
        (moment + self.minutes_ahead * 60_000) / DAY_MS
    }

    pub fn today(self) -> i64 {
        self.day_of(clock::now_ms())
    }
}

impl<S: Sync> FromRequestParts<S> for LocalTime {
    type Rejection = Infallible;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self, Infallible> {
        let minutes = cookies::read(&parts.headers, COOKIE).and_then(|minutes| minutes.parse().ok());
        Ok(Self { minutes_ahead: minutes.filter(|minutes| (-12 * 60..=14 * 60).contains(minutes)).unwrap_or(0) })
    }
}
