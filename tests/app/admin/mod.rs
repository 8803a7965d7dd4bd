pub mod access;
pub mod bulk_work;
#[cfg(target_os = "linux")]
pub mod documented_setup;
pub mod edits;
