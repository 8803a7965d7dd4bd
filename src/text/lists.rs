//! Several values as one message.

use super::{Message, ToValue, Value};

/// `a`, `a and b`, `a, b and c`.
pub fn and(items: impl IntoIterator<Item = impl ToValue>) -> Message {
    with_last(items, |first, last| t!("list-and", first = first, last = last))
}

/// `a`, `a or b`, `a, b or c`.
pub fn or(items: impl IntoIterator<Item = impl ToValue>) -> Message {
    with_last(items, |first, last| t!("list-or", first = first, last = last))
}

/// `a, b, c`.
pub fn commas(items: impl IntoIterator<Item = impl ToValue>) -> Message {
    joined(values(items), t!("list-separator"))
}

/// `a; b; c`.
pub fn semicolons(items: impl IntoIterator<Item = Message>) -> Message {
    joined(items.into_iter().map(Value::Message).collect(), t!("clause-separator"))
}

/// Whole sentences, one after another.
pub fn sentences(items: impl IntoIterator<Item = Message>) -> Message {
    joined(items.into_iter().map(Value::Message).collect(), t!("sentence-separator"))
}

fn joined(parts: Vec<Value>, separator: Message) -> Message {
    t!("verbatim", text = between(parts, separator))
}

fn between(parts: Vec<Value>, separator: Message) -> Value {
    <[Value; 1]>::try_from(parts).map_or_else(|parts| Value::Joined(parts.into(), separator), |[only]| only)
}

fn values(items: impl IntoIterator<Item = impl ToValue>) -> Vec<Value> {
    items.into_iter().map(|item| item.to_value()).collect()
}

fn with_last(items: impl IntoIterator<Item = impl ToValue>, join: fn(Value, Value) -> Message) -> Message {
    let mut items = values(items);
    match items.pop() {
        Some(last) if !items.is_empty() => join(between(items, t!("list-separator")), last),
        only => commas(only),
    }
}
