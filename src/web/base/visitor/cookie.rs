//! The cookie that tells one browser from another.
//!
//! A request without it may still come from a browser that has it: Safari leaves it out of a link that was opened from
//! a frame. So a new id goes in a second cookie, and moves to the first once the browser has sent it back alone.

use std::convert::Infallible;

use axum::extract::FromRequestParts;
use axum::http::request::Parts;
use axum::http::{HeaderMap, HeaderValue, header};
use axum::response::{IntoResponseParts, ResponseParts};
use axum_extra::extract::cookie::Cookie;

use crate::web::base::http::cookies;

const COOKIE: &str = "saga_visitor";
const NEWCOMER_COOKIE: &str = "saga_newcomer";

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
        cookies::private(COOKIE, self.id, cookies::MAX_LIFETIME)
    }
}

impl<S: Sync> FromRequestParts<S> for Visitor {
    type Rejection = Infallible;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self, Infallible> {
        Ok(match id_in(&parts.headers, COOKIE).or_else(|| id_in(&parts.headers, NEWCOMER_COOKIE)) {
            Some(id) => Self { id: id.to_owned(), is_new: false },
            None => Self { id: cookies::random_token(), is_new: true },
        })
    }
}

impl IntoResponseParts for Visitor {
    type Error = Infallible;

    fn into_response_parts(self, mut response: ResponseParts) -> Result<ResponseParts, Infallible> {
        let name = if self.is_new { NEWCOMER_COOKIE } else { COOKIE };
        set(response.headers_mut(), &cookies::private(name, self.id, cookies::MAX_LIFETIME));
        Ok(response)
    }
}

/// A request that has brought the second cookie back.
pub struct Newcomer {
    /// Set if the request may store something, and the browser has no other id.
    id_to_keep: Option<String>,
}

impl Newcomer {
    pub fn of(request: &Parts) -> Option<Self> {
        let id = id_in(&request.headers, NEWCOMER_COOKIE)?;
        let is_to_keep = !request.method.is_safe() && id_in(&request.headers, COOKIE).is_none();
        Some(Self { id_to_keep: is_to_keep.then(|| id.to_owned()) })
    }

    /// Drops the second cookie when the answer settles the first.
    pub fn settle(self, response: &mut HeaderMap) {
        let is_visitors = |cookie: &HeaderValue| cookie.as_bytes().starts_with(COOKIE.as_bytes());
        if !response.get_all(header::SET_COOKIE).iter().any(is_visitors) {
            let Some(id) = self.id_to_keep else { return };
            set(response, &cookies::private(COOKIE, id, cookies::MAX_LIFETIME));
        }
        set(response, &cookies::removal(cookies::private(NEWCOMER_COOKIE, "", cookies::MAX_LIFETIME)));
    }
}

fn id_in<'a>(headers: &'a HeaderMap, name: &str) -> Option<&'a str> {
    cookies::read(headers, name).filter(|id| cookies::is_token(id))
}

fn set(headers: &mut HeaderMap, cookie: &Cookie<'_>) {
    let cookie = HeaderValue::try_from(cookie.to_string()).expect("a visitor's id is hexadecimal digits");
    headers.append(header::SET_COOKIE, cookie);
}
