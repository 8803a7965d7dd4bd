//! Drawing on one page, in points from its top left corner.

use pdf_writer::types::LineCapStyle;
use pdf_writer::{Content, Str};

use super::font::Font;
use super::layout::Area;
use crate::formats::cage_outline;
use crate::formats::qr::Qr;
use crate::sudoku::grid::{Digit, Givens, Rules};

/// What stands for the digits of a small grid on a sheet with shapes.
pub const SHAPES: [char; 6] = ['●', '▲', '■', '★', '♥', '◆'];

pub struct Fonts {
    pub regular: Font,
    pub bold: Font,
}

#[derive(Clone, Copy)]
pub struct Style {
    pub size: f32,
    bold: bool,
    gray: f32,
}

impl Style {
    pub const fn plain(size: f32) -> Self {
        Self { size, bold: false, gray: 0.0 }
    }

    pub const fn bold(size: f32) -> Self {
        Self { size, bold: true, gray: 0.0 }
    }

    /// For a shape that is not given, since shapes have no bold.
    pub const fn pale(size: f32) -> Self {
        Self { size, bold: false, gray: 0.6 }
    }

    /// Still dark enough to survive a photocopier.
    pub const fn gray(size: f32) -> Self {
        Self { size, bold: false, gray: 0.3 }
    }
}

pub struct Canvas<'a> {
    content: Content,
    height: f32,
    fonts: &'a mut Fonts,
}

impl<'a> Canvas<'a> {
    pub fn new(height: f32, fonts: &'a mut Fonts) -> Self {
        let mut content = Content::new();
        content.set_line_cap(LineCapStyle::ProjectingSquareCap);
        Self { content, height, fonts }
    }

    pub fn finish(self) -> Vec<u8> {
        self.content.finish().into_vec()
    }

    pub fn width(&self, text: &str, style: Style) -> f32 {
        style.size * if style.bold { &self.fonts.bold } else { &self.fonts.regular }.width(text)
    }

    pub fn text(&mut self, x: f32, baseline: f32, text: &str, style: Style) {
        let font = if style.bold { &mut self.fonts.bold } else { &mut self.fonts.regular };
        let glyphs = font.encode(text);
        self.content.set_fill_gray(style.gray).begin_text().set_font(font.name, style.size);
        self.content.next_line(x, self.height - baseline).show(Str(&glyphs)).end_text();
    }

    /// Sets the text smaller if it would be wider than `room`.
    pub fn fitted_text(&mut self, x: f32, baseline: f32, room: f32, text: &str, style: Style) {
        let size = style.size * room / self.width(text, style).max(room);
        self.text(x, baseline, text, Style { size, ..style });
    }

    pub fn line(&mut self, (x0, y0): (f32, f32), (x1, y1): (f32, f32), width: f32, gray: f32) {
        self.content.set_line_width(width).set_stroke_gray(gray);
        self.content.move_to(x0, self.height - y0).line_to(x1, self.height - y1).stroke();
    }

    pub fn grid_lines(&mut self, area: Area, rules: &Rules) {
        let (side, heavy) = (rules.size().side(), (area.width / 130.0).clamp(1.4, 2.8));
        let pitch = area.width / side as f32;
        let corner = |(col, row): (usize, usize)| (area.x + pitch * col as f32, area.y + pitch * row as f32);
        self.content.set_fill_gray(0.86);
        for cell in rules.cells().iter().filter(|&cell| rules.is_on_diagonal(cell)) {
            let (left, bottom) = corner((cell.col(), cell.row() + 1));
            self.content.rect(left, self.height - bottom, pitch, pitch).fill_nonzero();
        }
        let full_lines = |at: usize| [[(at, 0), (at, side)], [(0, at), (side, at)]];
        for [start, end] in (1..side).flat_map(full_lines) {
            self.line(corner(start), corner(end), 0.5, 0.35);
        }
        // The heavy lines come last, so that no light one crosses them.
        for [start, end] in [0, side].into_iter().flat_map(full_lines).chain(rules.borders()) {
            self.line(corner(start), corner(end), heavy, 0.0);
        }
        if rules.is_killer() {
            self.cages(area, rules);
        }
    }

    fn cages(&mut self, area: Area, rules: &Rules) {
        let unit = area.width / rules.size().side() as f32 / 10.0;
        let place = |(across, down): cage_outline::Point| (area.x + across * unit, area.y + down * unit);
        self.content.save_state().set_line_cap(LineCapStyle::ButtCap).set_dash_pattern([1.3, 1.3], 0.0);
        for [start, end] in rules.cages().into_iter().flat_map(cage_outline::lines) {
            self.line(place(start), place(end), 0.6, 0.0);
        }
        self.content.restore_state();
        for cage in rules.cages() {
            let (x, baseline) = place(cage_outline::sum_place(cage));
            self.text(x, baseline, &cage.sum.to_string(), Style::plain(unit * cage_outline::SUM_SIZE * 0.9));
        }
    }

    pub fn digits(&mut self, area: Area, givens: &Givens, as_shapes: bool, style: fn(f32) -> Style) {
        let pitch = area.width / givens.size().side() as f32;
        // In a killer, the digits keep clear of the sums.
        let (scale, middle_down) = if givens.rules.is_killer() { (0.5, 0.56) } else { (0.58, 0.5) };
        let style = style(pitch * if as_shapes { 0.72 } else { scale });
        let sign_for = |digit: Digit| if as_shapes { SHAPES[digit.index()] } else { char::from(b'0' + digit.value()) };
        for mark in givens.grid.marks() {
            let sign = sign_for(mark.digit);
            let (text, middle) = (sign.to_string(), self.fonts.regular.middle_of(sign));
            let x = area.x + pitch * (mark.cell.col() as f32 + 0.5) - self.width(&text, style) / 2.0;
            self.text(x, area.y + pitch * (mark.cell.row() as f32 + middle_down) + style.size * middle, &text, style);
        }
    }

    pub fn qr(&mut self, area: Area, code: &Qr) {
        let module = area.width / code.side() as f32;
        self.content.save_state().set_fill_gray(0.0);
        self.content.transform([module, 0.0, 0.0, -module, area.x, self.height - area.y]);
        for run in code.runs() {
            self.content.rect(run.col as f32, run.row as f32, run.length as f32, 1.0);
        }
        self.content.fill_nonzero().restore_state();
    }
}
