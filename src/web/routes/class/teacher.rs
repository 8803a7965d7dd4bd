//! The teacher's view of a class, and changes to the class.

use std::sync::Arc;

use askama::Template;
use askama_web::WebTemplate;
use axum::extract::{FromRequestParts, State};
use axum::response::{IntoResponse, Redirect, Response};
use axum::routing::get;
use axum_extra::extract::CookieJar;
use serde::Deserialize;

use crate::store::Store;
use crate::store::classes::{AllowedHelp, ClassEdit};
use crate::store::pupils::Enrollment;
use crate::sudoku::rated::RatedPuzzle;
use crate::web::config::Config;
use crate::web::error::{Error, Result};
use crate::web::extract::teacher::Teacher;
use crate::web::http::cookies;
use crate::web::http::extractors::ListForm;
use crate::web::http::policy::Policy;
use crate::web::input::class_form::Switches;
use crate::web::input::pupil_sessions::PupilSessions;
use crate::web::input::worksheet_form::WorksheetForm;
use crate::web::route_table::RouteTable;
use crate::web::services::classes::Classes;
use crate::web::services::job_queues::JobQueues;
use crate::web::services::pupils::Pupils;
use crate::web::services::roster::{PupilStatus, Roster};
use crate::web::state::AppState;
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
    /// What the class allows or, after a refusal, what the teacher asked for.
    ticked_help: AllowedHelp,
    refusal: Option<String>,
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

    fn worksheet_form(&self) -> WorksheetForm {
        WorksheetForm::suggested(String::new()).with_title(&self.teacher.class.title)
    }

    fn join_link(&self) -> String {
        self.page.origin.url(&urls::class(&self.teacher.class.code))
    }
}

#[derive(FromRequestParts)]
#[from_request(state(AppState))]
struct TeacherPageRequest {
    page: PageContext,
    teacher: Teacher,
    sessions: PupilSessions,
    config: State<Arc<Config>>,
    jobs: State<Arc<JobQueues>>,
    pupils: State<Arc<Pupils>>,
    store: State<Store>,
}

impl TeacherPageRequest {
    async fn into_page(self) -> Result<TeacherPage> {
        let class = &self.teacher.class;
        Ok(TeacherPage {
            puzzles: self.store.class_puzzles(class.id).await?,
            pupils: Roster::new(self.store.0, self.jobs.0).read(class).await?,
            own_enrollment: self.pupils.enrollment(&self.sessions, &class.code).await?,
            class_days: self.config.class_days,
            ticked_help: class.help,
            refusal: None,
            page: self.page,
            teacher: self.teacher,
        })
    }

    async fn refuse(self, error: Error, asked_help: Option<AllowedHelp>) -> Result<Response> {
        let page = self.into_page().await?;
        let ticked_help = asked_help.unwrap_or(page.ticked_help);
        Ok(error.on_page(|refusal| TeacherPage { ticked_help, refusal, ..page }))
    }
}

async fn show(request: TeacherPageRequest) -> Result<impl IntoResponse> {
    let jar = CookieJar::new().add(request.teacher.reminder_cookie());
    Ok((jar, request.into_page().await?))
}

#[derive(PartialEq, Eq, Deserialize)]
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
    request: TeacherPageRequest,
    form: Result<ListForm<ChangeForm>>,
) -> Result<Response> {
    let form = match form {
        Ok(ListForm(form)) => form,
        Err(error) => return request.refuse(error, None).await,
    };
    match apply(&classes, &request.teacher, &form).await {
        Ok(redirect) => Ok(redirect),
        Err(error) => request.refuse(error, (form.action == Action::Help).then(|| form.allow.help())).await,
    }
}

async fn apply(classes: &Classes, teacher: &Teacher, form: &ChangeForm) -> Result<Response> {
    let edit = match form.action {
        Action::Help => form.allow.help_edit(form.shown.first().map(String::as_str)),
        Action::Lock => ClassEdit { locked: Some(true), ..ClassEdit::default() },
        Action::Unlock => ClassEdit { locked: Some(false), ..ClassEdit::default() },
        Action::Close => ClassEdit { closed: Some(true), ..ClassEdit::default() },
        Action::Reopen => ClassEdit { closed: Some(false), ..ClassEdit::default() },
        Action::Forget => return Ok(forget_link(teacher)),
        Action::Delete => {
            classes.delete(teacher.class.id).await?;
            return Ok(forget_link(teacher));
        }
    };
    classes.edit(teacher.class.id, &edit).await?;
    Ok(Redirect::to(&teacher.path()).into_response())
}

fn forget_link(teacher: &Teacher) -> Response {
    (CookieJar::new().add(cookies::removal(teacher.reminder_cookie())), Redirect::to("/class")).into_response()
}
