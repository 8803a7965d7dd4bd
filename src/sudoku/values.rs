//! The game's types as values of a message.

use std::sync::LazyLock;

use super::generate::Level;
use super::grid::{Cell, Digit, Size, UnitKind};
use super::logic::{Algorithm, Grade, Rating, Technique};
use crate::text::{ToValue, Value};

/// A long solve names cells many thousands of times.
static CELL_NAMES: LazyLock<Vec<String>> = LazyLock::new(|| Cell::all().map(|cell| cell.to_string()).collect());

to_value! {
    Cell: |cell: &Self| Value::Text(CELL_NAMES[cell.index()].as_str().into());
    Digit: |digit: &Self| Value::Text("123456789"[digit.index()..][..1].into());
    UnitKind: |kind: &Self| Value::Text(kind.name().into());
    Size, Rating: |sign: &Self| Value::Text(sign.to_string().into());
    Algorithm, Grade, Level, Technique: |named: &Self| named.name().to_value();
}
