//! The page that asks for the admin token.

use crate::web::base::prelude::*;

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
