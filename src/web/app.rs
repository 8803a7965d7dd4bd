use std::io;
use std::num::NonZeroU32;
use std::ops::Deref;
use std::sync::Arc;

use axum::http::HeaderName;
use tokio_util::sync::CancellationToken;

use super::catalog::Catalog;
use super::guesses::GuessLimit;
use super::rooms::Rooms;
use super::routes::{Exercises, Sessions};
use super::work::Work;
use crate::store::Store;

const WRONG_ADMIN_TOKENS_A_MINUTE: u32 = 10;
/// Room for a whole school's typing slips.
const WRONG_CLASS_CODES_A_MINUTE: u32 = 200;

pub struct Config {
    /// Scheme and host, with no slash at the end.
    pub public_url: Option<String>,
    pub admin_token: String,
    /// Requests a second from one address. `None` turns off every rate limit.
    pub rate_limit: Option<NonZeroU32>,
    pub client_ip_header: Option<HeaderName>,
    /// Days without activity after which a class is deleted.
    pub class_days: u16,
}

/// What every handler shares. Cloning it is cheap.
#[derive(Clone)]
pub struct App(Arc<Shared>);

pub struct Shared {
    pub config: Config,
    pub store: Store,
    pub work: Work,
    pub catalog: Catalog,
    pub exercises: Exercises,
    pub rooms: Rooms,
    pub admin_sessions: Sessions,
    pub admin_guesses: GuessLimit,
    pub class_guesses: GuessLimit,
    /// Canceled when the server starts to shut down. Streams and background tasks end on it.
    pub shutdown: CancellationToken,
}

impl App {
    pub fn new(store: Store, config: Config) -> io::Result<Self> {
        let throttled = config.rate_limit.is_some();
        Ok(Self(Arc::new(Shared {
            config,
            store,
            work: Work::new()?,
            catalog: Catalog::default(),
            admin_guesses: GuessLimit::new(throttled.then_some(WRONG_ADMIN_TOKENS_A_MINUTE)),
            class_guesses: GuessLimit::new(throttled.then_some(WRONG_CLASS_CODES_A_MINUTE)),
            exercises: Exercises::default(),
            rooms: Rooms::default(),
            admin_sessions: Sessions::default(),
            shutdown: CancellationToken::new(),
        })))
    }
}

impl Deref for App {
    type Target = Shared;

    fn deref(&self) -> &Shared {
        &self.0
    }
}
