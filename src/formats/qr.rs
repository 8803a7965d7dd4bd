//! QR codes, as rectangles that both SVG and PDF can draw.

use crate::text::Message;
use qrcode::{Color, EcLevel, QrCode};

/// The light margin that scanners need around a code, in modules.
const QUIET_ZONE: usize = 4;

pub struct Qr {
    side: usize,
    modules: Vec<Color>,
}

/// Dark modules side by side in one row.
pub struct Run {
    pub row: usize,
    pub col: usize,
    pub length: usize,
}

impl Qr {
    /// The lowest error correction gives the largest modules, which is what small print and far projectors need.
    pub fn new(text: &str) -> Result<Self, Message> {
        let code = QrCode::with_error_correction_level(text, EcLevel::L).map_err(|_| t!("qr-link-too-long"))?;
        Ok(Self { side: code.width(), modules: code.into_colors() })
    }

    /// Modules along one edge, without the margin.
    pub fn side(&self) -> usize {
        self.side
    }

    pub fn runs(&self) -> impl Iterator<Item = Run> + '_ {
        self.modules.chunks(self.side).enumerate().flat_map(|(row, modules)| {
            let mut next = 0;
            modules.chunk_by(PartialEq::eq).filter_map(move |alike| {
                let col = next;
                next += alike.len();
                (alike[0] == Color::Dark).then_some(Run { row, col, length: alike.len() })
            })
        })
    }

    /// Black on white in any theme, since many scanners cannot read the reverse.
    pub fn to_svg(&self) -> String {
        let side = self.side + 2 * QUIET_ZONE;
        let draw =
            |Run { row, col, length }| format!("M{} {}h{length}v1h-{length}z", col + QUIET_ZONE, row + QUIET_ZONE);
        let path: String = self.runs().map(draw).collect();
        format!(
            r##"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {side} {side}" shape-rendering="crispEdges"><path fill="#fff" d="M0 0h{side}v{side}H0z"/><path d="{path}"/></svg>"##
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn runs_cover_exactly_the_dark_modules() {
        let code = Qr::new("https://sudoku.example.org/c/ACD346").unwrap();
        let mut drawn = vec![Color::Light; code.modules.len()];
        for Run { row, col, length } in code.runs() {
            drawn[row * code.side + col..][..length].fill(Color::Dark);
        }
        assert_eq!(drawn, code.modules);
    }

    #[test]
    fn an_endless_link_is_refused() {
        assert!(Qr::new(&"x".repeat(4000)).is_err());
    }
}
