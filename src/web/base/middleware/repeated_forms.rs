//! Makes a form safe to send twice: a repeat gets the first answer, cookies included, and no handler runs.
//!
//! A repeat has the same key, address and fields. Once the browser has posted anything else, the answer is forgotten.
//! So after "I'm someone else", the Back button and the same name make a new pupil.

use crate::text::Language;
use std::sync::Arc;
use std::time::Duration;

use axum::body::{Body, Bytes, to_bytes};
use axum::extract::{Request, State};
use axum::http::request::Parts;
use axum::http::{HeaderMap, Method, StatusCode, header};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use axum_extra::extract::CookieJar;
use moka::policy::EvictionPolicy;
use moka::sync::Cache;
use sha2::{Digest, Sha256};
use tokio::sync::Mutex;

use crate::web::base::error::{Error, Result};
use crate::web::base::http::policy::Policy;
use crate::web::base::http::{cookies, form_key};

/// Long enough to send a form again whose answer was lost.
const ANSWER_LIFETIME: Duration = Duration::from_secs(300);
const MAX_ANSWER_BYTES: u64 = 16 << 20;
/// About what an answer takes beside its body.
const HEAD_BYTES: usize = 2048;
/// Holds the key of the last form that this browser had an answer to.
const LAST_FORM_COOKIE: &str = "saga_form";

/// Both caches go by the form's key.
pub struct RepeatedForms {
    max_form_bytes: usize,
    /// A repeat that arrives early waits here for the first answer.
    locks: Cache<String, Arc<Mutex<()>>>,
    answers: Cache<String, Answer>,
}

#[derive(Clone)]
struct Answer {
    /// Of the address and the fields.
    request_hash: Vec<u8>,
    status: StatusCode,
    headers: HeaderMap,
    body: Bytes,
}

impl IntoResponse for Answer {
    fn into_response(self) -> Response {
        (self.status, self.headers, Body::from(self.body)).into_response()
    }
}

impl RepeatedForms {
    pub fn new(max_form_bytes: usize) -> Self {
        let answers = Cache::builder()
            .time_to_live(ANSWER_LIFETIME)
            .eviction_policy(EvictionPolicy::lru())
            .weigher(|_, answer: &Answer| (HEAD_BYTES + answer.body.len()) as u32)
            .max_capacity(MAX_ANSWER_BYTES);
        Self { max_form_bytes, locks: Cache::builder().time_to_idle(ANSWER_LIFETIME).build(), answers: answers.build() }
    }

    /// Uploads are left for their handlers to read, under their own limits.
    fn is_small_form(&self, headers: &HeaderMap) -> bool {
        let value_of = |name| headers.get(name).and_then(|value| value.to_str().ok()).unwrap_or_default();
        value_of(header::CONTENT_TYPE).starts_with("application/x-www-form-urlencoded")
            && value_of(header::CONTENT_LENGTH).parse().is_ok_and(|length: usize| length <= self.max_form_bytes)
    }

    fn forget_last_form(&self, headers: &HeaderMap, current_key: Option<&str>) {
        if let Some(last_key) = cookies::read(headers, LAST_FORM_COOKIE).filter(|&key| Some(key) != current_key) {
            self.answers.invalidate(last_key);
        }
    }

    async fn answer(self: Arc<Self>, key: String, head: Parts, fields: Bytes, next: Next) -> Result<Response> {
        let request_hash = Sha256::digest([head.uri.to_string().as_bytes(), b" ", &fields].concat()).to_vec();
        let _lock = self.locks.get_with_by_ref(&key, Arc::default).lock_owned().await;
        if let Some(answer) = self.answers.get(&key).filter(|answer| answer.request_hash == request_hash) {
            return Ok(answer.into_response());
        }
        self.answers.invalidate(&key);

        let is_private = Policy::of(&head.extensions).is_private;
        let response = next.run(Request::from_parts(head, fields.into())).await;
        // A change ends in a redirect, or in a private page such as a return code's. A refusal may be tried again.
        let has_changed_something = response.status().is_redirection() || is_private && response.status().is_success();
        if !has_changed_something {
            return Ok(response);
        }

        let cookie =
            cookies::private(LAST_FORM_COOKIE, &key, time::Duration::seconds(ANSWER_LIFETIME.as_secs() as i64));
        let (head, body) = (CookieJar::new().add(cookie), response).into_response().into_parts();
        let body = to_bytes(body, usize::MAX).await.map_err(Error::internal)?;
        let answer = Answer { request_hash, status: head.status, headers: head.headers, body };
        self.answers.insert(key, answer.clone());
        Ok(answer.into_response())
    }
}

pub async fn answer_once(State(forms): State<Arc<RepeatedForms>>, request: Request, next: Next) -> Result<Response> {
    if request.method() != Method::POST || !forms.is_small_form(request.headers()) {
        return Ok(next.run(request).await);
    }
    let (head, body) = request.into_parts();
    let fields = to_bytes(body, forms.max_form_bytes).await;
    let fields = fields.map_err(|_| Error::bad_request(t!("error-form-cut-off")))?;
    let key = form_key::read(&fields);
    forms.forget_last_form(&head.headers, key.as_deref());
    match key {
        // A second tap makes the browser hang up on the first. In a task of its own, that one still runs to its end.
        Some(key) => {
            let answer = Language::current().scope(forms.answer(key, head, fields, next));
            tokio::spawn(answer).await.map_err(Error::internal)?
        }
        None => Ok(next.run(Request::from_parts(head, fields.into())).await),
    }
}
