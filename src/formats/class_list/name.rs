//! Tells the first name from the surname.

use super::words::{is_first_name, is_in, is_lookalike, is_word, key};

/// A surname starts at the first of these.
const PARTICLES: &str = "van von de der den del della di da das do dos du la le ten ter al el bin binti ibn abu st";
const SUFFIXES: &str = "jr sr jnr snr ii iii iv";
/// Canvas writes these after a name.
const STATUSES: &str = "pending inactive";
/// The common ones. A Japanese name starts with other characters, and its parts cannot be told apart.
const CHINESE_SURNAMES: &str = "王李张張刘劉陈陳杨楊黄黃赵趙吴吳周徐孙孫马馬朱胡郭何林罗羅郑鄭梁谢謝宋唐许許韩韓冯馮邓鄧曹彭曾肖\
    萧蕭董袁潘于蒋蔣蔡余杜叶葉程苏蘇魏吕呂丁任沈姚卢盧姜崔钟鍾谭譚陆陸汪范廖贾賈夏韦韋方邹鄒孟熊秦邱薛侯雷洪赖賴";

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Name {
    pub first: String,
    /// It may be empty, or only an initial.
    pub surname: String,
}

impl Name {
    /// `Amina Khan` or `Khan, Amina`. Middle names are left out, since they may be a first surname.
    pub(super) fn of_full(cell: &str) -> Self {
        Self::around_comma(cell).unwrap_or_else(|| match name_words(cell).as_slice() {
            [first, rest @ ..] if !rest.is_empty() => {
                let start = rest.iter().position(|word| is_in(PARTICLES, &key(word))).unwrap_or(rest.len() - 1);
                Self { first: (*first).to_owned(), surname: rest[start..].join(" ") }
            }
            _ => Self::of_one_word(&without_remarks(cell)),
        })
    }

    /// `amina.khan` and `王小明` have surnames. A name of two characters may be a first name alone.
    fn of_one_word(word: &str) -> Self {
        let is_surname = |c: char| CHINESE_SURNAMES.contains(c) || ('가'..='힣').contains(&c);
        let is_part = |part: &str| part.chars().filter(|c| c.is_alphabetic()).count() > 1;
        let (first, surname) = match (word.split_once(['.', '_']), word.char_indices().collect::<Vec<_>>().as_slice()) {
            (Some((first, surname)), _) if is_word(first) && is_part(surname) => (first, surname),
            (_, &[(_, start), (at, _), _]) if is_surname(start) => (&word[at..], &word[..at]),
            _ => (word, ""),
        };
        Self { first: first.to_owned(), surname: surname.to_owned() }
    }

    /// `Khan, Amina`, `van Dam Piet` or `García López Ana`.
    pub(super) fn of_surname_first(cell: &str) -> Self {
        let words = name_words(cell);
        if cell.contains(',') || words.len() < 2 {
            return Self::of_full(cell);
        }
        let capitals = words.iter().take_while(|word| is_in_capitals(word)).count();
        // A word in the middle may be a second surname, unless it is known as a first name.
        let known = (1..words.len()).find(|&index| is_first_name(words[index]) && !is_lookalike(words[index]));
        let length = if (1..words.len()).contains(&capitals) { capitals } else { known.unwrap_or(words.len() - 1) };
        let (surname, first) = words.split_at(length);
        Self { first: first.join(" "), surname: surname.join(" ") }
    }

    fn around_comma(cell: &str) -> Option<Self> {
        let mut parts = cell.split(',').map(name_words).filter(|words| !words.is_empty());
        let (surname, mut first) = (parts.next()?, parts.next()?);
        let is_middle_initial = |word: &str| word.trim_end_matches('.').len() == 1;
        first.truncate(first.iter().rposition(|word| !is_middle_initial(word)).map_or(1, |last| last + 1));
        Some(Self { first: first.join(" "), surname: surname.join(" ") })
    }

    /// For a first name from a column of its own, where people also write the whole name.
    pub(super) fn of_parts(first: &str, surname: &str) -> Self {
        let (first, surname) = (without_remarks(first), without_remarks(surname));
        let in_surname: Vec<String> = surname.split(' ').chain(surname.split('-')).map(str::to_lowercase).collect();
        let is_own = |word: &&str| !in_surname.contains(&word.trim_end_matches(',').to_lowercase());
        let own = first.split(' ').filter(is_own).collect::<Vec<_>>().join(" ");
        Self { first: if own.is_empty() { first } else { own }, surname }
    }

    /// More than an initial.
    pub fn has_surname(&self) -> bool {
        let letters = self.surname_letters();
        letters.chars().count() > 1 || letters.contains(is_syllable)
    }

    /// `O'Neill` has the letters `ONeill`.
    pub fn surname_letters(&self) -> String {
        self.surname.chars().filter(|c| c.is_alphabetic()).collect()
    }

    /// With so many letters of the surname: `Amina K`, `Amina Kh`. None if that would be all of it.
    pub fn shortened(&self, length: usize) -> Option<String> {
        let letters: Vec<char> = self.surname_letters().chars().collect();
        match letters.as_slice() {
            [] => (length == 1).then(|| self.first.clone()),
            [only] if is_syllable(*only) => (length == 1).then(|| self.first.clone()),
            [initial, rest @ ..] if length == 1 || length < letters.len() => {
                let rest = rest[..length - 1].iter().flat_map(|letter| letter.to_lowercase());
                Some(format!("{} {}", self.first, initial.to_uppercase().chain(rest).collect::<String>()))
            }
            _ => None,
        }
    }

    pub fn whole(&self) -> String {
        if self.first.chars().chain(self.surname.chars()).all(is_syllable) {
            return format!("{}{}", self.surname, self.first);
        }
        format!("{} {}", self.first, self.surname).trim_end().to_owned()
    }
}

/// A Chinese or Korean surname is often one such character.
const fn is_syllable(letter: char) -> bool {
    letter >= '\u{2e80}'
}

pub fn is_in_capitals(word: &str) -> bool {
    word.chars().filter(|c| c.is_uppercase()).count() > 1 && !word.contains(char::is_lowercase)
}

/// Without remarks, numbers and `Jr.`
pub fn name_words(cell: &str) -> Vec<&str> {
    let words = outside_brackets(cell).into_iter().map(|word| word.trim_matches([',', '"']));
    let is_suffix = |word: &str| !word.starts_with(char::is_lowercase) && is_in(SUFFIXES, &key(word));
    words.filter(|word| is_word(word) && !is_suffix(word)).collect()
}

/// Without `(she/her)`, `pending` and mail addresses. `Pupil 7` and `Mia (2)` stay as they are.
fn without_remarks(cell: &str) -> String {
    outside_brackets(cell).join(" ")
}

fn outside_brackets(cell: &str) -> Vec<&str> {
    let mut is_inside = false;
    let is_kept = |word: &&str| {
        let is_remark = is_inside || word.starts_with(['(', '[']) && word.contains(char::is_alphabetic);
        is_inside = is_remark && !word.contains([')', ']']);
        !is_remark && !word.contains('@') && !is_in(STATUSES, word)
    };
    cell.split_whitespace().filter(is_kept).collect()
}
