//! Setting a class up, and giving it work.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::service::ClassKeys;
use crate::web::base::{Origin, Result, urls};
use crate::web::classroom::assignments::form::{assignment_title, class_title, due_day};
use crate::web::classroom::assignments::service::{Draft, Source};
use crate::web::classroom::pupils::name_list::{ListedPupil, group_name};
use crate::web::enrollment::{AllowedHelp, Assignment, Audience};

/// What a class's first assignment and its later ones have in common.
#[derive(Deserialize, ToSchema)]
pub struct WorkFields {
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
    /// The due date, such as `2027-03-15`.
    due: Option<String>,
}

#[derive(Deserialize, ToSchema)]
pub struct ClassRequest {
    #[serde(flatten)]
    pub work: WorkFields,
    /// The names of up to 200 pupils, who each get a card.
    pupils: Option<Vec<String>>,
}

#[derive(Deserialize, ToSchema)]
pub struct AssignmentRequest {
    #[serde(flatten)]
    pub work: WorkFields,
    /// The group that it is for; everyone if absent.
    group: Option<String>,
}

#[derive(Serialize, ToSchema)]
pub struct AssignmentResponse {
    id: i64,
    title: String,
    /// How many puzzles it has.
    puzzles: u32,
    /// The teacher's page about it.
    url: String,
}

#[derive(Serialize, ToSchema)]
#[schema(as = Created)]
pub struct ClassResponse {
    code: String,
    join_url: String,
    /// Whoever has it is the teacher.
    teacher_url: String,
}

impl WorkFields {
    fn draft(&self, title: String, audience: Audience, sources: Vec<Source>) -> Result<Draft> {
        let help = AllowedHelp {
            hints: self.hints.unwrap_or(true),
            check: self.check.unwrap_or(true),
            solver: self.solver.unwrap_or(false),
        };
        let due_day = due_day(self.due.as_deref().unwrap_or_default())?;
        Ok(Draft { title, audience, help, varied: self.varied.unwrap_or(false), due_day, sources })
    }
}

impl ClassRequest {
    pub fn draft(&self, sources: Vec<Source>) -> Result<Draft> {
        self.work.draft(class_title(&self.work.title)?, Audience::default(), sources)
    }

    pub fn listed(&self) -> Result<Vec<ListedPupil>> {
        self.pupils.iter().flatten().map(|name| ListedPupil::named(name)).collect()
    }
}

impl AssignmentRequest {
    pub fn draft(&self, sources: Vec<Source>) -> Result<Draft> {
        let audience = Audience::group(group_name(self.group.as_deref().unwrap_or_default())?);
        self.work.draft(assignment_title(&self.work.title)?, audience, sources)
    }
}

impl AssignmentResponse {
    pub fn new(Assignment { id, title, puzzle_count, .. }: Assignment, secret: &str, origin: &Origin) -> Self {
        Self { id, title, puzzles: puzzle_count, url: origin.url(&urls::assignment_by_link(secret, id)) }
    }
}

impl ClassResponse {
    pub fn new(ClassKeys { code, secret }: ClassKeys, origin: &Origin) -> Self {
        Self { join_url: origin.url(&urls::class(&code)), teacher_url: origin.url(&urls::teacher_link(&secret)), code }
    }
}
