//! Files as people save them, and files that are damaged.

mod damage;
mod faults;
mod killers;
mod progress;
mod samples;
mod spellings;
mod workbooks;
