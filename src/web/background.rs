//! Work that no request waits for.
//!
//! A failure is logged where its error is made, and the next round tries again.

use std::sync::Arc;
use std::time::Duration;

use tokio::time::{sleep, timeout};
use tokio_util::sync::CancellationToken;

use crate::clock;
use crate::web::config::Config;
use crate::web::services::classes::Classes;
use crate::web::services::dailies::Dailies;
use crate::web::services::games::Games;
use crate::web::services::handovers::Handovers;
use crate::web::services::puzzles::Puzzles;
use crate::web::state::AppState;

const RATING_RETRY_TIME: Duration = Duration::from_secs(30);
const MAINTENANCE_INTERVAL: Duration = Duration::from_secs(600);

/// The tasks end at shutdown.
pub fn start(state: &AppState) {
    let shutdown: CancellationToken = state.get();
    tokio::spawn(shutdown.clone().run_until_cancelled_owned(rate_saved_puzzles(state.get())));
    tokio::spawn(shutdown.clone().run_until_cancelled_owned(grade_games(state.get())));
    tokio::spawn(shutdown.run_until_cancelled_owned(maintain(state.get(), state.get(), state.get(), state.get())));
}

async fn rate_saved_puzzles(puzzles: Arc<Puzzles>) {
    loop {
        puzzles.rate_unrated().await.ok();
        timeout(RATING_RETRY_TIME, puzzles.wait_for_save()).await.ok();
    }
}

async fn grade_games(games: Arc<Games>) {
    loop {
        games.grade_ungraded().await.ok();
        timeout(RATING_RETRY_TIME, games.wait_for_ungraded_save()).await.ok();
    }
}

async fn maintain(config: Arc<Config>, handovers: Arc<Handovers>, classes: Arc<Classes>, dailies: Arc<Dailies>) {
    loop {
        handovers.delete_expired().await.ok();
        classes.delete_idle(config.class_days).await.ok();
        // Tomorrow's too, so that nobody waits for them at midnight.
        for day in [clock::today(), clock::today() + 1] {
            dailies.of_day(day).await.ok();
        }
        sleep(MAINTENANCE_INTERVAL).await;
    }
}
