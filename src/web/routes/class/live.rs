//! The teacher's view as server-sent events.

use std::collections::HashMap;
use std::convert::Infallible;
use std::time::Duration;

use axum::extract::State;
use axum::response::IntoResponse;
use axum::response::sse::{Event, KeepAlive, Sse};
use futures_util::{StreamExt, stream};
use tokio::sync::watch;
use tokio::time::{Instant, sleep_until, timeout};

use super::roster::{Card, Roster, summary};
use super::teacher::Teacher;
use crate::web::app::App;
use crate::web::error::Result;

/// Moves that come faster are shown together.
const SHORTEST_GAP: Duration = Duration::from_millis(400);
/// A pupil becomes stuck by doing nothing, so the view is also redrawn without news.
const LONGEST_GAP: Duration = Duration::from_secs(10);
const RECONNECT_TIME: Duration = Duration::from_secs(1);

struct View {
    app: App,
    code: String,
    changes: watch::Receiver<()>,
    roster: Roster,
    /// What the browser has. `None` before the first event.
    sent: Option<HashMap<i64, Card>>,
    drawn_at: Instant,
}

/// A `roster` event has the pupils' ids in order and the HTML of each card that changed. `deleted` is the last.
pub async fn stream(State(app): State<App>, teacher: Teacher) -> Result<impl IntoResponse> {
    let (changes, shutdown) = (app.rooms.watch(teacher.class.id)?, app.shutdown.clone().cancelled_owned());
    let roster = Roster::new(teacher.path());
    let view = View { app, code: teacher.class.code, changes, roster, sent: None, drawn_at: Instant::now() };
    let events = stream::unfold(Some(view), async |view| {
        let mut view = view?;
        // On an error the stream ends, and the browser connects again.
        Some(match view.next_event().await.ok()? {
            Some(event) => (event, Some(view)),
            None => (Event::default().event("deleted").data("{}"), None),
        })
    });
    let events = events.take_until(shutdown).map(Ok::<_, Infallible>);
    // The header keeps nginx from holding events back.
    Ok(([("x-accel-buffering", "no")], Sse::new(events).keep_alive(KeepAlive::default())))
}

impl View {
    /// `None` once the class is gone.
    async fn next_event(&mut self) -> Result<Option<Event>> {
        if self.sent.is_some() {
            timeout(LONGEST_GAP, self.changes.changed()).await.ok();
            sleep_until(self.drawn_at + SHORTEST_GAP).await;
        }
        self.changes.mark_unchanged();
        self.drawn_at = Instant::now();
        let Some(class) = self.app.store.class_by_code(&self.code).await? else { return Ok(None) };
        let cards = self.roster.cards(&self.app, &class).await?;

        let sent = self.sent.take().unwrap_or_default();
        let changed = cards.iter().filter(|&card| sent.get(&card.work.pupil_id) != Some(card));
        let data = serde_json::json!({
            "order": cards.iter().map(|card| card.work.pupil_id).collect::<Vec<_>>(),
            "cards": changed.map(|card| (card.work.pupil_id, card.to_string())).collect::<HashMap<_, _>>(),
            "summary": summary(&cards),
        });
        self.sent = Some(cards.into_iter().map(|card| (card.work.pupil_id, card)).collect());
        Ok(Some(Event::default().event("roster").retry(RECONNECT_TIME).data(data.to_string())))
    }
}
