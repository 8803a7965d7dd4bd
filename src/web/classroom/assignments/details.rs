//! The teacher's page about one assignment, and changes to it.

use std::sync::Arc;

use askama::Template;
use askama_web::WebTemplate;
use axum::extract::{FromRequestParts, State};
use axum::response::{IntoResponse, Redirect, Response};
use axum::routing::get;
use serde::Deserialize;

use super::form::{Switches, assignment_title, due_day, shown_help};
use super::service::Assignments;
use super::sql::{AssignmentEdit, ClassPuzzle};
use crate::dates;
use crate::db::Store;
use crate::text::Message;
use crate::web::base::{AppState, ListForm, PageContext, Path, Policy, Result, RouteTable, urls};
use crate::web::classroom::classes::done::Done;
use crate::web::classroom::classes::teacher::Teacher;
use crate::web::enrollment::{AllowedHelp, Assignment, PupilSessions};
use crate::web::worksheets::WorksheetForm;

pub fn routes() -> RouteTable {
    RouteTable::default().route(Policy::PRIVATE_PAGE, "/class/{code}/work/{id}", get(show).post(change))
}

#[derive(Template, WebTemplate)]
#[template(path = "classroom/assignments/details.html")]
struct AssignmentPage {
    page: PageContext,
    teacher: Teacher,
    assignment: Assignment,
    puzzles: Vec<ClassPuzzle>,
    /// These three are the form's values: the assignment's or, after a refusal, what was typed.
    title: String,
    due: String,
    ticked_help: AllowedHelp,
    refusal: Option<Message>,
}

#[derive(FromRequestParts)]
#[from_request(state(AppState))]
struct AssignmentRequest {
    page: PageContext,
    teacher: Teacher,
    path: Path<(String, i64)>,
    assignments: State<Arc<Assignments>>,
    store: State<Store>,
}

async fn show(request: AssignmentRequest) -> Result<AssignmentPage> {
    let AssignmentRequest { page, teacher, path: Path((_, id)), assignments, store } = request;
    let assignment = assignments.find(teacher.class.id, Some(id)).await?;
    Ok(AssignmentPage {
        puzzles: store.assignment_puzzles(id).await?,
        title: assignment.title.clone(),
        due: assignment.due_day.map(|day| dates::date_of_day(day).to_string()).unwrap_or_default(),
        ticked_help: assignment.help,
        refusal: None,
        page,
        teacher,
        assignment,
    })
}

#[derive(PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Action {
    Save,
    Close,
    Reopen,
    Repeat,
    Delete,
}

#[derive(Deserialize)]
struct ChangeForm {
    action: Action,
    /// The rest is for `save`.
    #[serde(default)]
    title: String,
    #[serde(default)]
    due: String,
    #[serde(default)]
    allow: Switches,
    #[serde(default)]
    shown: String,
}

async fn change(
    State(assignments): State<Arc<Assignments>>,
    pupil_sessions: PupilSessions,
    request: AssignmentRequest,
    ListForm(form): ListForm<ChangeForm>,
) -> Result<Response> {
    let mut page = show(request).await?;
    let error = match apply(&assignments, &pupil_sessions, &page, &form).await {
        Ok(path) => return Ok(Redirect::to(&path).into_response()),
        Err(error) => error,
    };
    if form.action == Action::Save {
        page = AssignmentPage { title: form.title, due: form.due, ticked_help: form.allow.help(), ..page };
    }
    Ok(error.on_page(|refusal| AssignmentPage { refusal, ..page }))
}

/// Returns the page to go on at.
async fn apply(
    assignments: &Assignments,
    pupil_sessions: &PupilSessions,
    AssignmentPage { teacher, assignment, .. }: &AssignmentPage,
    form: &ChangeForm,
) -> Result<String> {
    let class_id = teacher.class.id;
    let edit = match form.action {
        Action::Save => {
            let due_day = due_day(&form.due)?;
            AssignmentEdit {
                title: Some(assignment_title(&form.title)?),
                due_day: Some(due_day),
                renews: due_day != assignment.due_day && due_day >= Some(teacher.class.zone().today()),
                ..form.allow.help_edit(Some(&form.shown))
            }
        }
        Action::Close => AssignmentEdit { closed: Some(true), ..AssignmentEdit::default() },
        Action::Reopen => {
            AssignmentEdit { closed: Some(false), renews: assignment.closed, ..AssignmentEdit::default() }
        }
        Action::Repeat => {
            return Ok(urls::work_after_adding(
                &teacher.class.code,
                assignments.repeat(pupil_sessions, &teacher.class, assignment).await?,
            ));
        }
        Action::Delete => {
            assignments.delete(assignment).await?;
            return Ok(Done::AssignmentDeleted.on(&teacher.page("work")));
        }
    };
    assignments.edit(class_id, assignment, &edit).await?;
    Ok(if form.action == Action::Save { Done::AssignmentSaved.on(&teacher.page("work")) } else { teacher.page("work") })
}
