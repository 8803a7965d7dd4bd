//! The teacher's view of a class, and changes to the class.

use std::sync::Arc;

use askama::Template;
use askama_web::WebTemplate;
use axum::extract::State;
use axum::response::{IntoResponse, Redirect, Response};
use axum::routing::get;
use axum_extra::extract::CookieJar;
use serde::Deserialize;

use crate::store::Store;
use crate::sudoku::rated::RatedPuzzle;
use crate::web::config::Config;
use crate::web::error::Result;
use crate::web::extract::teacher::Teacher;
use crate::web::http::cookies;
use crate::web::http::extractors::ListForm;
use crate::web::http::policy::Policy;
use crate::web::input::class_form::Switches;
use crate::web::route_table::RouteTable;
use crate::web::services::classes::{ClassEdit, Classes};
use crate::web::services::job_queues::JobQueues;
use crate::web::services::roster::{PupilStatus, Roster};
use crate::web::urls;
use crate::web::views::page_context::PageContext;
use crate::web::views::pupil_card::{PupilCard, roster_summary};

pub fn routes() -> RouteTable {
    RouteTable::default().route(Policy::PRIVATE_PAGE, "/t/{secret}", get(show).post(change))
}

#[derive(Template, WebTemplate)]
#[template(path = "class/teacher.html")]
struct TeacherPage {
    page: PageContext,
    teacher: Teacher,
    pupils: Vec<PupilStatus>,
    puzzles: Vec<RatedPuzzle>,
    class_days: u16,
}

impl TeacherPage {
    fn join_link(&self) -> String {
        self.page.origin.url(&urls::class(&self.teacher.class.code))
    }
}

async fn show(
    State(config): State<Arc<Config>>,
    State(jobs): State<Arc<JobQueues>>,
    State(store): State<Store>,
    page: PageContext,
    teacher: Teacher,
) -> Result<impl IntoResponse> {
    let puzzles = store.class_puzzles(teacher.class.id).await?;
    let pupils = Roster::new(store, jobs).read(&teacher.class).await?;
    let jar = CookieJar::new().add(teacher.reminder_cookie());
    Ok((jar, TeacherPage { page, teacher, pupils, puzzles, class_days: config.class_days }))
}

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum Action {
    Help,
    Lock,
    Unlock,
    Close,
    Reopen,
    Forget,
    Delete,
}

#[derive(Deserialize)]
struct ChangeForm {
    action: Action,
    /// For `help`.
    #[serde(default)]
    allow: Switches,
}

async fn change(
    State(classes): State<Arc<Classes>>,
    teacher: Teacher,
    ListForm(form): ListForm<ChangeForm>,
) -> Result<Response> {
    let edit = match form.action {
        Action::Help => ClassEdit::Help(form.allow.help()),
        Action::Lock => ClassEdit::Locked(true),
        Action::Unlock => ClassEdit::Locked(false),
        Action::Close => ClassEdit::Closed(true),
        Action::Reopen => ClassEdit::Closed(false),
        Action::Forget => return Ok(forget_link(&teacher)),
        Action::Delete => {
            classes.delete(teacher.class.id).await?;
            return Ok(forget_link(&teacher));
        }
    };
    let path = teacher.path();
    classes.edit(teacher.class, edit).await?;
    Ok(Redirect::to(&path).into_response())
}

fn forget_link(teacher: &Teacher) -> Response {
    (CookieJar::new().add(cookies::removal(teacher.reminder_cookie())), Redirect::to("/class")).into_response()
}
