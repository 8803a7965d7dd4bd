//! Large counts as pages show them.

/// `1,234,567`.
pub fn number_text(number: impl std::borrow::Borrow<u64>) -> String {
    match *number.borrow() {
        small @ ..1000 => small.to_string(),
        large => format!("{},{:03}", number_text(large / 1000), large % 1000),
    }
}
