//! The list of classes. It shows no pupil and no teacher link.

use askama::Template;
use askama_web::WebTemplate;
use axum::extract::{Path, State};
use axum::response::Redirect;

use super::session::Admin;
use crate::clock;
use crate::store::classes::ListedClass;
use crate::web::app::App;
use crate::web::error::{Error, Result};
use crate::web::frame::Frame;
use crate::web::paging::Paging;

const PAGE_SIZE: u32 = 50;

#[derive(Template, WebTemplate)]
#[template(path = "admin/classes.html")]
pub struct ClassesPage {
    frame: Frame,
    classes: Vec<ListedClass>,
    paging: Paging,
    has_more: bool,
}

pub async fn page(_: Admin, State(app): State<App>, frame: Frame, paging: Paging) -> Result<ClassesPage> {
    let mut classes = app.store.list_classes(PAGE_SIZE + 1, paging.offset(PAGE_SIZE)).await?;
    let has_more = Paging::cut(&mut classes, PAGE_SIZE);
    Ok(ClassesPage { frame, classes, paging, has_more })
}

pub async fn delete(_: Admin, State(app): State<App>, Path(code): Path<String>) -> Result<Redirect> {
    let class =
        app.store.class_by_code(&code).await?.ok_or_else(|| Error::not_found("There is no class with this code."))?;
    app.store.delete_class(class.id).await?;
    app.rooms.announce(class.id);
    Ok(Redirect::to("/admin/classes"))
}
