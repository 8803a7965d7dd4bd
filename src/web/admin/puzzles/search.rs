//! Which saved puzzles an admin asks for, and in which order.

use serde::Deserialize;
use utoipa::IntoParams;

use crate::web::base::{Result, typed};
use crate::web::puzzles::{Filter, Sort, Subset};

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
        let too_long = |length, limit| t!("typed-search-too-long", length = length, limit = limit);
        Ok(Filter { subset: self.show, search: typed::one_line(&self.q, MAX_SEARCH, too_long)? })
    }
}
