//! Cleans the short texts that people type: titles and names.

use unicode_normalization::UnicodeNormalization;

use super::error::{Error, Result};

pub const MAX_TITLE: usize = 80;

/// Makes one trimmed line of the text, or refuses it if that is over `limit` characters.
pub fn one_line(what: &str, text: &str, limit: usize) -> Result<String> {
    // Direction overrides would let a name reorder the text that follows it.
    let is_override = |c: char| matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let plain: String = text.nfc().filter(|&c| !is_override(c)).map(|c| if c.is_control() { ' ' } else { c }).collect();
    let line = plain.split_whitespace().collect::<Vec<_>>().join(" ");
    match line.chars().count() {
        length if length > limit => {
            Err(Error::bad_request(format!("The {what} has {length} characters, and the limit is {limit}.")))
        }
        _ => Ok(line),
    }
}

pub fn title(text: &str) -> Result<String> {
    one_line("title", text, MAX_TITLE)
}

pub fn capitalized(word: &str) -> String {
    let mut letters = word.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_line_is_tidied_and_measured_in_characters() {
        assert_eq!(one_line("name", " Zoe\u{308}\r\n\u{202e}4B\0", 6).unwrap(), "Zoë 4B");
        assert_eq!(one_line("name", "小明小明", 3).unwrap_err().message, "The name has 4 characters, and the limit is 3.");
    }
}
