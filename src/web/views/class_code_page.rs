//! The page that asks for a class's code.

use askama::Template;
use askama_web::WebTemplate;

use super::page_context::PageContext;

#[derive(Template, WebTemplate)]
#[template(path = "class/code.html")]
pub struct ClassCodePage {
    pub page: PageContext,
    pub code: String,
    pub refusal: Option<String>,
}
