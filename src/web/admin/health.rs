//! Whether the server can take saves, for a monitor.

use super::maintenance::{Health, Maintenance};
use crate::web::base::prelude::*;

pub fn routes() -> RouteTable {
    RouteTable::default().route(Policy::PAGE, "/healthz", get(health))
}

async fn health(State(maintenance): State<Arc<Maintenance>>) -> Result<&'static str> {
    Ok(match maintenance.check_health().await? {
        Health::Good => "ok\n",
        Health::RoomOnlyForClasses => "nearly full: only the classes that exist can still save\n",
    })
}
