//! Deletes the classes, and the visitors' games, that nobody has used for too many running days.

use crate::web::base::prelude::*;
use crate::web::classroom::Classes;

pub struct Retention {
    store: Store,
    classes: Arc<Classes>,
}

service!(Retention { store, classes });

impl Retention {
    pub async fn delete_idle(&self) -> Result<()> {
        while let Some(class) = self.store.next_idle_class().await? {
            tracing::info!(class = class.id, idle_days = class.idle_days, "a class has been idle for too long");
            self.classes.delete(class.id).await?;
        }
        let mut visitors = 0;
        let outcome = async {
            while let Some(visitor) = self.store.next_idle_visitor().await? {
                self.store.delete_idle_visitors_games(&visitor).await?;
                visitors += 1;
            }
            Ok(())
        };
        let outcome = outcome.await;
        if visitors > 0 {
            tracing::info!(visitors, "deleted the games of idle visitors");
        }
        outcome
    }
}
