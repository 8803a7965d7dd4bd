//! What `/custom` shows to a visitor who has saved no puzzle.

use askama::Template;
use askama_web::WebTemplate;

use super::page_context::PageContext;

#[derive(Template, WebTemplate)]
#[template(path = "no_puzzle.html")]
pub struct NoPuzzlePage {
    pub page: PageContext,
}
