//! Wakes the live views of a class when something in it changes.

use std::collections::HashMap;
use std::sync::{Mutex, MutexGuard, PoisonError};

use tokio::sync::watch;

use super::error::{Error, Result};

const VIEWS_A_CLASS: usize = 20;

#[derive(Default)]
pub struct Rooms(Mutex<HashMap<i64, watch::Sender<()>>>);

impl Rooms {
    pub fn watch(&self, class_id: i64) -> Result<watch::Receiver<()>> {
        let mut rooms = self.lock();
        rooms.retain(|_, room| !room.is_closed());
        let room = rooms.entry(class_id).or_default();
        if room.receiver_count() >= VIEWS_A_CLASS {
            return Err(Error::rate_limited("This class's live view is open in too many windows.", 10));
        }
        Ok(room.subscribe())
    }

    pub fn announce(&self, class_id: i64) {
        if let Some(room) = self.lock().get(&class_id) {
            room.send_replace(());
        }
    }

    fn lock(&self) -> MutexGuard<'_, HashMap<i64, watch::Sender<()>>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
