//! The `?page=` of a long list.

use axum::extract::FromRequestParts;
use axum::http::request::Parts;

use crate::web::base::error::{Error, Result};

#[derive(Clone)]
pub struct Paging {
    /// Counts from 1.
    pub page: u32,
    /// The other parameters of the address.
    others: Vec<(String, String)>,
}

impl Paging {
    pub const fn offset(&self, page_size: u32) -> u32 {
        (self.page - 1).saturating_mul(page_size)
    }

    /// The query of another page of the same list, from the `?` on.
    pub fn query(&self, page: u32) -> String {
        let mut query = form_urlencoded::Serializer::for_suffix("?".to_owned(), 1);
        query.extend_pairs(&self.others).append_pair("page", &page.to_string()).finish()
    }

    #[must_use]
    pub fn without(mut self, parameter: &str) -> Self {
        self.others.retain(|(name, _)| name != parameter);
        self
    }

    /// Given one row more than a page holds, drops it. Returns whether there was one, and so a next page.
    pub fn trim_to_page<T>(rows: &mut Vec<T>, page_size: u32) -> bool {
        let has_more = rows.len() > page_size as usize;
        rows.truncate(page_size as usize);
        has_more
    }
}

impl<S: Sync> FromRequestParts<S> for Paging {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self> {
        let mut paging = Self { page: 1, others: Vec::new() };
        for (name, value) in form_urlencoded::parse(parts.uri.query().unwrap_or_default().as_bytes()).into_owned() {
            match (name == "page").then(|| value.parse()) {
                Some(Ok(page @ 1..=1_000_000)) => paging.page = page,
                Some(_) => return Err(Error::bad_request(t!("error-bad-page"))),
                None => paging.others.push((name, value)),
            }
        }
        Ok(paging)
    }
}
