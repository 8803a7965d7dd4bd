//! The teacher's page about one pupil, and changes to that pupil.

use std::sync::Arc;

use askama::Template;
use askama_web::WebTemplate;
use axum::extract::State;
use axum::response::{IntoResponse, Redirect, Response};
use axum::routing::get;
use serde::Deserialize;

use crate::store::pupil_progress::PupilProgress;
use crate::web::api::handovers::PrivateLink;
use crate::web::error::Result;
use crate::web::extract::teacher::Teacher;
use crate::web::http::extractors::{Form, Path};
use crate::web::http::policy::Policy;
use crate::web::input::text;
use crate::web::route_table::RouteTable;
use crate::web::services::pupils::Pupils;
use crate::web::urls;
use crate::web::views::clock_text::clock_text;
use crate::web::views::page_context::PageContext;
use crate::web::views::thumbnail::Thumbnail;

pub fn routes() -> RouteTable {
    RouteTable::default().route(Policy::PRIVATE_PAGE, "/t/{secret}/pupils/{id}", get(show).post(change))
}

#[derive(Template, WebTemplate)]
#[template(path = "class/pupil_details.html")]
struct PupilDetailsPage {
    page: PageContext,
    teacher: Teacher,
    name: String,
    /// What a refused Rename had in its field.
    typed_name: Option<String>,
    puzzles: Vec<PupilProgress>,
    link: Option<PrivateLink>,
    refusal: Option<String>,
}

impl PupilDetailsPage {
    async fn new(pupils: &Pupils, page: PageContext, teacher: Teacher, pupil_id: i64) -> Result<Self> {
        let puzzles = pupils.progress(&teacher.class, pupil_id).await?;
        Ok(Self { page, teacher, name: puzzles[0].name.clone(), typed_name: None, puzzles, link: None, refusal: None })
    }
}

async fn show(
    State(pupils): State<Arc<Pupils>>,
    page: PageContext,
    teacher: Teacher,
    Path((_, id)): Path<(String, i64)>,
) -> Result<PupilDetailsPage> {
    PupilDetailsPage::new(&pupils, page, teacher, id).await
}

#[derive(PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Action {
    Rename,
    Return,
    Remove,
}

#[derive(Deserialize)]
struct ChangeForm {
    action: Action,
    #[serde(default)]
    name: String,
}

async fn change(
    State(pupils): State<Arc<Pupils>>,
    page: PageContext,
    teacher: Teacher,
    Path((_, id)): Path<(String, i64)>,
    form: Result<Form<ChangeForm>>,
) -> Result<Response> {
    let details = PupilDetailsPage::new(&pupils, page, teacher, id).await?;
    let form = match form {
        Ok(Form(form)) => form,
        Err(error) => return Ok(error.on_page(|refusal| PupilDetailsPage { refusal, ..details })),
    };
    Ok(match apply(&pupils, &details, id, &form).await {
        Ok(Some(link)) => PupilDetailsPage { link: Some(link), ..details }.into_response(),
        Ok(None) => Redirect::to(&details.teacher.path()).into_response(),
        Err(error) => {
            let typed_name = (form.action == Action::Rename).then_some(form.name);
            error.on_page(|refusal| PupilDetailsPage { typed_name, refusal, ..details })
        }
    })
}

/// Returns the link that `Return` makes.
async fn apply(pupils: &Pupils, details: &PupilDetailsPage, id: i64, form: &ChangeForm) -> Result<Option<PrivateLink>> {
    let class = &details.teacher.class;
    match form.action {
        Action::Return => {
            let code = pupils.new_return_code(class, id).await?;
            return PrivateLink::for_pupil(&details.page.origin, class, code).map(Some);
        }
        Action::Rename => pupils.rename(class, id, &text::nickname(&form.name)?).await?,
        Action::Remove => pupils.remove(class, id).await?,
    }
    Ok(None)
}
