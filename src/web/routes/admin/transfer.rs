//! Whole collections, out and in.

use std::collections::HashSet;

use askama::Template;
use askama_web::WebTemplate;
use axum::extract::{Multipart, State};
use axum::response::IntoResponse;
use axum_extra::extract::Query;
use serde::Deserialize;

use super::puzzles::Listing;
use super::session::Admin;
use crate::formats::write::{Format, Writer};
use crate::store::puzzles::NewPuzzle;
use crate::web::app::App;
use crate::web::download;
use crate::web::error::{Error, Result};
use crate::web::frame::Frame;
use crate::web::routes::puzzles::CUSTOM;
use crate::web::upload::{ADMIN_LIMITS, Problem, Upload};

#[derive(Deserialize)]
pub struct Export {
    #[serde(default)]
    format: Format,
    /// The ticked puzzles. With none, it is all that the listing matches.
    #[serde(default)]
    id: HashSet<String>,
}

pub async fn export(
    _: Admin,
    State(app): State<App>,
    Query(listing): Query<Listing>,
    Query(export): Query<Export>,
) -> Result<impl IntoResponse> {
    const AT_A_TIME: u32 = 1000;
    let filter = listing.filter()?;
    let mut writer = Writer::start(export.format, Vec::new()).map_err(Error::internal)?;
    let mut after = 0;
    loop {
        let puzzles = app.store.puzzles_created_after(&filter, after, AT_A_TIME).await?;
        let Some(last) = puzzles.last() else { break };
        after = last.created_at;
        for saved in puzzles.iter().filter(|saved| export.id.is_empty() || export.id.contains(&saved.id)) {
            writer.add(&saved.givens, &saved.title).map_err(Error::bad_request)?;
        }
    }
    Ok((
        download::headers("attachment", "puzzles", export.format.file_type()),
        writer.finish().map_err(Error::internal)?,
    ))
}

#[derive(Template, WebTemplate)]
#[template(path = "admin/imported.html")]
pub struct ImportedPage {
    frame: Frame,
    added: usize,
    known: usize,
    problems: Vec<Problem>,
}

pub async fn import(_: Admin, State(app): State<App>, frame: Frame, form: Multipart) -> Result<ImportedPage> {
    let upload = Upload::receive(form, ADMIN_LIMITS).await?;
    let collection = app.work.batches.run(move || upload.collect(ADMIN_LIMITS)).await??;
    let puzzles = collection.puzzles.into_iter().map(|found| NewPuzzle {
        puzzle: found.puzzle,
        title: found.title,
        level: CUSTOM,
    });
    let puzzles: Vec<NewPuzzle> = puzzles.collect();
    let added = app.store.import_puzzles(&puzzles).await?;
    app.catalog.newly_saved.notify_one();
    Ok(ImportedPage { frame, added, known: puzzles.len() - added, problems: collection.problems })
}
