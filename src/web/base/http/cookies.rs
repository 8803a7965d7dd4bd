//! Secrets in cookies. `middleware::headers` marks every cookie `Secure` under HTTPS.

use axum::http::{HeaderMap, header};
use axum_extra::extract::CookieJar;
use axum_extra::extract::cookie::{Cookie, SameSite};
use time::Duration;

/// The longest that browsers keep a cookie.
pub const MAX_LIFETIME: Duration = Duration::days(400);
const TOKEN_LENGTH: usize = 32;
/// nginx takes 4 kB of response headers unless it is told otherwise.
const MAX_REMOVALS: usize = 15;

/// 128 random bits as hexadecimal digits.
pub fn random_token() -> String {
    format!("{:0TOKEN_LENGTH$x}", rand::random::<u128>())
}

pub fn is_token(text: &str) -> bool {
    text.len() == TOKEN_LENGTH && text.bytes().all(|byte| byte.is_ascii_hexdigit())
}

/// A cookie that scripts cannot read and other sites cannot post with.
pub fn private(name: impl Into<String>, value: impl Into<String>, lifetime: Duration) -> Cookie<'static> {
    Cookie::build((name.into(), value.into()))
        .path("/")
        .http_only(true)
        .same_site(SameSite::Lax)
        .max_age(lifetime)
        .build()
}

/// The same cookie, made to tell the browser to drop it.
pub fn removal(mut cookie: Cookie<'static>) -> Cookie<'static> {
    cookie.make_removal();
    cookie
}

/// Tells the browser to drop the first of these cookies. Later answers see to the rest.
pub fn remove_some(jar: CookieJar, unwanted: impl IntoIterator<Item = Cookie<'static>>) -> CookieJar {
    unwanted.into_iter().take(MAX_REMOVALS).map(removal).fold(jar, CookieJar::add)
}

pub fn read<'a>(headers: &'a HeaderMap, name: &str) -> Option<&'a str> {
    with_prefix(headers, name).find_map(|(rest, value)| rest.is_empty().then_some(value))
}

/// The cookies whose names start with `prefix`: the rest of each name, and the value.
pub fn with_prefix<'a>(headers: &'a HeaderMap, prefix: &str) -> impl Iterator<Item = (&'a str, &'a str)> {
    // Split as bytes, so that another program's non-ASCII cookie on this host does not hide ours.
    let pairs =
        headers.get_all(header::COOKIE).into_iter().flat_map(|line| line.as_bytes().split(|&byte| byte == b';'));
    pairs.filter_map(move |pair| str::from_utf8(pair).ok()?.trim().strip_prefix(prefix)?.split_once('='))
}
