//! What nearly every file of handlers or services uses.

pub use std::sync::Arc;

pub use askama::Template;
pub use askama_web::WebTemplate;
pub use axum::extract::{FromRequestParts, State};
pub use axum::response::{IntoResponse, Redirect, Response};
pub use axum::routing::{get, post};
pub use serde::{Deserialize, Serialize};
pub use utoipa::ToSchema;
pub use utoipa_axum::routes;

pub(crate) use super::state::service;
pub use super::{
    AppState, Error, ErrorResponses, Form, Json, PageContext, Path, Policy, Query, Result, RouteTable, Service, urls,
};
pub use crate::db::Store;
pub use crate::text::Message;
