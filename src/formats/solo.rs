//! Game IDs of Simon Tatham's Solo, such as `2x3x:h1a3c…` or `9j:…,…`.

use crate::sudoku::grid::{Cell, Givens, Rules, Size};

/// The most blanks that one letter stands for.
const MAX_BLANKS: usize = 26;
/// `z` stands for this many open edges, and for no wall after them.
const MAX_OPEN_EDGES: usize = 25;

/// `shape` is `3x3` or `9j`, and `options` are the letters after it.
pub fn parse(shape: &str, options: &str, description: &str) -> Result<Givens, String> {
    if options.contains('k') {
        return Err("This Solo game is a killer, and cages cannot be read.".to_owned());
    }
    let numbers: Vec<usize> = shape.split(['x', 'j']).filter_map(|number| number.parse().ok()).collect();
    let side = numbers.iter().copied().try_fold(1, usize::checked_mul);
    let size = side.and_then(Size::with_side).ok_or_else(|| {
        format!("This Solo game is of the kind {shape}. Only grids with 4, 6 or 9 cells to a side can be read.")
    })?;

    let (cells, walls) = description.split_once(',').unwrap_or((description, ""));
    let values = parse_cells(cells)?;
    if values.len() != size.cell_count() {
        return Err(format!("This Solo game has {} cells, but a {size} grid has {}.", values.len(), size.cell_count()));
    }
    let Givens { grid, rules } = Givens::from_values(&values).map_err(|error| error.to_string())?;
    let labels = match numbers[..] {
        [height, width] => size.cells().iter().map(|cell| cell.row() / height * height + cell.col() / width).collect(),
        _ => parse_regions(size, walls)?,
    };
    let rules = rules.with_diagonals(options.contains('x')).with_regions(&labels).map_err(|error| error.to_string())?;
    Ok(Givens { grid, rules })
}

/// Givens are numbers, with `_` between neighbors. A letter is a run of blanks.
fn parse_cells(text: &str) -> Result<Vec<u8>, String> {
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
fn parse_regions(size: Size, text: &str) -> Result<Vec<usize>, String> {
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
        return Err(format!("The regions of this Solo game do not fit a {size} grid. Its ID may be cut off."));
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

fn stray(character: char) -> String {
    format!("This Solo game ID holds {character:?}, which has no meaning there.")
}

pub fn game_id(givens: &Givens) -> String {
    let (rules, cells) = (&givens.rules, write_cells(givens));
    let diagonals = if rules.has_diagonals() { "x" } else { "" };
    if rules.is_jigsaw() {
        return format!("{}j{diagonals}:{cells},{}", rules.size().side(), write_walls(rules));
    }
    let (height, width) = rules.size().box_shape();
    format!("{height}x{width}{diagonals}:{cells}")
}

fn write_cells(givens: &Givens) -> String {
    let digits: Vec<_> = givens.rules.cells().iter().map(|cell| givens.grid.get(cell)).collect();
    let write_run = |run: &[Option<_>]| match run[0] {
        Some(_) => run.iter().flatten().map(ToString::to_string).collect::<Vec<_>>().join("_"),
        None => run.chunks(MAX_BLANKS).map(|blanks| run_letter(blanks.len())).collect(),
    };
    digits.chunk_by(|one, next| one.is_some() == next.is_some()).map(write_run).collect()
}

fn write_walls(rules: &Rules) -> String {
    let walls: Vec<bool> =
        inner_edges(rules.size()).map(|[one, other]| rules.box_of(one) != rules.box_of(other)).collect();
    let write_run = |open: &[bool]| match open.len() % MAX_OPEN_EDGES {
        0 => "z".repeat(open.len() / MAX_OPEN_EDGES) + "_",
        rest => format!("{}{}", "z".repeat(open.len() / MAX_OPEN_EDGES), run_letter(rest)),
    };
    walls.split(|&is_wall| is_wall).map(write_run).collect()
}
