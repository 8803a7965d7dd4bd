//! Picks the reader for a file by how the file starts.

use std::collections::VecDeque;
use std::io::{self, BufRead, Read};

use super::text::TextReader;
use super::{Entry, decode, json, xml};

/// JSON and XML are read whole, so they have a limit. Other formats stream.
const MAX_DOCUMENT_BYTES: u64 = 64 << 20;

/// The entries of a file, in order. An error ends them: it is about the file as a whole.
pub fn entries<'a>(input: impl Read + 'a) -> io::Result<impl Iterator<Item = io::Result<Entry>> + 'a> {
    let mut input = decode::to_utf8(input)?;
    let start = String::from_utf8_lossy(input.fill_buf()?);
    let document: Option<fn(&str) -> Vec<Entry>> = match start.trim_start() {
        start if xml::starts(start) => Some(xml::read),
        start if json::starts(start) => Some(json::read),
        _ => None,
    };
    let mut ready = VecDeque::new();
    if let Some(read) = document {
        let mut bytes = Vec::new();
        if input.by_ref().take(MAX_DOCUMENT_BYTES + 1).read_to_end(&mut bytes)? as u64 > MAX_DOCUMENT_BYTES {
            return Err(io::Error::other("A JSON or XML file may have 64 MB at most. Use one line a puzzle for more."));
        }
        ready.extend(read(&decode::text(&bytes)));
    }

    let mut lines = Some(decode::Lines::new(input));
    let mut reader = TextReader::default();
    Ok(std::iter::from_fn(move || {
        while ready.is_empty() {
            match lines.as_mut()?.next() {
                Ok(Some((number, line))) => reader.take_line(number, line, &mut ready),
                Ok(None) => {
                    reader.finish(&mut ready);
                    lines = None;
                }
                Err(error) => {
                    lines = None;
                    return Some(Err(error));
                }
            }
        }
        ready.pop_front().map(Ok)
    }))
}

/// What to say when a file has no entries at all.
pub const NO_PUZZLE: &str =
    "No puzzle was found. A puzzle is 81 cells on one line, or nine rows of nine, with . or 0 for a blank.";
