//! The page that takes a list, shows what it would do, and lets the teacher accept it.
//!
//! Its forms have no form key, because the answers to those are kept in memory. Accepting twice changes nothing.

use std::collections::HashSet;

use axum::extract::{DefaultBodyLimit, Request};
use strum::VariantArray;

use super::matching::Identity;
use super::plan::{Choices, PlannedPupil};
use super::preview::Preview;
use super::service::Imports;
use crate::formats::class_list::{Column, MAX_MEGABYTES, MAX_ROWS};
use crate::web::base::ListForm;
use crate::web::base::prelude::*;
use crate::web::classroom::classes::teacher::Teacher;
use crate::web::classroom::pupils::names::MAX_PUPILS;
use crate::web::puzzles::{Upload, VISITOR_LIMITS};

/// A form or JSON may take three bytes for one of the list.
pub const MAX_FORM_BYTES: usize = 4 * (MAX_MEGABYTES << 20);

pub fn routes() -> RouteTable {
    let blank = async |page: PageContext, teacher: Teacher| ListPage::blank(page, teacher, String::new(), None);
    let receiving = get(blank).post(receive).layer(DefaultBodyLimit::max(VISITOR_LIMITS.body_bytes()));
    let reviewing = get(blank).post(review).layer(DefaultBodyLimit::max(MAX_FORM_BYTES));
    RouteTable::default().route(Policy::PRIVATE_PAGE, "/class/{code}/list", receiving).route(
        Policy::PRIVATE_PAGE,
        "/class/{code}/preview",
        reviewing,
    )
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct PreviewForm {
    accept: bool,
    untick_all: bool,
    text: String,
    /// To the list's question.
    answer: Option<usize>,
    /// Each is a column's index, a colon, and what it holds.
    #[serde(rename = "column")]
    columns: Vec<String>,
    keep_surnames: bool,
    #[serde(rename = "kept_group")]
    kept_groups: HashSet<String>,
    #[serde(rename = "row")]
    ticked: HashSet<usize>,
    /// Each is a row's index, a colon, and a pupil's id or `new`.
    #[serde(rename = "identity")]
    identities: Vec<String>,
    /// These three say what the preview showed: a 1 for each row that it proposed to take, its plan's digest, and the
    /// highest id among the pupils.
    proposed: String,
    digest: u64,
    newest: i64,
}

impl PreviewForm {
    fn columns(&self) -> Vec<(usize, Column)> {
        by_index(&self.columns).filter_map(|(index, column)| Some((index, column.parse().ok()?))).collect()
    }

    /// Only the ticks that she has changed count, so that the others follow a change of columns.
    fn choices(&self) -> Choices {
        let ticks = self.proposed.bytes().take(MAX_ROWS).enumerate().filter_map(|(row, proposed)| {
            let is_ticked = self.ticked.contains(&row) && !self.untick_all;
            (is_ticked != (proposed == b'1')).then_some((row, is_ticked))
        });
        let identities = by_index(&self.identities)
            .map(|(row, pupil)| (row, pupil.parse().map_or(Identity::NewerThan(self.newest), Identity::Pupil)));
        Choices {
            keeps_surnames: self.keep_surnames,
            ticks: ticks.collect(),
            identities: identities.collect(),
            kept_groups: self.kept_groups.clone(),
            skips_unsure: false,
        }
    }
}

fn by_index(values: &[String]) -> impl Iterator<Item = (usize, &str)> {
    values.iter().filter_map(|text| text.split_once(':').and_then(|(index, value)| Some((index.parse().ok()?, value))))
}

async fn receive(
    State(imports): State<Arc<Imports>>,
    page: PageContext,
    teacher: Teacher,
    request: Request,
) -> Result<Response> {
    let (text, outcome) = match Upload::receive(request, VISITOR_LIMITS).await {
        Ok(Upload { file, text, .. }) if file.is_empty() => (text.clone(), Ok(text)),
        Ok(Upload { file, text, .. }) if text.trim().is_empty() => (text, imports.text_of(file).await),
        Ok(Upload { text, .. }) => (text, Err(Error::bad_request(t!("upload-file-and-text")))),
        Err(error) => (String::new(), Err(error)),
    };
    match outcome {
        Ok(text) => answer(&imports, page, teacher, PreviewForm { text, ..PreviewForm::default() }).await,
        Err(error) => Ok(error.on_page(|refusal| ListPage::blank(page, teacher, text, refusal))),
    }
}

async fn review(
    State(imports): State<Arc<Imports>>,
    page: PageContext,
    teacher: Teacher,
    ListForm(form): ListForm<PreviewForm>,
) -> Result<Response> {
    answer(&imports, page, teacher, form).await
}

async fn answer(imports: &Imports, page: PageContext, teacher: Teacher, form: PreviewForm) -> Result<Response> {
    let sheet = match imports.read(&teacher, form.text.clone(), form.answer, form.columns()).await {
        Ok(sheet) => sheet,
        Err(error) => {
            // A workbook may unpack to far more than a form can carry.
            let text = if form.text.len() > MAX_FORM_BYTES { String::new() } else { form.text };
            return Ok(error.on_page(|refusal| ListPage::blank(page, teacher, text, refusal)));
        }
    };
    let (choices, mut refused) = (form.choices(), None);
    if form.accept && sheet.list.question.is_none() {
        match imports.accept(&teacher, &sheet, &choices, Some(form.digest)).await {
            Ok(plan) => {
                // After a double tap, the pupils that the first one added count too.
                let is_new = |pupil: &&PlannedPupil| pupil.known.as_ref().is_none_or(|known| known.id > form.newest);
                let (added, moved) = (plan.ticked().filter(is_new).count(), plan.moved().count());
                let path = urls::teacher_pupils_after_adding(&teacher.class.code, added, moved);
                return Ok(Redirect::to(&path).into_response());
            }
            Err(error) => refused = Some(error),
        }
    }
    let (plan, entries) = imports.plan(&teacher, &sheet, &choices).await?;
    let obstacle = plan.changes(&entries).err().map(|error| error.message);
    let preview = Some(Preview { sheet, answer: form.answer, plan, entries, choices });
    let page = ListPage { page, teacher, text: form.text, preview, refusal: obstacle };
    Ok(match refused {
        Some(error) => error.on_page(|refusal| ListPage { refusal, ..page }),
        None => page.into_response(),
    })
}

#[derive(Template, WebTemplate)]
#[template(path = "classroom/pupils/import.html")]
struct ListPage {
    page: PageContext,
    teacher: Teacher,
    text: String,
    preview: Option<Preview>,
    refusal: Option<Message>,
}

impl ListPage {
    const fn blank(page: PageContext, teacher: Teacher, text: String, refusal: Option<Message>) -> Self {
        Self { page, teacher, text, preview: None, refusal }
    }
}
