//! What `/custom` shows to a visitor who has saved no puzzle.

use askama::Template;
use askama_web::WebTemplate;

use crate::web::base::PageContext;

#[derive(Template, WebTemplate)]
#[template(path = "puzzles/no_puzzle.html")]
pub struct NoPuzzlePage {
    pub page: PageContext,
}
