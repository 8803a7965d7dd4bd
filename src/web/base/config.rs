//! What the operator has set.

use std::num::NonZeroU32;

use axum::http::HeaderName;

pub struct Config {
    /// Scheme and host, with no slash at the end.
    pub public_url: Option<String>,
    pub admin_token: String,
    /// Requests a second from one address. `None` turns off every rate limit.
    pub rate_limit: Option<NonZeroU32>,
    pub client_ip_header: Option<HeaderName>,
    /// Running days without activity after which a class is deleted.
    pub class_days: u16,
    /// What one visitor's games may take up.
    pub visitor_megabytes: u32,
    /// Running days without play after which a visitor's games are deleted. `None` keeps them.
    pub visitor_days: Option<u16>,
}
