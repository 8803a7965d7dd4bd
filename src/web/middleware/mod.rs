//! What happens around every handler.

mod errors;
mod headers;
mod rate;

use std::time::Duration;

use axum::Router;
use axum::extract::DefaultBodyLimit;
use axum::middleware::from_fn_with_state;
use axum::response::IntoResponse;
use tower::ServiceBuilder;
use tower_http::CompressionLevel;
use tower_http::catch_panic::CatchPanicLayer;
use tower_http::compression::CompressionLayer;
use tower_http::compression::predicate::{DefaultPredicate, NotForContentType, Predicate, SizeAbove};
use tower_http::csrf::CsrfLayer;
use tower_http::timeout::RequestBodyTimeoutLayer;

use super::app::App;
use super::error::Error;
pub use rate::Client;

/// Routes that take uploads raise this for themselves.
const MAX_BODY_BYTES: usize = 256 * 1024;
const BODY_STALL_TIME: Duration = Duration::from_secs(15);

pub fn around(routes: Router<App>, app: &App) -> Router {
    let worth_compressing =
        DefaultPredicate::new().and(SizeAbove::new(1024)).and(NotForContentType::const_new("font/"));
    let mut csrf = CsrfLayer::new();
    if let Some(origin) = &app.config.public_url {
        // A proxy may rewrite Host, which older browsers' Origin is otherwise compared with.
        csrf = csrf.clone().add_trusted_origin(origin).unwrap_or(csrf);
    }
    let layers = ServiceBuilder::new()
        // Higher levels cost several times the work on pages made afresh, for a few percent.
        .layer(CompressionLayer::new().quality(CompressionLevel::Precise(2)).compress_when(worth_compressing))
        .layer(from_fn_with_state(app.clone(), headers::protect))
        .layer(from_fn_with_state(app.clone(), errors::present))
        .layer(from_fn_with_state(rate::Limiter::start(app), rate::limit))
        .layer(csrf)
        .layer(CatchPanicLayer::custom(|_| Error::internal("a handler panicked").into_response()))
        .layer(RequestBodyTimeoutLayer::new(BODY_STALL_TIME))
        .layer(DefaultBodyLimit::max(MAX_BODY_BYTES));
    routes.layer(layers).with_state(app.clone())
}

#[cfg(test)]
mod tests {
    use axum::body::{Body, to_bytes};
    use axum::extract::Request;
    use axum::routing::get;
    use tower::ServiceExt;

    use super::*;
    use crate::store::Store;
    use crate::web::Config;

    #[tokio::test]
    async fn a_panic_costs_one_request_and_gives_a_page_in_the_frame() {
        let folder = tempfile::tempdir().unwrap();
        let config = Config {
            public_url: None,
            admin_token: String::new(),
            rate_limit: None,
            client_ip_header: None,
            class_days: 1,
        };
        let app = App::new(Store::open(&folder.path().join("test.db")).await.unwrap(), config).unwrap();
        let routes = Router::new()
            .route("/bug", get(async || -> &str { panic!("a secret detail") }))
            .route("/fine", get("fine"));
        let router = around(routes, &app);
        let ask = async |path| router.clone().oneshot(Request::get(path).body(Body::empty()).unwrap()).await.unwrap();

        let (head, body) = ask("/bug").await.into_parts();
        let page = String::from_utf8(to_bytes(body, usize::MAX).await.unwrap().into()).unwrap();
        assert!(head.status == 500 && page.contains("mainNav") && !page.contains("a secret detail"));
        assert_eq!(ask("/fine").await.status(), 200);
    }
}
