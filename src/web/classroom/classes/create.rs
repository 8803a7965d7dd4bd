//! Setting a class up.

use axum::http::StatusCode;
use axum_extra::extract::CookieJar;

use super::api::{ClassRequest, ClassResponse};
use super::confirmation::{Confirmation, ConfirmationQuery};
use super::service::Classes;
use super::teacher::{MAX_REMEMBERED, Teacher, TeacherLinks, key_cookie};
use crate::web::base::prelude::*;
use crate::web::base::{Config, ListForm, Origin, Visitor, cookies};
use crate::web::classroom::assignments::form::{AssignmentForm, MAX_CLASS_PUZZLES, class_title};
use crate::web::classroom::assignments::service::{Assignments, Draft};
use crate::web::enrollment::{Enrollment, PupilSessions, Switches};
use crate::web::generate::{kind_cards, kind_menu};
use crate::web::puzzles::{ChosenPuzzles, Menu, Menus};

pub fn routes() -> RouteTable {
    RouteTable::default()
        .route(Policy::PAGE, "/class", get(blank_form).post(submit))
        .route(Policy::PAGE, "/class/draft", post(form_with_chosen))
        .api(Policy::API, routes!(create))
}

/// Set up a class
#[utoipa::path(
    post,
    path = "/api/classes",
    operation_id = "create_class",
    request_body = ClassRequest,
    responses((status = 201, description = "Its code and links", body = ClassResponse), ErrorResponses)
)]
async fn create(
    State(classes): State<Arc<Classes>>,
    State(assignments): State<Arc<Assignments>>,
    pupil_sessions: PupilSessions,
    origin: Origin,
    Json(request): Json<ClassRequest>,
) -> Result<impl IntoResponse> {
    let sources = assignments.saved_sources(&pupil_sessions, &request.work.puzzles).await?;
    let draft = Draft { settings: request.work.settings(class_title(&request.work.title)?)?, sources };
    let keys = classes.create(&pupil_sessions, draft, &request.names()?).await?;
    Ok((StatusCode::CREATED, Json(ClassResponse::new(keys, &origin))))
}

#[derive(Template, WebTemplate)]
#[template(path = "classroom/classes/create.html")]
struct CreatePage {
    page: PageContext,
    menu: Menu,
    form: AssignmentForm,
    refusal: Option<Message>,
    done: Option<Confirmation>,
    taught: Vec<Teacher>,
    joined: Vec<Enrollment>,
    class_days: u16,
}

/// What the page needs beside its form.
#[derive(FromRequestParts)]
#[from_request(state(AppState))]
struct CreatePageRequest {
    page: PageContext,
    visitor: Visitor,
    teacher_links: TeacherLinks,
    pupil_sessions: PupilSessions,
    config: State<Arc<Config>>,
    menus: State<Arc<Menus>>,
    store: State<Store>,
}

impl CreatePageRequest {
    /// This page reads all the teacher's cookies, so this is where they are kept few.
    fn drop_surplus_links(&self) -> CookieJar {
        cookies::remove_some(CookieJar::new(), self.teacher_links.surplus.clone())
    }

    async fn page_with(self, form: AssignmentForm) -> Result<CreatePage> {
        Ok(CreatePage {
            menu: self.menus.of(&self.visitor).await?,
            joined: self.store.enrollments(&self.pupil_sessions.tokens()).await?,
            taught: self.teacher_links.remembered,
            class_days: self.config.class_days,
            page: self.page,
            form,
            refusal: None,
            done: None,
        })
    }

    async fn refuse(self, form: AssignmentForm, error: Error) -> Result<Response> {
        let page = self.page_with(form).await?;
        Ok(error.on_page(|refusal| CreatePage { refusal, ..page }))
    }
}

async fn blank_form(
    request: CreatePageRequest,
    Query(ConfirmationQuery { done }): Query<ConfirmationQuery>,
) -> Result<(CookieJar, CreatePage)> {
    Ok((request.drop_surplus_links(), CreatePage { done, ..request.page_with(AssignmentForm::suggested()).await? }))
}

async fn form_with_chosen(request: CreatePageRequest, chosen: Result<ListForm<ChosenPuzzles>>) -> Result<Response> {
    match chosen.and_then(|ListForm(chosen)| AssignmentForm::with_chosen(&chosen)) {
        Ok(form) => Ok(request.page_with(form).await?.into_response()),
        Err(error) => request.refuse(AssignmentForm::suggested(), error).await,
    }
}

async fn submit(
    State(classes): State<Arc<Classes>>,
    State(assignments): State<Arc<Assignments>>,
    request: CreatePageRequest,
    form: Result<ListForm<AssignmentForm>>,
) -> Result<Response> {
    let form = match form {
        Ok(ListForm(form)) => form,
        Err(error) => return request.refuse(AssignmentForm::suggested(), error).await,
    };
    let creating = async {
        let pupil_sessions = &request.pupil_sessions;
        let draft = assignments.draft_from_form(pupil_sessions, class_title(&form.title)?, &form).await?;
        classes.create(pupil_sessions, draft, &[]).await
    };
    match creating.await {
        Ok(keys) => {
            let jar = request.drop_surplus_links().add(key_cookie(&keys.code, &keys.secret));
            let next = if form.list_next { urls::teacher_page(&keys.code, "list") } else { urls::teacher(&keys.code) };
            Ok((jar, Redirect::to(&next)).into_response())
        }
        Err(error) => request.refuse(form, error).await,
    }
}
