//! The first stage of a hint: where to look, without the answer.

use serde::Serialize;
use utoipa::ToSchema;

use super::words::{and, lines};
use crate::sudoku::grid::{CellSet, Unit};
use crate::sudoku::logic::{DeadEnd, Reason, Step};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, ToSchema)]
pub struct Nudge {
    pub text: String,
    pub units: Vec<Unit>,
}

pub fn nudge(step: &Step) -> Nudge {
    let within = |text: String, units: &[Unit]| Nudge { text, units: units.to_vec() };
    let near = |what: &str, cells: CellSet| {
        let boxes: Vec<Unit> = Unit::boxes().filter(|unit| unit.cells().meets(cells)).collect();
        within(format!("Look in {} for {what}.", and(&boxes)), &boxes)
    };
    match &step.reason {
        Reason::FullHouse { unit, .. } => within(format!("Look at {unit}. It is nearly full."), &[*unit]),
        Reason::HiddenSingle { mark, unit, .. } => within(format!("Where can {} go in {unit}?", mark.digit), &[*unit]),
        Reason::NakedSingle { mark, .. } => near("a cell where only one digit fits", CellSet::only(mark.cell)),
        Reason::Intersection { places, source, .. } => {
            within(format!("Find the places for {} in {source}. What do they share?", places.digit), &[*source])
        }
        Reason::NakedSubset { unit, .. } => {
            within(format!("Look in {unit} for cells that share a few candidates."), &[*unit])
        }
        Reason::HiddenSubset { unit, .. } => {
            within(format!("Look in {unit} for digits that share a few places."), &[*unit])
        }
        Reason::Fish(fish) => {
            within(format!("Compare the places for {} in {}.", fish.digit, lines(&fish.bases)), &fish.bases)
        }
        Reason::Wing { pivot, .. } => near("a cell that sees two cells with two candidates", CellSet::only(*pivot)),
        Reason::Chain { nodes, .. } => near(&format!("a chain that starts on a {}", nodes[0].digit), nodes[0].cells),
        Reason::RemotePair { digits, .. } => {
            within(format!("Follow the cells that have only {}.", and(digits.iter())), &[])
        }
        Reason::Coloring { digit, .. } => within(format!("Follow the units that have two places for {digit}."), &[]),
        Reason::Rectangle { corners, .. } => {
            near(&format!("a rectangle of {}", and(corners.digits.iter())), corners.cells)
        }
        Reason::BugPlusOne { mark } => near("the one cell with three candidates", CellSet::only(mark.cell)),
        Reason::AlsXz { sets: [set, _], .. } | Reason::AlsXyWing { hinge: set, .. } => {
            near("cells that have one digit to spare", set.cells)
        }
        Reason::SueDeCoq { units, .. } => within(format!("Look where {} crosses {}.", units[0], units[1]), units),
        Reason::Forcing { supposed, dead_end, .. } => {
            let units = if let DeadEnd::NoPlace(unit, _) = dead_end { vec![*unit] } else { Vec::new() };
            within(format!("What would go wrong if {} were {}?", supposed.cell, supposed.digit), &units)
        }
        Reason::Trial { mark, .. } | Reason::LastResort { mark, .. } | Reason::Backtrack { trial: mark, .. } => {
            near("a cell with few candidates, and try one", CellSet::only(mark.cell))
        }
    }
}
