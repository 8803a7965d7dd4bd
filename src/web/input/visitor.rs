//! The cookie that tells one browser from another.

use std::convert::Infallible;

use axum::extract::FromRequestParts;
use axum::http::request::Parts;
use axum::http::{HeaderValue, header};
use axum::response::{IntoResponseParts, ResponseParts};
use axum_extra::extract::cookie::Cookie;
use time::Duration;

use crate::web::http::cookies;

const COOKIE: &str = "saga_visitor";
/// The longest that browsers keep a cookie. Each visit renews it.
const LIFETIME: Duration = Duration::days(400);

/// A browser, known by a random cookie and nothing else. It has no row of its own in the database.
///
/// Return it as a part of the response, `(visitor, page)`, to set or renew the cookie.
#[derive(Clone)]
pub struct Visitor {
    pub id: String,
    /// The request had no cookie, so nothing is stored for this visitor yet.
    pub is_new: bool,
}

impl Visitor {
    pub fn cookie(self) -> Cookie<'static> {
        cookies::private(COOKIE, self.id, LIFETIME)
    }
}

impl<S: Sync> FromRequestParts<S> for Visitor {
    type Rejection = Infallible;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self, Infallible> {
        Ok(match cookies::read(&parts.headers, COOKIE).filter(|id| cookies::is_token(id)) {
            Some(id) => Self { id: id.to_owned(), is_new: false },
            None => Self { id: cookies::random_token(), is_new: true },
        })
    }
}

impl IntoResponseParts for Visitor {
    type Error = Infallible;

    fn into_response_parts(self, mut response: ResponseParts) -> Result<ResponseParts, Infallible> {
        let cookie = self.cookie().to_string();
        let cookie = HeaderValue::try_from(cookie).expect("a visitor's id is hexadecimal digits");
        response.headers_mut().append(header::SET_COOKIE, cookie);
        Ok(response)
    }
}
