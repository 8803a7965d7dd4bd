//! `cargo bench --bench server -- [school [PUPILS] | flood [FILE] | page | database]` loads a server of its own, on loopback.
//!
//! With no argument it runs all four. It needs Linux, and `page` needs nginx and wrk.

#![allow(clippy::unwrap_used, clippy::panic, reason = "a benchmark that cannot run should stop")]

mod database;
mod flood;
mod page;
mod school;
#[allow(dead_code, reason = "shared with the tests")]
#[path = "../../tests/app/support.rs"]
mod support;

fn main() {
    let arguments: Vec<String> = std::env::args().skip(1).filter(|argument| !argument.starts_with("--")).collect();
    let wanted = |name: &str| arguments.first().is_none_or(|first| first == name);
    if wanted("school") {
        school::run(arguments.get(1).map_or(1000, |pupils| pupils.parse().unwrap()), None);
    }
    if wanted("flood") {
        school::run(1000, Some(&flood::Flood::new(arguments.get(1))));
    }
    if wanted("page") {
        page::run();
    }
    if wanted("database") {
        database::run();
    }
}

/// The value that this share of them does not exceed.
fn percentile(values: &mut [f64], share: f64) -> f64 {
    values.sort_by(f64::total_cmp);
    values[((values.len() - 1) as f64 * share) as usize]
}
