use std::io::{Cursor, Write};

use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::samples::{LINE, outcome};

fn zipped(parts: &[(&str, &str)]) -> Vec<u8> {
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, text) in parts {
        archive.start_file(*name, SimpleFileOptions::default()).unwrap();
        archive.write_all(text.as_bytes()).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

/// Cells are given by name and number.
fn excel(cells: &[(String, String)]) -> Vec<u8> {
    let cell = |(name, number): &(String, String)| format!(r#"<row><c r="{name}"><v>{number}</v></c></row>"#);
    let sheet = format!("<worksheet><sheetData>{}</sheetData></worksheet>", cells.iter().map(cell).collect::<String>());
    let relation = |kind: &str, target: &str| {
        let kind = format!("http://schemas.openxmlformats.org/officeDocument/2006/relationships/{kind}");
        format!(r#"<Relationships><Relationship Id="a" Type="{kind}" Target="{target}"/></Relationships>"#)
    };
    zipped(&[
        ("_rels/.rels", &relation("officeDocument", "xl/workbook.xml")),
        ("xl/workbook.xml", r#"<workbook><sheets><sheet name="One" sheetId="1" r:id="a"/></sheets></workbook>"#),
        ("xl/_rels/workbook.xml.rels", &relation("worksheet", "worksheets/sheet1.xml")),
        ("xl/worksheets/sheet1.xml", &sheet),
    ])
}

fn open_document(rows: &str) -> Vec<u8> {
    let content =
        format!(r#"<office:spreadsheet><table:table table:name="One">{rows}</table:table></office:spreadsheet>"#);
    zipped(&[
        ("mimetype", "application/vnd.oasis.opendocument.spreadsheet"),
        ("META-INF/manifest.xml", "<manifest:manifest/>"),
        ("content.xml", &content),
    ])
}

/// The puzzle from C4 on.
fn excel_cells() -> Vec<(String, String)> {
    let name = |index: usize| format!("{}{}", char::from(b'C' + (index % 9) as u8), 4 + index / 9);
    LINE.char_indices().filter(|&(_, cell)| cell != '.').map(|(index, cell)| (name(index), cell.to_string())).collect()
}

fn open_document_rows() -> String {
    let cell = |cell: &u8| match cell {
        b'.' => "<table:table-cell/>".to_owned(),
        _ => format!(r#"<table:table-cell office:value-type="float" office:value="{}"/>"#, char::from(*cell)),
    };
    let row = |row: &[u8]| format!("<table:table-row>{}</table:table-row>", row.iter().map(cell).collect::<String>());
    LINE.as_bytes().chunks(9).map(row).collect()
}

pub fn samples() -> [Vec<u8>; 2] {
    [excel(&excel_cells()), open_document(&open_document_rows())]
}

#[test]
fn a_grid_is_found_in_either_kind_of_workbook() {
    assert_eq!(samples().map(outcome), [[LINE]; 2]);
}

#[test]
fn a_puzzle_that_became_a_number_is_reported_by_its_row() {
    let found = outcome(excel(&[("B7".to_owned(), "8.2009500050070002E+78".to_owned())]));
    assert!(found[0].starts_with("Sheet 1, row 7: A spreadsheet turned"), "{found:?}");
}

#[test]
fn far_corners_cost_nothing_and_huge_counts_are_refused() {
    let cells = [excel_cells(), vec![("C1048576".to_owned(), "2026".to_owned())]].concat();
    assert_eq!(outcome(excel(&cells)), [LINE]);

    let repeated = r#"<table:table-row table:number-rows-repeated="1000000">
        <table:table-cell table:number-columns-repeated="16000" office:value="1"/></table:table-row>"#;
    for file in [open_document(repeated), open_document(&" ".repeat(5 << 20))] {
        assert!(outcome(file)[0].contains("too large once it is unpacked"));
    }
}

#[test]
fn a_few_scattered_cells_cannot_make_endless_text() {
    let far_apart = |step: usize| (format!("{}{}", ["A", "IA"][step % 2], step * 20 + 1), "2026".to_owned());
    let found = outcome(excel(&(0..20_000).map(far_apart).collect::<Vec<_>>()));
    assert!(found.last().unwrap().contains("too large once it is unpacked"), "{:?}", found.last());
}
