//! The list of routes, each with its policy.
//!
//! The router, the OpenAPI document and the tests' walk of roles are all made from this list. Clippy forbids adding a
//! route to a router in any other way.

use axum::routing::MethodRouter;
use utoipa::openapi::OpenApi;
use utoipa_axum::router::UtoipaMethodRouter;

use super::state::AppState;
use crate::web::base::http::policy::Policy;

#[derive(Default)]
pub struct RouteTable {
    pub routes: Vec<Route>,
    /// Describes the routes that came through `api`.
    pub openapi: OpenApi,
}

pub struct Route {
    pub path: String,
    pub policy: Policy,
    pub handlers: MethodRouter<AppState>,
}

impl RouteTable {
    #[must_use]
    pub fn route(mut self, policy: Policy, path: &str, handlers: MethodRouter<AppState>) -> Self {
        self.routes.push(Route { path: path.to_owned(), policy, handlers });
        self
    }

    /// Takes `routes!(handler)`. The path comes from the handler's `#[utoipa::path]`.
    #[must_use]
    pub fn api(mut self, policy: Policy, (schemas, paths, handlers): UtoipaMethodRouter<AppState>) -> Self {
        for path in paths.paths.keys() {
            self = self.route(policy, path, handlers.clone());
        }
        self.openapi.paths.merge(paths);
        self.openapi.components.get_or_insert_default().schemas.extend(schemas);
        self
    }

    pub fn of(parts: impl IntoIterator<Item = Self>) -> Self {
        let mut all = Self::default();
        for part in parts {
            all.routes.extend(part.routes);
            all.openapi.merge(part.openapi);
        }
        all
    }
}
