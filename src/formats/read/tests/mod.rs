//! Files as people save them, and files that are damaged.

mod damage;
mod faults;
mod killers;
mod progress;
mod samples;
mod spellings;
pub mod workbook_files;
mod workbooks;

use super::{Entry, each_entry};

pub fn entries(bytes: &[u8]) -> Vec<Entry> {
    let mut found = Vec::new();
    each_entry(bytes, &mut |entry| {
        found.push(entry);
        Ok(())
    })
    .unwrap();
    found
}

fn only_entry(text: impl AsRef<[u8]>) -> Entry {
    let [entry] = entries(text.as_ref()).try_into().unwrap();
    entry
}
