//! Game IDs of Simon Tatham's Solo, such as `2x3x:h1a3c…` or `9j:…,…`.

use crate::text::Message;
use std::collections::BTreeMap;

use crate::sudoku::grid::{Cage, Cell, CellSet, Givens, Rules, Size, first_piece};

/// The most blanks that one letter stands for.
const MAX_BLANKS: usize = 26;
/// `z` stands for this many open edges, and for no wall after them.
const MAX_OPEN_EDGES: usize = 25;

/// `shape` is `3x3` or `9j`, and `options` are the letters after it.
pub fn parse(shape: &str, options: &str, description: &str) -> Result<Givens, Message> {
    let numbers: Vec<usize> = shape.split(['x', 'j']).filter_map(|number| number.parse().ok()).collect();
    let side = numbers.iter().copied().try_fold(1, usize::checked_mul);
    let size = side.and_then(Size::with_side).ok_or_else(|| t!("file-solo-shape", shape = shape))?;

    let mut parts = description.split(',');
    let mut next_part = || parts.next().unwrap_or_default();
    let values = parse_cells(next_part())?;
    if values.len() != size.cell_count() {
        return Err(t!("file-solo-cells", count = values.len(), size = size, needed = size.cell_count()));
    }
    let Givens { grid, rules } = Givens::from_values(&values)?;
    let labels = match numbers[..] {
        [height, width] => size.cells().iter().map(|cell| cell.row() / height * height + cell.col() / width).collect(),
        _ => parse_walls(size, next_part(), || t!("file-solo-regions-misfit", size = size))?,
    };
    let rules = rules.with_diagonals(options.contains('x')).with_regions(&labels)?;
    if !options.contains('k') {
        return Ok(Givens { grid, rules });
    }
    let cages = parse_cages(size, next_part(), next_part())?;
    Ok(Givens { grid, rules: rules.with_cages(&cages)? })
}

/// The sums are written as givens are, each in some cell of its cage.
fn parse_cages(size: Size, walls: &str, sums: &str) -> Result<Vec<Cage>, Message> {
    let labels = parse_walls(size, walls, || t!("file-solo-cages-misfit", size = size))?;
    let mut values: Vec<usize> = Vec::new();
    for word in sums.split_inclusive(|sign: char| !sign.is_ascii_digit()) {
        let (number, end) = word.split_at(word.find(|sign: char| !sign.is_ascii_digit()).unwrap_or(word.len()));
        values.extend((!number.is_empty()).then(|| number.parse().unwrap_or(usize::from(u16::MAX)).min(9999)));
        values.resize(values.len() + parse_cells(end)?.len(), 0);
    }
    if values.len() != size.cell_count() {
        return Err(t!("file-solo-sums-misfit", size = size));
    }
    let mut cages: BTreeMap<usize, Cage> = BTreeMap::new();
    for ((cell, label), sum) in size.cells().iter().zip(labels).zip(values) {
        let cage = cages.entry(label).or_insert(Cage { cells: CellSet::EMPTY, sum: 0 });
        cage.cells.insert(cell);
        if sum > 0 && std::mem::replace(&mut cage.sum, sum) > 0 {
            return Err(t!("file-solo-two-sums", cell = cage.first_cell()));
        }
    }
    Ok(cages.into_values().collect())
}

/// Givens are numbers, with `_` between neighbors. A letter is a run of blanks.
fn parse_cells(text: &str) -> Result<Vec<u8>, Message> {
    let mut values = Vec::new();
    for character in text.chars().filter(|&character| character != '_') {
        match character {
            '1'..='9' => values.push(character as u8 - b'0'),
            'a'..='z' => values.resize(values.len() + run_length(character), 0),
            _ => return Err(stray(character)),
        }
    }
    Ok(values)
}

/// Each character is a run of open edges and the wall after it. One wall more than the grid has ends the list.
fn parse_walls(size: Size, text: &str, misfit: impl Fn() -> Message) -> Result<Vec<usize>, Message> {
    let mut walls = Vec::new();
    for character in text.chars() {
        match character {
            'z' => walls.extend([false; MAX_OPEN_EDGES]),
            '_' => walls.push(true),
            'a'..='y' => walls.extend(std::iter::repeat_n(false, run_length(character)).chain([true])),
            _ => return Err(stray(character)),
        }
    }
    if walls.len() != inner_edges(size).count() + 1 {
        return Err(misfit());
    }
    let mut labels: [usize; 81] = std::array::from_fn(|index| index);
    for (cells, _) in inner_edges(size).zip(walls).filter(|&(_, is_wall)| !is_wall) {
        let [kept, dropped] = cells.map(|cell| labels[cell.index()]);
        labels = labels.map(|label| if label == dropped { kept } else { label });
    }
    Ok(size.cells().iter().map(|cell| labels[cell.index()]).collect())
}

/// The pairs of neighbors: those side by side by rows, then those above each other by columns.
fn inner_edges(size: Size) -> impl Iterator<Item = [Cell; 2]> {
    let places = (0..size.side()).flat_map(move |line| (1..size.side()).map(move |next| (line, next)));
    let side_by_side = places.clone().map(|(row, col)| [Cell::at(row, col - 1), Cell::at(row, col)]);
    side_by_side.chain(places.map(|(col, row)| [Cell::at(row - 1, col), Cell::at(row, col)]))
}

fn run_length(letter: char) -> usize {
    usize::from(letter as u8 - b'a') + 1
}

fn run_letter(length: usize) -> char {
    char::from(b'a' + length as u8 - 1)
}

fn stray(character: char) -> Message {
    t!("file-solo-stray", character = format!("{character:?}"))
}

/// Solo's cages are each in one piece of two cells or more, and leave no cell out. It has no constraints.
pub fn can_hold(rules: &Rules) -> bool {
    let cages = rules.cages();
    let caged: usize = cages.iter().map(|cage| first_piece(cage.cells).len()).filter(|&cells| cells > 1).sum();
    !rules.has_constraints() && (cages.is_empty() || caged == rules.size().cell_count())
}

pub fn game_id(Givens { grid, rules }: &Givens) -> String {
    let (size, cages) = (rules.size(), rules.cages());
    let (height, width) = size.box_shape();
    let mut kind = if rules.is_jigsaw() { format!("{}j", size.side()) } else { format!("{height}x{width}") };
    kind.extend(rules.has_diagonals().then_some('x'));
    let mut parts = vec![write_numbers(size, |cell| grid.get(cell).map(|digit| digit.index() + 1))];
    if rules.is_jigsaw() {
        parts.push(write_walls(size, |cell| rules.box_of(cell)));
    }
    if rules.is_killer() {
        kind.push('k');
        parts.push(write_walls(size, |cell| cages.iter().take_while(|cage| !cage.cells.contains(cell)).count()));
        parts.push(write_numbers(size, |cell| Some(cages.iter().find(|cage| cage.first_cell() == cell)?.sum)));
    }
    format!("{kind}:{}", parts.join(","))
}

fn write_numbers(size: Size, number_in: impl Fn(Cell) -> Option<usize>) -> String {
    let numbers: Vec<_> = size.cells().iter().map(number_in).collect();
    let write_run = |run: &[Option<usize>]| match run[0] {
        Some(_) => run.iter().flatten().map(ToString::to_string).collect::<Vec<_>>().join("_"),
        None => run.chunks(MAX_BLANKS).map(|blanks| run_letter(blanks.len())).collect(),
    };
    numbers.chunk_by(|one, next| one.is_some() == next.is_some()).map(write_run).collect()
}

fn write_walls(size: Size, area_of: impl Fn(Cell) -> usize) -> String {
    let walls: Vec<bool> = inner_edges(size).map(|[one, other]| area_of(one) != area_of(other)).collect();
    let write_run = |open: &[bool]| match open.len() % MAX_OPEN_EDGES {
        0 => "z".repeat(open.len() / MAX_OPEN_EDGES) + "_",
        rest => format!("{}{}", "z".repeat(open.len() / MAX_OPEN_EDGES), run_letter(rest)),
    };
    walls.split(|&is_wall| is_wall).map(write_run).collect()
}
