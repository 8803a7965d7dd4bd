//! The HTTP server: its state, middleware and routes.

mod app;
mod assets;
mod board;
mod catalog;
mod chores;
mod cookies;
mod download;
mod error;
mod frame;
mod guesses;
mod middleware;
mod paging;
mod playing;
mod rooms;
mod routes;
mod seats;
mod server;
mod text;
mod thumbnail;
mod upload;
mod visitor;
mod wish;
mod work;

pub use app::Config;
pub use cookies::random_token;
pub use server::serve;
