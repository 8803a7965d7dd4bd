use axum::http::{HeaderName, header};

/// Headers that name a file. Only ASCII letters and digits of `name` are kept, so it may be a user's text.
pub fn headers(disposition: &str, name: &str, (extension, media_type): (&str, &str)) -> [(HeaderName, String); 2] {
    let words: Vec<&str> = name.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty()).collect();
    let stem = if words.is_empty() { "sudoku".to_owned() } else { words.join("-").to_lowercase() };
    [
        (header::CONTENT_TYPE, media_type.to_owned()),
        (header::CONTENT_DISPOSITION, format!("{disposition}; filename=\"{stem}.{extension}\"")),
    ]
}
