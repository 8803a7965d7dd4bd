//! A workbook's ZIP file, and the XML parts in it.

use std::borrow::Cow;
use std::collections::HashMap;
use std::io::{self, BufRead, BufReader, Cursor, Read};

use quick_xml::escape::{resolve_xml_entity, unescape};
use quick_xml::events::{BytesStart, Event};
use zip::ZipArchive;

use super::budget::{Budget, Metered, damaged, too_large};
use crate::formats::read::xml_elements::attributes;

/// The XML reader holds one tag or run of text whole, and the names of the open elements.
const MAX_NODE_BYTES: u64 = 1 << 20;
const MAX_DEPTH: usize = 64;
const MAX_PARTS: usize = 20_000;
/// What setting up to unpack a part counts as, however small the part is.
const OPENING_BYTES: usize = 1024;

pub struct Archive<'a> {
    zip: ZipArchive<Metered<'a, Cursor<&'a [u8]>>>,
    /// By name in lower case, since programs differ in that.
    indexes: HashMap<String, usize>,
    budget: &'a Budget<'a>,
}

pub enum Node<'a> {
    Start(&'a BytesStart<'a>),
    Text(&'a str),
    /// With the element's name, less its prefix.
    End(&'a str),
}

impl<'a> Archive<'a> {
    pub fn open(bytes: &'a [u8], budget: &'a Budget<'a>) -> io::Result<Self> {
        let zip = ZipArchive::new(budget.meter(Cursor::new(bytes))).map_err(|error| budget.cause_of(error))?;
        if zip.len() > MAX_PARTS {
            return Err(too_large());
        }
        let names = zip.file_names().enumerate();
        let indexes = names.filter_map(|(index, name)| Some((key_of(&name.ok()?), index))).collect();
        Ok(Self { zip, indexes, budget })
    }

    pub fn has(&self, part: &str) -> bool {
        self.indexes.contains_key(&key_of(part))
    }

    /// Hands the nodes of a part to `take`, in order. An empty element has a start and an end too.
    pub fn walk(&mut self, part: &str, take: &mut dyn FnMut(Node) -> io::Result<()>) -> io::Result<()> {
        let budget = self.budget;
        budget.spend(OPENING_BYTES)?;
        let index =
            *self.indexes.get(&key_of(part)).ok_or_else(|| io::Error::other(t!("file-workbook-part-missing")))?;
        let file = self.zip.by_index(index).map_err(|error| budget.cause_of(error))?;
        walk(&mut BufReader::new(budget.meter(file)), budget, take)
    }
}

fn key_of(part: &str) -> String {
    part.replace('\\', "/").to_lowercase()
}

fn walk(input: &mut dyn BufRead, budget: &Budget, take: &mut dyn FnMut(Node) -> io::Result<()>) -> io::Result<()> {
    let mut reader = quick_xml::Reader::from_reader(input.take(MAX_NODE_BYTES));
    reader.config_mut().expand_empty_elements = true;
    let (mut buffer, mut depth) = (Vec::new(), 0);
    loop {
        buffer.clear();
        reader.get_mut().set_limit(MAX_NODE_BYTES);
        let event = reader.read_event_into(&mut buffer);
        if reader.get_ref().limit() == 0 {
            return Err(too_large());
        }
        match event.map_err(|error| budget.cause_of(error))? {
            Event::Start(_) if depth == MAX_DEPTH => return Err(io::Error::other(t!("file-workbook-too-deep"))),
            Event::Start(element) => {
                depth += 1;
                take(Node::Start(&element))?;
            }
            Event::End(element) => {
                depth = depth.saturating_sub(1);
                take(Node::End(element.local_name().as_ref()))?;
            }
            Event::Text(text) => take(Node::Text(&text.xml10_content()))?,
            Event::CData(text) => take(Node::Text(&text.xml10_content()))?,
            Event::GeneralRef(entity) => match entity.resolve_char_ref().map_err(damaged)? {
                Some(character) => take(Node::Text(character.encode_utf8(&mut [0; 4])))?,
                None => take(Node::Text(resolve_xml_entity(&entity).unwrap_or_default()))?,
            },
            Event::Eof if depth == 0 => return Ok(()),
            Event::Eof => return Err(io::Error::other(t!("file-workbook-cut-off"))),
            _ => {}
        }
    }
}

/// `name` is without its prefix.
pub fn attribute<'a>(element: &'a BytesStart, name: &str) -> Option<Cow<'a, str>> {
    let found = attributes(element).find(|attribute| attribute.key.local_name().as_ref() == name)?;
    match found.value {
        Cow::Borrowed(value) => unescape(value).ok(),
        Cow::Owned(value) => Some(unescape(&value).ok()?.into_owned().into()),
    }
}
