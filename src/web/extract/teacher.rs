//! Whoever has a class's teacher link, and the links that a browser remembers.

use axum::extract::FromRequestParts;
use axum::http::request::Parts;
use axum_extra::extract::cookie::Cookie;
use serde::Deserialize;

use crate::store::Store;
use crate::store::classes::{Class, projector_pass};
use crate::web::error::{Error, Result};
use crate::web::http::cookies;
use crate::web::http::extractors::Path;
use crate::web::state::AppState;
use crate::web::urls;

/// A class's code ends the name, and the secret is the value.
const COOKIE_PREFIX: &str = "saga_teacher_";
/// With a pupil's cookies, these stay under the 150 that Chrome keeps and the 8 kB that nginx takes.
pub const MAX_REMEMBERED: usize = 80;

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

    /// One of the teacher's other pages, such as `work`.
    pub fn page(&self, name: &str) -> String {
        urls::teacher_page(&self.secret, name)
    }

    /// Only `/class` gets this cookie, and only to list the link. It grants nothing by itself.
    pub fn reminder_cookie(&self) -> Cookie<'static> {
        reminder_cookie(&self.class.code, &self.secret)
    }

    pub fn projector_path(&self) -> String {
        urls::projector(&self.class.code, &projector_pass(&self.secret))
    }
}

fn reminder_cookie(class_code: &str, secret: &str) -> Cookie<'static> {
    let mut cookie = cookies::private(format!("{COOKIE_PREFIX}{class_code}"), secret, cookies::MAX_LIFETIME);
    cookie.set_path("/class");
    cookie
}

impl FromRequestParts<AppState> for Teacher {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, state: &AppState) -> Result<Self> {
        let Path(SecretInPath { secret }) = Path::from_request_parts(parts, state).await?;
        let class = state.get::<Store>().class_by_secret(&secret).await?.ok_or_else(|| {
            Error::not_found(
                "This teacher link leads to no class. It may be cut off or replaced, or the class has been deleted.",
            )
        })?;
        Ok(Self { class, secret })
    }
}

/// The teacher links that this browser has opened.
pub struct TeacherLinks {
    /// The most recently active class first.
    pub remembered: Vec<Teacher>,
    /// The cookies to drop: those of deleted classes, and of the least recently active ones beyond the limit.
    pub surplus: Vec<Cookie<'static>>,
}

impl FromRequestParts<AppState> for TeacherLinks {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, state: &AppState) -> Result<Self> {
        let store: Store = state.get();
        let sent: Vec<_> = cookies::with_prefix(&parts.headers, COOKIE_PREFIX)
            .filter(|(_, secret)| cookies::is_token(secret))
            .collect();
        let (mut remembered, mut surplus) = (Vec::new(), Vec::new());
        for (code, secret) in sent {
            match store.class_by_secret(secret).await? {
                Some(class) => remembered.push(Teacher { class, secret: secret.to_owned() }),
                None => surplus.push(reminder_cookie(code, "")),
            }
        }
        remembered.sort_by_key(|teacher| -teacher.class.active_at);
        let beyond_limit = remembered.split_off(remembered.len().min(MAX_REMEMBERED));
        surplus.extend(beyond_limit.iter().map(Teacher::reminder_cookie));
        Ok(Self { remembered, surplus })
    }
}
