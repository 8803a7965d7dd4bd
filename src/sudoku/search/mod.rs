//! The solution counter behind every uniqueness check. `board` explains how it works.

#[cfg(target_arch = "x86_64")]
mod avx2;
mod board;
mod count;
mod lanes;
#[cfg(test)]
mod tests;
mod tree;

pub use self::count::{has_solution_without, solutions};
pub use self::tree::Solutions;
