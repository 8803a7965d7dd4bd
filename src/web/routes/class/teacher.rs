//! The teacher's view, and what the teacher can change.

use askama::Template;
use askama_web::WebTemplate;
use axum::extract::{FromRequestParts, Path, State};
use axum::http::HeaderMap;
use axum::http::request::Parts;
use axum::response::{IntoResponse, Redirect, Response};
use axum_extra::extract::cookie::Cookie;
use axum_extra::extract::{CookieJar, Form};
use serde::Deserialize;

use super::pupil::{no_such_pupil, return_link};
use super::roster::{Card, Roster, summary};
use crate::store::classes::{Class, Help};
use crate::store::pupils::Work;
use crate::store::puzzles::RatedPuzzle;
use crate::web::app::App;
use crate::web::cookies;
use crate::web::error::{Error, Result};
use crate::web::frame::Frame;
use crate::web::routes::handover::PrivateLink;
use crate::web::text::{self, clock_text, link_text};

/// A class's code ends the name, and the secret is the value.
const COOKIE_PREFIX: &str = "saga_teacher_";
const MOST_REMEMBERED: usize = 60;

/// Whoever has the teacher link.
pub struct Teacher {
    pub class: Class,
    secret: String,
}

impl Teacher {
    pub fn path(&self) -> String {
        format!("/t/{}", self.secret)
    }

    /// Only `/class` gets it, and only to list the link. It grants nothing by itself.
    fn reminder(&self) -> Cookie<'static> {
        let mut cookie =
            cookies::private(format!("{COOKIE_PREFIX}{}", self.class.code), &self.secret, time::Duration::days(120));
        cookie.set_path("/class");
        cookie
    }
}

impl FromRequestParts<App> for Teacher {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Self> {
        let secret = parts.uri.path().split('/').nth(2).unwrap_or_default().to_owned();
        let class = app.store.class_by_secret(&secret).await?.ok_or_else(|| {
            Error::not_found("This teacher link leads to no class. It may be cut off, or the class has been deleted.")
        })?;
        Ok(Self { class, secret })
    }
}

/// The classes whose teacher links this browser has opened, the most recently active first.
pub async fn remembered(app: &App, headers: &HeaderMap) -> Result<Vec<(Class, String)>> {
    let mut classes = Vec::new();
    for (_, secret) in cookies::starting(headers, COOKIE_PREFIX).take(MOST_REMEMBERED).collect::<Vec<_>>() {
        classes.extend(app.store.class_by_secret(secret).await?.map(|class| (class, secret.to_owned())));
    }
    classes.sort_by_key(|(class, _)| -class.active_at);
    Ok(classes)
}

#[derive(Template, WebTemplate)]
#[template(path = "class/teacher.html")]
struct TeacherPage {
    frame: Frame,
    teacher: Teacher,
    cards: Vec<Card>,
    puzzles: Vec<RatedPuzzle>,
    class_days: u16,
}

impl TeacherPage {
    fn join_link(&self) -> String {
        self.frame.url(&format!("/c/{}", self.teacher.class.code))
    }
}

pub async fn page(State(app): State<App>, frame: Frame, teacher: Teacher) -> Result<impl IntoResponse> {
    let cards = Roster::new(teacher.path()).cards(&app, &teacher.class).await?;
    let puzzles = app.store.class_puzzles(teacher.class.id).await?;
    let jar = CookieJar::new().add(teacher.reminder());
    Ok((jar, TeacherPage { frame, teacher, cards, puzzles, class_days: app.config.class_days }))
}

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum ClassAction {
    Help,
    Lock,
    Unlock,
    Close,
    Reopen,
    Forget,
    Delete,
}

#[derive(Deserialize)]
pub struct ClassChange {
    action: ClassAction,
    /// For `help`: the names of the ticked switches.
    #[serde(default)]
    allow: Vec<String>,
}

pub async fn change(State(app): State<App>, mut teacher: Teacher, Form(change): Form<ClassChange>) -> Result<Response> {
    let forgotten = (CookieJar::new().add(cookies::removal(teacher.reminder())), Redirect::to("/class"));
    let class = &mut teacher.class;
    match change.action {
        ClassAction::Help => class.help = Help::named(&change.allow),
        ClassAction::Lock => class.locked = true,
        ClassAction::Unlock => class.locked = false,
        ClassAction::Close => class.closed = true,
        ClassAction::Reopen => class.closed = false,
        ClassAction::Forget => return Ok(forgotten.into_response()),
        ClassAction::Delete => {
            app.store.delete_class(class.id).await?;
            app.rooms.announce(class.id);
            return Ok(forgotten.into_response());
        }
    }
    app.store.update_class(class).await?;
    app.rooms.announce(class.id);
    Ok(Redirect::to(&teacher.path()).into_response())
}

#[derive(Template, WebTemplate)]
#[template(path = "class/pupil.html")]
pub struct PupilPage {
    frame: Frame,
    teacher: Teacher,
    name: String,
    work: Vec<Work>,
    link: Option<PrivateLink>,
    refusal: Option<String>,
}

pub async fn pupil_page(
    State(app): State<App>,
    frame: Frame,
    teacher: Teacher,
    Path((_, id)): Path<(String, i64)>,
) -> Result<PupilPage> {
    let mut work = app.store.class_work(teacher.class.id).await?;
    work.retain(|work| work.pupil_id == id);
    let name = work.first().ok_or_else(no_such_pupil)?.name.clone();
    Ok(PupilPage { frame, teacher, name, work, link: None, refusal: None })
}

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum PupilAction {
    Rename,
    Return,
    Remove,
}

#[derive(Deserialize)]
pub struct PupilChange {
    action: PupilAction,
    #[serde(default)]
    name: String,
}

pub async fn change_pupil(
    State(app): State<App>,
    frame: Frame,
    teacher: Teacher,
    Path((secret, id)): Path<(String, i64)>,
    Form(change): Form<PupilChange>,
) -> Result<Response> {
    let page = pupil_page(State(app.clone()), frame, teacher, Path((secret, id))).await?;
    let class = &page.teacher.class;
    match change.action {
        PupilAction::Return => {
            let link = return_link(&app, &page.frame, class, id).await?;
            return Ok(PupilPage { link: Some(link), ..page }.into_response());
        }
        PupilAction::Rename => match text::nickname(&change.name) {
            Ok(name) => app.store.rename_pupil(class.id, id, &name).await?,
            Err(error) => return Ok(error.on_page(|refusal| PupilPage { refusal, ..page })),
        },
        PupilAction::Remove => app.store.remove_pupil(class.id, id).await?,
    }
    app.rooms.announce(class.id);
    Ok(Redirect::to(&page.teacher.path()).into_response())
}
