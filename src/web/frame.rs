//! What `base.html` needs to draw the navbar, hero and footer around a page.

use std::convert::Infallible;
use std::net::IpAddr;

use axum::extract::FromRequestParts;
use axum::http::request::Parts;
use axum::http::uri::Authority;
use axum::http::{HeaderMap, Uri, header};

use super::app::{App, Config};
use super::assets::{self, Icon};
use super::cookies;
use crate::clock;

/// Every page's template has one of these in a field named `frame`.
#[derive(Clone)]
pub struct Frame {
    /// Scheme and host, for links that leave the page.
    pub origin: String,
    pub path: String,
    /// The visitor's choice, `light` or `dark`, or else `system`.
    pub theme: &'static str,
}

impl Frame {
    pub fn new(config: &Config, uri: &Uri, headers: &HeaderMap) -> Self {
        let origin = config.public_url.clone().unwrap_or_else(|| {
            let host = headers.get(header::HOST).and_then(|host| Authority::try_from(host.as_bytes()).ok());
            let scheme = if is_https(config, headers) { "https" } else { "http" };
            format!("{scheme}://{}", host.as_ref().map_or("localhost", Authority::as_str))
        });
        let theme = match cookies::read(headers, "saga_theme") {
            Some("light") => "light",
            Some("dark") => "dark",
            _ => "system",
        };
        Self { origin, path: uri.path().to_owned(), theme }
    }

    /// The full address of a path on this site.
    pub fn url(&self, path: &str) -> String {
        format!("{}{path}", self.origin)
    }

    pub fn assets(&self) -> &'static str {
        assets::PREFIX
    }

    pub fn icon(&self, name: &'static str) -> Icon {
        Icon(name)
    }

    /// The navbar entry that this page belongs under.
    pub fn section(&self) -> &str {
        match self.path.split('/').nth(1).unwrap_or_default() {
            "p" | "custom" if self.path.ends_with("/solve") => "solve",
            "p" | "custom" => "play",
            "learn" => "rules",
            "c" | "t" | "worksheet" => "class",
            section => section,
        }
    }

    /// The origin as people type it.
    pub fn host(&self) -> &str {
        self.origin.split_once("://").map_or(&self.origin, |(_, host)| host)
    }

    pub fn is_private(&self) -> bool {
        is_private(&self.path)
    }

    /// Whether the address is one that an outside validator cannot reach.
    pub fn is_local(&self) -> bool {
        let Ok(uri) = self.origin.parse::<Uri>() else { return true };
        let host = uri.host().unwrap_or_default().trim_matches(['[', ']']);
        host.rsplit('.').next() == Some("localhost")
            || host.parse::<IpAddr>().is_ok_and(|address| address.is_loopback() || address.is_unspecified())
    }

    pub fn year(&self) -> i32 {
        clock::date_of(clock::now_ms()).year()
    }

    pub fn version(&self) -> &'static str {
        env!("CARGO_PKG_VERSION")
    }

    pub fn updated(&self) -> String {
        let seconds: i64 = env!("SAGA_UPDATED_AT").parse().unwrap_or_default();
        clock::long_date(clock::date_of(seconds * 1000))
    }
}

/// Whether a page must stay out of search engines, links to other sites and a shared computer's cache.
pub fn is_private(path: &str) -> bool {
    matches!(path.split('/').nth(1), Some("admin" | "c" | "continue" | "games" | "t"))
}

/// The server itself speaks plain HTTP, so HTTPS means that a proxy in front of it does.
pub fn is_https(config: &Config, headers: &HeaderMap) -> bool {
    match &config.public_url {
        Some(url) => url.starts_with("https:"),
        None => headers.get("x-forwarded-proto").is_some_and(|scheme| scheme == "https"),
    }
}

impl FromRequestParts<App> for Frame {
    type Rejection = Infallible;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Self, Infallible> {
        Ok(Self::new(&app.config, &parts.uri, &parts.headers))
    }
}
