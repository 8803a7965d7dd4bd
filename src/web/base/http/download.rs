//! An answer that is a file with a name.

use axum::body::Body;
use axum::http::header;
use axum::response::{IntoResponse, Response};
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

pub const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-');

/// A file's extension and media type.
type FileType = (&'static str, &'static str);

pub struct Download {
    disposition: String,
    media_type: &'static str,
    body: Body,
}

impl Download {
    /// The browser saves it.
    pub fn attachment(name: &str, file_type: FileType, body: impl Into<Body>) -> Self {
        Self::new("attachment", name, file_type, body.into())
    }

    /// The browser shows it if it can.
    pub fn inline(name: &str, file_type: FileType, body: impl Into<Body>) -> Self {
        Self::new("inline", name, file_type, body.into())
    }

    fn new(disposition: &str, name: &str, (extension, media_type): FileType, body: Body) -> Self {
        // RFC 6266: browsers read `filename*`, and programs such as curl only `filename`.
        let (stem, ascii_stem) = (file_stem(name), file_stem(&in_ascii(name)));
        let encoded = utf8_percent_encode(&stem, ESCAPED);
        let disposition =
            format!("{disposition}; filename=\"{ascii_stem}.{extension}\"; filename*=UTF-8''{encoded}.{extension}");
        Self { disposition, media_type, body }
    }
}

/// Keeps only letters, their accents and digits, so the name may be a user's text.
fn file_stem(name: &str) -> String {
    let parts = name.split(|c: char| !c.is_alphanumeric() && !is_combining_mark(c));
    // An emoji may leave a mark behind that belongs to no letter.
    let words: Vec<&str> =
        parts.map(|part| part.trim_start_matches(is_combining_mark)).filter(|word| !word.is_empty()).collect();
    if words.is_empty() { "sudoku".to_owned() } else { words.join("-").to_lowercase() }
}

fn in_ascii(name: &str) -> String {
    name.nfkd().filter(|&c| !is_combining_mark(c)).map(|c| if c.is_ascii() { c } else { ' ' }).collect()
}

impl IntoResponse for Download {
    fn into_response(self) -> Response {
        let headers = [(header::CONTENT_TYPE, self.media_type), (header::CONTENT_DISPOSITION, &self.disposition)];
        (headers, self.body).into_response()
    }
}
