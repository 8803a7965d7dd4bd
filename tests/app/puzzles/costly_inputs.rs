//! Small files that stand for much work.

#[path = "../../../src/formats/read/tests/workbook_files.rs"]
mod workbook_files;

use std::io::Cursor;
use std::process::Command;

use image::{GrayImage, ImageFormat};

use crate::support::{Answer, BINARY, Browser, PUZZLE, Server};

const TOO_LARGE: &str = "This workbook is too large once it is unpacked.";

/// All its tabs name the one sheet, which starts with `PUZZLE`.
fn excel(tabs: usize, more_rows: &str, other_part: (&str, &str)) -> Vec<u8> {
    let rows = format!(r#"<row><c t="inlineStr"><is><t>{PUZZLE}</t></is></c></row>{more_rows}"#);
    workbook_files::excel(tabs, &rows, &[other_part])
}

/// Its first row has `PUZZLE`.
fn open_document(more_rows: &str) -> Vec<u8> {
    let cell = format!(r#"<table:table-cell office:value-type="string"><text:p>{PUZZLE}</text:p></table:table-cell>"#);
    workbook_files::open_document(&(row(&cell) + more_rows))
}

fn row(cells: &str) -> String {
    format!("<table:table-row>{cells}</table:table-row>")
}

/// Each with what reading it gives.
fn workbooks() -> Vec<(Vec<u8>, &'static str)> {
    let empty_cells = row(r#"<table:table-cell table:number-columns-repeated="16000"/><table:table-cell/>"#);
    let full_cells = row(r#"<table:table-cell table:number-columns-repeated="4000000000" office:value="1"/>"#);
    let spaces = row(r#"<table:table-cell><text:p><text:s text:c="4000000000"/></text:p></table:table-cell>"#);
    let styles = format!(
        r#"<styleSheet><numFmts><numFmt numFmtId="200" formatCode="{}"/></numFmts><cellXfs>{}</cellXfs></styleSheet>"#,
        "0".repeat(200_000),
        r#"<xf numFmtId="200"/>"#.repeat(20_000)
    );
    let strings = format!("<sst><si><t>{}</t></si></sst>", "a".repeat(30_000));
    let uses = r#"<row><c t="s"><v>0</v></c></row>"#.repeat(20_000);
    let no_styles = ("xl/styles.xml", "<styleSheet/>");
    vec![
        (excel(8, &"<row><c/></row>".repeat(10_000), no_styles), PUZZLE),
        (open_document(&empty_cells.repeat(2000)), PUZZLE),
        (excel(1, "", ("xl/styles.xml", &styles)), PUZZLE),
        (excel(1, &uses, ("xl/sharedStrings.xml", &strings)), TOO_LARGE),
        (excel(1, &" ".repeat(2 << 20), no_styles), TOO_LARGE),
        (open_document(&full_cells), TOO_LARGE),
        (open_document(&spaces), TOO_LARGE),
    ]
}

fn upload(browser: &Browser, path: &str, file: &[u8]) -> Answer {
    let start = b"--edge\r\nContent-Disposition: form-data; name=\"file\"; filename=\"f\"\r\n\r\n";
    browser.send("POST", path, "multipart/form-data; boundary=edge", &[start, file, b"\r\n--edge--\r\n"].concat())
}

#[test]
fn costly_workbooks_are_read_or_refused_by_the_command_line() {
    let folder = tempfile::tempdir().unwrap();
    for (file, expected) in workbooks() {
        std::fs::write(folder.path().join("book"), file).unwrap();
        let output = Command::new(BINARY).current_dir(&folder).args(["convert", "book"]).output().unwrap();
        let printed = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
        assert_eq!(printed.matches(expected).count(), 1, "{printed}");
    }
}

#[test]
fn costly_workbooks_are_read_or_refused_as_uploads() {
    let server = Server::start();
    let (visitor, admin) = (server.visitor(), server.admin());
    admin.upload("/admin/import", PUZZLE);
    for (file, expected) in workbooks() {
        let preview = if expected == PUZZLE { "Solve with AI" } else { expected };
        assert_eq!(upload(&visitor, "/import/preview", &file).text.matches(preview).count(), 1, "{preview}");
        let report = if expected == PUZZLE { "Already saved: 1." } else { expected };
        upload(&admin, "/admin/import", &file).assert_has(report);
    }
}

fn blank_picture(width: u32, height: u32, format: ImageFormat) -> Vec<u8> {
    let mut file = Cursor::new(Vec::new());
    GrayImage::new(width, height).write_to(&mut file, format).unwrap();
    file.into_inner()
}

fn webp(chunks: &[(&[u8; 4], &[u8])]) -> Vec<u8> {
    let chunk = |name: &[u8], data: &[u8]| [name, &(data.len() as u32).to_le_bytes(), data].concat();
    let chunks: Vec<u8> = chunks.iter().flat_map(|(name, data)| chunk(*name, data)).collect();
    chunk(b"RIFF", &[b"WEBP".as_slice(), &chunks].concat())
}

#[test]
fn a_picture_that_would_take_too_much_memory_is_refused_by_its_kind() {
    let mut progressive = blank_picture(8, 8, ImageFormat::Jpeg);
    let frame = progressive.windows(2).position(|marker| marker == [0xFF, 0xC0]).unwrap();
    progressive[frame + 1] = 0xC2;
    progressive[frame + 5..frame + 9].copy_from_slice([7000_u16.to_be_bytes(); 2].as_flattened());
    let small_canvas = [0, 0, 0, 0, 99, 0, 0, 99, 0, 0];
    let huge_frame = [0, 0, 0, 0x9D, 0x01, 0x2A, 0xFF, 0x3F, 0xFF, 0x3F];
    let mut lossless = blank_picture(100, 100, ImageFormat::WebP).split_off(20);
    lossless.resize(300 << 10, 0);

    let server = Server::start();
    for (file, cause) in [
        (progressive, "A progressive JPEG may have 16 megapixels at most."),
        (blank_picture(4100, 4000, ImageFormat::Png), "A PNG may have 16 megapixels at most."),
        (webp(&[(b"VP8X", &small_canvas), (b"VP8 ", &huge_frame)]), "A WebP may have 16 megapixels at most."),
        (webp(&[(b"VP8L", &lossless)]), "A lossless WebP may have 256 kB at most."),
    ] {
        assert_eq!(server.browser().send("POST", "/api/photo", "image/jpeg", &file).assert_has(cause).status, 413);
    }
}
