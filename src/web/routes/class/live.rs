//! The teacher's view as server-sent events.

use std::collections::HashMap;
use std::convert::Infallible;
use std::sync::Arc;
use std::time::Duration;

use axum::extract::State;
use axum::response::IntoResponse;
use axum::response::sse::{Event, KeepAlive, Sse};
use axum::routing::get;
use futures_util::{StreamExt, stream};
use tokio::sync::watch;
use tokio::time::{Instant, sleep_until, timeout};
use tokio_util::sync::CancellationToken;

use crate::store::Store;
use crate::web::error::Result;
use crate::web::extract::teacher::Teacher;
use crate::web::http::extractors::Query;
use crate::web::http::policy::Policy;
use crate::web::input::assignment_query::AssignmentQuery;
use crate::web::route_table::RouteTable;
use crate::web::services::class_events::ClassEvents;
use crate::web::services::job_queues::JobQueues;
use crate::web::services::roster::{PupilStatus, Roster};
use crate::web::views::pupil_card::{PupilCard, roster_summary};

/// Moves that come faster are shown together.
const MIN_GAP: Duration = Duration::from_millis(400);
/// A pupil becomes stuck by doing nothing, so the view is also redrawn without news.
/// The page takes these events as the sign that it is live.
const MAX_GAP: Duration = Duration::from_secs(10);
const RECONNECT_TIME: Duration = Duration::from_secs(1);

pub fn routes() -> RouteTable {
    RouteTable::default().route(Policy::PRIVATE_PAGE, "/t/{secret}/events", get(events))
}

struct LiveView {
    store: Store,
    teacher: Teacher,
    watched: Option<i64>,
    changes: watch::Receiver<()>,
    roster: Roster,
    /// What the browser has, by pupil. `None` before the first event.
    sent: Option<HashMap<i64, PupilStatus>>,
    drawn_at: Instant,
}

/// A `roster` event has the pupils' ids in order, the HTML of each card that changed, and the class's settings.
/// `deleted` is the last.
async fn events(
    State(class_events): State<Arc<ClassEvents>>,
    State(jobs): State<Arc<JobQueues>>,
    State(store): State<Store>,
    State(shutdown): State<CancellationToken>,
    teacher: Teacher,
    Query(AssignmentQuery { assignment: watched }): Query<AssignmentQuery>,
) -> Result<impl IntoResponse> {
    let changes = class_events.subscribe(teacher.class.id)?;
    let roster = Roster::new(store.clone(), jobs);
    let view = LiveView { store, teacher, watched, changes, roster, sent: None, drawn_at: Instant::now() };
    let events = stream::unfold(Some(view), async |view| {
        let mut view = view?;
        // On an error the stream ends, and the browser connects again.
        Some(match view.next_event().await.ok()? {
            Some(event) => (event, Some(view)),
            None => (Event::default().event("deleted").data("{}"), None),
        })
    });
    let events = events.take_until(shutdown.cancelled_owned()).map(Ok::<_, Infallible>);
    // The header keeps nginx from holding events back.
    Ok(([("x-accel-buffering", "no")], Sse::new(events).keep_alive(KeepAlive::default())))
}

impl LiveView {
    /// `None` once the class is gone, or its teacher link is replaced.
    async fn next_event(&mut self) -> Result<Option<Event>> {
        if self.sent.is_some() {
            timeout(MAX_GAP, self.changes.changed()).await.ok();
            sleep_until(self.drawn_at + MIN_GAP).await;
        }
        self.changes.mark_unchanged();
        self.drawn_at = Instant::now();
        let Some(class) = self.store.class_by_secret(&self.teacher.secret).await? else { return Ok(None) };
        let pupils = self.roster.read(&class, self.watched).await?;
        let assignment = self.store.assignment(class.id, self.watched).await?;

        let id_of = |pupil: &PupilStatus| pupil.progress.pupil_id;
        let sent = self.sent.take().unwrap_or_default();
        let changed_cards: HashMap<i64, String> = (pupils.iter())
            .filter(|&pupil| sent.get(&id_of(pupil)) != Some(pupil))
            .map(|pupil| (id_of(pupil), PupilCard::new(pupil, &self.teacher.secret).to_string()))
            .collect();
        let data = serde_json::json!({
            "order": pupils.iter().map(id_of).collect::<Vec<_>>(),
            "cards": changed_cards,
            "summary": roster_summary(&pupils),
            "settings": {
                "assignment": assignment.as_ref().map(|assignment| assignment.id),
                "help": assignment.map(|assignment| assignment.help),
                "locked": class.locked,
                "closed": class.closed,
                "paused": class.is_paused(),
            },
        });
        self.sent = Some(pupils.into_iter().map(|pupil| (id_of(&pupil), pupil)).collect());
        Ok(Some(Event::default().event("roster").retry(RECONNECT_TIME).data(data.to_string())))
    }
}
