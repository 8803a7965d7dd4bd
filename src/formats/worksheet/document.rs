//! Puts the pages and the fonts together as a PDF.

use pdf_writer::{Pdf, Rect, Ref, TextStr};

use super::canvas::{Canvas, Fonts};
use super::font::Font;
use super::stream::write_compressed;
use super::{Tiling, Worksheet, WorksheetError, pages};

/// Refuses a title that would not print as written. It is quick, so it can come before the puzzles are made.
pub fn check_title(title: &str) -> Result<(), WorksheetError> {
    let font = Font::bold()?;
    let mut missing = Vec::new();
    for character in title.chars() {
        if !font.can_print(character) && !missing.contains(&character) {
            missing.push(character);
        }
    }
    if missing.is_empty() { Ok(()) } else { Err(WorksheetError::Unprintable(missing)) }
}

impl Worksheet {
    pub fn to_pdf(&self) -> Result<Vec<u8>, WorksheetError> {
        check_title(&self.title)?;
        let mut fonts = Fonts { regular: Font::regular()?, bold: Font::bold()? };
        let contents = self.draw(&mut fonts)?;

        let mut pdf = Pdf::new();
        let mut next = Ref::new(1);
        let [catalog, info, tree, regular, bold] = [(); 5].map(|()| next.bump());
        pdf.catalog(catalog).pages(tree).lang(TextStr("en"));
        pdf.document_info(info).title(TextStr(&self.title)).creator(TextStr("Sudoku Saga"));
        fonts.regular.embed(&mut pdf, regular, &mut next)?;
        fonts.bold.embed(&mut pdf, bold, &mut next)?;

        let (width, height) = self.paper.size();
        let mut pages = Vec::new();
        for content in &contents {
            let (page, stream) = (next.bump(), next.bump());
            write_compressed(&mut pdf, stream, content);
            pdf.page(page)
                .parent(tree)
                .media_box(Rect::new(0.0, 0.0, width, height))
                .contents(stream)
                .resources()
                .fonts()
                .pairs([(fonts.regular.name, regular), (fonts.bold.name, bold)]);
            pages.push(page);
        }
        pdf.pages(tree).count(pages.len() as i32).kids(pages);
        Ok(pdf.finish())
    }

    /// One content stream for each page.
    fn draw(&self, fonts: &mut Fonts) -> Result<Vec<Vec<u8>>, WorksheetError> {
        let entries: Vec<_> = (1..).zip(&self.entries).collect();
        let puzzle_pages = entries.chunks(self.tiling.per_page());
        let answer_pages = if self.with_answers { &entries[..] } else { &[] }.chunks(Tiling::ANSWERS.per_page());
        let (first_answers, total) = (puzzle_pages.len(), puzzle_pages.len() + answer_pages.len());

        let draw_page = |(index, entries)| {
            let mut canvas = Canvas::new(self.paper.size().1, fonts);
            pages::title_and_footer(&mut canvas, self, index + 1, total);
            if index < first_answers {
                pages::puzzles(&mut canvas, self, entries)?;
            } else {
                pages::answers(&mut canvas, self, entries);
            }
            Ok(canvas.finish())
        };
        puzzle_pages.chain(answer_pages).enumerate().map(draw_page).collect()
    }
}

#[cfg(test)]
mod tests {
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
        let entry = |_| Entry { puzzle, caption: String::new(), link: "https://sudoku.example.org/play".into() };
        let sheet = Worksheet {
            title: String::new(),
            footer: String::new(),
            paper: Paper::Letter,
            tiling: Tiling::of(4).unwrap(),
            with_answers: true,
            with_shapes: false,
            entries: (0..13).map(entry).collect(),
        };
        let pages = sheet.draw(&mut Fonts { regular: Font::regular().unwrap(), bold: Font::bold().unwrap() }).unwrap();
        assert_eq!(pages.len(), 4 + 2);
        for page in pages.iter().map(|page| String::from_utf8_lossy(page)) {
            assert!(!page.contains("inf") && !page.contains("NaN"));
        }
    }
}
