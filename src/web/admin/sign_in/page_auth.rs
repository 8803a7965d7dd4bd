//! `Admin` for pages. Without a session they answer with the sign-in page, which goes on with the request afterward.

use axum::extract::{FromRequest, FromRequestParts, Request};
use axum::http::request::Parts;
use axum::http::{Method, StatusCode};
use axum::response::{IntoResponse, Response};
use serde::de::DeserializeOwned;

use super::auth::Admin;
use super::page::SignInPage;
use crate::web::base::{AppState, Form, PageContext};

/// For a page or an upload. An upload is not read before the sender is known, so its file must be chosen again.
pub struct AdminPage;

/// An admin's form. The sign-in page keeps its fields.
pub struct AdminForm<T>(pub T);

impl FromRequestParts<AppState> for AdminPage {
    type Rejection = Response;

    async fn from_request_parts(parts: &mut Parts, state: &AppState) -> Result<Self, Response> {
        let Some(mut page) = sign_in_page(parts, state).await? else { return Ok(Self) };
        if parts.method == Method::POST {
            page.refusal = Some(t!("admin-import-signed-out"));
        }
        Err((StatusCode::UNAUTHORIZED, page).into_response())
    }
}

impl<T: DeserializeOwned> FromRequest<AppState> for AdminForm<T> {
    type Rejection = Response;

    async fn from_request(request: Request, state: &AppState) -> Result<Self, Response> {
        let (mut parts, body) = request.into_parts();
        let page = sign_in_page(&mut parts, state).await?;
        let request = Request::from_parts(parts, body);
        let Some(page) = page else { return read_form(request).await.map(Self) };
        Err((StatusCode::UNAUTHORIZED, SignInPage { fields: read_form(request).await?, ..page }).into_response())
    }
}

/// `None` for an admin.
async fn sign_in_page(parts: &mut Parts, state: &AppState) -> Result<Option<SignInPage>, Response> {
    let admin = Option::<Admin>::from_request_parts(parts, state).await.map_err(IntoResponse::into_response)?;
    let Ok(page) = PageContext::from_request_parts(parts, state).await;
    Ok(admin.is_none().then(|| SignInPage { page, next: parts.uri.to_string(), fields: Vec::new(), refusal: None }))
}

async fn read_form<T: DeserializeOwned>(request: Request) -> Result<T, Response> {
    let Form(form) = Form::from_request(request, &()).await.map_err(IntoResponse::into_response)?;
    Ok(form)
}
