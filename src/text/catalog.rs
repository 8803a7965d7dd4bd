//! Words a message in a language.

use std::borrow::Cow;
use std::sync::OnceLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use rust_embed::Embed;
use strum::EnumCount;

use super::{Language, Message, Value};

/// One file for each language, which `static/catalog.js` makes from `locales`.
#[derive(Embed)]
#[folder = "$SAGA_BUNDLE/locales"]
struct Files;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Format {
    Plain,
    Html,
}

pub struct Catalog(FluentBundle<FluentResource>);

impl Catalog {
    pub fn of(language: Language) -> &'static Self {
        static CATALOGS: [OnceLock<Catalog>; Language::COUNT] = [const { OnceLock::new() }; Language::COUNT];
        CATALOGS[language as usize].get_or_init(|| {
            let file = Files::get(&format!("{}.ftl", language.tag())).expect("the build has every language");
            Self::new(language, String::from_utf8_lossy(&file.data).into_owned())
        })
    }

    pub fn new(language: Language, source: String) -> Self {
        let mut bundle = FluentBundle::new_concurrent(vec![language.tag().parse().expect("a tag is well formed")]);
        // The marks would end up in files and in what people copy.
        bundle.set_use_isolating(false);
        bundle.set_formatter(Some(|value, _| match value {
            FluentValue::Number(number) if number.value >= 1000.0 => Some(grouped(number.value as u64)),
            _ => None,
        }));
        bundle.add_function("CAPITALIZE", |values, _| capitalized(values)).expect("the name is free");
        bundle.add_resource_overriding(FluentResource::try_new(source).expect("the build has parsed it"));
        Self(bundle)
    }

    /// A test holds keys and values to the catalog. Should one be missing in a release, its name is shown.
    pub fn word<'a>(&'a self, message: &'a Message, format: Format) -> Cow<'a, str> {
        let pattern = self.0.get_message(&message.key).and_then(|entry| entry.value());
        debug_assert!(pattern.is_some(), "the catalog lacks {}, or needs `npm run bundle`", message.key);
        let Some(pattern) = pattern else { return Cow::Borrowed(&message.key) };

        let is_markup = format == Format::Html && message.key.ends_with("-html");
        let inner = if is_markup { Format::Html } else { Format::Plain };
        let values: FluentArgs = message.values.iter().map(|(name, value)| (*name, self.value(value, inner))).collect();
        let mut errors = Vec::new();
        let text = self.0.format_pattern(pattern, Some(&values), &mut errors);
        debug_assert!(errors.is_empty(), "{}: {errors:?}", message.key);
        if is_markup { text } else { escaped(text, format) }
    }

    fn value<'a>(&'a self, value: &'a Value, format: Format) -> FluentValue<'a> {
        match value {
            Value::Number(number) => number.into(),
            other => FluentValue::String(self.text(other, format)),
        }
    }

    fn text<'a>(&'a self, value: &'a Value, format: Format) -> Cow<'a, str> {
        match value {
            Value::Number(number) => number.to_string().into(),
            Value::Text(text) => escaped(text.into(), format),
            Value::Message(message) => self.word(message, format),
            Value::Joined(parts, separator) => {
                let parts: Vec<_> = parts.iter().map(|part| self.text(part, format)).collect();
                parts.join(&self.word(separator, format)).into()
            }
        }
    }
}

fn escaped(text: Cow<'_, str>, format: Format) -> Cow<'_, str> {
    if format == Format::Plain {
        return text;
    }
    let Ok(safe) = askama::filters::escape(text, askama::filters::Html);
    safe.to_string().into()
}

fn grouped(number: u64) -> String {
    if number < 1000 { number.to_string() } else { format!("{},{:03}", grouped(number / 1000), number % 1000) }
}

/// For a value that begins a sentence, such as `row 3`.
fn capitalized<'a>(values: &[FluentValue<'a>]) -> FluentValue<'a> {
    let [FluentValue::String(text)] = values else { return values.first().cloned().unwrap_or(FluentValue::Error) };
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect::<String>().into()
}
