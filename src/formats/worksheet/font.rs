//! DejaVu Sans, and the measures of its characters in ems.

use std::sync::LazyLock;

use skrifa::charmap::Charmap;
use skrifa::instance::{LocationRef, Size};
use skrifa::metrics::GlyphMetrics;
use skrifa::{FontRef, GlyphId, MetadataProvider};

pub static REGULAR: LazyLock<Font> = LazyLock::new(|| Font::new(dejavu::sans::regular()));
pub static BOLD: LazyLock<Font> = LazyLock::new(|| Font::new(dejavu::sans::bold()));

pub struct Font {
    pub embedded: krilla::text::Font,
    characters: Charmap<'static>,
    metrics: GlyphMetrics<'static>,
}

impl Font {
    fn new(data: &'static [u8]) -> Self {
        let face = FontRef::new(data).expect("the built-in font is sound");
        Self {
            embedded: krilla::text::Font::new(data.into(), 0).expect("the built-in font is sound"),
            characters: face.charmap(),
            metrics: face.glyph_metrics(Size::unscaled(), LocationRef::default()),
        }
    }

    /// `NOTDEF`, an empty box, for a character that cannot be printed.
    pub fn glyph(&self, character: char) -> GlyphId {
        // The font has some of these, but set one by one from left to right they would come out garbled.
        let needs_shaping =
            matches!(character, '\u{590}'..='\u{109f}' | '\u{fb1d}'..='\u{fdff}' | '\u{fe70}'..='\u{fefe}');
        self.characters.map(character).filter(|_| !needs_shaping).unwrap_or(GlyphId::NOTDEF)
    }

    pub fn width_of(&self, character: char) -> f32 {
        self.metrics.advance_width(self.glyph(character)).unwrap_or_default() / self.embedded.units_per_em()
    }

    /// How far the character's middle lies above the baseline.
    pub fn middle_of(&self, character: char) -> f32 {
        let bounds = self.metrics.bounds(self.glyph(character)).unwrap_or_default();
        (bounds.y_min + bounds.y_max) / 2.0 / self.embedded.units_per_em()
    }
}
