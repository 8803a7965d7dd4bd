//! DejaVu Sans, embedded with only the glyphs that a document uses.

use std::collections::BTreeMap;

use pdf_writer::types::{CidFontType, FontFlags, SystemInfo, UnicodeCmap};
use pdf_writer::{Name, Pdf, Rect, Ref, Str};
use subsetter::GlyphRemapper;
use ttf_parser::{Face, GlyphId};

use super::WorksheetError;
use super::stream::write_compressed;

/// The height of capitals and digits, in ems.
const CAP_HEIGHT: f32 = 0.729;

/// Every font draws this glyph as an empty box.
const MISSING_GLYPH: GlyphId = GlyphId(0);
const IDENTITY: SystemInfo = SystemInfo { registry: Str(b"Adobe"), ordering: Str(b"Identity"), supplement: 0 };

pub struct Font {
    /// PDF requires a prefix of six capitals on the name of a subset.
    pub name: Name<'static>,
    data: &'static [u8],
    face: Face<'static>,
    subset: GlyphRemapper,
    /// What each glyph of the subset stands for, so that the text can be searched and read aloud.
    characters: BTreeMap<u16, char>,
}

impl Font {
    pub fn regular() -> Result<Self, WorksheetError> {
        Self::new(b"SUDOKU+DejaVuSans", dejavu::sans::regular())
    }

    pub fn bold() -> Result<Self, WorksheetError> {
        Self::new(b"SUDOKU+DejaVuSans-Bold", dejavu::sans::bold())
    }

    fn new(name: &'static [u8], data: &'static [u8]) -> Result<Self, WorksheetError> {
        let face = Face::parse(data, 0).map_err(|error| WorksheetError::Font(error.to_string()))?;
        Ok(Self { name: Name(name), data, face, subset: GlyphRemapper::new(), characters: BTreeMap::new() })
    }

    fn glyph(&self, character: char) -> Option<GlyphId> {
        // The font has some of these, but set one by one from left to right they would come out garbled.
        let needs_shaping =
            matches!(character, '\u{590}'..='\u{109f}' | '\u{fb1d}'..='\u{fdff}' | '\u{fe70}'..='\u{fefe}');
        self.face.glyph_index(character).filter(|_| !needs_shaping)
    }

    pub fn can_print(&self, character: char) -> bool {
        self.glyph(character).is_some()
    }

    /// In ems.
    pub fn width(&self, text: &str) -> f32 {
        text.chars().map(|character| self.advance(self.glyph(character).unwrap_or(MISSING_GLYPH))).sum()
    }

    /// How far the character's middle lies above the baseline, in ems.
    pub fn middle_of(&self, character: char) -> f32 {
        let bounds = self.glyph(character).and_then(|glyph| self.face.glyph_bounding_box(glyph));
        bounds.map_or(0.0, |bounds| f32::from(bounds.y_min + bounds.y_max) / 2.0 / f32::from(self.face.units_per_em()))
    }

    fn advance(&self, glyph: GlyphId) -> f32 {
        let units = self.face.glyph_hor_advance(glyph).expect("every glyph of the built-in font has a width");
        f32::from(units) / f32::from(self.face.units_per_em())
    }

    /// The text as the subset's glyph numbers, which it adds to the subset.
    pub fn encode(&mut self, text: &str) -> Vec<u8> {
        let encode = |character| {
            let number = self.subset.remap(self.glyph(character).unwrap_or(MISSING_GLYPH).0);
            self.characters.insert(number, character);
            number.to_be_bytes()
        };
        text.chars().flat_map(encode).collect()
    }

    /// Writes the font as object `id`, and its parts under ids taken from `next`.
    pub fn embed(&self, pdf: &mut Pdf, id: Ref, next: &mut Ref) -> Result<(), WorksheetError> {
        let [glyphs, descriptor, characters, file] = [(); 4].map(|()| next.bump());
        pdf.type0_font(id)
            .base_font(self.name)
            .encoding_predefined(Name(b"Identity-H"))
            .descendant_font(glyphs)
            .to_unicode(characters);
        pdf.cid_font(glyphs)
            .subtype(CidFontType::Type2)
            .base_font(self.name)
            .system_info(IDENTITY)
            .font_descriptor(descriptor)
            .cid_to_gid_map_predefined(Name(b"Identity"))
            .widths()
            .consecutive(0, self.subset.remapped_gids().map(|glyph| 1000.0 * self.advance(GlyphId(glyph))));

        let scaled = |units: i16| 1000.0 * f32::from(units) / f32::from(self.face.units_per_em());
        let bounds = self.face.global_bounding_box();
        pdf.font_descriptor(descriptor)
            .name(self.name)
            .flags(FontFlags::SYMBOLIC)
            .bbox(Rect::new(scaled(bounds.x_min), scaled(bounds.y_min), scaled(bounds.x_max), scaled(bounds.y_max)))
            .italic_angle(0.0)
            .ascent(scaled(self.face.ascender()))
            .descent(scaled(self.face.descender()))
            .cap_height(1000.0 * CAP_HEIGHT)
            .stem_v(90.0)
            .font_file2(file);

        let mut map = UnicodeCmap::new(Name(b"Custom"), IDENTITY);
        for (&number, &character) in &self.characters {
            map.pair(number, character);
        }
        write_compressed(pdf, characters, &map.finish());
        let subset =
            subsetter::subset(self.data, 0, &self.subset).map_err(|error| WorksheetError::Font(error.to_string()))?;
        write_compressed(pdf, file, &subset);
        Ok(())
    }
}
