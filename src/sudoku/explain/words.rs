//! Small pieces of English.

use std::fmt::Display;

pub use crate::sudoku::puzzle::join_and as and;

/// Joins choices as prose: `a`, `a or b`, `a, b or c`.
pub fn or<T: Display>(items: impl IntoIterator<Item = T>) -> String {
    let mut items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    let last = items.pop().unwrap_or_default();
    if items.is_empty() { last } else { format!("{} or {last}", items.join(", ")) }
}

/// The form that agrees with the count.
pub fn agree(count: usize, one: &'static str, several: &'static str) -> &'static str {
    if count == 1 { one } else { several }
}

pub fn capitalized(text: impl Display) -> String {
    let mut text = text.to_string();
    if let Some(first) = text.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    text
}
