//! A grid as a picture.

use quick_xml::escape::escape;

use crate::sudoku::grid::{Grid, Mark};

/// The picture carries its puzzle as data too, so that it can be imported again.
pub fn picture(grid: &Grid, title: &str) -> String {
    let lines = |offsets: &[usize]| offsets.iter().map(|at| format!("M{at} 0V90M0 {at}H90")).collect::<String>();
    let draw = |Mark { cell, digit }| {
        format!(r#"<text x="{}" y="{}.6">{digit}</text>"#, cell.col() * 10 + 5, cell.row() * 10 + 7)
    };
    let digits: String = grid.marks().map(draw).collect();
    format!(
        r##"<svg xmlns="http://www.w3.org/2000/svg" viewBox="-1 -1 92 92" width="460" height="460" data-puzzle="{grid}" data-title="{title}">
<title>{name}</title>
<path fill="#fff" d="M-1-1h92v92H-1z"/>
<path fill="#e8f5e9" d="M0 0h30v30H0zM60 0h30v30H60zM30 30h30v30H30zM0 60h30v30H0zM60 60h30v30H60z"/>
<g stroke="#2e7d32" stroke-linecap="square"><path stroke-width=".25" d="{thin}"/><path stroke-width=".8" d="{heavy}"/></g>
<g font-family="sans-serif" font-size="7" font-weight="bold" text-anchor="middle">{digits}</g>
</svg>
"##,
        title = escape(title),
        name = escape(if title.is_empty() { "Sudoku" } else { title }),
        thin = lines(&[10, 20, 40, 50, 70, 80]),
        heavy = lines(&[0, 30, 60, 90]),
    )
}
