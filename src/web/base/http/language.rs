//! The language of a request: `?lang=`, else the one chosen before, else the browser's, else English.

use axum::http::{HeaderMap, HeaderValue, Uri, header};

use super::cookies;
use crate::text::Language;

const COOKIE: &str = "saga_lang";
/// A script names the language of its page, which a later choice in another tab does not change.
const PAGE_HEADER: &str = "saga-language";

#[derive(Clone, Copy)]
pub struct LanguageChoice {
    pub language: Language,
    is_remembered: bool,
}

impl LanguageChoice {
    pub fn of(address: &Uri, headers: &HeaderMap) -> Self {
        let mut query = form_urlencoded::parse(address.query().unwrap_or_default().as_bytes());
        let asked = query.find(|(name, _)| name == "lang").and_then(|(_, tag)| Language::closest_to(&tag));
        let text_of = |name: &str| headers.get(name)?.to_str().ok();
        let chosen = asked.or_else(|| Language::closest_to(text_of(PAGE_HEADER).or(cookies::read(headers, COOKIE))?));
        // Only a page that is opened renews the cookie. A fetch that began before a switch would undo it.
        let is_navigation = text_of("accept").is_some_and(|types| types.starts_with("text/html"));
        let accepted = || {
            let tags = accept_language::parse_with_quality(text_of("accept-language")?);
            tags.iter().filter(|(_, quality)| *quality > 0.0).find_map(|(tag, _)| Language::closest_to(tag))
        };
        let is_remembered = asked.is_some() || chosen.is_some() && is_navigation;
        Self { language: chosen.or_else(accepted).unwrap_or_default(), is_remembered }
    }

    /// An answer that sets its own lifetime may be shared, and so gets none.
    pub fn remember(self, headers: &mut HeaderMap) {
        if self.is_remembered && !headers.contains_key(header::CACHE_CONTROL) {
            let cookie = cookies::private(COOKIE, self.language.tag(), cookies::MAX_LIFETIME).to_string();
            headers.append(header::SET_COOKIE, HeaderValue::from_str(&cookie).expect("a tag is ASCII"));
        }
    }
}
