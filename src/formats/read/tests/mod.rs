//! Files as people save them, and files that are damaged.

mod damage;
mod faults;
mod killers;
mod progress;
mod samples;
mod spellings;
mod workbooks;

use super::{Entry, each_entry};

fn only_entry(text: &str) -> Entry {
    let mut entries = Vec::new();
    each_entry(text.as_bytes(), &mut |entry| {
        entries.push(entry);
        Ok(())
    })
    .unwrap();
    let [entry] = entries.try_into().unwrap();
    entry
}
