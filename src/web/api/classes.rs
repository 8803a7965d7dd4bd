//! Setting a class up.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::store::classes::AllowedHelp;
use crate::web::error::Result;
use crate::web::http::origin::Origin;
use crate::web::input::class_form::class_title;
use crate::web::services::classes::{ClassKeys, ClassSettings};
use crate::web::urls;

#[derive(Deserialize, ToSchema)]
pub struct ClassRequest {
    title: String,
    /// Ids of saved puzzles: 1 to 20.
    pub puzzles: Vec<String>,
    /// Whether pupils may use hints; true if absent, as is `check`.
    hints: Option<bool>,
    check: Option<bool>,
    /// Whether pupils may use the AI solver; false if absent, as is `varied`.
    solver: Option<bool>,
    /// Whether each pupil gets a different-looking version of the puzzles.
    varied: Option<bool>,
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
    pub fn settings(&self) -> Result<ClassSettings> {
        let help = AllowedHelp {
            hints: self.hints.unwrap_or(true),
            check: self.check.unwrap_or(true),
            solver: self.solver.unwrap_or(false),
        };
        Ok(ClassSettings { title: class_title(&self.title)?, help, varied: self.varied.unwrap_or(false) })
    }
}

impl ClassResponse {
    pub fn new(ClassKeys { code, secret }: ClassKeys, origin: &Origin) -> Self {
        Self { join_url: origin.url(&urls::class(&code)), teacher_url: origin.url(&urls::teacher(&secret)), code }
    }
}
