//! The values in an .xlsx file.

use std::collections::HashMap;
use std::io;
use std::mem::take;

use regex_lite::Captures;

use super::archive::{Archive, Node, attribute};
use super::budget::Budget;
use super::sheet::{Sheet, TakeSheet, append, shown_number};
use crate::formats::read::pattern;

pub const WORKBOOK: &str = "xl/workbook.xml";
const RELATIONS: &str = "xl/_rels/workbook.xml.rels";
const STRINGS: &str = "xl/sharedStrings.xml";

pub fn each_sheet(archive: &mut Archive, budget: &Budget, take_sheet: TakeSheet) -> io::Result<()> {
    let (parts, strings) = (worksheet_parts(archive, budget)?, shared_strings(archive, budget)?);
    parts.iter().try_for_each(|part| take_sheet(sheet_in(archive, part, &strings, budget)?))
}

/// In the order of their tabs, without charts.
fn worksheet_parts(archive: &mut Archive, budget: &Budget) -> io::Result<Vec<String>> {
    let mut by_id = HashMap::new();
    archive.walk(RELATIONS, &mut |node| {
        if let Node::Start(element) = node
            && attribute(element, "Type").is_some_and(|kind| kind.ends_with("/worksheet"))
            && let (Some(id), Some(target)) = (attribute(element, "Id"), attribute(element, "Target"))
        {
            budget.hold(element)?;
            let path = target.trim_start_matches('/').trim_start_matches("xl/");
            by_id.insert(id.into_owned(), format!("xl/{path}"));
        }
        Ok(())
    })?;
    let mut parts = Vec::new();
    archive.walk(WORKBOOK, &mut |node| {
        if let Node::Start(element) = node
            && element.local_name().as_ref() == "sheet"
        {
            parts.extend(attribute(element, "id").and_then(|id| by_id.remove(id.as_ref())));
        }
        Ok(())
    })?;
    Ok(parts)
}

fn shared_strings(archive: &mut Archive, budget: &Budget) -> io::Result<Vec<Box<str>>> {
    let (mut strings, mut value) = (Vec::new(), Value::default());
    if archive.has(STRINGS) {
        archive.walk(STRINGS, &mut |node| match node {
            Node::End("si") => {
                let text = take(&mut value).into_string();
                budget.hold(&text).map(|_| strings.push(text.into()))
            }
            _ => value.take_node(&node),
        })?;
    }
    Ok(strings)
}

fn sheet_in<'a>(
    archive: &mut Archive,
    part: &str,
    strings: &[Box<str>],
    budget: &'a Budget<'a>,
) -> io::Result<Sheet<'a>> {
    let (mut sheet, mut kind, mut value) = (Sheet::new(budget), String::new(), Value::default());
    // A row or a cell that does not state its place follows the one before it.
    let (mut row, mut col) = (0_u32, 0_u32);
    archive.walk(part, &mut |node| {
        match node {
            Node::Start(element) if element.local_name().as_ref() == "row" => {
                (row, col) = (attribute(element, "r").and_then(|number| row_index(&number)).unwrap_or(row), 0);
            }
            Node::End("row") => row = row.saturating_add(1),
            Node::Start(element) if element.local_name().as_ref() == "c" => {
                if let Some(name) = attribute(element, "r") {
                    (row, col) =
                        position_of(&name).ok_or_else(|| io::Error::other(t!("file-workbook-bad-cell-name")))?;
                }
                (kind, value) = (attribute(element, "t").unwrap_or_default().into_owned(), Value::default());
            }
            Node::End("c") => {
                sheet.add(row, col, &take(&mut value).shown(&take(&mut kind), strings)?)?;
                col = col.saturating_add(1);
            }
            _ => value.take_node(&node)?,
        }
        Ok(())
    })?;
    Ok(sheet)
}

/// The row and column of a name such as `AB12`, counted from 0.
fn position_of(name: &str) -> Option<(u32, u32)> {
    let (letters, number) = name.split_at(name.find(|sign: char| !sign.is_ascii_alphabetic())?);
    let add_letter = |col: u32, letter: char| col.checked_mul(26)?.checked_add(letter.to_digit(36)? - 9);
    Some((row_index(number)?, letters.chars().try_fold(0, add_letter)?.checked_sub(1)?))
}

fn row_index(number: &str) -> Option<u32> {
    number.parse::<u32>().ok()?.checked_sub(1)
}

/// What a cell or a shared string holds.
#[derive(Default)]
struct Value {
    /// Of the element `v`.
    stored: String,
    /// Of the elements `t`, one for each run in a style of its own.
    runs: String,
    inside: Inside,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Inside {
    #[default]
    Other,
    Stored,
    Run,
    /// How Japanese text is spoken, which is not part of it.
    Phonetics,
}

impl Value {
    fn take_node(&mut self, node: &Node) -> io::Result<()> {
        match (self.inside, node) {
            (Inside::Stored, Node::Text(text)) => append(&mut self.stored, text)?,
            (Inside::Run, Node::Text(text)) => append(&mut self.runs, text)?,
            (Inside::Stored | Inside::Run, Node::End(_)) | (_, Node::End("rPh")) => self.inside = Inside::Other,
            (Inside::Other, Node::Start(element)) => {
                self.inside = match element.local_name().as_ref() {
                    "v" => Inside::Stored,
                    "t" => Inside::Run,
                    "rPh" => Inside::Phonetics,
                    _ => Inside::Other,
                };
            }
            _ => {}
        }
        Ok(())
    }

    fn shown(self, kind: &str, strings: &[Box<str>]) -> io::Result<String> {
        Ok(match (kind, self.stored.trim()) {
            ("inlineStr", _) | (_, "") => self.into_string(),
            ("s", index) => {
                let string = index.parse().ok().and_then(|index: usize| strings.get(index));
                string.ok_or_else(|| io::Error::other(t!("file-workbook-text-missing")))?.to_string()
            }
            ("b", stored) => (!["0", "false"].contains(&stored)).to_string(),
            ("n" | "", stored) => shown_number(stored),
            _ => unescaped(self.stored),
        })
    }

    fn into_string(self) -> String {
        unescaped(self.runs)
    }
}

/// Excel writes characters that XML cannot hold, such as a carriage return, as `_x000D_`.
fn unescaped(text: String) -> String {
    if !text.contains("_x") {
        return text;
    }
    let character = |found: &Captures| {
        let code = u32::from_str_radix(&found[1], 16).ok();
        code.and_then(char::from_u32).unwrap_or(char::REPLACEMENT_CHARACTER).to_string()
    };
    pattern!("_x([0-9A-Fa-f]{4})_").replace_all(&text, character).into_owned()
}
