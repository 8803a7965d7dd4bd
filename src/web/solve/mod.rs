//! The AI solver, hints and checks.

mod api;
mod hints_api;
mod hints_routes;
mod routes;
mod service;

pub use api::{CompareRequest, CompareResponse};
pub use hints_api::HintResponse;
pub use service::Solver;

use crate::web::base::RouteTable;

pub fn routes() -> RouteTable {
    RouteTable::of([hints_routes::routes(), routes::routes()])
}
