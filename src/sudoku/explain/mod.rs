//! Turns a step into sentences and highlights. All wording about steps lives here.

mod picture;
mod search;
mod singles;
mod words;

use serde::Serialize;

pub use self::picture::*;
use super::grid::{Cell, Mark};
use super::logic::{Reason, Step, Technique};

/// A step as the API sends it and the pages draw it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct ExplainedStep {
    pub technique: Technique,
    /// Plain text: what to notice, why it follows and what changes.
    pub text: String,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub placements: Vec<Mark>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub eliminations: Vec<Mark>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub clears: Vec<Cell>,
    #[serde(flatten)]
    pub picture: Picture,
}

/// Words and draws a step.
pub fn explain(step: &Step) -> ExplainedStep {
    let mut picture = Picture::default();
    let text = argue(step, &mut picture);
    ExplainedStep {
        technique: step.technique,
        text,
        placements: step.placements.clone(),
        eliminations: step.eliminations.clone(),
        clears: step.clears.iter().collect(),
        picture,
    }
}

fn argue(step: &Step, picture: &mut Picture) -> String {
    match &step.reason {
        Reason::NakedSingle { mark, blockers } => singles::naked(*mark, blockers, picture),
        &Reason::HiddenSingle { mark, unit, blockers, struck } => {
            singles::hidden(mark, unit, blockers, struck, picture)
        }
        &Reason::Trial { mark, options, failed } => search::trial(mark, options, failed, picture),
        &Reason::Backtrack { trial, dead_end } => search::backtrack(trial, dead_end, step.clears, picture),
    }
}
