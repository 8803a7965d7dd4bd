//! Puts the pages together as a PDF.

use krilla::metadata::Metadata;
use krilla::page::PageSettings;
use krilla::{Document, SerializeSettings};
use skrifa::GlyphId;

use super::canvas::Canvas;
use super::font::BOLD;
use super::{Tiling, Worksheet, pages};
use crate::text::{self, Language, Message};

/// Refuses a title that would not print as written. It is quick, so it can come before the puzzles are made.
pub fn check_title(title: &str) -> Result<(), Message> {
    let mut missing = Vec::new();
    for character in title.chars().filter(|&character| BOLD.glyph(character) == GlyphId::NOTDEF) {
        let named = t!("worksheet-character", character = character, code = format!("{:04X}", u32::from(character)));
        if !missing.contains(&named) {
            missing.push(named);
        }
    }
    if missing.is_empty() { Ok(()) } else { Err(t!("worksheet-unprintable", characters = text::and(missing))) }
}

impl Worksheet {
    pub fn to_pdf(&self) -> Result<Vec<u8>, Message> {
        self.to_pdf_with(SerializeSettings { enable_tagging: false, ..SerializeSettings::default() })
    }

    fn to_pdf_with(&self, settings: SerializeSettings) -> Result<Vec<u8>, Message> {
        check_title(&self.title)?;
        let mut document = Document::new_with(settings);
        let metadata = Metadata::new().title(self.title.clone()).creator(t!("site-name").to_string());
        document.set_metadata(metadata.language(Language::current().tag().to_owned()));

        let entries: Vec<_> = (1..).zip(&self.entries).collect();
        let puzzle_pages = entries.chunks(self.tiling.per_page());
        let answer_pages = if self.with_answers { &entries[..] } else { &[] }.chunks(Tiling::ANSWERS.per_page());
        let (first_answers, total) = (puzzle_pages.len(), puzzle_pages.len() + answer_pages.len());
        let (width, height) = self.paper.size();
        for (index, entries) in puzzle_pages.chain(answer_pages).enumerate() {
            let mut page = document.start_page_with(PageSettings::from_wh(width, height).expect("paper has a size"));
            let mut canvas = Canvas(page.surface());
            pages::title_and_footer(&mut canvas, self, index + 1, total);
            if index < first_answers {
                pages::puzzles(&mut canvas, self, entries)?;
            } else {
                pages::answers(&mut canvas, self, entries);
            }
        }
        Ok(document.finish().expect("the built-in font can be embedded"))
    }
}

#[cfg(test)]
mod tests {
    use strum::VariantArray;

    use super::*;
    use crate::formats::worksheet::{Entry, Paper};
    use crate::sudoku::generate::{self, Level, Method};

    #[test]
    fn european_and_vietnamese_titles_are_printable() {
        for title in ["Zoë’s Übung – año 5", "Łódź, Győr, Plzeň, Brașov, İzmir", "Ελληνικά, Українська", "Tiếng Việt"]
        {
            check_title(title).unwrap();
        }
    }

    #[test]
    fn the_font_has_the_letters_of_every_language() {
        let sample = text::sentences([t!("worksheet-mixed-rules"), t!("worksheet-answer-key"), t!("rules-cages")]);
        for language in Language::VARIANTS {
            check_title(&language.sync_scope(|| sample.to_string())).unwrap();
        }
    }

    #[test]
    fn a_missing_character_is_named_once() {
        let message = check_title("Class 小明小").unwrap_err().to_string();
        assert!(message.contains("print “小” (U+5C0F) and “明” (U+660E)."), "{message}");
    }

    #[test]
    fn scripts_that_would_come_out_backward_are_refused() {
        assert!(check_title("שלום").is_err() && check_title("سودوكو").is_err());
    }

    #[test]
    fn answers_follow_on_their_own_pages_and_empty_texts_draw_soundly() {
        let puzzle = generate::puzzle(Level::Easy, Method::Backtracking, 1);
        let entry = |_| Entry { puzzle, caption: text::verbatim(""), link: "https://sudoku.example.org/play".into() };
        let sheet = Worksheet {
            title: String::new(),
            footer: text::verbatim(""),
            paper: Paper::Letter,
            tiling: Tiling::of(4).unwrap(),
            with_answers: true,
            with_shapes: false,
            entries: (0..13).map(entry).collect(),
        };
        let pdf = sheet.to_pdf_with(SerializeSettings { compress_content_streams: false, ..Default::default() });
        let pdf = String::from_utf8_lossy(&pdf.unwrap()).into_owned();
        assert!(pdf.contains(&format!("/Count {}", 4 + 2)) && pdf.contains("TJ"));
        assert!(!pdf.contains("inf") && !pdf.contains("NaN"));
    }
}
