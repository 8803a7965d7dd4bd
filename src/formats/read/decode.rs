//! From bytes to lines, whatever the encoding and the line ends.

use std::borrow::Cow;
use std::io::{self, BufRead, BufReader, Read};

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs_io::DecodeReaderBytesBuilder;
use unicode_normalization::UnicodeNormalization;

use super::pattern;

pub const MAX_LINE_BYTES: usize = 64 << 10;

/// A byte order mark names the encoding. Without one, it is guessed from what `input` has buffered.
pub fn to_utf8(mut input: impl BufRead) -> io::Result<impl BufRead> {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(input.fill_buf()?, false);
    let encoding = detector.guess(None, Utf8Detection::Allow);
    let decoded =
        DecodeReaderBytesBuilder::new().encoding(Some(encoding)).bom_override(true).strip_bom(true).build(input);
    Ok(BufReader::with_capacity(1 << 16, WithoutNuls(decoded)))
}

/// UTF-16 without a byte order mark is ASCII with a NUL beside each character.
struct WithoutNuls<R>(R);

impl<R: Read> Read for WithoutNuls<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.0.read(buffer)?;
        if memchr::memchr(0, &buffer[..count]).is_none() {
            return Ok(count);
        }
        let kept: Vec<u8> = buffer[..count].iter().copied().filter(|&byte| byte != 0).collect();
        buffer[..kept.len()].copy_from_slice(&kept);
        // Giving nothing would end the file.
        Ok(if kept.is_empty() { count } else { kept.len() })
    }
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
                return Ok((!self.line.is_empty()).then(|| (self.number, String::from_utf8_lossy(&self.line))));
            }
            let end = memchr::memchr2(b'\n', b'\r', buffer);
            let length = end.unwrap_or(buffer.len());
            self.line.extend_from_slice(&buffer[..length]);
            self.after_return = buffer.get(length) == Some(&b'\r');
            self.input.consume(length + usize::from(end.is_some()));
            if self.line.len() > MAX_LINE_BYTES {
                return Err(io::Error::other(t!("file-line-too-long", number = self.number.to_string())));
            }
            if end.is_some() {
                return Ok(Some((self.number, String::from_utf8_lossy(&self.line))));
            }
        }
    }
}

/// Folds wide digits and other look-alikes, and drops invisible characters and the marks of quoted mail.
pub fn plain_text(line: &str) -> Cow<'_, str> {
    let is_invisible = |character: char| {
        matches!(character, '\0' | '\u{1a}' | '\u{200b}'..='\u{200f}' | '\u{20e3}' | '\u{fe0f}' | '\u{feff}')
    };
    if line.is_ascii() && !line.contains(is_invisible) && !line.trim_start().starts_with('>') {
        return Cow::Borrowed(line);
    }
    let folded: String = line.nfkc().filter(|&character| !is_invisible(character)).collect();
    Cow::Owned(pattern!(r"^( *>)+ ?").replace(&folded, "").into_owned())
}
