//! The page that asks for a class's code.

use crate::web::base::prelude::*;

#[derive(Template, WebTemplate)]
#[template(path = "classroom/sign_in/code.html")]
pub struct ClassCodePage {
    pub page: PageContext,
    pub code: String,
    /// Empty unless the pupil has typed their card's code first.
    pub card_code: String,
    pub refusal: Option<Message>,
}
