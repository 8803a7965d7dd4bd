//! The game's types as values of a message.

use super::generate::Level;
use super::grid::{Cell, Digit, Size, UnitKind};
use super::logic::{Algorithm, Grade, Rating, Technique};
use crate::text::{ToValue, Value};

to_value! {
    Cell, Digit, Size, Rating: |sign: &Self| Value::Text(sign.to_string());
    Algorithm, Grade, Level, Technique, UnitKind: |named: &Self| named.name().to_value();
}
