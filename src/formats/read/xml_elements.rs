//! Walks through the elements of XML. Entities are never expanded.

use std::io;

use quick_xml::Reader;
use quick_xml::events::attributes::Attribute;
use quick_xml::events::{BytesStart, Event};

use super::entry::{Entry, Pause};

const MAX_DEPTH: usize = 16;

pub struct Element<'a> {
    /// In lower case.
    pub name: String,
    pub line: usize,
    /// The root's is 0.
    pub depth: usize,
    /// As it is written, up to the first child.
    pub text: &'a str,
    start: BytesStart<'a>,
}

impl Element<'_> {
    pub fn attribute(&self, name: &str) -> Option<String> {
        let found = attributes(&self.start).find(|attribute| attribute.key.as_ref().eq_ignore_ascii_case(name))?;
        Some(quick_xml::escape::unescape(&found.value).ok()?.into_owned())
    }

    pub fn number(&self, name: &str) -> Option<usize> {
        self.attribute(name)?.trim().parse().ok()
    }

    /// The names and values of its attributes, as they are written.
    pub fn fields(&self) -> impl Iterator<Item = (String, String)> {
        attributes(&self.start).map(|attribute| (attribute.key.as_ref().to_owned(), attribute.value.into_owned()))
    }
}

pub struct Elements<'a> {
    text: &'a str,
    reader: Reader<&'a [u8]>,
    pause: Pause<'a>,
    depth: usize,
    line: usize,
    /// How much of the text has had its lines counted.
    counted: usize,
    pub fault: Option<Entry>,
}

impl<'a> Elements<'a> {
    pub fn of(text: &'a str, pause: Pause<'a>) -> Self {
        Self { text, reader: Reader::from_str(text), pause, depth: 0, line: 1, counted: 0, fault: None }
    }

    /// `None` at the end, and at a fault.
    pub fn next(&mut self) -> io::Result<Option<Element<'a>>> {
        let fault = loop {
            (self.pause)()?;
            let position = (self.reader.buffer_position() as usize).clamp(self.counted, self.text.len());
            self.line += self.text.as_bytes()[self.counted..position].iter().filter(|&&byte| byte == b'\n').count();
            self.counted = position;
            match self.reader.read_event() {
                Ok(Event::Start(_)) if self.depth == MAX_DEPTH => break t!("file-xml-too-deep", levels = MAX_DEPTH),
                Ok(Event::Eof) if self.depth == 0 => return Ok(None),
                Ok(Event::Eof) => break t!("file-xml-cut-off"),
                Err(error) => break t!("file-xml-damaged", detail = error.to_string()),
                Ok(Event::Empty(start)) => return Ok(Some(self.element(start, ""))),
                Ok(Event::Start(start)) => {
                    let rest = self.text.get(self.reader.buffer_position() as usize..).unwrap_or_default();
                    let element = self.element(start, rest.split('<').next().unwrap_or_default());
                    self.depth += 1;
                    return Ok(Some(element));
                }
                Ok(Event::End(_)) => self.depth = self.depth.saturating_sub(1),
                Ok(_) => {}
            }
        };
        self.fault = Some(Entry::at_line(self.line, Err(fault)));
        Ok(None)
    }

    fn element(&self, start: BytesStart<'a>, text: &'a str) -> Element<'a> {
        let name = start.local_name().as_ref().to_ascii_lowercase();
        Element { name, line: self.line, depth: self.depth, text: text.trim(), start }
    }
}

/// Without the check for repeated names, whose time grows with the square of their number.
pub fn attributes<'a>(element: &'a BytesStart) -> impl Iterator<Item = Attribute<'a>> {
    let mut attributes = element.attributes();
    attributes.with_checks(false);
    attributes.flatten()
}
