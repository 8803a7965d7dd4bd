//! Each language's messages, as the Fluent parser gives them.

use std::fmt::{self, Write};
use std::sync::{LazyLock, OnceLock};

use fluent_syntax::ast::{Entry, Pattern, PatternElement};
use intl_pluralrules::{PluralRuleType, PluralRules};
use rust_embed::Embed;
use rustc_hash::FxHashMap;
use strum::EnumCount;
use unic_langid::LanguageIdentifier;

use super::Language;

/// One file for each language, which `static/catalog.js` makes from `locales`.
#[derive(Embed)]
#[folder = "$SAGA_BUNDLE/locales"]
struct Files;

/// A message's place among the sorted keys, which every language shares.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Key(u16);

impl Key {
    /// A test holds the code's keys to the catalog. A debug binary may need `npm run bundle` for a new one.
    pub fn named(name: &str) -> Self {
        static KEYS: LazyLock<FxHashMap<&str, u16>> =
            LazyLock::new(|| Catalog::of(Language::English).messages.iter().map(|(name, _)| *name).zip(0..).collect());
        Self(*KEYS.get(name).ok_or(name).expect("the key is in the catalog"))
    }

    /// A key without variables is looked up once, and then kept in `found`.
    pub fn at_call(found: &OnceLock<Self>, name: fmt::Arguments) -> Self {
        if let Some(name) = name.as_str() {
            return *found.get_or_init(|| Self::named(name));
        }
        let mut text = String::with_capacity(64);
        text.write_fmt(name).expect("a slug can be written");
        Self::named(&text)
    }
}

pub struct Catalog {
    pub messages: Vec<(&'static str, Pattern<&'static str>)>,
    /// The text of each message that is nothing else. A page has hundreds.
    plain: Vec<Option<&'static str>>,
    pub plurals: PluralRules,
}

impl Catalog {
    pub fn of(language: Language) -> &'static Self {
        static CATALOGS: [OnceLock<Catalog>; Language::COUNT] = [const { OnceLock::new() }; Language::COUNT];
        CATALOGS[language as usize].get_or_init(|| {
            let resource = fluent_syntax::parser::parse_runtime(&*source_of(language).leak());
            let entries = resource.expect("the build has parsed it").body.into_iter();
            let as_message = |entry| match entry {
                Entry::Message::<&str>(message) => Some((message.id.name, message.value?)),
                _ => None,
            };
            let mut messages: Vec<_> = entries.filter_map(as_message).collect();
            messages.sort_by_key(|(name, _)| *name);
            let mut locale: LanguageIdentifier = language.tag().parse().expect("a tag is well formed");
            locale.region = None;
            let plurals = PluralRules::create(locale, PluralRuleType::CARDINAL).expect("the language has plurals");
            let plain = messages.iter().map(|(_, pattern)| match pattern.elements[..] {
                [PatternElement::TextElement { value }] => Some(value),
                _ => None,
            });
            Self { plain: plain.collect(), messages, plurals }
        })
    }

    pub fn plain(&self, key: Key) -> Option<&'static str> {
        self.plain[usize::from(key.0)]
    }

    pub fn get(&self, key: Key) -> &(&'static str, Pattern<&'static str>) {
        &self.messages[usize::from(key.0)]
    }
}

pub fn source_of(language: Language) -> String {
    let file = Files::get(&format!("{}.ftl", language.tag())).expect("the build has every language");
    String::from_utf8_lossy(&file.data).into_owned()
}
