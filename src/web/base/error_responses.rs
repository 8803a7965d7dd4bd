//! The refusals that every call may answer with.

use std::collections::BTreeMap;

use utoipa::openapi::{self, Content, Ref, RefOr, ResponseBuilder};
use utoipa::{IntoResponses, ToSchema};

use super::error::ErrorBody;

pub struct ErrorResponses;

impl IntoResponses for ErrorResponses {
    fn responses() -> BTreeMap<String, RefOr<openapi::Response>> {
        let described = [
            ("4XX", "The request is refused."),
            ("503", "The server is too busy or cannot use its database. Try again after `Retry-After` seconds."),
        ];
        let response = |(status, description): (&str, &str)| {
            let body = Content::new(Some(Ref::from_schema_name(ErrorBody::name())));
            let response = ResponseBuilder::new().description(description).content("application/json", body);
            (status.to_owned(), response.into())
        };
        described.into_iter().map(response).collect()
    }
}
