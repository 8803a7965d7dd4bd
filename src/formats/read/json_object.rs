//! JSON that is looked into one level at a time, and else stays text.

use std::{fmt, io};

use serde::Deserialize;
use serde::de::{Deserializer as _, MapAccess, SeqAccess, Visitor};
use serde_json::Deserializer;
use serde_json::value::RawValue;

const MAX_MEMBERS: usize = 1000;

pub struct Object<'a> {
    pub byte_count: usize,
    pub members: Vec<(String, &'a RawValue)>,
}

impl<'a> Object<'a> {
    /// `None` if the value is no object, or has too many members.
    pub fn of(value: &'a RawValue) -> Option<Self> {
        let mut members = Vec::new();
        each_child(value, |key, value| members.extend((members.len() <= MAX_MEMBERS).then(|| (key.to_owned(), value))));
        let is_object = value.get().starts_with('{') && members.len() <= MAX_MEMBERS;
        is_object.then_some(Self { byte_count: value.get().len(), members })
    }

    /// The member with the first of these names that the object has, in any letter case.
    pub fn get(&self, names: &[&str]) -> Option<&'a RawValue> {
        let named = |name: &&str| self.members.iter().find(|(key, _)| key.eq_ignore_ascii_case(name));
        names.iter().find_map(named).map(|&(_, value)| value)
    }

    pub fn string(&self, names: &[&str]) -> Option<String> {
        parsed(self.get(names)?)
    }

    /// The names and the JSON of all other members.
    pub fn texts_but<'b>(&'b self, names: &'b [&str]) -> impl Iterator<Item = (&'b str, &'b str)> {
        let others = self.members.iter().filter(|(key, _)| !names.iter().any(|name| name.eq_ignore_ascii_case(key)));
        others.map(|(key, value)| (key.as_str(), value.get()))
    }
}

pub fn parsed<'a, T: Deserialize<'a>>(value: &'a RawValue) -> Option<T> {
    serde_json::from_str(value.get()).ok()
}

/// The first error ends the visits.
pub fn try_each_item<'a>(array: &'a RawValue, mut visit: impl FnMut(&'a RawValue) -> io::Result<()>) -> io::Result<()> {
    let mut outcome = Ok(());
    each_child(array, |_, item| {
        if outcome.is_ok() {
            outcome = visit(item);
        }
    });
    outcome
}

/// Visits an object's members, or an array's items with an empty key.
pub fn each_child<'a>(parent: &'a RawValue, visit: impl FnMut(&str, &'a RawValue)) {
    struct Children<F>(F);

    impl<'a, F: FnMut(&str, &'a RawValue)> Visitor<'a> for Children<F> {
        type Value = ();

        fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
            f.write_str("an array or an object")
        }

        fn visit_seq<A: SeqAccess<'a>>(mut self, mut items: A) -> Result<(), A::Error> {
            while let Some(item) = items.next_element()? {
                self.0("", item);
            }
            Ok(())
        }

        fn visit_map<A: MapAccess<'a>>(mut self, mut members: A) -> Result<(), A::Error> {
            while let Some((key, value)) = members.next_entry::<String, _>()? {
                self.0(&key, value);
            }
            Ok(())
        }
    }
    // The text is valid JSON, so this fails only for a value that has no children.
    Deserializer::from_str(parent.get()).deserialize_any(Children(visit)).ok();
}
