//! What `/custom` shows to a visitor who has saved no puzzle.

use crate::web::base::prelude::*;

#[derive(Template, WebTemplate)]
#[template(path = "puzzles/no_puzzle.html")]
pub struct NoPuzzlePage {
    pub page: PageContext,
}
