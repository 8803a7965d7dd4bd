//! The HTTP server. Each module imports only those declared before it.

mod config;

mod log_limit;

mod error;

mod urls;

mod http;

mod input;

mod services;

mod state;

mod api;

mod views;

mod extract;

mod route_table;

mod middleware;

mod routes;

mod background;

mod server;

pub use config::Config;
pub use http::cookies::random_token;
pub use routes::describe as describe_routes;
pub use server::serve;
