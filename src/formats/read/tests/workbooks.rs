use super::entries;
use super::samples::{LINE, outcome};
use super::workbook_files::{self, open_document, zipped};
use crate::formats::read::Entry;

/// Cells are given by name and number.
fn excel(cells: &[(String, String)]) -> Vec<u8> {
    let cell = |(name, number): &(String, String)| format!(r#"<row><c r="{name}"><v>{number}</v></c></row>"#);
    workbook_files::excel(1, &cells.iter().map(cell).collect::<String>(), &[])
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
fn excels_texts_are_shared_inline_or_computed_and_its_sheets_come_in_the_order_of_their_tabs() {
    let (start, end) = LINE.split_at(40);
    let strings = format!(
        "<sst><si><t>puzzle</t></si><si/><si><t>title</t></si>\
         <si><r><t>{start}</t></r><r><rPr><b/></rPr><t>{end}</t></r><rPh><t>123</t></rPh></si></sst>"
    );
    let table = format!(
        r#"<x:sheetData><x:row r="3"><x:c t="s"><x:v>0</x:v></x:c><x:c t="s"><x:v>2</x:v></x:c></x:row>
        <x:row><x:c t="s"><x:v>3</x:v></x:c><x:c t="inlineStr"><x:is><x:t>Q&amp;A_x0021_</x:t></x:is></x:c></x:row>
        <x:row><x:c r="A9" t="str"><x:f>A4</x:f><x:v>{LINE}</x:v></x:c><x:c s="1"><x:v>7.0</x:v></x:c></x:row>
        </x:sheetData>"#
    );
    let relations = r#"<Relationships><Relationship Id="a" Type="/worksheet" Target="/xl/a.xml"/>
        <Relationship Id="b" Type="/worksheet" Target="b.xml"/><Relationship Id="c" Type="/chartsheet" Target="c.xml"/>
        </Relationships>"#;
    let file = zipped(&[
        ("xl/workbook.xml", r#"<sheets><sheet r:id="c"/><sheet r:id="b"/><sheet r:id="a"/></sheets>"#),
        ("xl/_rels/workbook.xml.rels", relations),
        ("xl/SharedStrings.xml", &strings),
        ("xl/a.xml", &table),
        ("xl/b.xml", "<sheetData/>"),
    ]);
    let described = |entry: &Entry| format!("{}: {} {}", entry.place, entry.givens.as_ref().unwrap(), entry.title);
    let found: Vec<String> = entries(&file).iter().map(described).collect();
    assert_eq!(found, [format!("Sheet 2, row 4: {LINE} Q&A!"), format!("Sheet 2, row 9: {LINE} 7")]);
}

#[test]
fn open_documents_repeat_cells_and_spaces_and_their_comments_are_no_values() {
    let text = |text: &str| format!(r#"<table:table-cell office:value-type="string">{text}</table:table-cell>"#);
    let cells = [
        text("<text:p>puzzle</text:p>") + &text("<text:p>title</text:p>"),
        text(&format!("<office:annotation><text:p>123</text:p></office:annotation><text:p>{LINE}</text:p>"))
            + &text(r#"<text:p>a<text:s text:c="2"/><text:span>b</text:span></text:p><text:p>c</text:p>"#),
    ];
    let rows = format!(
        r#"<table:table-row>{}</table:table-row>
        <table:table-row table:number-rows-repeated="2">{}</table:table-row>
        <table:table-row table:number-rows-repeated="1048573">
        <table:table-cell table:number-columns-repeated="16384"/></table:table-row>"#,
        cells[0], cells[1]
    );
    let file = open_document(&rows);
    assert_eq!(outcome(&file), [LINE; 2]);
    assert_eq!(entries(&file)[1].title, "a  b c");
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
