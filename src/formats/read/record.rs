//! One record of CSV or TSV.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::io::{Cursor, SeekFrom};

pub const DELIMITERS: [u8; 3] = [b'\t', b';', b','];

pub fn fields(record: &str, delimiter: u8) -> csv::StringRecord {
    thread_local! {
        /// Setting a reader up takes far longer than reading a record, so each delimiter keeps one.
        static READERS: RefCell<BTreeMap<u8, csv::Reader<Cursor<String>>>> = RefCell::default();
    }
    READERS.with_borrow_mut(|readers| {
        let reader = readers.entry(delimiter).or_insert_with(|| {
            csv::ReaderBuilder::new()
                .has_headers(false)
                .flexible(true)
                .delimiter(delimiter)
                .from_reader(Cursor::default())
        });
        let mut fields = csv::StringRecord::with_capacity(record.len(), 4);
        reader.seek_raw(SeekFrom::Start(0), csv::Position::new()).expect("a text in memory can be rewound");
        *reader.get_mut() = Cursor::new(record.to_owned());
        reader.read_record(&mut fields).expect("any text is a flexible record");
        fields
    })
}
