//! How the middleware treats a route. Each route states its own.

use axum::http::Extensions;

#[derive(Clone, Copy, Debug)]
pub struct Policy {
    pub errors: ErrorFormat,
    /// Kept out of search engines, links to other sites and a shared computer's cache.
    pub is_private: bool,
    pub rate_class: RateClass,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum ErrorFormat {
    Page,
    Json,
}

/// Moves have an allowance of their own, so that one busy computer in a school cannot use up everyone's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum RateClass {
    Moves,
    General,
}

impl Policy {
    pub const PAGE: Self = Self { errors: ErrorFormat::Page, is_private: false, rate_class: RateClass::General };
    pub const PRIVATE_PAGE: Self = Self { is_private: true, ..Self::PAGE };
    pub const API: Self = Self { errors: ErrorFormat::Json, ..Self::PAGE };
    pub const PRIVATE_API: Self = Self { is_private: true, ..Self::API };
    pub const MOVES_API: Self = Self { rate_class: RateClass::Moves, ..Self::API };

    /// The policy of the route that a request has reached.
    pub fn of(request: &Extensions) -> Self {
        *request.get().expect("the route table gives every route a policy")
    }
}
