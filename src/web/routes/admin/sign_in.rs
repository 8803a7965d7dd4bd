//! Signing in with the admin token, and out again.

use std::sync::Arc;

use axum::extract::State;
use axum::http::HeaderMap;
use axum::response::{IntoResponse, Redirect, Response};
use axum::routing::post;
use axum_extra::extract::CookieJar;
use axum_extra::extract::cookie::{Cookie, SameSite};
use serde::Deserialize;

use crate::web::extract::admin::SESSION_COOKIE;
use crate::web::http::client_ip::ClientIp;
use crate::web::http::cookies;
use crate::web::http::extractors::Form;
use crate::web::http::policy::Policy;
use crate::web::route_table::RouteTable;
use crate::web::services::admin_sessions::{AdminSessions, SESSION_LIFETIME};
use crate::web::views::page_context::PageContext;
use crate::web::views::sign_in_page::SignInPage;

pub fn routes() -> RouteTable {
    RouteTable::default().route(Policy::PRIVATE_PAGE, "/admin/sign-in", post(sign_in)).route(
        Policy::PRIVATE_PAGE,
        "/admin/sign-out",
        post(sign_out),
    )
}

#[derive(Deserialize)]
struct SignInForm {
    token: String,
}

async fn sign_in(
    State(admin_sessions): State<Arc<AdminSessions>>,
    page: PageContext,
    client: ClientIp,
    Form(form): Form<SignInForm>,
) -> Response {
    match admin_sessions.sign_in(client, &form.token).await {
        Ok(session) => (CookieJar::new().add(session_cookie(session)), Redirect::to("/admin")).into_response(),
        Err(error) => error.on_page(|refusal| SignInPage { page, refusal }),
    }
}

async fn sign_out(State(admin_sessions): State<Arc<AdminSessions>>, headers: HeaderMap) -> (CookieJar, Redirect) {
    if let Some(session) = cookies::read(&headers, SESSION_COOKIE) {
        admin_sessions.sign_out(session);
    }
    (CookieJar::new().add(cookies::removal(session_cookie(String::new()))), Redirect::to("/admin"))
}

fn session_cookie(session: String) -> Cookie<'static> {
    let lifetime = time::Duration::seconds(SESSION_LIFETIME.as_secs() as i64);
    let mut cookie = cookies::private(SESSION_COOKIE, session, lifetime);
    cookie.set_same_site(SameSite::Strict);
    cookie
}
