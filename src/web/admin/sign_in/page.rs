//! The page that asks for the admin token.

use askama::Template;
use askama_web::WebTemplate;

use crate::text::Message;
use crate::web::base::{PageContext, urls};

#[derive(Template, WebTemplate)]
#[template(path = "admin/sign_in.html")]
pub struct SignInPage {
    pub page: PageContext,
    /// The admin page to go on at.
    pub next: String,
    /// The fields of a form that waits to be sent there. Empty if there is none.
    pub fields: Vec<(String, String)>,
    pub refusal: Option<Message>,
}
