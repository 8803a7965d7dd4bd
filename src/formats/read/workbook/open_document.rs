//! The values in an .ods file. It writes repeated rows, cells and spaces once, with a count.

use std::io;
use std::mem::replace;
use std::ops::Range;

use quick_xml::events::BytesStart;

use super::archive::{Archive, Node, attribute};
use super::budget::Budget;
use super::sheet::{Sheet, TakeSheet, append, shown_number};

pub const CONTENT: &str = "content.xml";
const MANIFEST: &str = "META-INF/manifest.xml";

pub fn each_sheet(archive: &mut Archive, budget: &Budget, take_sheet: TakeSheet) -> io::Result<()> {
    if archive.has(MANIFEST) {
        archive.walk(MANIFEST, &mut |node| match node {
            Node::Start(element) if element.local_name().as_ref() == "encryption-data" => {
                Err(io::Error::other(t!("file-workbook-password")))
            }
            _ => Ok(()),
        })?;
    }
    let (mut sheet, mut rows, mut cols, mut cell) = (Sheet::new(budget), 0..0, 0..0, None::<Cell>);
    archive.walk(CONTENT, &mut |node| {
        match (node, &mut cell) {
            (Node::End(_), Some(Cell { depth: 0, text, .. })) => {
                // A sheet ends in a million empty rows of empty cells.
                if !text.is_empty() && !cols.is_empty() {
                    rows.clone().try_for_each(|row| cols.clone().try_for_each(|col| sheet.add(row, col, text)))?;
                }
                cell = None;
            }
            (node, Some(cell)) => cell.take_node(&node, budget)?,
            (Node::Start(element), None) => match element.local_name().as_ref() {
                "table" => rows = 0..0,
                "table-row" => (rows, cols) = (after(&rows, count(element, "number-rows-repeated")), 0..0),
                "table-cell" | "covered-table-cell" => {
                    cols = after(&cols, count(element, "number-columns-repeated"));
                    cell = Some(Cell::of(element));
                }
                _ => {}
            },
            (Node::End("table"), None) => take_sheet(replace(&mut sheet, Sheet::new(budget)))?,
            _ => {}
        }
        Ok(())
    })
}

fn count(element: &BytesStart, name: &str) -> u32 {
    attribute(element, name).and_then(|count| count.parse().ok()).unwrap_or(1)
}

const fn after(range: &Range<u32>, count: u32) -> Range<u32> {
    range.end..range.end.saturating_add(count)
}

struct Cell {
    text: String,
    /// Without one, its paragraphs are its value.
    has_stored_value: bool,
    paragraphs: usize,
    /// How many elements are open inside it.
    depth: usize,
    /// False inside a comment or a drawing, which have paragraphs of their own.
    is_in_paragraph: bool,
}

impl Cell {
    fn of(element: &BytesStart) -> Self {
        let others = ["string-value", "date-value", "time-value", "boolean-value"];
        let number = attribute(element, "value").map(|number| shown_number(&number));
        let text = number.or_else(|| Some(others.iter().find_map(|name| attribute(element, name))?.into_owned()));
        let text = text.unwrap_or_default();
        Self { has_stored_value: !text.is_empty(), text, paragraphs: 0, depth: 0, is_in_paragraph: false }
    }

    fn take_node(&mut self, node: &Node, budget: &Budget) -> io::Result<()> {
        match node {
            Node::Start(element) => {
                self.depth += 1;
                match element.local_name().as_ref() {
                    "p" if self.depth == 1 && !self.has_stored_value => {
                        (self.is_in_paragraph, self.paragraphs) = (true, self.paragraphs + 1);
                        append(&mut self.text, if self.paragraphs > 1 { "\n" } else { "" })?;
                    }
                    "s" if self.is_in_paragraph => {
                        let spaces = count(element, "c") as usize;
                        budget.spend(spaces)?;
                        (0..spaces).try_for_each(|_| append(&mut self.text, " "))?;
                    }
                    "tab" | "line-break" if self.is_in_paragraph => append(&mut self.text, " ")?,
                    _ => {}
                }
            }
            Node::Text(text) if self.is_in_paragraph => append(&mut self.text, text)?,
            Node::Text(_) => {}
            Node::End(_) => {
                self.depth -= 1;
                self.is_in_paragraph &= self.depth > 0;
            }
        }
        Ok(())
    }
}
