//! Drawing on one page, in points from its top left corner.

use pdf_writer::types::LineCapStyle;
use pdf_writer::{Content, Str};

use super::font::{CAP_HEIGHT, Font};
use super::layout::Area;
use crate::formats::qr::Qr;
use crate::sudoku::grid::Grid;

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

    pub fn grid_lines(&mut self, Area { x, y, width: side, .. }: Area) {
        let heavy = (side / 150.0).clamp(1.2, 2.4);
        // The heavy lines come last, so that no light one crosses them.
        for line in [1, 2, 4, 5, 7, 8, 0, 3, 6, 9] {
            let (width, gray) = if line % 3 == 0 { (heavy, 0.0) } else { (0.5, 0.35) };
            let offset = side * line as f32 / 9.0;
            self.line((x + offset, y), (x + offset, y + side), width, gray);
            self.line((x, y + offset), (x + side, y + offset), width, gray);
        }
    }

    pub fn digits(&mut self, area: Area, grid: &Grid, style: fn(f32) -> Style) {
        let pitch = area.width / 9.0;
        let style = style(pitch * 0.58);
        for mark in grid.marks() {
            let digit = mark.digit.to_string();
            let x = area.x + pitch * (mark.cell.col() as f32 + 0.5) - self.width(&digit, style) / 2.0;
            let baseline = area.y + pitch * (mark.cell.row() as f32 + 0.5) + style.size * CAP_HEIGHT / 2.0;
            self.text(x, baseline, &digit, style);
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
