//! Finds the client's address and limits its request rate.

use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr};
use std::num::NonZeroU32;
use std::sync::Arc;
use std::time::Duration;

use axum::extract::{ConnectInfo, Request, State};
use axum::http::header;
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use governor::{DefaultKeyedRateLimiter, Quota};

use crate::web::app::{App, Config};
use crate::web::error::Error;

/// A whole school opening the site when the bell rings may spend this many seconds' allowance at once.
const BURST_SECONDS: NonZeroU32 = NonZeroU32::new(10).unwrap();
/// A client that ignores Retry-After would otherwise spend the processor on thousands of refusals a second.
const REFUSAL_DELAY: Duration = Duration::from_millis(250);

/// Who limits apply to: an IPv4 address or an IPv6 /64. Handlers get it as `Extension<Client>`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Client(IpAddr);

impl Client {
    fn of(request: &Request, config: &Config) -> Self {
        // The proxy appends its own observation; whatever comes before it is the client's claim.
        let forwarded = config.client_ip_header.as_ref().and_then(|name| {
            let line = request.headers().get_all(name).iter().next_back()?.to_str().ok()?;
            line.rsplit(',').next()?.trim().parse::<IpAddr>().ok()
        });
        let peer = || request.extensions().get::<ConnectInfo<SocketAddr>>().map(|peer| peer.ip());
        match forwarded.or_else(peer).unwrap_or(Ipv4Addr::UNSPECIFIED.into()).to_canonical() {
            IpAddr::V6(address) => Self(Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into()),
            address => Self(address),
        }
    }
}

/// Moves have an allowance of their own, so that one busy computer in a school cannot use up everyone's.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Allowance {
    Moves,
    Other,
}

impl Allowance {
    fn of(request: &Request) -> Self {
        let path = request.uri().path();
        if path.starts_with("/api/") && path.ends_with("/games") { Self::Moves } else { Self::Other }
    }
}

#[derive(Clone)]
pub struct Limiter {
    app: App,
    clients: Option<Arc<DefaultKeyedRateLimiter<(Client, Allowance)>>>,
}

impl Limiter {
    pub fn start(app: &App) -> Self {
        let quota = |rate: NonZeroU32| Quota::per_second(rate).allow_burst(rate.saturating_mul(BURST_SECONDS));
        let clients = app.config.rate_limit.map(|rate| Arc::new(DefaultKeyedRateLimiter::keyed(quota(rate))));
        if let Some(clients) = clients.clone() {
            tokio::spawn(async move {
                loop {
                    tokio::time::sleep(Duration::from_secs(60)).await;
                    clients.retain_recent();
                    clients.shrink_to_fit();
                }
            });
        }
        Self { app: app.clone(), clients }
    }
}

pub async fn limit(State(limiter): State<Limiter>, mut request: Request, next: Next) -> Response {
    let client = Client::of(&request, &limiter.app.config);
    request.extensions_mut().insert(client);
    let response = match limiter.clients.map(|clients| clients.check_key(&(client, Allowance::of(&request)))) {
        Some(Err(_)) => {
            Error::rate_limited("Too many requests came from your address. Try again in a moment.", 1).into_response()
        }
        _ => next.run(request).await,
    };
    if response.headers().contains_key(header::RETRY_AFTER) {
        tokio::time::sleep(REFUSAL_DELAY).await;
    }
    response
}
