//! Hands XML to the format that its root names.

use std::io;

use super::entry::{Pause, Take};
use super::programs::{ksudoku, open_sudoku, svg};
use super::xml_elements::Elements;

pub fn starts(text: &str) -> bool {
    let start = text.chars().take(11).collect::<String>().to_lowercase();
    let openings = ["<?xml", "<opensudoku", "<ksudoku", "<svg", "<!"];
    openings.iter().any(|opening| start.starts_with(opening)) && start != "<!doctype h"
}

pub fn read(text: &str, take: Take, pause: Pause) -> io::Result<()> {
    let mut elements = Elements::of(text, pause);
    if let Some(root) = elements.next()? {
        match root.name.as_str() {
            "ksudoku" | "ksudoku-graph" => ksudoku::read(&root, &mut elements, take)?,
            "svg" => take(svg::read(&root))?,
            _ => open_sudoku::read(root, &mut elements, take)?,
        }
    }
    elements.fault.map_or(Ok(()), take)
}
