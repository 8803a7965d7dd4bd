#[cfg(unix)]
pub mod erasing;
pub mod retention;
pub mod rights;
pub mod stored_names;
