//! Saving games and wins.

pub mod cache;
pub mod deleted_game;
pub mod games_sql;
pub mod help_events;
pub mod queue;
pub mod reply;
pub mod request;
pub mod routes;
pub mod saved_games;
pub mod service;
pub mod session;
pub mod storage_limit;
pub mod storage_sql;
pub mod wins_sql;
