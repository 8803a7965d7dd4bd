//! Whole collections, out and in.

use axum::body::Body;
use axum::extract::{DefaultBodyLimit, RawQuery, Request};

use super::export::PuzzleExport;
use super::search::PuzzleSearch;
use crate::formats::write::Format;
use crate::web::admin::sign_in::page_auth::AdminPage;
use crate::web::base::prelude::*;
use crate::web::base::{Download, ListQuery};
use crate::web::puzzles::{ADMIN_LIMITS, ImportReport, ImportStatus, MAX_FEATURED, Puzzles, Upload, Uploads};

pub fn routes() -> RouteTable {
    RouteTable::default().route(Policy::PRIVATE_PAGE, "/admin/export", get(export)).route(
        Policy::PRIVATE_PAGE,
        "/admin/import",
        get(import_form).post(import).layer(DefaultBodyLimit::max(ADMIN_LIMITS.body_bytes())),
    )
}

#[derive(Deserialize)]
struct ExportQuery {
    #[serde(default)]
    format: Format,
    /// The ticked puzzles. With none, it is all that the search matches.
    #[serde(default)]
    id: Vec<String>,
}

#[derive(Template, WebTemplate)]
#[template(path = "admin/export_refused.html")]
struct ExportRefusedPage {
    page: PageContext,
    refusal: Option<Message>,
    /// The fields that chose the puzzles.
    selection: Vec<(String, String)>,
}

async fn export(
    _: AdminPage,
    State(store): State<Store>,
    page: PageContext,
    ListQuery(search): ListQuery<PuzzleSearch>,
    ListQuery(query): ListQuery<ExportQuery>,
    RawQuery(fields): RawQuery,
) -> Response {
    let file = async { PuzzleExport::new(store, &search.filter()?, &query.id, query.format).await?.into_file() };
    match file.await {
        Ok(file) => Download::attachment("puzzles", query.format.file_type(), Body::from_stream(file)).into_response(),
        Err(error) => {
            let fields = form_urlencoded::parse(fields.as_deref().unwrap_or_default().as_bytes()).into_owned();
            let selection = fields.filter(|(name, _)| name != "format").collect();
            error.on_page(|refusal| ExportRefusedPage { page, refusal, selection })
        }
    }
}

#[derive(Template, WebTemplate)]
#[template(path = "admin/import.html")]
struct ImportPage {
    page: PageContext,
    report: Option<ImportReport>,
    import_status: Option<ImportStatus>,
    refusal: Option<Message>,
}

async fn import_form(_: AdminPage, State(puzzles): State<Arc<Puzzles>>, page: PageContext) -> Result<ImportPage> {
    Ok(ImportPage { page, report: None, import_status: puzzles.import_status().await?, refusal: None })
}

async fn import(
    _: AdminPage,
    State(puzzles): State<Arc<Puzzles>>,
    State(uploads): State<Arc<Uploads>>,
    page: PageContext,
    request: Request,
) -> Response {
    let importing = async {
        let upload = Upload::receive(request, ADMIN_LIMITS).await?;
        puzzles.clone().import(async move { uploads.read_for_admin(upload).await }).await
    };
    match importing.await {
        Ok(report) => ImportPage { page, report: Some(report), import_status: None, refusal: None }.into_response(),
        Err(error) => {
            let import_status = puzzles.import_status().await.unwrap_or_default();
            error.on_page(|refusal| ImportPage { page, report: None, import_status, refusal })
        }
    }
}
