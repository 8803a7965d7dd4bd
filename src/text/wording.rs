//! Writes a message straight into a page or a JSON text.
//!
//! `fluent-bundle` makes a string of each nested message, which more than doubles the time of the solver's page. This
//! takes only what the catalog uses: values, other messages, selectors and `CAPITALIZE`. A test compares the two.

use std::fmt::{self, Write};

use askama::FastWritable;
use fluent_syntax::ast::{Expression, InlineExpression, Pattern, PatternElement, VariantKey};
use fluent_syntax::unicode::unescape_unicode;
use intl_pluralrules::PluralCategory;

use super::catalog::{Catalog, Key};
use super::{Language, Message, Value};

#[derive(Clone, Copy)]
pub struct Wording {
    catalog: &'static Catalog,
    /// Everything is escaped but the markup of messages whose keys end in `-html`.
    is_html: bool,
}

impl Wording {
    pub fn current(is_html: bool) -> Self {
        Self { catalog: Catalog::of(Language::current()), is_html }
    }

    #[inline]
    pub fn message(self, out: &mut dyn Write, message: &Message) -> fmt::Result {
        if let Some(text) = self.catalog.plain(message.key).filter(|_| !self.is_html) {
            return out.write_str(text);
        }
        let (name, pattern) = self.catalog.get(message.key);
        if self.is_html && !name.ends_with("-html") {
            return escaped(out, message);
        }
        self.pattern(out, pattern, message)
    }

    fn pattern(self, out: &mut dyn Write, pattern: &Pattern<&str>, message: &Message) -> fmt::Result {
        pattern.elements.iter().try_for_each(|element| match element {
            PatternElement::TextElement { value } => out.write_str(value),
            PatternElement::Placeable { expression: Expression::Inline(inline) } => self.inline(out, inline, message),
            PatternElement::Placeable { expression: Expression::Select { selector, variants } } => {
                let value = value_of(selector, message)?;
                let chosen = variants.iter().find(|variant| self.matches(&variant.key, value));
                let chosen = chosen.or_else(|| variants.iter().find(|variant| variant.default));
                self.pattern(out, &chosen.ok_or(fmt::Error)?.value, message)
            }
        })
    }

    fn inline(self, mut out: &mut dyn Write, inline: &InlineExpression<&str>, message: &Message) -> fmt::Result {
        match inline {
            InlineExpression::StringLiteral { value } => unescape_unicode(&mut out, value),
            InlineExpression::MessageReference { id, .. } => {
                self.pattern(out, &self.catalog.get(Key::named(id.name)).1, message)
            }
            InlineExpression::FunctionReference { id, arguments } if id.name == "CAPITALIZE" => {
                let inner = arguments.positional.first().ok_or(fmt::Error)?;
                let text = fmt::from_fn(|out| self.inline(out, inner, message)).to_string();
                let mut letters = text.chars();
                letters.next().into_iter().flat_map(char::to_uppercase).try_for_each(|first| out.write_char(first))?;
                out.write_str(letters.as_str())
            }
            variable => self.value(out, value_of(variable, message)?),
        }
    }

    fn value(self, out: &mut dyn Write, value: &Value) -> fmt::Result {
        match value {
            Value::Number(number) => grouped(out, *number),
            Value::Text(text) if self.is_html => escaped(out, &**text),
            Value::Text(text) => out.write_str(text),
            Value::Message(message) => self.message(out, message),
            Value::Joined(parts, separator) => parts.iter().enumerate().try_for_each(|(index, part)| {
                if index > 0 {
                    self.message(out, separator)?;
                }
                self.value(out, part)
            }),
        }
    }

    fn matches(self, key: &VariantKey<&str>, value: &Value) -> bool {
        match (key, value) {
            (VariantKey::NumberLiteral { value }, Value::Number(number)) => value.parse() == Ok(*number),
            (VariantKey::Identifier { name }, Value::Text(text)) => name == text,
            (VariantKey::Identifier { name }, Value::Number(number)) => {
                *name
                    == match self.catalog.plurals.select(*number) {
                        Ok(PluralCategory::ZERO) => "zero",
                        Ok(PluralCategory::ONE) => "one",
                        Ok(PluralCategory::TWO) => "two",
                        Ok(PluralCategory::FEW) => "few",
                        Ok(PluralCategory::MANY) => "many",
                        Ok(PluralCategory::OTHER) | Err(_) => "other",
                    }
            }
            _ => {
                debug_assert!(matches!(value, Value::Text(_)), "only a number or a text can select");
                false
            }
        }
    }
}

fn value_of<'a>(variable: &InlineExpression<&str>, message: &'a Message) -> Result<&'a Value, fmt::Error> {
    let InlineExpression::VariableReference { id } = variable else { return Err(fmt::Error) };
    message.values().iter().find(|(name, _)| *name == id.name).map(|(_, value)| value).ok_or(fmt::Error)
}

fn escaped(out: &mut dyn Write, text: impl FastWritable) -> fmt::Result {
    let Ok(safe) = askama::filters::escape(text, askama::filters::Html);
    Ok(safe.write_into(out, askama::NO_VALUES)?)
}

fn grouped(out: &mut dyn Write, number: i64) -> fmt::Result {
    if number < 1000 {
        return write!(out, "{number}");
    }
    grouped(out, number / 1000)?;
    write!(out, ",{:03}", number % 1000)
}
