//! Merging two entries that are one child. The page shows both before anything changes.

use super::service::Pupils;
use super::sql::Pupil;
use crate::web::base::prelude::*;
use crate::web::classroom::classes::confirmation::Confirmation;
use crate::web::classroom::classes::teacher::Teacher;
use crate::web::classroom::reports::progress_sql::ALL_NUMBERS;

pub fn routes() -> RouteTable {
    RouteTable::default().route(Policy::PRIVATE_PAGE, "/class/{code}/pupils/{id}/merge", get(ask).post(merge))
}

#[derive(Template, WebTemplate)]
#[template(path = "classroom/pupils/merge.html")]
struct MergePage {
    page: PageContext,
    teacher: Teacher,
    kept: Entry,
    other: Entry,
    refusal: Option<Message>,
}

struct Entry {
    pupil: Pupil,
    solved: usize,
    played_at: Option<i64>,
}

#[derive(Deserialize)]
struct OtherQuery {
    other: i64,
}

#[derive(FromRequestParts)]
#[from_request(state(AppState))]
struct MergeRequest {
    page: PageContext,
    teacher: Teacher,
    path: Path<(String, i64)>,
    query: Query<OtherQuery>,
    pupils: State<Arc<Pupils>>,
    store: State<Store>,
}

async fn entry(pupils: &Pupils, store: &Store, class_id: i64, id: i64) -> Result<Entry> {
    let (pupil, progress) = (pupils.find(class_id, id).await?, store.pupil_progress(id, ALL_NUMBERS).await?);
    let solved = progress.iter().filter(|puzzle| puzzle.is_done()).count();
    Ok(Entry { pupil, solved, played_at: progress.iter().filter_map(|puzzle| puzzle.played_at).max() })
}

async fn show(request: MergeRequest) -> Result<MergePage> {
    let MergeRequest { page, teacher, path: Path((_, id)), query: Query(OtherQuery { other }), pupils, store } =
        request;
    if other == id {
        return Err(Error::bad_request(t!("pupil-merge-same")));
    }
    let kept = entry(&pupils, &store, teacher.class.id, id).await?;
    let other = entry(&pupils, &store, teacher.class.id, other).await?;
    Ok(MergePage { page, teacher, kept, other, refusal: None })
}

/// Back from a merge leads here, and on to the pupil's page.
async fn ask(request: MergeRequest) -> Result<Response> {
    let (Path((code, id)), Query(OtherQuery { other })) = (&request.path, &request.query);
    if request.store.merged_entries(*id).await?.iter().any(|entry| entry.id == *other) {
        return Ok(Redirect::to(&urls::teacher_pupil(code, id)).into_response());
    }
    Ok(show(request).await?.into_response())
}

async fn merge(State(pupils): State<Arc<Pupils>>, request: MergeRequest) -> Result<Response> {
    let page = show(request).await?;
    let (class, kept) = (&page.teacher.class, &page.kept.pupil);
    Ok(match pupils.merge(kept, &page.other.pupil).await {
        Ok(()) => Redirect::to(&Confirmation::Merged.on(&urls::teacher_pupil(&class.code, kept.id))).into_response(),
        Err(error) => error.on_page(|refusal| MergePage { refusal, ..page }),
    })
}
