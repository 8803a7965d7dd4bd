//! The JSON that sets a class up, and its answer.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::service::ClassKeys;
use crate::web::base::{Origin, Result, urls};
use crate::web::classroom::assignments::api::WorkFields;
use crate::web::classroom::pupils::names::{MAX_PUPILS, pupil_name, too_many_pupils};

#[derive(Deserialize, ToSchema)]
pub struct ClassRequest {
    #[serde(flatten)]
    pub work: WorkFields,
    /// The names of up to 200 pupils, who each get a card.
    pupils: Option<Vec<String>>,
}

#[derive(Serialize, ToSchema)]
#[schema(as = Created)]
pub struct ClassResponse {
    code: String,
    join_url: String,
    /// Whoever has it is the teacher.
    teacher_url: String,
}

impl ClassRequest {
    pub fn names(&self) -> Result<Vec<String>> {
        match self.pupils.as_deref().unwrap_or_default() {
            names if names.len() > MAX_PUPILS => Err(too_many_pupils(names.len())),
            names => names.iter().map(|name| pupil_name(name)).collect(),
        }
    }
}

impl ClassResponse {
    pub fn new(ClassKeys { code, secret }: ClassKeys, origin: &Origin) -> Self {
        Self { join_url: origin.url(&urls::class(&code)), teacher_url: origin.url(&urls::teacher_link(&secret)), code }
    }
}
