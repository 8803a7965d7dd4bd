//! A sentence as data: its key in the catalog, and its values.

use std::borrow::Cow;
use std::{fmt, io};

use serde::{Serialize, Serializer};
use utoipa::openapi::RefOr;
use utoipa::openapi::schema::Schema;

use super::Language;
use super::catalog::{Catalog, Format};

/// A `Message`: `t!("class-due", date = day)`. A key may name variables, as in `t!("grade-{slug}")`.
macro_rules! t {
    ($key:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::text::Message::new(
            format_args!($key),
            vec![$((stringify!($name), $crate::text::ToValue::to_value(&$value))),*],
        )
    };
}

/// As `t!`, for a template's message that holds markup. Its key ends in `-html`.
macro_rules! html {
    ($($message:tt)*) => { $crate::text::Html(t!($($message)*)) };
}

/// For types with a `fn message(&self) -> Message`: they display as it, convert into it and can be values of others.
macro_rules! worded_by_message {
    ($($type:ty),+) => {$(
        impl std::fmt::Display for $type {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                std::fmt::Display::fmt(&self.message(), f)
            }
        }

        impl $crate::text::ToValue for $type {
            fn to_value(&self) -> $crate::text::Value {
                $crate::text::Value::Message(self.message())
            }
        }

        impl From<$type> for $crate::text::Message {
            fn from(worded: $type) -> Self {
                worded.message()
            }
        }
    )+};
}

/// It is worded in `Language::current` when it is displayed or serialized, so one cached message serves everyone.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Message {
    pub(super) key: Cow<'static, str>,
    pub(super) values: Vec<(&'static str, Value)>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Value {
    /// A quantity, which chooses plurals and is written as `1,234`. Pass a year or an id as text.
    Number(i64),
    Text(String),
    Message(Message),
    /// The parts, with the message between them.
    Joined(Vec<Value>, Message),
}

impl Message {
    pub fn new(key: fmt::Arguments, values: Vec<(&'static str, Value)>) -> Self {
        Self { key: key.as_str().map_or_else(|| key.to_string().into(), Cow::Borrowed), values }
    }

    /// How a template gives a value, since Askama passes a macro's arguments on unread.
    #[must_use]
    pub fn with(mut self, name: &'static str, value: impl ToValue) -> Self {
        self.values.push((name, value.to_value()));
        self
    }
}

/// What no language changes, such as a title that someone typed, where a `Message` is needed.
pub fn verbatim(text: impl fmt::Display) -> Message {
    t!("verbatim", text = text.to_string())
}

impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&Catalog::of(Language::current()).word(self, Format::Plain))
    }
}

/// So that an `io::Error` can carry one.
impl std::error::Error for Message {}

/// The message that it carries, or else the words of the operating system.
impl From<io::Error> for Message {
    fn from(error: io::Error) -> Self {
        error.downcast().unwrap_or_else(verbatim)
    }
}

impl Serialize for Message {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&Catalog::of(Language::current()).word(self, Format::Plain))
    }
}

impl utoipa::PartialSchema for Message {
    fn schema() -> RefOr<Schema> {
        String::schema()
    }
}

impl utoipa::ToSchema for Message {}

/// A message whose markup is kept, and whose values are escaped.
pub struct Html(pub Message);

impl Html {
    #[must_use]
    pub fn with(self, name: &'static str, value: impl ToValue) -> Self {
        Self(self.0.with(name, value))
    }
}

impl fmt::Display for Html {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&Catalog::of(Language::current()).word(&self.0, Format::Html))
    }
}

impl askama::filters::HtmlSafe for Html {}

/// What a message can take as a value.
pub trait ToValue {
    fn to_value(&self) -> Value;
}

macro_rules! to_value {
    ($($($type:ty),+: $convert:expr;)+) => {
        $($(impl ToValue for $type {
            fn to_value(&self) -> Value {
                $convert(self)
            }
        })+)+
    };
}

to_value! {
    u8, u16, u32, i8, i16, i32: |&number: &Self| Value::Number(number.into());
    i64: |&number: &Self| Value::Number(number);
    u64, usize: |&number: &Self| Value::Number(number.try_into().unwrap_or(i64::MAX));
    str, String, Cow<'_, str>, char, bool: |text: &Self| Value::Text(text.to_string());
    Message: |message: &Self| Value::Message(message.clone());
    Html: |html: &Self| html.0.to_value();
    Value: Self::clone;
}

impl<T: ToValue + ?Sized> ToValue for &T {
    fn to_value(&self) -> Value {
        T::to_value(self)
    }
}
