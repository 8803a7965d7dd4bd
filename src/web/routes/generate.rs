//! The puzzle generator: its page and its API.

use askama::Template;
use askama_web::WebTemplate;
use axum::extract::{Query, RawQuery, State};
use axum::response::{IntoResponse, Redirect, Response};
use axum::routing::{get, post};
use axum::{Json, Router};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::openapi::{EventSchema, Refusal};
use crate::sudoku::generate::{self, Event, Level, Method, PuzzleSpec, Target};
use crate::sudoku::grid::Grid;
use crate::sudoku::puzzle::Puzzle;
use crate::web::app::App;
use crate::web::board::Board;
use crate::web::catalog::Named;
use crate::web::error::{Error, Result};
use crate::web::frame::Frame;
use crate::web::visitor::Visitor;
use crate::web::wish::{Wish, kind_of, kinds};

pub fn routes() -> Router<App> {
    Router::new().route("/generate", get(page)).route("/api/generate", post(generate))
}

/// Name at most one of `difficulty`, `grade` and `technique`. With none, the difficulty is easy.
#[derive(Deserialize, ToSchema)]
pub struct GenerateRequest {
    /// `easy`, `medium` or `difficult`.
    difficulty: Option<String>,
    grade: Option<String>,
    technique: Option<String>,
    /// `backtracking` (the default) or `pattern`. It goes with a difficulty.
    #[schema(value_type = Option<String>)]
    method: Option<Method>,
    /// From 0 to 2^53 - 1; random if absent.
    seed: Option<u64>,
    /// Givens that look the same after half a turn. It goes with a grade or a technique.
    symmetric: Option<bool>,
}

#[derive(Serialize, ToSchema)]
pub struct Made {
    #[schema(value_type = String)]
    puzzle: Grid,
    #[schema(value_type = String)]
    solution: Grid,
    seed: u64,
    /// The attempt that succeeded. It is empty for a grade or a technique.
    #[schema(value_type = Vec<EventSchema>)]
    trace: Vec<Event>,
    /// For a difficulty: how many attempts it took.
    #[serde(skip_serializing_if = "Option::is_none")]
    attempts: Option<usize>,
}

async fn make(app: &App, order: PuzzleSpec, method: Method, seed: u64) -> Result<Made> {
    if method == Method::Pattern && !matches!(order.target, Target::Level(_)) {
        return Err(Error::bad_request("The pattern method goes with a difficulty, not with a grade or a technique."));
    }
    let job = move || {
        let (puzzle, trace, attempts) = match order.target {
            Target::Level(level) => {
                let generated = generate::generate(level, method, seed);
                (generated.puzzle, generated.trace, Some(generated.attempts))
            }
            _ => (order.generate(seed)?, Vec::new(), None),
        };
        Ok(Made { puzzle: *puzzle.givens(), solution: *puzzle.solution(), seed, trace, attempts })
    };
    // Digging down to 21 givens takes hundreds of attempts.
    let is_slow = method == Method::Pattern && order.target == Target::Level(Level::Difficult);
    if is_slow { &app.work.solves } else { app.queue_for(order.target) }.run(job).await?
}

/// Make a puzzle
#[utoipa::path(post, path = "/api/generate", request_body = GenerateRequest, responses((status = 200, body = Made), Refusal))]
pub async fn generate(State(app): State<App>, Json(request): Json<GenerateRequest>) -> Result<Json<Made>> {
    let wish = Wish {
        difficulty: request.difficulty.unwrap_or_default(),
        grade: request.grade.unwrap_or_default(),
        technique: request.technique.unwrap_or_default(),
        kind: String::new(),
        seed: request.seed.map(|seed| seed.to_string()).unwrap_or_default(),
        symmetric: request.symmetric.unwrap_or_default().to_string(),
    };
    make(&app, wish.order()?, request.method.unwrap_or_default(), wish.seed()?).await.map(Json)
}

#[derive(Deserialize)]
struct Fill {
    #[serde(default)]
    method: Method,
}

#[derive(Template, WebTemplate)]
#[template(path = "generate.html")]
struct GeneratePage {
    frame: Frame,
    order: PuzzleSpec,
    method: Method,
    /// `None` until the visitor has asked for a puzzle.
    result: Option<(Made, Named)>,
}

async fn page(
    State(app): State<App>,
    frame: Frame,
    visitor: Visitor,
    Query(wish): Query<Wish>,
    Query(Fill { method }): Query<Fill>,
    RawQuery(query): RawQuery,
) -> Result<Response> {
    let (order, seed) = (wish.order()?, wish.seed()?);
    let mut result = None;
    if wish.want()?.is_some() {
        if wish.seed.trim().is_empty() {
            // With the seed in the address, a reload or a shared link shows the same puzzle.
            let kept = query.iter().flat_map(|query| query.split('&')).filter(|pair| !pair.starts_with("seed="));
            let query: String = kept.flat_map(|pair| [pair, "&"]).collect();
            return Ok(Redirect::to(&format!("/generate?{query}seed={seed}")).into_response());
        }
        let made = make(&app, order, method, seed).await?;
        let named = Named::unsaved(&app, Puzzle::proven(made.puzzle, made.solution));
        result = Some((made, named));
    }
    Ok((visitor, GeneratePage { frame, order, method, result }).into_response())
}

impl GeneratePage {
    fn is_pattern(&self) -> bool {
        self.method == Method::Pattern
    }

    fn has_trace(&self) -> bool {
        self.result.as_ref().is_some_and(|(made, _)| !made.trace.is_empty())
    }

    fn is_checked(&self, level: &Level) -> bool {
        match self.order.target {
            Target::Level(chosen) => chosen == *level,
            _ => *level == Level::Easy,
        }
    }

    fn board(&self) -> Board {
        Board::picture(self.result.as_ref().map_or(&Grid::EMPTY, |(made, _)| &made.puzzle), "The generator's board")
    }

    /// The word that starts the puzzle's id once it is saved.
    fn level_word(&self) -> &'static str {
        match self.order.target {
            Target::Level(level) => level.slug(),
            Target::Grade(grade) => grade.slug(),
            Target::Technique(technique) => technique.grade().slug(),
        }
    }
}
