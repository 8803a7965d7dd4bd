//! How a link or a form asks for a puzzle to be made.

use std::fmt::Display;
use std::str::FromStr;

use serde::Deserialize;

use super::app::App;
use super::error::{Error, Result};
use super::work::Queue;
use crate::sudoku::generate::{Level, PuzzleSpec, Target};
use crate::sudoku::logic::{Grade, Technique};
use crate::sudoku::random::MAX_SEED;

/// An empty field counts as absent, since that is how forms send it.
#[derive(Clone, Default, Deserialize)]
#[serde(default)]
pub struct Wish {
    pub difficulty: String,
    pub grade: String,
    pub technique: String,
    /// Any of the three as the value of one menu: `grade:hard`. It wins over them.
    pub kind: String,
    pub seed: String,
    pub symmetric: String,
}

impl Wish {
    pub fn want(&self) -> Result<Option<Target>> {
        if !self.kind.is_empty() {
            return want_of_kind(&self.kind).map(Some);
        }
        let fields = [("difficulty", &self.difficulty), ("grade", &self.grade), ("technique", &self.technique)];
        let mut given = fields.into_iter().filter(|(_, value)| !value.is_empty());
        match (given.next(), given.next()) {
            (_, Some(_)) => Err(Error::bad_request("Ask for one of difficulty, grade and technique, not for several.")),
            (first, None) => first.map(|(field, value)| want_of(field, value)).transpose(),
        }
    }

    /// An easy puzzle if none is named.
    pub fn order(&self) -> Result<PuzzleSpec> {
        let want = self.want()?.unwrap_or(Target::Level(Level::Easy));
        let symmetric = is_on(&self.symmetric);
        if symmetric && matches!(want, Target::Level(_)) {
            return Err(Error::bad_request("Symmetry goes with a grade or a technique, not with a difficulty."));
        }
        Ok(PuzzleSpec { target: want, symmetric })
    }

    /// A random one if none is named.
    pub fn seed(&self) -> Result<u64> {
        match self.seed.trim() {
            "" => Ok(random_seed()),
            text => (text.parse().ok().filter(|&seed| seed <= MAX_SEED))
                .ok_or_else(|| Error::bad_request(format!("The seed must be a whole number from 0 to {MAX_SEED}."))),
        }
    }
}

pub fn random_seed() -> u64 {
    rand::random_range(0..=MAX_SEED)
}

/// Reads a checkbox, or a switch in a link.
pub fn is_on(value: &str) -> bool {
    !matches!(value, "" | "0" | "false" | "off" | "no")
}

pub fn want_of_kind(kind: &str) -> Result<Target> {
    let (field, value) = kind.split_once(':').unwrap_or(("difficulty", kind));
    want_of(field, value)
}

fn want_of(field: &str, value: &str) -> Result<Target> {
    match field {
        "grade" => parsed(value).map(Target::Grade),
        "technique" => parsed(value).map(Target::Technique),
        _ => parsed(value).map(Target::Level),
    }
}

pub fn parsed<T: FromStr<Err: Display>>(text: &str) -> Result<T> {
    text.parse().map_err(Error::bad_request)
}

pub fn kind_of(want: Target) -> String {
    match want {
        Target::Level(level) => format!("difficulty:{level}"),
        Target::Grade(grade) => format!("grade:{grade}"),
        Target::Technique(technique) => format!("technique:{technique}"),
    }
}

/// The options of a `kind` menu, in groups: each a value and a name.
pub fn kinds() -> [(&'static str, Vec<(String, String)>); 3] {
    let option = |want| (kind_of(want), want.to_string());
    [
        ("By level", Level::ALL.map(Target::Level).map(option).to_vec()),
        ("By grade", Grade::ALL.map(Target::Grade).map(|want| (kind_of(want), format!("{want} grade"))).to_vec()),
        ("Needs a technique", Technique::all().map(Target::Technique).map(option).collect()),
    ]
}

impl App {
    /// A level takes a few milliseconds, so it never waits behind rare techniques.
    pub fn queue_for(&self, want: Target) -> &Queue {
        if matches!(want, Target::Level(_)) { &self.work.hints } else { &self.work.solves }
    }
}
