//! From a file to the text that pasting it would give.

use std::io;

use crate::formats::read::{Pause, first_sheet, to_utf8};
use crate::text::Message;

pub fn text_of_file(bytes: &[u8], pause: Pause) -> Result<String, Message> {
    let other_kind = || t!("name-list-file-of-other-kind");
    let text = match infer::get(bytes).map(|kind| kind.extension()) {
        Some("xlsx" | "ods") => first_sheet(bytes, pause)?,
        Some("zip") => first_sheet(bytes, pause).map_err(|_| other_kind())?,
        Some("png" | "jpg" | "pdf" | "rtf" | "xml" | "html") => return Err(other_kind()),
        _ => to_utf8(bytes).and_then(io::read_to_string)?,
    };
    let is_binary = text.contains(|c| matches!(c, '\0'..='\u{8}'));
    if is_binary { Err(other_kind()) } else { Ok(text) }
}
