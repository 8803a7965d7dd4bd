//! The puzzle generator: its page and its API.

use std::sync::Arc;

use askama::Template;
use askama_web::WebTemplate;
use axum::extract::{RawQuery, State};
use axum::response::{IntoResponse, Redirect, Response};
use axum::routing::get;
use serde::Deserialize;
use utoipa_axum::routes;

use crate::sudoku::generate::{Level, Method, PuzzleSpec, Target};
use crate::sudoku::grid::Grid;
use crate::web::api::errors::ErrorResponses;
use crate::web::api::generate::{GenerateRequest, GenerateResponse};
use crate::web::error::Result;
use crate::web::http::extractors::{Json, Query};
use crate::web::http::policy::Policy;
use crate::web::input::generate_params::{GenerateFields, kind_of};
use crate::web::input::pupil_sessions::PupilSessions;
use crate::web::input::visitor::Visitor;
use crate::web::route_table::RouteTable;
use crate::web::services::analyzer::Analyzer;
use crate::web::services::generator::Generator;
use crate::web::services::listing::PuzzleListing;
use crate::web::urls;
use crate::web::views::board::Board;
use crate::web::views::kind_menu::kind_menu;
use crate::web::views::page_context::PageContext;

pub fn routes() -> RouteTable {
    RouteTable::default().route(Policy::PAGE, "/generate", get(show)).api(Policy::API, routes!(generate))
}

/// Make a puzzle
#[utoipa::path(
    post,
    path = "/api/generate",
    request_body = GenerateRequest,
    responses((status = 200, description = "The puzzle, and how it was made", body = GenerateResponse), ErrorResponses)
)]
async fn generate(
    State(generator): State<Arc<Generator>>,
    asker: PupilSessions,
    Json(request): Json<GenerateRequest>,
) -> Result<Json<GenerateResponse>> {
    let params = request.params()?;
    let generation = generator.with_trace(&asker, params, request.method.unwrap_or_default()).await?;
    Ok(Json(GenerateResponse::new(generation, params.seed)))
}

#[derive(Deserialize)]
struct GenerateQuery {
    #[serde(default)]
    method: Method,
    #[serde(flatten)]
    fields: GenerateFields,
}

#[derive(Template, WebTemplate)]
#[template(path = "generate.html")]
struct GeneratePage {
    page: PageContext,
    spec: PuzzleSpec,
    method: Method,
    /// `None` until the visitor has asked for a puzzle.
    result: Option<(GenerateResponse, PuzzleListing)>,
}

async fn show(
    State(analyzer): State<Arc<Analyzer>>,
    State(generator): State<Arc<Generator>>,
    asker: PupilSessions,
    page: PageContext,
    visitor: Visitor,
    Query(GenerateQuery { method, fields }): Query<GenerateQuery>,
    RawQuery(query): RawQuery,
) -> Result<Response> {
    let params = fields.params()?;
    let result = match (fields.target()?, fields.seed()?) {
        (None, _) => None,
        (Some(_), None) => {
            // With the seed in the address, a reload or a shared link shows the same puzzle.
            let path = urls::generate_with_seed(&query.unwrap_or_default(), params.seed);
            return Ok(Redirect::to(&path).into_response());
        }
        (Some(_), Some(seed)) => {
            let generation = generator.with_trace(&asker, params, method).await?;
            let listing = analyzer.listing(generation.puzzle());
            Some((GenerateResponse::new(generation, seed), listing))
        }
    };
    Ok((visitor, GeneratePage { page, spec: params.spec, method, result }).into_response())
}

impl GeneratePage {
    fn is_pattern(&self) -> bool {
        self.method == Method::Pattern
    }

    fn has_trace(&self) -> bool {
        self.result.as_ref().is_some_and(|(generated, _)| !generated.trace.is_empty())
    }

    fn is_checked(&self, level: &Level) -> bool {
        match self.spec.target {
            Target::Level(chosen) => chosen == *level,
            _ => *level == Level::Easy,
        }
    }

    fn board(&self) -> Board {
        Board::picture(
            self.result.as_ref().map_or(&Grid::EMPTY, |(generated, _)| &generated.puzzle),
            "The generator's board",
        )
    }

    /// The word that starts the puzzle's id once it is saved.
    fn level_word(&self) -> &'static str {
        match self.spec.target {
            Target::Level(level) => level.slug(),
            Target::Grade(grade) => grade.slug(),
            Target::Technique(technique) => technique.grade().slug(),
        }
    }
}
