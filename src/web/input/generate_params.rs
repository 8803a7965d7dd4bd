//! How a link, a form or a call asks for a new puzzle.

use serde::Deserialize;

use super::text::{is_on, parse};
use crate::sudoku::generate::{Level, PuzzleSpec, Target};
use crate::sudoku::random::MAX_SEED;
use crate::web::error::{Error, Result};

#[derive(Clone, Copy)]
pub struct GenerateParams {
    pub spec: PuzzleSpec,
    pub seed: u64,
}

impl GenerateParams {
    /// With no target the puzzle is an easy one, and with no seed a random one.
    pub fn new(target: Option<Target>, symmetric: bool, seed: Option<u64>) -> Result<Self> {
        let target = target.unwrap_or(Target::Level(Level::Easy));
        if symmetric && matches!(target, Target::Level(_)) {
            return Err(Error::bad_request("Symmetry goes with a grade or a technique, not with a difficulty."));
        }
        let seed = seed.unwrap_or_else(random_seed);
        if seed > MAX_SEED {
            return Err(bad_seed());
        }
        Ok(Self { spec: PuzzleSpec { target, symmetric }, seed })
    }
}

/// The fields of a link or form as they were typed. An empty one counts as absent, since that is how forms send it.
#[derive(Clone, Default, Deserialize)]
#[serde(default)]
pub struct GenerateFields {
    difficulty: String,
    grade: String,
    technique: String,
    /// Any of the three as the value of one menu: `grade:hard`. It wins over them.
    pub kind: String,
    pub seed: String,
    symmetric: String,
}

impl GenerateFields {
    pub fn target(&self) -> Result<Option<Target>> {
        if self.kind.is_empty() {
            parse_target(&self.difficulty, &self.grade, &self.technique)
        } else {
            parse_kind(&self.kind).map(Some)
        }
    }

    pub fn seed(&self) -> Result<Option<u64>> {
        match self.seed.trim() {
            "" => Ok(None),
            text => text.parse().map(Some).map_err(|_| bad_seed()),
        }
    }

    pub fn params(&self) -> Result<GenerateParams> {
        GenerateParams::new(self.target()?, is_on(&self.symmetric), self.seed()?)
    }
}

/// At most one of the three may be filled in.
pub fn parse_target(difficulty: &str, grade: &str, technique: &str) -> Result<Option<Target>> {
    Ok(match (difficulty, grade, technique) {
        ("", "", "") => None,
        (level, "", "") => Some(Target::Level(parse(level)?)),
        ("", grade, "") => Some(Target::Grade(parse(grade)?)),
        ("", "", technique) => Some(Target::Technique(parse(technique)?)),
        _ => return Err(Error::bad_request("Ask for one of difficulty, grade and technique, not for several.")),
    })
}

/// Reads the value of a `kind` menu. `kind_of` writes it.
pub fn parse_kind(kind: &str) -> Result<Target> {
    match kind.split_once(':') {
        Some(("grade", grade)) => parse(grade).map(Target::Grade),
        Some(("technique", technique)) => parse(technique).map(Target::Technique),
        Some((_, level)) => parse(level).map(Target::Level),
        None => parse(kind).map(Target::Level),
    }
}

pub fn kind_of(target: Target) -> String {
    match target {
        Target::Level(level) => format!("difficulty:{level}"),
        Target::Grade(grade) => format!("grade:{grade}"),
        Target::Technique(technique) => format!("technique:{technique}"),
    }
}

pub fn random_seed() -> u64 {
    rand::random_range(0..=MAX_SEED)
}

fn bad_seed() -> Error {
    Error::bad_request(format!("The seed must be a whole number from 0 to {MAX_SEED}."))
}
