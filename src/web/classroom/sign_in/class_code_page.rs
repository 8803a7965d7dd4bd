//! The page that asks for a class's code.

use askama::Template;
use askama_web::WebTemplate;

use crate::text::Message;
use crate::web::base::PageContext;

#[derive(Template, WebTemplate)]
#[template(path = "classroom/sign_in/code.html")]
pub struct ClassCodePage {
    pub page: PageContext,
    pub code: String,
    pub refusal: Option<Message>,
}

/// The same for a pupil who has typed their card's code.
#[derive(Template, WebTemplate)]
#[template(path = "classroom/sign_in/code_for_card.html")]
pub struct CodeForCardPage {
    pub page: PageContext,
    pub card_code: String,
    /// They have typed a wrong class code.
    pub is_retry: bool,
}
