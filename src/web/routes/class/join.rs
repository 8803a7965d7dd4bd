//! What the class's code leads to: joining, the pupil's own list of puzzles, and the projector view.

use askama::Template;
use askama_web::WebTemplate;
use axum::Form;
use axum::extract::{FromRequestParts, Path, Query, State};
use axum::http::request::Parts;
use axum::response::{IntoResponse, Redirect, Response};
use axum_extra::extract::CookieJar;
use serde::Deserialize;

use super::code;
use crate::store::classes::Class;
use crate::store::pupils::{MAX_PUPILS, Seat, Work};
use crate::store::puzzles::RatedPuzzle;
use crate::sudoku::generate::Transform;
use crate::sudoku::random::Random;
use crate::web::app::App;
use crate::web::error::{Error, Result};
use crate::web::frame::Frame;
use crate::web::middleware::Client;
use crate::web::seats::Seats;
use crate::web::thumbnail::Thumbnail;
use crate::web::wish::random_seed;
use crate::web::{cookies, text};

/// The class that the address names, and this browser's seat in it.
pub struct Door {
    pub class: Class,
    pub seat: Option<Seat>,
    client: Client,
}

#[derive(Deserialize)]
pub struct Code {
    #[serde(default)]
    code: String,
}

impl Door {
    async fn find(app: &App, parts: &mut Parts, typed: &str) -> Result<Self> {
        let client = *parts.extensions.get().ok_or_else(|| Error::internal("the client's address is unknown"))?;
        let code = code::as_meant(typed);
        let Ok(seats) = Seats::from_request_parts(parts, app).await;
        // A pupil who is in already is never held up by other people's wrong guesses.
        if let Some(seat) = seats.in_class(app, &code).await? {
            return Ok(Self { class: seat.class.clone(), seat: Some(seat), client });
        }
        app.class_guesses.admit(client)?;
        let class = app.store.class_by_code(&code).await?.ok_or_else(|| {
            app.class_guesses.record_miss(client);
            Error::not_found("There is no class with this code. Check it with your teacher.")
        })?;
        Ok(Self { class, seat: None, client })
    }

    pub fn path(&self) -> String {
        format!("/c/{}", self.class.code)
    }
}

impl FromRequestParts<App> for Door {
    type Rejection = Response;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> std::result::Result<Self, Response> {
        let Path(Code { code }) = Path::from_request_parts(parts, app).await.map_err(IntoResponse::into_response)?;
        let frame = Frame::new(&app.config, &parts.uri, &parts.headers);
        Self::find(app, parts, &code).await.map_err(|error| error.on_page(|refusal| CodePage { frame, code, refusal }))
    }
}

#[derive(Template, WebTemplate)]
#[template(path = "class/code.html")]
struct CodePage {
    frame: Frame,
    code: String,
    refusal: Option<String>,
}

pub async fn enter_code(frame: Frame, Query(Code { code }): Query<Code>) -> Response {
    match code::as_meant(&code).as_str() {
        "" => CodePage { frame, code, refusal: None }.into_response(),
        meant => Redirect::to(&format!("/c/{meant}")).into_response(),
    }
}

#[derive(Template, WebTemplate)]
#[template(path = "class/join.html")]
struct JoinPage {
    frame: Frame,
    class: Class,
    form: JoinForm,
    refusal: Option<String>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct JoinForm {
    name: String,
    /// The code that gives a pupil their seat back.
    back: String,
}

#[derive(Template, WebTemplate)]
#[template(path = "class/desk.html")]
struct DeskPage {
    frame: Frame,
    seat: Seat,
    puzzles: Vec<(Work, RatedPuzzle)>,
}

impl DeskPage {
    fn is_all_done(&self) -> bool {
        self.puzzles.iter().all(|(work, _)| work.is_done())
    }
}

pub async fn page(State(app): State<App>, frame: Frame, door: Door, Query(form): Query<JoinForm>) -> Result<Response> {
    let Some(seat) = door.seat.filter(|_| form.back.is_empty()) else {
        return Ok(JoinPage { frame, class: door.class, form, refusal: None }.into_response());
    };
    let puzzles =
        app.store.pupil_work(seat.pupil_id).await?.into_iter().zip(app.store.assignments(&seat).await?).collect();
    Ok(DeskPage { frame, seat, puzzles }.into_response())
}

pub async fn join(State(app): State<App>, frame: Frame, door: Door, Form(form): Form<JoinForm>) -> Response {
    match admit(&app, &door, &form.name).await {
        Ok(jar) => (jar, Redirect::to(&format!("{}/1", door.path()))).into_response(),
        Err(error) => error.on_page(|refusal| JoinPage { frame, class: door.class, form, refusal }),
    }
}

async fn admit(app: &App, door: &Door, typed: &str) -> Result<CookieJar> {
    let (class, name) = (&door.class, text::nickname(typed)?);
    // The same form sent twice, as by the Back button, must not make a second pupil.
    if door.seat.as_ref().is_some_and(|seat| seat.name == name || seat.name.starts_with(&format!("{name} ("))) {
        return Ok(CookieJar::new());
    }
    if class.closed || class.locked {
        let state = if class.closed { "closed this class" } else { "locked joining" };
        return Err(Error::forbidden(format!("Your teacher has {state}.")));
    }
    let mut random = Random::new(random_seed());
    let mut dealt = |set: &RatedPuzzle| {
        if class.varied { Transform::random(&mut random).apply_to_puzzle(&set.puzzle()) } else { set.puzzle() }
    };
    let puzzles: Vec<_> = app.store.class_puzzles(class.id).await?.iter().map(&mut dealt).collect();
    let token = cookies::random_token();
    if !app.store.add_pupil(class.id, &token, &name, &puzzles).await? {
        return Err(Error::forbidden(format!("This class is full: it takes {MAX_PUPILS} pupils.")));
    }
    app.rooms.announce(class.id);
    Ok(CookieJar::new().add(Seats::cookie(&class.code, &token)))
}

pub async fn take_seat_back(
    State(app): State<App>,
    frame: Frame,
    door: Door,
    Form(form): Form<JoinForm>,
) -> Result<Response> {
    app.class_guesses.admit(door.client)?;
    if let Some(token) = app.store.take_return(door.class.id, &code::as_meant(&form.back)).await? {
        return Ok(
            (CookieJar::new().add(Seats::cookie(&door.class.code, &token)), Redirect::to(&door.path())).into_response()
        );
    }
    app.class_guesses.record_miss(door.client);
    let error = Error::not_found("That return code is wrong, used or too old. Ask your teacher for a new one.");
    Ok(error.on_page(|refusal| JoinPage { frame, class: door.class, form, refusal }))
}

/// "I'm someone else". The pupil's work stays, and the teacher can give it back.
pub async fn leave(door: Door) -> (CookieJar, Redirect) {
    (CookieJar::new().add(cookies::removal(Seats::cookie(&door.class.code, ""))), Redirect::to(&door.path()))
}

#[derive(Template, WebTemplate)]
#[template(path = "class/projector.html")]
pub struct ProjectorPage {
    frame: Frame,
    class: Class,
}

/// It lives under the code and knows nothing else, so it cannot give the teacher link away.
pub async fn projector(frame: Frame, door: Door) -> ProjectorPage {
    ProjectorPage { frame, class: door.class }
}
