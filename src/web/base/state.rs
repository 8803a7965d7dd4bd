//! What handlers share. A handler asks for the services that it uses, as `State<Arc<Puzzles>>`.

use std::sync::Arc;

use axum::extract::FromRef;
use axum::http::Extensions;
use parking_lot::RwLock;
use tokio_util::sync::CancellationToken;

use super::config::Config;
use crate::db::Store;

/// The server has one of each, made when it is first asked for. So the state needs to know no feature.
pub trait Service: Send + Sync + 'static {
    fn new(app: &AppState) -> Self;
}

/// Implements `Service` for a struct. A field that is given no value comes from the state.
macro_rules! service {
    ($type:ident { $($field:ident $(: $value:expr)?),+ $(,)? }) => {
        impl Service for $type {
            fn new(_app: &AppState) -> Self {
                Self { $($field: service!(@field _app $($value)?)),+ }
            }
        }
    };
    (@field $app:ident) => { $app.get() };
    (@field $app:ident $value:expr) => { $value };
}
pub(crate) use service;

/// axum clones the state several times for each request, so its parts share one `Arc`.
#[derive(Clone)]
pub struct AppState(Arc<Parts>);

struct Parts {
    config: Arc<Config>,
    store: Store,
    /// Canceled when the server starts to shut down. Streams and background tasks end on it.
    shutdown: CancellationToken,
    services: RwLock<Extensions>,
}

impl AppState {
    pub fn new(store: Store, config: Config) -> Self {
        Self(Arc::new(Parts {
            config: Arc::new(config),
            store,
            shutdown: CancellationToken::new(),
            services: RwLock::default(),
        }))
    }

    /// For code that is no handler.
    pub fn get<T: FromRef<Self>>(&self) -> T {
        T::from_ref(self)
    }
}

impl<T: Service> FromRef<AppState> for Arc<T> {
    fn from_ref(app: &AppState) -> Self {
        let known = app.0.services.read().get().cloned();
        known.unwrap_or_else(|| {
            // Outside the lock, since it asks for other services. Of two that are made at once, the first is kept.
            let made = Self::new(T::new(app));
            app.0.services.write().get_or_insert(made).clone()
        })
    }
}

impl FromRef<AppState> for Arc<Config> {
    fn from_ref(app: &AppState) -> Self {
        app.0.config.clone()
    }
}

impl FromRef<AppState> for Store {
    fn from_ref(app: &AppState) -> Self {
        app.0.store.clone()
    }
}

impl FromRef<AppState> for CancellationToken {
    fn from_ref(app: &AppState) -> Self {
        app.0.shutdown.clone()
    }
}
