//! Secrets in cookies. `middleware::headers` marks every cookie `Secure` under HTTPS.

use axum::http::{HeaderMap, header};
use axum_extra::extract::cookie::{Cookie, SameSite};
use time::Duration;

const TOKEN_LENGTH: usize = 32;

/// 128 random bits as hexadecimal digits.
pub fn random_token() -> String {
    format!("{:0TOKEN_LENGTH$x}", rand::random::<u128>())
}

pub fn is_token(text: &str) -> bool {
    text.len() == TOKEN_LENGTH && text.bytes().all(|byte| byte.is_ascii_hexdigit())
}

/// A cookie that scripts cannot read and other sites cannot post with.
pub fn private(name: impl Into<String>, value: impl Into<String>, lifetime: Duration) -> Cookie<'static> {
    Cookie::build((name.into(), value.into())).path("/").http_only(true).same_site(SameSite::Lax).max_age(lifetime).build()
}

pub fn read<'a>(headers: &'a HeaderMap, name: &str) -> Option<&'a str> {
    // Split as bytes, so that another program's non-ASCII cookie on this host does not hide ours.
    let pairs = headers.get_all(header::COOKIE).into_iter().flat_map(|line| line.as_bytes().split(|&byte| byte == b';'));
    pairs.filter_map(|pair| str::from_utf8(pair).ok()).find_map(|pair| pair.trim().strip_prefix(name)?.strip_prefix('='))
}
