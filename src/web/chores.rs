//! Work that no request waits for.

use std::time::Duration;

use tokio::time::{sleep, timeout};

use super::app::App;
use super::error::Result;
use super::routes::daily;
use crate::clock;
use crate::sudoku::logic::assess;

const RETRY_TIME: Duration = Duration::from_secs(30);
const TIDY_EVERY: Duration = Duration::from_secs(600);

/// Each chore ends at shutdown. A failure is logged where its error is made, and the next round tries again.
pub fn start(app: &App) {
    let rater = app.clone();
    tokio::spawn(app.shutdown.clone().run_until_cancelled_owned(async move {
        loop {
            rate_saved_puzzles(&rater).await.ok();
            timeout(RETRY_TIME, rater.catalog.newly_saved.notified()).await.ok();
        }
    }));
    let tidier = app.clone();
    tokio::spawn(app.shutdown.clone().run_until_cancelled_owned(async move {
        loop {
            delete_expired(&tidier).await.ok();
            // Tomorrow's too, so that nobody waits for them at midnight.
            for day in [clock::today(), clock::today() + 1] {
                daily::puzzles_of(&tidier, day).await.ok();
            }
            sleep(TIDY_EVERY).await;
        }
    }));
}

async fn rate_saved_puzzles(app: &App) -> Result<()> {
    loop {
        let unrated = app.store.unrated_puzzles(20).await?;
        if unrated.is_empty() {
            return Ok(());
        }
        for saved in unrated {
            let puzzle = saved.puzzle();
            app.store.set_rating(&saved.id, app.work.ratings.run(move || assess(&puzzle)).await?).await?;
        }
        app.catalog.menus.forget();
    }
}

async fn delete_expired(app: &App) -> Result<()> {
    app.store.delete_expired_handovers().await?;
    let idle_since = clock::now_ms() - i64::from(app.config.class_days) * clock::DAY_MS;
    for id in app.store.classes_idle_since(idle_since).await? {
        app.store.delete_class(id).await?;
        app.rooms.announce(id);
    }
    Ok(())
}
