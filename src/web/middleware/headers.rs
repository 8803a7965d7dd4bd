//! Security and cache headers. A handler that sets one of them keeps its own value.

use axum::extract::{Request, State};
use axum::http::{HeaderName, HeaderValue, header};
use axum::middleware::Next;
use axum::response::Response;

use crate::web::app::App;
use crate::web::frame::{is_https, is_private};

/// `default-src` is `'self'` because Firefox judges `<use href>` by it; the rest is then shut off by name.
const CONTENT_SECURITY_POLICY: &str = "default-src 'self'; img-src 'self' data:; object-src 'none'; \
    frame-src 'none'; worker-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'";

const DEFAULTS: [(HeaderName, &str); 4] = [
    (header::CONTENT_SECURITY_POLICY, CONTENT_SECURITY_POLICY),
    (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
    // The origin alone: some paths are secrets, and older browsers need an Origin to pass the CSRF check.
    (header::REFERRER_POLICY, "strict-origin"),
    (header::CACHE_CONTROL, "private, no-cache"),
];

pub async fn protect(State(app): State<App>, request: Request, next: Next) -> Response {
    let https = is_https(&app.config, request.headers());
    let private = is_private(request.uri().path());
    let mut response = next.run(request).await;
    let headers = response.headers_mut();
    if private {
        // On a shared computer, Back must not show the last pupil's or admin's page.
        headers.insert(header::CACHE_CONTROL, HeaderValue::from_static("private, no-store"));
    }
    for (name, value) in DEFAULTS {
        headers.entry(name).or_insert(HeaderValue::from_static(value));
    }
    if https && let header::Entry::Occupied(mut cookies) = headers.entry(header::SET_COOKIE) {
        for cookie in cookies.iter_mut() {
            if let Ok(secure) = HeaderValue::from_bytes(&[cookie.as_bytes(), b"; Secure"].concat()) {
                *cookie = secure;
            }
        }
    }
    response
}
