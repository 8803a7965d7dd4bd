//! What a class's code leads to: the question who you are, or a pupil's own work.

use std::cmp::Reverse;

use crate::web::base::prelude::*;
use crate::web::base::{Thumbnail, Visitor, clock_text};
use crate::web::classroom::assignments::due_text::due_text;
use crate::web::classroom::pupils::service::Pupils;
use crate::web::classroom::reports::progress::{Improvement, Work, improvements};
use crate::web::classroom::sign_in::class_access::ClassAccess;
use crate::web::classroom::sign_in::class_code_page::ClassCodePage;
use crate::web::classroom::sign_in::join_page::{JoinForm, JoinPage};
use crate::web::enrollment::{ClassLink, Enrollment, PupilSessions, class_code};

/// So many assignments are shown with their boards. The rest are a list.
const MAX_IN_FRONT: usize = 6;

pub fn routes() -> RouteTable {
    RouteTable::default().route(Policy::PRIVATE_PAGE, "/c", get(enter_code).post(enter_code_with_card)).route(
        Policy::PRIVATE_PAGE,
        "/c/{code}/me",
        get(own_page),
    )
}

#[derive(Deserialize)]
struct CodeQuery {
    #[serde(default)]
    code: String,
}

/// A card's code is looked up only within its class. Among all classes' cards it would be too easy to guess one.
async fn enter_code(page: PageContext, visitor: Visitor, Query(CodeQuery { code }): Query<CodeQuery>) -> Response {
    match class_code::normalize(&code).as_str() {
        "" => ClassCodePage { page, code, card_code: String::new(), refusal: None }.into_response(),
        card if class_code::is_of_card(card) => {
            let page = ClassCodePage { page, code: String::new(), card_code: card.to_owned(), refusal: None };
            (visitor, page).into_response()
        }
        normalized => Redirect::to(&urls::class(normalized)).into_response(),
    }
}

/// The browser posts the form again, to the class's own address for cards.
async fn enter_code_with_card(Form(CodeQuery { code }): Form<CodeQuery>) -> Redirect {
    match class_code::normalize(&code).as_str() {
        "" => Redirect::to("/c"),
        normalized => Redirect::temporary(&urls::return_to_class(normalized)),
    }
}

#[derive(Template, WebTemplate)]
#[template(path = "classroom/pupil_pages/home.html")]
struct PuzzlesPage {
    page: PageContext,
    pupil: Enrollment,
    in_front: Vec<Work>,
    earlier: Vec<Work>,
    improvements: Vec<Improvement>,
    has_joined_already: bool,
}

#[derive(FromRequestParts)]
#[from_request(state(AppState))]
pub struct HomeRequest {
    page: PageContext,
    link: ClassLink,
    sessions: PupilSessions,
    pupils: State<Arc<Pupils>>,
    store: State<Store>,
}

impl HomeRequest {
    async fn work_of(self, pupil: Enrollment, has_joined_already: bool) -> Result<Response> {
        let progress = self.pupils.own_progress(&pupil).await?;
        let work = Work::list(&self.store.assignments(pupil.class.id).await?, &progress);
        let (in_front, earlier) = front_and_rest(work, pupil.class.zone.as_ref().unwrap_or(&self.page.zone).today());
        let mut improvements = improvements(&progress);
        improvements.retain(|&improvement| !pupil.class.hides_clock || improvement != Improvement::Faster);
        let cookie = self.sessions.renew(&pupil.class.code);
        let page = self.link.follow(self.page, &pupil.class, Some(&pupil), None).await?;
        let page = PuzzlesPage { page, pupil, in_front, earlier, improvements, has_joined_already };
        Ok((cookie, page).into_response())
    }
}

/// In front is the work that is left to do, the soonest due first, and the newest even if it is done.
/// `work` and the rest have the newest first.
fn front_and_rest(work: Vec<Work>, today: i64) -> (Vec<Work>, Vec<Work>) {
    let newest = work.first().map(|work| work.assignment.id);
    let is_wanted =
        |work: &Work| !work.assignment.settings.closed && (!work.is_done() || Some(work.assignment.id) == newest);
    let (mut in_front, mut rest): (Vec<_>, Vec<_>) = work.into_iter().partition(is_wanted);
    // Missed weeks must not crowd out what is still to come.
    let coming_due = |work: &Work| work.assignment.settings.due_day.filter(|&day| day >= today).unwrap_or(i64::MAX);
    in_front.sort_by_key(|work| (work.is_done(), coming_due(work)));
    rest.extend(in_front.split_off(in_front.len().min(MAX_IN_FRONT)));
    in_front.sort_by_key(|work| (work.is_done(), work.assignment.settings.due_day.unwrap_or(i64::MAX)));
    rest.sort_by_key(|work| Reverse(work.assignment.id));
    (in_front, rest)
}

/// On shared devices it asks each time, so that the next child does not land in the last one's work.
pub async fn arrive(
    request: HomeRequest,
    ClassAccess { class, pupil, .. }: ClassAccess,
    visitor: Visitor,
    Query(form): Query<JoinForm>,
) -> Result<Response> {
    let Some(pupil) = pupil.filter(|_| form.return_code.is_empty() && !class.shared_devices) else {
        let pupils = request.pupils.list(class.id).await?;
        let page = request.link.follow(request.page, &class, None, None).await?;
        return Ok((visitor, JoinPage { page, class, pupils, form, refusal: None }).into_response());
    };
    if let Some(number) = form.puzzle
        && request.store.pupil_puzzle_by_number(pupil.pupil_id, number).await?.is_some()
    {
        return Ok(Redirect::to(&urls::class_puzzle(&class.code, number)).into_response());
    }
    request.work_of(pupil, form.has_joined_already).await
}

async fn own_page(request: HomeRequest, ClassAccess { class, pupil, .. }: ClassAccess) -> Result<Response> {
    match pupil {
        Some(pupil) => request.work_of(pupil, false).await,
        None => Ok(Redirect::to(&urls::class(&class.code)).into_response()),
    }
}
