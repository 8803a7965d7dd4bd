use super::catalog::{Catalog, Format};
use super::*;

#[test]
fn lists_and_numbers_are_worded() {
    assert_eq!(and([1]).to_string(), "1");
    assert_eq!(or(["a", "b"]).to_string(), "a or b");
    assert_eq!(sentences([and([1, 2, 3]), t!("verbatim", text = 1_234_567)]).to_string(), "1, 2 and 3 1,234,567");
}

#[test]
fn one_message_is_worded_in_the_language_of_each_reader() {
    let date = dates::long(jiff::civil::date(2026, 5, 4));
    assert_eq!(date.to_string(), "May 4, 2026");
    assert_eq!(Language::Pseudo.sync_scope(|| serde_json::to_string(&date)).unwrap(), "\"Ṁáý 4, 2026\"");
}

#[test]
fn only_the_markup_of_the_catalog_is_kept() {
    let source = "a-html = <b>{ $name }</b> { $rest }\nplain = { CAPITALIZE($name) } < 3";
    let catalog = Catalog::new(Language::English, source.to_owned());
    let message = t!("a-html", name = "<i>", rest = t!("plain", name = "é\""));
    assert_eq!(catalog.word(&message, Format::Html), "<b>&#60;i&#62;</b> É&#34; &#60; 3");
}

#[test]
fn a_regional_tag_finds_its_language_and_never_the_pseudo_language() {
    let found = ["EN-xa", "en-GB", "en", "xx", ""].map(Language::closest_to);
    assert_eq!(found, [Some(Language::Pseudo), Some(Language::English), Some(Language::English), None, None]);
}
