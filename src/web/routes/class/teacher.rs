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
use crate::store::classes::ClassEdit;
use crate::store::pupils::Enrollment;
use crate::sudoku::rated::RatedPuzzle;
use crate::web::config::Config;
use crate::web::error::Result;
use crate::web::extract::teacher::Teacher;
use crate::web::http::cookies;
use crate::web::http::extractors::ListForm;
use crate::web::http::policy::Policy;
use crate::web::input::class_form::Switches;
use crate::web::input::pupil_sessions::PupilSessions;
use crate::web::route_table::RouteTable;
use crate::web::services::classes::Classes;
use crate::web::services::job_queues::JobQueues;
use crate::web::services::pupils::Pupils;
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
    /// Who this browser is in the class, if the teacher has tried it as a pupil.
    own_enrollment: Option<Enrollment>,
}

impl TeacherPage {
    const fn state(&self) -> &'static str {
        match (self.teacher.class.closed, self.teacher.class.locked) {
            (true, _) => "closed",
            (false, true) => "locked",
            (false, false) => "open",
        }
    }

    fn shown_help(&self) -> String {
        let help = self.teacher.class.help;
        let switches = [("hints", help.hints), ("check", help.check), ("solver", help.solver)];
        switches.iter().filter_map(|&(name, is_on)| is_on.then_some(name)).collect::<Vec<_>>().join(" ")
    }

    fn join_link(&self) -> String {
        self.page.origin.url(&urls::class(&self.teacher.class.code))
    }
}

async fn show(
    State(config): State<Arc<Config>>,
    State(jobs): State<Arc<JobQueues>>,
    State(pupil_service): State<Arc<Pupils>>,
    State(store): State<Store>,
    sessions: PupilSessions,
    page: PageContext,
    teacher: Teacher,
) -> Result<impl IntoResponse> {
    let puzzles = store.class_puzzles(teacher.class.id).await?;
    let pupils = Roster::new(store, jobs).read(&teacher.class).await?;
    let own_enrollment = pupil_service.enrollment(&sessions, &teacher.class.code).await?;
    let jar = CookieJar::new().add(teacher.reminder_cookie());
    Ok((jar, TeacherPage { page, teacher, pupils, puzzles, class_days: config.class_days, own_enrollment }))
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
    /// These two are for `help`.
    #[serde(default)]
    allow: Switches,
    /// A list, because an empty value would read as a missing `Option`.
    #[serde(default)]
    shown: Vec<String>,
}

async fn change(
    State(classes): State<Arc<Classes>>,
    teacher: Teacher,
    ListForm(form): ListForm<ChangeForm>,
) -> Result<Response> {
    let edit = match form.action {
        Action::Help => form.allow.help_edit(form.shown.first().map(String::as_str)),
        Action::Lock => ClassEdit { locked: Some(true), ..ClassEdit::default() },
        Action::Unlock => ClassEdit { locked: Some(false), ..ClassEdit::default() },
        Action::Close => ClassEdit { closed: Some(true), ..ClassEdit::default() },
        Action::Reopen => ClassEdit { closed: Some(false), ..ClassEdit::default() },
        Action::Forget => return Ok(forget_link(&teacher)),
        Action::Delete => {
            classes.delete(teacher.class.id).await?;
            return Ok(forget_link(&teacher));
        }
    };
    classes.edit(teacher.class.id, &edit).await?;
    Ok(Redirect::to(&teacher.path()).into_response())
}

fn forget_link(teacher: &Teacher) -> Response {
    (CookieJar::new().add(cookies::removal(teacher.reminder_cookie())), Redirect::to("/class")).into_response()
}
