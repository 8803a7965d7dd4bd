use super::only_entry;
use super::samples::{LINE, SMALL, outcome, small_spellings, spellings};

#[test]
fn every_spelling_gives_the_puzzle_however_it_is_saved() {
    let mut misread = Vec::new();
    for text in spellings() {
        let with_mark = format!("\u{feff}{text}\n");
        let utf16 = |bytes: fn(u16) -> [u8; 2]| with_mark.encode_utf16().flat_map(bytes).collect::<Vec<u8>>();
        let mut saved = vec![
            with_mark.clone().into_bytes(),
            format!("\n\n{text}\n\n").replace('\n', "\r\n").into_bytes(),
            text.replace('\n', "\r").into_bytes(),
            utf16(u16::to_le_bytes),
            utf16(u16::to_be_bytes),
        ];
        if !text.starts_with(['{', '[', '<']) {
            let widen = |c: char| if c.is_ascii_digit() { char::from_u32(c as u32 + 0xfee0).unwrap() } else { c };
            saved.push(text.replace(' ', "\u{a0}").chars().map(widen).collect::<String>().into_bytes());
        }
        if text.is_ascii() && !text.starts_with(['{', '[', '<']) {
            saved.push([b"R\xe4tsel vom Montag\n", text.as_bytes()].concat());
        }
        if let Some(bytes) = saved.iter().find(|bytes| outcome(bytes) != [LINE]) {
            misread.push(format!("{}\n{:?}", String::from_utf8_lossy(bytes), outcome(bytes)));
        }
    }
    assert!(misread.is_empty(), "{}", misread.join("\n\n"));
}

#[test]
fn utf_16_without_a_byte_order_mark_gives_the_puzzle() {
    for bytes in [u16::to_le_bytes, u16::to_be_bytes] {
        let text = format!("{LINE}\r\n{LINE}\r\n");
        assert_eq!(outcome(text.encode_utf16().flat_map(bytes).collect::<Vec<u8>>()), [LINE; 2]);
    }
}

#[test]
fn a_title_in_an_old_encoding_keeps_its_letters() {
    let file = [b"title;puzzle\r\nR\xe4tsel f\xfcr M\xe4rz;", LINE.as_bytes()].concat();
    assert_eq!(only_entry(file).title, "Rätsel für März");
}

#[test]
fn a_small_puzzle_is_read_with_its_rules() {
    for (text, rules) in small_spellings() {
        assert_eq!(outcome(&text), [format!("{SMALL}{rules}")], "{text}");
    }
}
