//! The language of a request: `?lang=`, else the one chosen before, else the browser's, else English.

use axum::http::{HeaderMap, HeaderValue, Uri, header};

use super::cookies;
use crate::text::Language;

const COOKIE: &str = "saga_lang";

#[derive(Clone, Copy)]
pub struct LanguageChoice {
    pub language: Language,
    /// By the address or the cookie, and not only by the browser's settings.
    is_chosen: bool,
}

impl LanguageChoice {
    pub fn of(address: &Uri, headers: &HeaderMap) -> Self {
        let mut query = form_urlencoded::parse(address.query().unwrap_or_default().as_bytes());
        let asked = query.find(|(name, _)| name == "lang").and_then(|(_, tag)| Language::closest_to(&tag));
        let chosen = asked.or_else(|| Language::closest_to(cookies::read(headers, COOKIE)?));
        let accepted = || {
            let tags = accept_language::parse_with_quality(headers.get(header::ACCEPT_LANGUAGE)?.to_str().ok()?);
            tags.iter().filter(|(_, quality)| *quality > 0.0).find_map(|(tag, _)| Language::closest_to(tag))
        };
        Self { language: chosen.or_else(accepted).unwrap_or_default(), is_chosen: chosen.is_some() }
    }

    /// Each page renews the cookie. An answer that sets its own lifetime may be shared, and so gets none.
    pub fn remember(self, headers: &mut HeaderMap) {
        if self.is_chosen && !headers.contains_key(header::CACHE_CONTROL) {
            let cookie = cookies::private(COOKIE, self.language.tag(), cookies::MAX_LIFETIME).to_string();
            headers.append(header::SET_COOKIE, HeaderValue::from_str(&cookie).expect("a tag is ASCII"));
        }
    }
}
