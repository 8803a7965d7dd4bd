//! What single words tell about a cell.

use std::collections::HashSet;
use std::sync::LazyLock;

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

const PUPILS: &str = "student students pupil learner studentenrollment";
const OTHER_PEOPLE: &str = "teacher teachers editingteacher coteacher instructor tutor lecturer faculty staff aide ta \
    assistant administrator admin manager principal counselor proctor designer observer guest parent guardian carer \
    relative contact districtadministrator siteadministrator systemadministrator teacherenrollment taenrollment \
    observerenrollment designerenrollment studentviewenrollment";

/// A group's name may have any other word beside one of these.
const KINDS_OF_GROUP: &str = "group set table team level tier band ability";
/// A line with one of these is a title, a total or a teacher.
const HEADINGS: &str = "class classroom year grade period room list roster register pupils students names total \
    average printed generated exported report export school term teacher mr mrs ms miss dr group table team";

type WordSet = LazyLock<HashSet<&'static str>>;

static FIRST_NAMES: WordSet = LazyLock::new(|| include_str!("first_names.txt").split_whitespace().collect());
static GROUP_NAMES: WordSet = LazyLock::new(|| include_str!("group_names.txt").split_whitespace().collect());
static ABILITIES: WordSet = LazyLock::new(|| include_str!("abilities.txt").split_whitespace().collect());
/// People's names that look like plurals or that groups have too, and first names that are surnames too.
static LOOKALIKES: WordSet = LazyLock::new(|| include_str!("lookalikes.txt").split_whitespace().collect());

/// In lower case, and without accents or punctuation.
pub fn words(text: &str) -> impl Iterator<Item = String> + use<> {
    let mut plain = text.to_lowercase();
    if !plain.is_ascii() {
        plain = plain.nfkd().filter(|&c| !is_combining_mark(c)).collect();
    }
    let words = plain.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    words.map(str::to_owned).collect::<Vec<_>>().into_iter()
}

pub fn key(text: &str) -> String {
    words(text).collect()
}

/// `list` has spaces between its words.
pub fn is_in(list: &str, word: &str) -> bool {
    list.split_ascii_whitespace().any(|listed| listed == word)
}

/// Letters or emoji, and no number or mail address.
pub fn is_word(word: &str) -> bool {
    let is_letter = |c: char| c.is_alphabetic() || c >= '\u{2600}';
    word.contains(is_letter) && !word.contains(|c: char| c.is_numeric() || c == '@')
}

/// `3. Amina` and `- Amina` are Amina.
pub fn without_bullet(cell: &str) -> &str {
    let rest = cell.trim_start_matches(|c: char| c.is_ascii_digit() || " .:()#-–*•·◦▪●".contains(c));
    if cell[..cell.len() - rest.len()].ends_with(|c: char| c.is_ascii_digit()) { cell } else { rest }
}

pub fn is_wordy(cell: &str) -> bool {
    without_bullet(cell).split_whitespace().any(is_word)
}

/// Only common ones are known. That is enough to tell which of two columns has the first names.
pub fn is_first_name(word: &str) -> bool {
    words(word).next().is_some_and(|word| FIRST_NAMES.contains(word.as_str()))
}

pub fn is_role(cell: &str) -> bool {
    let key = key(cell);
    is_in(PUPILS, &key) || is_in(OTHER_PEOPLE, &key)
}

/// A role that is not known, such as "Class rep", may be a pupil's.
pub fn is_role_of_no_pupil(cell: &str) -> bool {
    words(cell).any(|word| is_in(OTHER_PEOPLE, &word)) && !cell.split(',').any(|role| is_in(PUPILS, &key(role)))
}

/// `Owls`, `Greater depth` or `Table 3`.
pub fn is_group(cell: &str) -> bool {
    let is_known = |word: &str| GROUP_NAMES.contains(word) || ABILITIES.contains(word) || is_plural_group(word);
    let named: Vec<String> = words(cell).filter(|word| is_word(word) && word.chars().count() > 1).collect();
    named.iter().any(|word| is_in(KINDS_OF_GROUP, word)) || !named.is_empty() && named.iter().all(|word| is_known(word))
}

pub fn is_lookalike(cell: &str) -> bool {
    LOOKALIKES.contains(key(cell).as_str())
}

/// Unlike `Green` or `Low`, it is hardly a surname.
pub fn is_plain_group(cell: &str) -> bool {
    is_in("LA HA MA SEN Core", cell) || is_group(cell) && !is_lookalike(cell) && !is_in("low bottom", &key(cell))
}

/// `Owls` or `Higher`. Unlike `Owl`, it is no nickname either.
pub fn is_only_group(cell: &str) -> bool {
    let key = key(cell);
    (is_plural_group(&key) || ABILITIES.contains(key.as_str())) && !LOOKALIKES.contains(key.as_str())
}

fn is_plural_group(word: &str) -> bool {
    let endings = [("s", ""), ("es", ""), ("ies", "y"), ("ves", "f")];
    let mut singulars = endings.iter().filter_map(|(plural, end)| Some(word.strip_suffix(plural)?.to_owned() + end));
    !FIRST_NAMES.contains(word) && singulars.any(|singular| GROUP_NAMES.contains(singular.as_str()))
}

/// For a cell that is alone in its row: `Year 4`, `Total: 28`, or `Owls` above the pupils of that group.
pub fn is_heading(cell: &str) -> bool {
    let is_marked = without_bullet(cell).contains(':') || cell.starts_with('#') && !cell.contains(char::is_numeric);
    is_marked || is_only_group(cell) || words(cell).any(|word| is_in(HEADINGS, &word))
}
