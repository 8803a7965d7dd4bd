//! Lets text that is not in the catalog yet pass for a message.

use super::{Message, verbatim};

impl From<&str> for Message {
    fn from(text: &str) -> Self {
        verbatim(text)
    }
}

impl From<String> for Message {
    fn from(text: String) -> Self {
        verbatim(text)
    }
}
