//! A backup to download.

use axum::body::Body;
use axum::http::header;
use serde::de::IgnoredAny;
use tokio_util::io::ReaderStream;

use super::maintenance::Maintenance;
use crate::clock;
use crate::dates::Zone;
use crate::web::admin::sign_in::page_auth::AdminForm;
use crate::web::base::prelude::*;

const CHUNK_BYTES: usize = 256 << 10;

pub fn routes() -> RouteTable {
    RouteTable::default().route(Policy::PRIVATE_PAGE, "/admin/backup", post(download))
}

/// The file may be far larger than the server's memory.
async fn download(
    State(maintenance): State<Arc<Maintenance>>,
    zone: Zone,
    _: AdminForm<IgnoredAny>,
) -> Result<impl IntoResponse> {
    let file = maintenance.back_up().await?;
    let name = format!("sudoku-saga-{}.db", zone.date_of(clock::now_ms()));
    let headers = [
        (header::CONTENT_TYPE, "application/vnd.sqlite3".to_owned()),
        (header::CONTENT_DISPOSITION, format!("attachment; filename=\"{name}\"")),
        (header::CONTENT_LENGTH, file.metadata().map_err(Error::internal)?.len().to_string()),
    ];
    Ok((headers, Body::from_stream(ReaderStream::with_capacity(tokio::fs::File::from_std(file), CHUNK_BYTES))))
}
