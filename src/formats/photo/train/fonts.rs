//! The digits of the open fonts that the classifier learns from.

use std::error::Error;
use std::fs;
use std::path::Path;

use ab_glyph::{Font, FontVec};
use image::{ImageBuffer, Luma};

/// A line for each folder: its path, and then the files in it.
const FILES: &str = include_str!("fonts.txt");
/// The size of the text in pixels. Digits come out about 40 high.
const SIZE: f32 = 64.0;

/// How much of each pixel a digit covers, with a blank pixel all around.
pub type Glyph = ImageBuffer<Luma<f32>, Vec<f32>>;

pub struct Typeface {
    /// From 1 to 9.
    pub digits: Vec<Glyph>,
    /// Some typefaces print a 1 as a bare stroke, like this capital I.
    pub plain_one: Glyph,
    /// Capitals that look like no digit.
    pub letters: Vec<Glyph>,
}

pub fn load(root: &Path) -> Result<Vec<Typeface>, Box<dyn Error>> {
    let mut fonts = Vec::new();
    for (folder, names) in FILES.lines().filter_map(|line| line.split_once(' ')) {
        for path in names.split(' ').map(|name| root.join(folder).join(name)) {
            let bytes = fs::read(&path).map_err(|error| format!("cannot read {}: {error}", path.display()))?;
            let font = FontVec::try_from_vec(bytes)?;
            fonts.push(typeface(&font).ok_or_else(|| format!("{} lacks a digit or a letter", path.display()))?);
        }
    }
    Ok(fonts)
}

fn typeface(font: &FontVec) -> Option<Typeface> {
    let glyphs = |signs: &str| signs.chars().map(|sign| glyph(font, sign)).collect::<Option<_>>();
    Some(Typeface { digits: glyphs("123456789")?, plain_one: glyph(font, 'I')?, letters: glyphs("CEFHKLMNUVWX")? })
}

fn glyph(font: &FontVec, sign: char) -> Option<Glyph> {
    let outline = font.outline_glyph(font.glyph_id(sign).with_scale(SIZE))?;
    let bounds = outline.px_bounds();
    let mut glyph = Glyph::new(bounds.width() as u32 + 2, bounds.height() as u32 + 2);
    outline.draw(|x, y, cover| glyph.put_pixel(x + 1, y + 1, Luma([cover])));
    Some(glyph)
}
