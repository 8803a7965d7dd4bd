//! Who is an admin: whoever shows the token, or the cookie that signing in with it gave them.

use std::collections::HashMap;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use askama::Template;
use askama_web::WebTemplate;
use axum::extract::{FromRequestParts, OptionalFromRequestParts, State};
use axum::http::request::Parts;
use axum::http::{HeaderMap, header};
use axum::response::{IntoResponse, Redirect, Response};
use axum::{Extension, Form};
use axum_extra::extract::CookieJar;
use axum_extra::extract::cookie::SameSite;
use serde::Deserialize;
use sha2::{Digest, Sha256};
use subtle::ConstantTimeEq;

use crate::web::app::App;
use crate::web::cookies;
use crate::web::error::{Error, Result};
use crate::web::frame::Frame;
use crate::web::middleware::Client;

const COOKIE: &str = "saga_admin";
const LIFETIME: Duration = Duration::from_secs(12 * 3600);

/// When each session began. They are kept in memory, so a restart signs everyone out.
#[derive(Default)]
pub struct Sessions(Mutex<HashMap<String, Instant>>);

impl Sessions {
    fn current(&self) -> MutexGuard<'_, HashMap<String, Instant>> {
        let mut sessions = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        sessions.retain(|_, began| began.elapsed() < LIFETIME);
        sessions
    }
}

/// Proof that the request comes from an admin.
pub struct Admin;

impl Admin {
    fn by_token(app: &App, client: Client, token: &str) -> Result<Self> {
        app.admin_guesses.admit(client)?;
        // Hashes have one length, so the comparison does not tell the token's either.
        let (given, expected) = (Sha256::digest(token.trim()), Sha256::digest(&app.config.admin_token));
        if given[..].ct_eq(&expected[..]).into() {
            return Ok(Self);
        }
        app.admin_guesses.record_miss(client);
        Err(Error::unauthorized("That is not the admin token."))
    }
}

impl OptionalFromRequestParts<App> for Admin {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Option<Self>> {
        let credentials =
            parts.headers.get(header::AUTHORIZATION).and_then(|value| value.to_str().ok()?.split_once(' '));
        if let (Some((scheme, token)), Some(&client)) = (credentials, parts.extensions.get())
            && scheme.eq_ignore_ascii_case("bearer")
        {
            return Self::by_token(app, client, token).map(Some);
        }
        let session = cookies::read(&parts.headers, COOKIE);
        Ok(session.filter(|&session| app.admin_sessions.current().contains_key(session)).map(|_| Self))
    }
}

impl FromRequestParts<App> for Admin {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Self> {
        let admin = <Self as OptionalFromRequestParts<App>>::from_request_parts(parts, app).await?;
        admin.ok_or_else(|| {
            Error::unauthorized("This is for admins. Sign in at /admin, or send the admin token as a Bearer token.")
        })
    }
}

#[derive(Template, WebTemplate)]
#[template(path = "admin/sign_in.html")]
pub struct SignInPage {
    pub frame: Frame,
    pub refusal: Option<String>,
}

#[derive(Deserialize)]
pub struct Credentials {
    token: String,
}

pub async fn sign_in(
    State(app): State<App>,
    frame: Frame,
    Extension(client): Extension<Client>,
    Form(Credentials { token }): Form<Credentials>,
) -> Response {
    if let Err(error) = Admin::by_token(&app, client, &token) {
        return error.on_page(|refusal| SignInPage { frame, refusal });
    }
    let session = cookies::random_token();
    app.admin_sessions.current().insert(session.clone(), Instant::now());
    let mut cookie = cookies::private(COOKIE, session, time::Duration::seconds(LIFETIME.as_secs() as i64));
    cookie.set_same_site(SameSite::Strict);
    (CookieJar::new().add(cookie), Redirect::to("/admin")).into_response()
}

pub async fn sign_out(State(app): State<App>, headers: HeaderMap) -> (CookieJar, Redirect) {
    app.admin_sessions.current().remove(cookies::read(&headers, COOKIE).unwrap_or_default());
    (CookieJar::new().add(cookies::removal(cookies::private(COOKIE, "", time::Duration::ZERO))), Redirect::to("/admin"))
}
