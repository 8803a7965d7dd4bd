//! A killer's cages as lines of text, for the editor without JavaScript: `15: r1c1 r1c2`.

use crate::sudoku::grid::{Cage, CagesError, Size};

pub fn parse(size: Size, text: &str) -> Result<Vec<Cage>, CagesError> {
    let filled = (1..).zip(text.lines()).filter(|(_, line)| !line.trim().is_empty());
    filled
        .map(|(number, line)| {
            let (sum, places) = parse_line(&line.to_lowercase()).ok_or(CagesError::Line(number))?;
            Cage::at_places(size, sum, &places)
        })
        .collect()
}

fn parse_line(line: &str) -> Option<(usize, Vec<(usize, usize)>)> {
    let mut words = line.split(|sign: char| !sign.is_alphanumeric()).filter(|word| !word.is_empty());
    let place = |word: &str| {
        let (row, col) = word.strip_prefix('r')?.split_once('c')?;
        row.parse().ok().zip(col.parse().ok())
    };
    Some((words.next()?.parse().ok()?, words.map(place).collect::<Option<_>>()?))
}

pub fn write(cages: &[Cage]) -> String {
    let line = |cage: &Cage| cage.cells.iter().fold(format!("{}:", cage.sum), |line, cell| format!("{line} {cell}"));
    cages.iter().filter(|cage| !cage.cells.is_empty()).map(|cage| line(cage) + "\n").collect()
}
