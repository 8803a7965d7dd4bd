//! An answer that is a file with a name.

use axum::body::Bytes;
use axum::http::header;
use axum::response::{IntoResponse, Response};

/// A file's extension and media type.
type FileType = (&'static str, &'static str);

pub struct Download {
    disposition: String,
    media_type: &'static str,
    body: Bytes,
}

impl Download {
    /// The browser saves it.
    pub fn attachment(name: &str, file_type: FileType, body: impl Into<Bytes>) -> Self {
        Self::new("attachment", name, file_type, body.into())
    }

    /// The browser shows it if it can.
    pub fn inline(name: &str, file_type: FileType, body: impl Into<Bytes>) -> Self {
        Self::new("inline", name, file_type, body.into())
    }

    fn new(disposition: &str, name: &str, (extension, media_type): FileType, body: Bytes) -> Self {
        Self { disposition: format!("{disposition}; filename=\"{}.{extension}\"", file_stem(name)), media_type, body }
    }
}

/// Keeps only ASCII letters and digits, so the name may be a user's text.
fn file_stem(name: &str) -> String {
    let words: Vec<&str> = name.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty()).collect();
    if words.is_empty() { "sudoku".to_owned() } else { words.join("-").to_lowercase() }
}

impl IntoResponse for Download {
    fn into_response(self) -> Response {
        let headers = [(header::CONTENT_TYPE, self.media_type), (header::CONTENT_DISPOSITION, &self.disposition)];
        (headers, self.body).into_response()
    }
}
