//! The HTTP server: its state, middleware and routes.

mod app;
mod assets;
mod board;
mod catalog;
mod cookies;
mod error;
mod frame;
mod guesses;
mod middleware;
mod routes;
mod server;
mod text;
mod visitor;
mod work;

pub use app::Config;
pub use cookies::random_token;
pub use server::serve;
