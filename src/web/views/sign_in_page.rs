//! The page that asks for the admin token.

use askama::Template;
use askama_web::WebTemplate;

use super::page_context::PageContext;

#[derive(Template, WebTemplate)]
#[template(path = "admin/sign_in.html")]
pub struct SignInPage {
    pub page: PageContext,
    pub refusal: Option<String>,
}
