//! Whoever has a class's teacher link, and the links that a browser remembers.

use axum::extract::FromRequestParts;
use axum::http::request::Parts;
use axum_extra::extract::cookie::Cookie;
use serde::Deserialize;

use crate::store::Store;
use crate::store::classes::Class;
use crate::web::error::{Error, Result};
use crate::web::http::cookies;
use crate::web::http::extractors::Path;
use crate::web::state::AppState;
use crate::web::urls;

/// A class's code ends the name, and the secret is the value.
const COOKIE_PREFIX: &str = "saga_teacher_";
const COOKIE_LIFETIME: time::Duration = time::Duration::days(120);
const MAX_REMEMBERED: usize = 60;

pub struct Teacher {
    pub class: Class,
    pub secret: String,
}

#[derive(Deserialize)]
struct SecretInPath {
    secret: String,
}

impl Teacher {
    pub fn path(&self) -> String {
        urls::teacher(&self.secret)
    }

    /// Only `/class` gets this cookie, and only to list the link. It grants nothing by itself.
    pub fn reminder_cookie(&self) -> Cookie<'static> {
        let mut cookie = cookies::private(format!("{COOKIE_PREFIX}{}", self.class.code), &self.secret, COOKIE_LIFETIME);
        cookie.set_path("/class");
        cookie
    }
}

impl FromRequestParts<AppState> for Teacher {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, state: &AppState) -> Result<Self> {
        let Path(SecretInPath { secret }) = Path::from_request_parts(parts, state).await?;
        let class = state.get::<Store>().class_by_secret(&secret).await?.ok_or_else(|| {
            Error::not_found("This teacher link leads to no class. It may be cut off, or the class has been deleted.")
        })?;
        Ok(Self { class, secret })
    }
}

/// The classes whose teacher links this browser has opened, the most recently active first.
pub struct TeacherLinks(pub Vec<Teacher>);

impl FromRequestParts<AppState> for TeacherLinks {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, state: &AppState) -> Result<Self> {
        let store: Store = state.get();
        let remembered: Vec<_> = cookies::with_prefix(&parts.headers, COOKIE_PREFIX).take(MAX_REMEMBERED).collect();
        let mut links = Vec::new();
        for (_, secret) in remembered {
            links
                .extend(store.class_by_secret(secret).await?.map(|class| Teacher { class, secret: secret.to_owned() }));
        }
        links.sort_by_key(|teacher| -teacher.class.active_at);
        Ok(Self(links))
    }
}
