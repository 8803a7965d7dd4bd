//! The AI solver: its page and its API.

use std::collections::BTreeMap;

use askama::Template;
use axum::extract::{Path, Query, State};
use axum::http::header;
use axum::response::{Html, IntoResponse, Response};
use axum::routing::{get, post};
use axum::{Json, Router};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::openapi::{Refusal, StepSchema};
use super::play::{Guest, NoPuzzlePage};
use crate::sudoku::explain::{ExplainedStep, explain};
use crate::sudoku::grid::{CellSet, Grid};
use crate::sudoku::logic::{Assessment, Grade, Rating, Step, Technique, classic, expert};
use crate::sudoku::puzzle::{Puzzle, list_cells};
use crate::web::app::App;
use crate::web::board::Board;
use crate::web::catalog::{Menu, Named, Pick};
use crate::web::error::{Error, Result};
use crate::web::frame::Frame;
use crate::web::paging::Paging;
use crate::web::playing::board_from;
use crate::web::seats::{Aid, Seats};
use crate::web::text::link_text;

/// Steps on one page of the list that stands in for the replayer without JavaScript.
const LIST_LENGTH: u32 = 300;

pub fn routes() -> Router<App> {
    Router::new()
        .route("/solve", get(by_grid))
        .route("/p/{id}/solve", get(by_id))
        .route("/custom/solve", get(latest))
        .route("/api/solve", post(solve))
}

#[derive(Clone, Copy, Default, PartialEq, Eq, Deserialize, ToSchema)]
#[serde(rename_all = "lowercase")]
enum Mode {
    /// Naked singles, hidden singles and backtracking.
    #[default]
    Classic,
    /// The simplest of 37 techniques at every point.
    Expert,
}

#[derive(Deserialize, ToSchema)]
pub struct SolveRequest {
    puzzle: String,
    #[serde(default)]
    mode: Mode,
}

#[derive(Serialize, ToSchema)]
pub struct Solved {
    #[schema(value_type = String)]
    solution: Grid,
    #[schema(value_type = Vec<StepSchema>)]
    steps: Vec<ExplainedStep>,
    /// How many steps each technique took.
    #[schema(value_type = BTreeMap<String, u32>)]
    stats: BTreeMap<Technique, u32>,
    /// In expert mode, as are `grade` and `seconds`.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Option<f64>)]
    rating: Option<Rating>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Option<String>)]
    grade: Option<Grade>,
    #[serde(skip_serializing_if = "Option::is_none")]
    seconds: Option<u32>,
}

impl Solved {
    fn of(puzzle: &Puzzle, mode: Mode) -> Result<Self> {
        let steps: Vec<Step> = match mode {
            Mode::Classic => classic::solve(puzzle).map_err(Error::too_complex)?,
            Mode::Expert => expert::solve(puzzle),
        };
        let assessment = (mode == Mode::Expert).then(|| Assessment::of(puzzle.givens(), &steps));
        let mut stats = BTreeMap::new();
        for step in &steps {
            *stats.entry(step.technique).or_default() += 1;
        }
        Ok(Self {
            solution: *puzzle.solution(),
            steps: steps.into_iter().map(|step| explain(&step)).collect(),
            stats,
            rating: assessment.map(|assessment| assessment.rating),
            grade: assessment.map(|assessment| assessment.grade()),
            seconds: assessment.map(|assessment| assessment.seconds),
        })
    }
}

/// Solve a puzzle, with every step explained
#[utoipa::path(post, path = "/api/solve", request_body = SolveRequest, responses((status = 200, body = Solved), Refusal))]
pub async fn solve(
    State(app): State<App>,
    seats: Seats,
    Json(request): Json<SolveRequest>,
) -> Result<impl IntoResponse> {
    let puzzle = app.prove(&request.puzzle).await?;
    seats.allow(&app, Aid::Solver, puzzle.solution()).await?;
    // The answer can run to megabytes, so it is also written out in the queue.
    let job = move || serde_json::to_vec(&Solved::of(&puzzle, request.mode)?).map_err(Error::internal);
    Ok(([(header::CONTENT_TYPE, "application/json")], app.work.hold(app.work.solves.run(job).await??)?))
}

#[derive(Deserialize)]
struct Start {
    #[serde(default)]
    mode: Mode,
    /// A player's position to start from, in place of the givens.
    board: Option<String>,
}

#[derive(Template)]
#[template(path = "solve.html")]
struct SolvePage {
    frame: Frame,
    menu: Menu,
    named: Named,
    mode: Mode,
    /// The position that was asked for, and the digits in it that are not the solution's.
    position: Grid,
    wrong: CellSet,
    solved: Result<Solved>,
    paging: Paging,
}

async fn by_grid(guest: Guest, Query(pick): Query<Pick>, start: Query<Start>, paging: Paging) -> Result<Response> {
    let named = pick.or_first_demo(&guest.app).await?;
    page(guest, named, &start, paging).await
}

async fn by_id(guest: Guest, Path(id): Path<String>, start: Query<Start>, paging: Paging) -> Result<Response> {
    let named = Named::by_id(&guest.app, &id).await?;
    page(guest, named, &start, paging).await
}

async fn latest(guest: Guest, start: Query<Start>, paging: Paging) -> Result<Response> {
    match guest.latest_puzzle().await? {
        Some(named) => page(guest, named, &start, paging).await,
        None => Ok(NoPuzzlePage { frame: guest.frame }.into_response()),
    }
}

async fn page(guest: Guest, mut named: Named, start: &Start, paging: Paging) -> Result<Response> {
    let Guest { app, frame, visitor, seats } = guest;
    let (mode, solution) = (start.mode, *named.puzzle.solution());
    seats.allow(&app, Aid::Solver, &solution).await?;
    let position = board_from(named.puzzle.givens(), start.board.as_deref())?;
    let wrong = position.differences(&solution);
    let menu = Menu::of(&app, &visitor).await?;
    menu.relabel(&mut named);

    let html = app.work.solves.run(move || {
        let solved = Solved::of(&Puzzle::proven(position.without(wrong), solution), mode);
        SolvePage { frame, menu, named, mode, position, wrong, solved, paging }.render()
    });
    Ok((visitor, Html(app.work.hold(html.await?.map_err(Error::internal)?.into())?)).into_response())
}

impl SolvePage {
    fn is_expert(&self) -> bool {
        self.mode == Mode::Expert
    }

    fn is_from_givens(&self) -> bool {
        self.position == *self.named.puzzle.givens()
    }

    fn board(&self) -> Board {
        Board::picture(self.named.puzzle.givens(), "The solver's board").filled(&self.position).wrong(self.wrong)
    }

    fn solution_board(&self) -> Board {
        Board::picture(self.named.puzzle.givens(), "The solution").filled(self.named.puzzle.solution())
    }

    fn path_in(&self, mode: &str) -> String {
        let path = with_mode(&self.named.solve_path, mode);
        if self.is_from_givens() { path } else { format!("{path}&board={}", link_text(&self.position)) }
    }

    /// Where a menu entry leads: it stays in the current mode.
    fn path_of(&self, named: &Named) -> String {
        if self.is_expert() { with_mode(&named.solve_path, "expert") } else { named.solve_path.clone() }
    }

    fn listed<'a>(&self, solved: &'a Solved) -> &'a [ExplainedStep] {
        solved.steps.chunks(LIST_LENGTH as usize).nth(self.paging.page as usize - 1).unwrap_or_default()
    }

    fn has_more(&self, solved: &Solved) -> bool {
        solved.steps.len() > (self.paging.page * LIST_LENGTH) as usize
    }

    fn first_listed(&self) -> u32 {
        self.paging.offset(LIST_LENGTH) + 1
    }

    /// What the script needs beside the steps.
    fn setup(&self, solved: &Solved) -> serde_json::Value {
        let names: BTreeMap<_, _> = solved.stats.keys().map(|technique| (technique.slug(), technique.name())).collect();
        serde_json::json!({
            "puzzle": self.named.puzzle.givens(),
            "board": self.position,
            "wrong": self.wrong,
            "expert": self.is_expert(),
            "names": names,
        })
    }
}

fn with_mode(path: &str, mode: &str) -> String {
    format!("{path}{}mode={mode}", if path.contains('?') { '&' } else { '?' })
}
