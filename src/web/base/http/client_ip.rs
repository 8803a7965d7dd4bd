//! The address that limits apply to.

use std::convert::Infallible;
use std::net::{IpAddr, Ipv6Addr, SocketAddr};
use std::sync::Arc;

use axum::extract::{ConnectInfo, FromRequestParts};
use axum::http::request::Parts;
use axum::http::{HeaderMap, HeaderName};

use crate::web::base::config::Config;
use crate::web::base::state::AppState;

/// An IPv4 address or an IPv6 /64.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ClientIp(IpAddr);

impl ClientIp {
    pub fn of(request: &Parts, config: &Config) -> Self {
        let ConnectInfo(peer): &ConnectInfo<SocketAddr> =
            request.extensions.get().expect("the server adds the peer's address to every request");
        let forwarded = config.client_ip_header.as_ref().and_then(|name| forwarded_address(&request.headers, name));
        match forwarded.unwrap_or(peer.ip()).to_canonical() {
            IpAddr::V6(address) => Self(Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into()),
            address => Self(address),
        }
    }
}

/// The proxy appends the address that it saw. Whatever comes before that is the client's own claim.
fn forwarded_address(headers: &HeaderMap, name: &HeaderName) -> Option<IpAddr> {
    let line = headers.get_all(name).iter().next_back()?.to_str().ok()?;
    let address = line.rsplit(',').next()?.trim();
    // Some proxies add the client's port.
    address
        .parse()
        .map(|with_port: SocketAddr| with_port.ip())
        .or_else(|_| address.trim_matches(['[', ']']).parse())
        .ok()
}

impl FromRequestParts<AppState> for ClientIp {
    type Rejection = Infallible;

    async fn from_request_parts(parts: &mut Parts, state: &AppState) -> Result<Self, Infallible> {
        Ok(Self::of(parts, &state.get::<Arc<Config>>()))
    }
}
