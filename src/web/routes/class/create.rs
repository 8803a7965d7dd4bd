//! Setting a class up.

use askama::Template;
use askama_web::WebTemplate;
use axum::Json;
use axum::extract::State;
use axum::http::{HeaderMap, StatusCode};
use axum::response::{IntoResponse, Redirect, Response};
use axum_extra::extract::Form;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{code, teacher};
use crate::store::classes::{Class, Help, NewClass};
use crate::store::pupils::Seat;
use crate::store::puzzles::RatedPuzzle;
use crate::sudoku::generate::PuzzleSpec;
use crate::sudoku::puzzle::Puzzle;
use crate::web::app::App;
use crate::web::catalog::{Menu, Named};
use crate::web::error::{Error, Result};
use crate::web::frame::Frame;
use crate::web::routes::import::Chosen;
use crate::web::routes::openapi::Refusal;
use crate::web::routes::play::Guest;
use crate::web::wish::{kinds, random_seed, want_of_kind};
use crate::web::{cookies, text, upload};

const MOST_PUZZLES: usize = 20;
/// Rows of "so many of such a kind" in the form.
const ORDER_ROWS: usize = 3;

#[derive(Deserialize, ToSchema)]
pub struct ClassRequest {
    title: String,
    /// Ids of saved puzzles: 1 to 20.
    puzzles: Vec<String>,
    /// Whether pupils may use hints; true if absent, as is `check`.
    hints: Option<bool>,
    check: Option<bool>,
    /// Whether pupils may use the AI solver; false if absent, as is `varied`.
    solver: Option<bool>,
    /// Whether each pupil gets a different-looking version of the puzzles.
    varied: Option<bool>,
}

#[derive(Serialize, ToSchema)]
pub struct Created {
    code: String,
    join_url: String,
    /// Whoever has it is the teacher.
    teacher_url: String,
}

/// Set up a class
#[utoipa::path(post, path = "/api/classes", operation_id = "create_class", request_body = ClassRequest,
    responses((status = 201, body = Created), Refusal))]
pub async fn create(
    State(app): State<App>,
    frame: Frame,
    Json(request): Json<ClassRequest>,
) -> Result<impl IntoResponse> {
    let title = class_title(&request.title)?;
    check_count(request.puzzles.len())?;
    let mut puzzles = Vec::new();
    for id in &request.puzzles {
        let saved = app.store.puzzle(id).await?;
        puzzles.push(
            saved.ok_or_else(|| Error::not_found(format!("There is no saved puzzle with the id {id:.40}.")))?.puzzle(),
        );
    }
    let help = Help {
        hints: request.hints != Some(false),
        check: request.check != Some(false),
        solver: request.solver == Some(true),
    };
    let new = NewClass { title, help, varied: request.varied == Some(true), puzzles: rated(&app, &puzzles).await? };
    let (code, secret) = open(&app, &new).await?;
    let (join_url, teacher_url) = (frame.url(&format!("/c/{code}")), frame.url(&format!("/t/{secret}")));
    Ok((StatusCode::CREATED, Json(Created { code, join_url, teacher_url })))
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct ClassForm {
    title: String,
    /// These two go in pairs.
    count: Vec<String>,
    kind: Vec<String>,
    /// The grids ticked in the menu.
    saved: Vec<String>,
    pasted: String,
    /// The names of the ticked switches.
    allow: Vec<String>,
}

#[derive(Template, WebTemplate)]
#[template(path = "class/create.html")]
pub struct CreatePage {
    frame: Frame,
    menu: Menu,
    form: ClassForm,
    refusal: Option<String>,
    /// The classes whose teacher link this browser remembers, each with its secret.
    taught: Vec<(Class, String)>,
    seats: Vec<Seat>,
    class_days: u16,
}

impl CreatePage {
    async fn new(guest: Guest, headers: &HeaderMap, form: ClassForm) -> Result<Self> {
        let Guest { app, frame, visitor, seats } = guest;
        let (menu, taught) = (Menu::of(&app, &visitor).await?, teacher::remembered(&app, headers).await?);
        Ok(Self {
            frame,
            menu,
            form,
            refusal: None,
            taught,
            seats: seats.all(&app).await?,
            class_days: app.config.class_days,
        })
    }
}

pub async fn form(guest: Guest, headers: HeaderMap) -> Result<CreatePage> {
    CreatePage::new(guest, &headers, ClassForm { count: vec!["3".to_owned()], ..ClassForm::usual() }).await
}

pub async fn form_with_chosen(guest: Guest, headers: HeaderMap, Form(chosen): Form<Chosen>) -> Result<CreatePage> {
    CreatePage::new(guest, &headers, ClassForm { pasted: chosen.grids()?, ..ClassForm::usual() }).await
}

pub async fn submit(guest: Guest, headers: HeaderMap, Form(form): Form<ClassForm>) -> Result<Response> {
    match form.fulfill(&guest.app).await {
        Ok(secret) => Ok(Redirect::to(&format!("/t/{secret}")).into_response()),
        Err(error) => {
            let page = CreatePage::new(guest, &headers, form).await?;
            Ok(error.on_page(|refusal| CreatePage { refusal, ..page }))
        }
    }
}

impl ClassForm {
    fn usual() -> Self {
        Self { allow: vec!["hints".to_owned(), "check".to_owned()], ..Self::default() }
    }

    fn allows(&self, switch: &str) -> bool {
        self.allow.iter().any(|ticked| ticked == switch)
    }

    fn has_ticked(&self, named: &Named) -> bool {
        self.saved.contains(&named.puzzle.givens().to_string())
    }

    /// Each row's count and kind.
    fn rows(&self) -> impl Iterator<Item = (&str, &str)> {
        const USUAL_KINDS: [&str; ORDER_ROWS] = ["difficulty:easy", "difficulty:medium", "technique:naked-pair"];
        let row = |(row, usual)| {
            (self.count.get(row).map_or("0", String::as_str), self.kind.get(row).map_or(usual, String::as_str))
        };
        USUAL_KINDS.into_iter().enumerate().map(row)
    }

    /// Returns the teacher's secret.
    async fn fulfill(&self, app: &App) -> Result<String> {
        let title = class_title(&self.title)?;
        let mut orders = Vec::new();
        for (count, kind) in self.rows().filter(|(count, _)| !count.trim().is_empty()) {
            let count = count.trim().parse().ok().filter(|&count| count <= MOST_PUZZLES);
            let count = count
                .ok_or_else(|| Error::bad_request(format!("A number of puzzles must be from 0 to {MOST_PUZZLES}.")))?;
            orders.extend(std::iter::repeat_n(PuzzleSpec { target: want_of_kind(kind)?, symmetric: false }, count));
        }
        let text = self.pasted.clone();
        let pasted = app.work.hints.run(move || upload::all_or_nothing(&text, MOST_PUZZLES)).await??;
        check_count(orders.len() + self.saved.len() + pasted.len())?;

        let mut puzzles = Vec::new();
        for order in orders {
            puzzles.push(app.queue_for(order.target).run(move || order.generate(random_seed())).await??);
        }
        for grid in &self.saved {
            puzzles.push(app.prove(grid).await?);
        }
        puzzles.extend(pasted.iter().map(|found| found.puzzle));
        let help = Help::named(&self.allow);
        let new = NewClass { title, help, varied: self.allows("varied"), puzzles: rated(app, &puzzles).await? };
        Ok(open(app, &new).await?.1)
    }
}

fn class_title(typed: &str) -> Result<String> {
    Some(text::title(typed)?)
        .filter(|title| !title.is_empty())
        .ok_or_else(|| Error::bad_request("The class needs a title."))
}

fn check_count(count: usize) -> Result<()> {
    match count {
        0 => Err(Error::bad_request("The class needs at least one puzzle.")),
        1..=MOST_PUZZLES => Ok(()),
        _ => Err(Error::bad_request(format!("That makes {count} puzzles, and a class takes {MOST_PUZZLES} at most."))),
    }
}

/// A puzzle that is named twice is set once, since a pupil has one game of each.
async fn rated(app: &App, puzzles: &[Puzzle]) -> Result<Vec<RatedPuzzle>> {
    let mut rated = Vec::new();
    for (_, &puzzle) in puzzles.iter().enumerate().filter(|(index, puzzle)| !puzzles[..*index].contains(puzzle)) {
        rated.push(RatedPuzzle {
            givens: *puzzle.givens(),
            solution: *puzzle.solution(),
            difficulty: app.assess(puzzle).await?.into(),
        });
    }
    Ok(rated)
}

/// Returns the code and the teacher's secret.
async fn open(app: &App, new: &NewClass) -> Result<(String, String)> {
    let secret = cookies::random_token();
    Ok((app.store.create_class(new, &secret, code::random).await?, secret))
}
