//! Words and fields that could be rules which no reader took.

use super::entry::Entry;
use super::pattern;
use super::region_map::RegionMap;
use crate::sudoku::grid::Rules;
use crate::sudoku::search::{Budget, Solutions, solutions_within};
use crate::text::{self, Message};

/// Whether a puzzle has the rule that a word names.
type IsKept = fn(&Rules) -> bool;

const NEVER: IsKept = |_| false;
const WORDS: [(&str, IsKept); 20] = [
    ("diagonal", |rules| rules.has_diagonals() || rules.has_constraints()),
    ("jigsaw", Rules::is_jigsaw),
    ("irregular", Rules::is_jigsaw),
    ("squiggly", Rules::is_jigsaw),
    ("killer", Rules::is_killer),
    ("cage", |rules| rules.is_killer() || rules.has_constraints()),
    ("windoku", Rules::has_constraints),
    ("hyper", Rules::has_constraints),
    ("disjoint", Rules::has_constraints),
    ("knight", NEVER),
    ("king", NEVER),
    ("consecutive", NEVER),
    ("thermo", NEVER),
    ("arrow", NEVER),
    ("kropki", NEVER),
    ("renban", NEVER),
    ("whisper", NEVER),
    ("palindrome", NEVER),
    ("sandwich", NEVER),
    ("skyscraper", NEVER),
];
/// Fields whose value is a kind of Sudoku.
const VARIANT_FIELDS: [&str; 2] = ["variant", "constraint"];
/// Fields whose value may be one, or may be a level or a sentence.
const KIND_FIELDS: [&str; 5] = ["type", "kind", "mode", "rule", "ruleset"];
const PLAIN_KINDS: [&str; 9] =
    ["classic", "standard", "normal", "plain", "regular", "default", "vanilla", "traditional", "sudoku"];
/// Fields that are a rule if they are switched on or hold a list.
const SHAPE_FIELDS: [&str; 10] = ["region", "layout", "boxes", "map", "distinct", "even", "odd", "parity", "dot", "xv"];
/// Fields that list cells and are no rule.
const SIDE_FIELDS: [&str; 24] = [
    "puzzle",
    "given",
    "board",
    "grid",
    "cell",
    "value",
    "initial",
    "original",
    "fixed",
    "solution",
    "solved",
    "answer",
    "current",
    "state",
    "user",
    "progress",
    "candidate",
    "note",
    "mark",
    "move",
    "history",
    "step",
    "hint",
    "trace",
];
const MAX_NAMES: usize = 30;
const MAX_NAME_BYTES: usize = 40;
/// How much of a text is searched for words.
const MAX_TEXT_BYTES: usize = 16 << 10;

/// The rules that prose names, as a bit for each of the words.
#[derive(Clone, Copy, Default)]
pub struct Mentions(u32);

impl Mentions {
    pub fn of(text: &str) -> Self {
        let text = &text[..text.floor_char_boundary(MAX_TEXT_BYTES)];
        let is_x = text.contains("udoku") && pattern!(r"(?i)\bx[- ]?sudoku|sudoku[- ]?x\b").is_match(text);
        let is_cage_line = text.len() < 80
            && text.as_bytes().windows(2).any(|pair| matches!(pair, [b'1'..=b'9', b'c' | b'C']))
            && pattern!(r"(?i)^\s*[\d?]*\s*[:=]?([\s,]*r\dc\d){2,}\s*$").is_match(text);
        let implied = [is_x.then_some(&b"diagonal"[..]), is_cage_line.then_some(b"cage")].into_iter().flatten();
        let bit = |word| {
            let word = without_negation(word);
            WORDS.iter().position(|(stem, _)| is_form_of(stem, word)).map_or(0, |index| 1 << index)
        };
        Self(words(text).filter(|word| word.len() > 3).chain(implied).fold(0, |bits, word| bits | bit(word)))
    }

    pub fn add(&mut self, text: &str) {
        if !text.is_empty() {
            self.0 |= Self::of(text).0;
        }
    }

    /// Prose may use such a word in any sense, so it counts only where the puzzle is short of a rule.
    pub fn check(self, entry: &mut Entry) {
        if self.0 == 0 {
            return;
        }
        entry.change(|givens| {
            let missing = self.missing_from(&givens.rules);
            if !missing.is_empty() && matches!(solutions_within(&givens, Budget::Quick), Ok(Solutions::Many(..))) {
                return Err(t!("file-rule-in-words", words = quoted(missing)));
            }
            Ok(givens)
        });
    }

    fn missing_from(self, rules: &Rules) -> Vec<&'static str> {
        let named = WORDS.iter().enumerate().filter(|(index, _)| self.0 >> index & 1 == 1);
        named.filter(|(_, (_, is_kept))| !is_kept(rules)).map(|(_, (word, _))| *word).collect()
    }
}

/// Refuses the fields that could be rules beyond these. A value may be plain text or JSON.
pub fn check_fields<'a>(fields: impl Iterator<Item = (&'a str, &'a str)>, rules: &Rules) -> Result<(), Message> {
    let parts: Vec<&str> =
        fields.filter_map(|(name, value)| rule_in_field(name, value, rules)).take(MAX_NAMES).collect();
    if parts.is_empty() { Ok(()) } else { Err(refusal(parts)) }
}

pub fn could_name_rule(name: &str) -> bool {
    Mentions::of(name).0 != 0 || [&VARIANT_FIELDS[..], &KIND_FIELDS, &SHAPE_FIELDS].iter().any(|stems| has(name, stems))
}

/// The part of the field to name, if it could be a rule beyond these.
pub fn rule_in_field<'a>(name: &'a str, value: &'a str, rules: &Rules) -> Option<&'a str> {
    let value = value.trim().trim_matches('"');
    let is_list = value.starts_with(['[', '{']);
    if is_unset(value) {
        return None;
    }
    let lists_cells = || {
        let start = &value[..value.floor_char_boundary(200)];
        is_list && pattern!(r#"(?i)"(cells?|row)"|r\dc\d|^\[\s*\["#).is_match(start)
    };
    if has(name, &VARIANT_FIELDS) || has(name, &KIND_FIELDS) {
        let named = Mentions::of(if value.eq_ignore_ascii_case("x") { "diagonal" } else { value });
        let is_plain = || words(value).all(|word| PLAIN_KINDS.iter().any(|kind| is_form_of(kind, word)));
        // Cells or numbers may say more than the puzzle's own rules of the same name.
        let holds_data = lists_cells() || is_list && !value.contains(char::is_alphabetic);
        let is_other_kind = holds_data || named.0 == 0 && (is_list || has(name, &VARIANT_FIELDS)) && !is_plain();
        let part = if is_list { name } else { value };
        return (is_other_kind || !named.missing_from(rules).is_empty()).then_some(part);
    }
    let is_rule = !Mentions::of(name).missing_from(rules).is_empty()
        || has(name, &SHAPE_FIELDS) && (is_list || value == "true" || value.len() >= 16)
        || !has(name, &SIDE_FIELDS) && (lists_cells() || RegionMap::of_word(value).is_some());
    is_rule.then_some(name)
}

/// Whether a field's value, as plain text or as JSON, switches nothing on.
pub fn is_unset(value: &str) -> bool {
    let inner = value.trim_matches(|sign: char| sign.is_whitespace() || "[]{}\"".contains(sign));
    ["", "false", "null", "none", "no", "0", "-"].iter().any(|unset| unset.eq_ignore_ascii_case(inner))
}

pub fn refusal(parts: impl IntoIterator<Item = impl AsRef<str>>) -> Message {
    t!("file-rules-unknown", parts = quoted(parts))
}

pub fn quoted(names: impl IntoIterator<Item = impl AsRef<str>>) -> Message {
    let quote = |name: &str| t!("file-part-name", name = name[..name.floor_char_boundary(MAX_NAME_BYTES)]);
    text::and(names.into_iter().take(MAX_NAMES).map(|name| quote(name.as_ref())))
}

fn has(name: &str, stems: &[&str]) -> bool {
    words(name).any(|word| stems.iter().any(|stem| is_form_of(stem, without_negation(word))))
}

/// A capital letter starts a word, as in `isDiagonal`.
fn words(text: &str) -> impl Iterator<Item = &[u8]> {
    let is_in_word = |one: &u8, next: &u8| {
        one.is_ascii_alphabetic()
            && (next.is_ascii_lowercase() || one.is_ascii_uppercase() && next.is_ascii_uppercase())
    };
    text.as_bytes().chunk_by(is_in_word).filter(|word| word.len() > 1)
}

fn without_negation(word: &[u8]) -> &[u8] {
    after("anti", word).or_else(|| after("non", word)).unwrap_or(word)
}

/// A long stem may have any ending, and a short one only a plural's.
fn is_form_of(stem: &str, word: &[u8]) -> bool {
    after(stem, word).is_some_and(|ending| stem.len() > 5 || matches!(ending, [] | [b's' | b'S']))
}

fn after<'a>(start: &str, word: &'a [u8]) -> Option<&'a [u8]> {
    let start = start.as_bytes();
    // The first letter rules out most words.
    let may_match = word.len() >= start.len() && word[0].to_ascii_lowercase() == start[0];
    (may_match && word[..start.len()].eq_ignore_ascii_case(start)).then(|| &word[start.len()..])
}
