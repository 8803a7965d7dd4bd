//! Tells a class's live views what its pupils are doing. `db::Changes` tells them of everything else.

use std::collections::HashMap;

use parking_lot::Mutex;
use tokio::sync::broadcast;

use crate::sudoku::grid::Grid;
use crate::web::base::prelude::*;

const MAX_VIEWS_A_CLASS: usize = 20;
/// A view that falls further behind reads its whole class again.
const MAX_UNREAD: usize = 128;

#[derive(Clone)]
pub enum ClassEvent {
    /// Anything may have changed.
    Changed,
    /// A pupil has opened another puzzle, or has come back to theirs.
    Opened {
        pupil_id: i64,
        number: u32,
        at: i64,
    },
    Saved(SavedMove),
}

/// What a live view shows of a save.
#[derive(Clone)]
pub struct SavedMove {
    pub pupil_id: i64,
    pub number: u32,
    pub board: Grid,
    pub mistakes: u32,
    pub hints: u32,
    pub elapsed_ms: u32,
    pub untimed: bool,
    pub is_won: bool,
    pub updated_at: i64,
    pub advanced_at: i64,
}

pub struct ClassEvents {
    by_class: Mutex<HashMap<i64, broadcast::Sender<ClassEvent>>>,
}

service!(ClassEvents { by_class: Mutex::default() });

impl ClassEvents {
    pub fn subscribe(&self, class_id: i64) -> Result<broadcast::Receiver<ClassEvent>> {
        let mut by_class = self.by_class.lock();
        by_class.retain(|_, sender| sender.receiver_count() > 0);
        let sender = by_class.entry(class_id).or_insert_with(|| broadcast::Sender::new(MAX_UNREAD));
        if sender.receiver_count() >= MAX_VIEWS_A_CLASS {
            return Err(Error::rate_limited(t!("class-too-many-views"), 10));
        }
        Ok(sender.subscribe())
    }

    pub fn send(&self, class_id: i64, event: ClassEvent) {
        if let Some(sender) = self.by_class.lock().get(&class_id) {
            sender.send(event).ok();
        }
    }
}
