//! A sentence as data: its key in the catalog, and its values.

use std::borrow::Cow;
use std::sync::Arc;
use std::{fmt, io};

use serde::{Serialize, Serializer};
use utoipa::openapi::RefOr;
use utoipa::openapi::schema::Schema;

use super::Key;
use super::wording::Wording;

/// A `Message`: `t!("class-due", date = day)`. A key may name variables, as in `t!("grade-{slug}")`.
macro_rules! t {
    ($key:literal $(, $name:ident = $value:expr)* $(,)?) => {{
        static FOUND: std::sync::OnceLock<$crate::text::Key> = std::sync::OnceLock::new();
        let key = $crate::text::Key::at_call(&FOUND, format_args!($key));
        $crate::text::Message::new(key, [$((stringify!($name), $crate::text::ToValue::to_value(&$value))),*])
    }};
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
    pub(super) key: Key,
    /// Shared, so that a message can be a value of another without being copied.
    values: Option<Arc<[(&'static str, Value)]>>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Value {
    /// A quantity, which chooses plurals and is written as `1,234`. Pass a year or an id as text.
    Number(i64),
    Text(Cow<'static, str>),
    Message(Message),
    /// The parts, with the message between them.
    Joined(Arc<[Value]>, Message),
}

impl Message {
    pub fn new<const N: usize>(key: Key, values: [(&'static str, Value); N]) -> Self {
        Self { key, values: (N > 0).then(|| values.into()) }
    }

    pub(super) fn values(&self) -> &[(&'static str, Value)] {
        self.values.as_deref().unwrap_or_default()
    }

    /// How a template gives a value, since Askama passes a macro's arguments on unread.
    #[must_use]
    pub fn with(self, name: &'static str, value: impl ToValue) -> Self {
        Self { values: Some(self.values().iter().cloned().chain([(name, value.to_value())]).collect()), ..self }
    }
}

/// What no language changes, such as a title that someone typed, where a `Message` is needed.
pub fn verbatim(text: impl fmt::Display) -> Message {
    t!("verbatim", text = text.to_string())
}

impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Wording::current(false).message(f, self)
    }
}

/// Templates take this shorter way.
impl askama::FastWritable for Message {
    fn write_into(&self, out: &mut dyn fmt::Write, _: &dyn askama::Values) -> askama::Result<()> {
        Ok(Wording::current(false).message(out, self)?)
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
        serializer.collect_str(self)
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
        Wording::current(true).message(f, &self.0)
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
    str, String, Cow<'_, str>, char, bool: |text: &Self| Value::Text(text.to_string().into());
    Message: |message: &Self| Value::Message(message.clone());
    Html: |html: &Self| html.0.to_value();
    Value: Self::clone;
}

impl<T: ToValue + ?Sized> ToValue for &T {
    fn to_value(&self) -> Value {
        T::to_value(self)
    }
}
