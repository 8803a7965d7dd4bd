//! From bytes to lines, whatever the encoding and the line ends.

use std::borrow::Cow;
use std::io::{self, BufRead, BufReader, Cursor, Read};

use encoding_rs::{UTF_16BE, UTF_16LE, WINDOWS_1252};
use encoding_rs_io::DecodeReaderBytesBuilder;

const MAX_LINE_BYTES: usize = 64 << 10;
/// Enough to see past blank lines to how a document starts.
const START_BYTES: u64 = 512;

/// Drops a byte order mark and converts UTF-16. The first `fill_buf` shows the start of the file.
pub fn to_utf8(mut input: impl Read) -> io::Result<impl BufRead> {
    let mut start = Vec::new();
    input.by_ref().take(START_BYTES).read_to_end(&mut start)?;
    let unmarked = match start[..] {
        [b'P', b'K', 3, 4, ..] | [0xd0, 0xcf, 0x11, 0xe0, ..] => {
            return Err(io::Error::other(
                "This is a workbook, a document or an archive. Save it as CSV or plain text.",
            ));
        }
        [b'%', b'P', b'D', b'F', ..] | [0x89, b'P', b'N', b'G', ..] | [0xff, 0xd8, 0xff, ..] => {
            return Err(io::Error::other("This is a picture or a PDF, which cannot be read. Type the puzzle in."));
        }
        [1..=255, 0, 1..=255, 0, ..] => Some(UTF_16LE),
        [0, 1..=255, 0, 1..=255, ..] => Some(UTF_16BE),
        _ => None,
    };
    let mut builder = DecodeReaderBytesBuilder::new();
    let mut decoded =
        builder.encoding(unmarked).utf8_passthru(true).strip_bom(true).build(Cursor::new(start).chain(input));
    let mut start = Vec::new();
    decoded.by_ref().take(START_BYTES).read_to_end(&mut start)?;
    Ok(BufReader::with_capacity(1 << 16, Cursor::new(start).chain(decoded)))
}

/// What is not UTF-8 is most likely from an older Windows program.
pub fn text(bytes: &[u8]) -> Cow<'_, str> {
    str::from_utf8(bytes).map_or_else(|_| WINDOWS_1252.decode_without_bom_handling(bytes).0, Cow::Borrowed)
}

pub struct Lines<R> {
    input: R,
    line: Vec<u8>,
    number: usize,
    after_return: bool,
}

impl<R: BufRead> Lines<R> {
    pub const fn new(input: R) -> Self {
        Self { input, line: Vec::new(), number: 0, after_return: false }
    }

    /// The next line and its number. A line ends with LF, CRLF or CR.
    pub fn next(&mut self) -> io::Result<Option<(usize, Cow<'_, str>)>> {
        self.line.clear();
        self.number += 1;
        if std::mem::take(&mut self.after_return) && self.input.fill_buf()?.starts_with(b"\n") {
            self.input.consume(1);
        }
        loop {
            let buffer = self.input.fill_buf()?;
            if buffer.is_empty() {
                return Ok((!self.line.is_empty()).then(|| (self.number, text(&self.line))));
            }
            let end = memchr::memchr2(b'\n', b'\r', buffer);
            let length = end.unwrap_or(buffer.len());
            self.line.extend_from_slice(&buffer[..length]);
            self.after_return = buffer.get(length) == Some(&b'\r');
            self.input.consume(length + usize::from(end.is_some()));
            if self.line.len() > MAX_LINE_BYTES {
                return Err(io::Error::other(format!(
                    "Line {} is longer than 64 kB, so this is no puzzle file.",
                    self.number
                )));
            }
            if end.is_some() {
                return Ok(Some((self.number, text(&self.line))));
            }
        }
    }
}
