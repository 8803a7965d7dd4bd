//! The cookies that a browser has from joining classes.

use std::convert::Infallible;

use axum::extract::FromRequestParts;
use axum::http::request::Parts;
use axum_extra::extract::cookie::Cookie;
use time::Duration;

use crate::web::http::cookies;

/// A class's code ends the name, and the pupil's token is the value.
const COOKIE_PREFIX: &str = "saga_pupil_";
const LIFETIME: Duration = Duration::days(120);
const MAX_SESSIONS: usize = 40;

pub struct PupilSessions(Vec<Session>);

struct Session {
    class_code: String,
    token: String,
}

impl PupilSessions {
    pub fn cookie(class_code: &str, token: &str) -> Cookie<'static> {
        cookies::private(format!("{COOKIE_PREFIX}{class_code}"), token, LIFETIME)
    }

    pub fn token_for(&self, class_code: &str) -> Option<&str> {
        self.0.iter().find(|session| session.class_code == class_code).map(|session| session.token.as_str())
    }

    pub fn tokens(&self) -> Vec<&str> {
        self.0.iter().map(|session| session.token.as_str()).collect()
    }
}

impl<S: Sync> FromRequestParts<S> for PupilSessions {
    type Rejection = Infallible;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self, Infallible> {
        let sessions = cookies::with_prefix(&parts.headers, COOKIE_PREFIX)
            .take(MAX_SESSIONS)
            .map(|(code, token)| Session { class_code: code.to_owned(), token: token.to_owned() });
        Ok(Self(sessions.collect()))
    }
}
