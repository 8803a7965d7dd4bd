//! Limits each client's rate of requests.

use std::num::NonZeroU32;
use std::sync::Arc;
use std::time::Duration;

use axum::http::header;
use axum::http::request::Parts;
use axum::response::Response;
use governor::{DefaultKeyedRateLimiter, Quota};

use crate::web::base::config::Config;
use crate::web::base::error::{Error, Result};
use crate::web::base::http::client_ip::ClientIp;
use crate::web::base::http::policy::{Policy, RateClass};

/// A whole school opening the site when the bell rings may spend this many seconds' allowance at once.
const BURST_SECONDS: NonZeroU32 = NonZeroU32::new(10).unwrap();
/// A client that ignores Retry-After would otherwise spend the processor on thousands of refusals a second.
const REFUSAL_DELAY: Duration = Duration::from_millis(250);

type Allowances = DefaultKeyedRateLimiter<(ClientIp, RateClass)>;

pub struct RateLimiter {
    config: Arc<Config>,
    /// `None` when rate limits are off.
    allowances: Option<Arc<Allowances>>,
}

impl RateLimiter {
    pub fn start(config: Arc<Config>) -> Self {
        let allowances = config.rate_limit.map(|rate| {
            let quota = Quota::per_second(rate).allow_burst(rate.saturating_mul(BURST_SECONDS));
            let allowances = Arc::new(Allowances::keyed(quota));
            tokio::spawn(drop_idle_clients(Arc::clone(&allowances)));
            allowances
        });
        Self { config, allowances }
    }

    pub fn check(&self, request: &Parts) -> Result<()> {
        let Some(allowances) = &self.allowances else { return Ok(()) };
        let key = (ClientIp::of(request, &self.config), Policy::of(&request.extensions).rate_class);
        let refusal = |_| Error::rate_limited(t!("error-too-many-requests"), 1);
        allowances.check_key(&key).map_err(refusal)
    }
}

async fn drop_idle_clients(allowances: Arc<Allowances>) {
    loop {
        tokio::time::sleep(Duration::from_secs(60)).await;
        allowances.retain_recent();
        allowances.shrink_to_fit();
    }
}

/// How long to hold an answer back.
pub fn delay_of(response: &Response) -> Option<Duration> {
    response.headers().contains_key(header::RETRY_AFTER).then_some(REFUSAL_DELAY)
}
