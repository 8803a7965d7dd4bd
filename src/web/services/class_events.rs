//! Wakes the live views of a class when something in it changes.

use std::collections::HashMap;

use parking_lot::Mutex;
use tokio::sync::watch;

use crate::web::error::{Error, Result};

const MAX_VIEWS_A_CLASS: usize = 20;

#[derive(Default)]
pub struct ClassEvents {
    by_class: Mutex<HashMap<i64, watch::Sender<()>>>,
}

impl ClassEvents {
    pub fn subscribe(&self, class_id: i64) -> Result<watch::Receiver<()>> {
        let mut by_class = self.by_class.lock();
        by_class.retain(|_, sender| !sender.is_closed());
        let sender = by_class.entry(class_id).or_default();
        if sender.receiver_count() >= MAX_VIEWS_A_CLASS {
            return Err(Error::rate_limited("This class's live view is open in too many windows.", 10));
        }
        Ok(sender.subscribe())
    }

    /// The services that change a class call this afterward.
    pub(super) fn notify(&self, class_id: i64) {
        if let Some(sender) = self.by_class.lock().get(&class_id) {
            sender.send_replace(());
        }
    }
}
