//! The OpenAPI description of `/api`, generated from the handlers and their types.
//!
//! The game's own types know nothing of OpenAPI, so their JSON is described by the stand-ins below.
//! A test checks real answers against them.

#![expect(dead_code, reason = "the stand-ins are described and never built")]

use axum::routing::get;
use axum::{Json, Router};
use utoipa::openapi::security::{Http, HttpAuthScheme, SecurityScheme};
use utoipa::{IntoResponses, OpenApi, ToSchema};

use super::{admin, class, games, generate, handover, help, import, puzzles, solve, vim};
use crate::web::app::App;

pub fn routes() -> Router<App> {
    Router::new().route("/api/openapi.json", get(async || Json(description())))
}

#[derive(OpenApi)]
#[openapi(
    info(title = "Sudoku Saga", description = "A grid is 81 characters by rows: 1 to 9, and . (or 0) for a blank."),
    paths(
        solve::solve,
        generate::generate,
        help::hint,
        help::check,
        help::steps,
        help::rate,
        import::inspect,
        puzzles::save,
        puzzles::show,
        games::save,
        handover::offer,
        vim::submit,
        class::create::create,
        class::pupil::save,
        class::pupil::offer_return,
        admin::puzzles::list,
    ),
    components(schemas(ErrorBody))
)]
struct Api;

fn description() -> utoipa::openapi::OpenApi {
    let mut description = Api::openapi();
    let bearer = SecurityScheme::Http(Http::new(HttpAuthScheme::Bearer));
    description.components.get_or_insert_default().add_security_scheme("admin_token", bearer);
    description
}

#[derive(IntoResponses)]
pub enum Refusal {
    /// The request is refused.
    #[response(status = "4XX")]
    Refused(ErrorBody),
    /// The server is too busy or cannot use its database. Try again after `Retry-After` seconds.
    #[response(status = 503)]
    Unavailable(ErrorBody),
}

#[derive(ToSchema)]
pub struct ErrorBody {
    error: ErrorDetail,
}

#[derive(ToSchema)]
struct ErrorDetail {
    /// `bad_request`, `bad_grid`, `conflict`, `no_solution`, `many_solutions`, `too_complex`, `not_found`,
    /// `unauthorized`, `too_large`, `rate_limited`, `unavailable` or `internal`.
    code: String,
    message: String,
    cells: Option<Vec<CellSchema>>,
}

/// Rows and columns count from 1.
#[derive(ToSchema)]
#[schema(as = Cell)]
pub struct CellSchema {
    row: u8,
    col: u8,
}

#[derive(ToSchema)]
#[schema(as = Mark)]
pub struct MarkSchema {
    row: u8,
    col: u8,
    digit: u8,
}

#[derive(ToSchema)]
#[schema(as = Unit)]
pub struct UnitSchema {
    /// `row`, `column` or `box`.
    kind: String,
    number: u8,
}

/// An empty list is left out.
#[derive(ToSchema)]
#[schema(as = Step)]
pub struct StepSchema {
    technique: String,
    text: String,
    /// A placement also takes its digit from the candidates of the cells that see it.
    placements: Option<Vec<MarkSchema>>,
    eliminations: Option<Vec<MarkSchema>>,
    /// What a `backtrack` empties: the latest open trial and every cell filled since.
    clears: Option<Vec<CellSchema>>,
    /// The rest is for drawing.
    units: Option<Vec<UnitSchema>>,
    cells: Option<Vec<ShadedCell>>,
    marks: Option<Vec<RingedMark>>,
    links: Option<Vec<Link>>,
}

#[derive(ToSchema)]
struct ShadedCell {
    row: u8,
    col: u8,
    /// `pattern`, `extra` or `reason`.
    role: String,
}

#[derive(ToSchema)]
struct RingedMark {
    row: u8,
    col: u8,
    digit: u8,
    /// `on`, `off` or `extra`.
    role: String,
}

#[derive(ToSchema)]
struct Link {
    from: Vec<MarkSchema>,
    to: Vec<MarkSchema>,
    /// Strong reads "if not this, then that"; weak reads "if this, then not that".
    strong: bool,
}

#[derive(ToSchema)]
#[schema(as = Event)]
pub struct EventSchema {
    /// `fill` or `dig`.
    phase: String,
    /// `place`, `backtrack`, `remove` or `restore`, with a cell and a digit; `pattern` or `shuffle`, with a grid.
    action: String,
    text: String,
    row: Option<u8>,
    col: Option<u8>,
    digit: Option<u8>,
    /// Of the recursion, for `place` and `backtrack`.
    depth: Option<u8>,
    grid: Option<String>,
}
