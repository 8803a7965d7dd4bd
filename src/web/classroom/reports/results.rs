//! A class on paper and in a spreadsheet.

use std::sync::Arc;

use askama::Template;
use askama_web::WebTemplate;
use axum::extract::State;
use axum::response::{IntoResponse, Response};
use axum::routing::get;

use super::attempts_sql::Attempt;
use super::needs_sql::HelpEventTotal;
use super::progress_sql::{ALL_NUMBERS, Lateness, PupilProgress};
use crate::dates::Zone;
use crate::db::Store;
use crate::formats::write::{Format, csv_row};
use crate::text::Message;
use crate::web::base::{Download, Error, PageContext, Policy, Query, Result, RouteTable};
use crate::web::classroom::assignments::query::AssignmentQuery;
use crate::web::classroom::assignments::service::Assignments;
use crate::web::classroom::classes::teacher::Teacher;
use crate::web::enrollment::{Assignment, PupilSessions};
use crate::web::worksheets::{WorksheetForm, Worksheets};

const COLUMNS: [&str; 19] = [
    "name",
    "puzzle",
    "grade",
    "status",
    "right",
    "blanks",
    "mistakes",
    "hints",
    "seconds",
    "assignment",
    "group",
    "date",
    "techniques",
    "late",
    "delivered",
    "given",
    "wins",
    "best_seconds",
    "timed",
];

pub fn routes() -> RouteTable {
    RouteTable::default()
        .route(Policy::PRIVATE_PAGE, "/class/{code}/results.csv", get(csv))
        .route(Policy::PRIVATE_PAGE, "/t/{secret}/results.csv", get(csv))
        .route(Policy::PRIVATE_PAGE, "/class/{code}/worksheet.pdf", get(worksheet))
}

async fn csv(State(store): State<Store>, Teacher { class, .. }: Teacher) -> Result<Download> {
    let (assignments, zone) = (store.assignments(class.id).await?, class.zone());
    // Without the byte order mark, Excel reads names in its local code page.
    let mut file = ["\u{feff}".as_bytes(), &csv_row(COLUMNS).map_err(Error::internal)?].concat();
    for pupil in store.pupils(class.id).await? {
        let (needs, attempts) = (store.pupil_needs(pupil.id).await?, store.pupil_attempts(pupil.id).await?);
        for progress in store.pupil_progress(pupil.id, ALL_NUMBERS).await? {
            let assignment = assignments.iter().find(|assignment| assignment.id == progress.assignment_id);
            file.extend(csv_row(fields(&progress, assignment, &needs, &attempts, &zone)).map_err(Error::internal)?);
        }
    }
    Ok(Download::attachment(&format!("{} results", class.title), Format::Csv.file_type(), file))
}

fn fields(
    progress: &PupilProgress,
    assignment: Option<&Assignment>,
    needs: &[HelpEventTotal],
    attempts: &[Attempt],
    zone: &Zone,
) -> [String; COLUMNS.len()] {
    let status = match (progress.is_done(), progress.played_at.is_none()) {
        (true, _) => "finished",
        (false, true) => "not started",
        (false, false) => "in progress",
    };
    let needed =
        needs.iter().filter(|need| need.number == progress.number).map(|need| need.technique.name().to_string());
    let date = |moment: Option<i64>| moment.map(|moment| zone.date_of(moment).to_string()).unwrap_or_default();
    let wins = || attempts.iter().filter(|attempt| attempt.is_won && attempt.number == progress.number);
    let best_ms = wins().filter(|win| !win.untimed).map(|win| win.elapsed_ms).min();
    let late = match progress.lateness {
        Lateness { late_at: None, .. } => "",
        Lateness { is_made_late: true, .. } => "made late",
        Lateness { is_made_late: false, .. } => "delivered late",
    };
    [
        progress.name.clone(),
        progress.place.to_string(),
        progress.grade.to_string(),
        status.to_owned(),
        progress.right().to_string(),
        progress.blanks().to_string(),
        progress.mistakes.to_string(),
        progress.hints.to_string(),
        (progress.elapsed_ms / 1000).to_string(),
        assignment.map(|assignment| assignment.title.clone()).unwrap_or_default(),
        progress.group_name.clone(),
        date(progress.played_at),
        needed.collect::<Vec<_>>().join(", "),
        late.to_owned(),
        date(progress.lateness.late_at),
        date(Some(progress.given_at)),
        wins().count().to_string(),
        best_ms.map(|ms| (ms / 1000).to_string()).unwrap_or_default(),
        if progress.untimed { "no" } else { "yes" }.to_owned(),
    ]
}

/// The teacher's worksheet form on its own, after a refusal.
#[derive(Template, WebTemplate)]
#[template(path = "classroom/assignments/worksheet.html")]
struct WorksheetPage {
    page: PageContext,
    teacher: Teacher,
    assignment: Assignment,
    form: WorksheetForm,
    refusal: Option<Message>,
}

#[expect(clippy::too_many_arguments, reason = "a handler names each thing that it uses")]
async fn worksheet(
    State(assignments): State<Arc<Assignments>>,
    State(worksheets): State<Arc<Worksheets>>,
    State(store): State<Store>,
    pupil_sessions: PupilSessions,
    page: PageContext,
    teacher: Teacher,
    Query(query): Query<AssignmentQuery>,
    form: Result<Query<WorksheetForm>>,
) -> Result<Response> {
    let class = &teacher.class;
    let assignment = assignments.find(class.id, query.assignment).await?;
    let print = async |form: &WorksheetForm| {
        let sheet = form.empty_sheet(&assignment.title)?;
        let puzzles = store.assignment_puzzles(assignment.id).await?.into_iter().map(|puzzle| puzzle.rated).collect();
        worksheets.of_class(&pupil_sessions, class, &assignment, puzzles, sheet, page.origin.clone()).await
    };
    let (error, mut form) = match form {
        Ok(Query(form)) => match print(&form).await {
            Ok(pdf) => return Ok(pdf.into_response()),
            Err(error) => (error, form),
        },
        Err(error) => (error, WorksheetForm::suggested(String::new())),
    };
    // The refusal may be about the assignment's title, which stands in for an empty one.
    if form.title.trim().is_empty() {
        form = form.with_title(&assignment.title);
    }
    Ok(error.on_page(|refusal| WorksheetPage { page, teacher, assignment, form, refusal }))
}
