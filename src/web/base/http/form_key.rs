//! The hidden field that tells a form that is sent again from a new one. `middleware::repeated_forms` reads it.

use std::fmt;

use super::cookies;

const FIELD: &str = "form_key";

/// Draws the field, with a new random key each time.
pub struct FormKeyField;

impl fmt::Display for FormKeyField {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, r#"<input type="hidden" name="{FIELD}" value="{}">"#, cookies::random_token())
    }
}

impl askama::filters::HtmlSafe for FormKeyField {}

/// The key in a form's body, if it has one.
pub fn read(body: &[u8]) -> Option<String> {
    let (_, key) = form_urlencoded::parse(body).find(|(name, _)| name == FIELD)?;
    cookies::is_token(&key).then(|| key.into_owned())
}
