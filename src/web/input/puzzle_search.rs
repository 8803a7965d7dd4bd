//! Which saved puzzles an admin asks for, and in which order.

use serde::Deserialize;
use utoipa::IntoParams;

use super::text;
use crate::store::puzzle_search::{Filter, Sort, Subset};
use crate::web::error::Result;

const MAX_SEARCH: usize = 200;

#[derive(Default, Deserialize, IntoParams)]
#[serde(default)]
#[into_params(parameter_in = Query)]
pub struct PuzzleSearch {
    /// Part of a label or id, or a whole grid. Case and accents do not matter.
    pub q: String,
    #[param(inline)]
    pub sort: Sort,
    #[param(inline)]
    pub show: Subset,
}

impl PuzzleSearch {
    pub fn filter(&self) -> Result<Filter> {
        Ok(Filter { subset: self.show, search: text::one_line("search", &self.q, MAX_SEARCH)? })
    }
}
