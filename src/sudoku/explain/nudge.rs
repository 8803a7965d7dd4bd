//! The first stage of a hint: where to look, without the answer.

use serde::Serialize;
use utoipa::ToSchema;

use super::sums::area_name;
use super::words::{and, any_unit, count, lines, or};
use crate::sudoku::grid::{CellSet, Layout, Unit};
use crate::sudoku::logic::{DeadEnd, Leftovers, Reason, Step, Technique};
use crate::text::{self, Message};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, ToSchema)]
pub struct Nudge {
    #[schema(value_type = String)]
    pub text: Message,
    pub units: Vec<Unit>,
}

pub fn nudge(step: &Step, layout: &Layout) -> Nudge {
    let within = |text: String, units: &[Unit]| Nudge { text: text::verbatim(text), units: units.to_vec() };
    let near = |what: &str, cells: CellSet| {
        let boxes: Vec<Unit> = layout.boxes().filter(|unit| unit.cells().meets(cells)).collect();
        within(format!("Look in {} for {what}.", and(&boxes)), &boxes)
    };
    match &step.reason {
        Reason::FullHouse { unit, .. } => within(format!("Look at {unit}. It is nearly full."), &[*unit]),
        Reason::HiddenSingle { mark, unit, .. } => within(format!("Where can {} go in {unit}?", mark.digit), &[*unit]),
        Reason::NakedSingle { mark, .. } => near("a cell where only one digit fits", CellSet::only(mark.cell)),
        Reason::Intersection { places, source, .. } => within(
            format!(
                "Find the places for {} in {source}. Which other {} holds them all?",
                places.digit,
                any_unit(layout)
            ),
            &[*source],
        ),
        Reason::NakedSubset { unit, set } => {
            let size = count(set.cells.len());
            within(format!("Look in {unit} for {size} cells that have only {size} candidates among them."), &[*unit])
        }
        Reason::HiddenSubset { unit, set } => {
            let size = count(set.cells.len());
            within(format!("Look in {unit} for {size} digits that have only {size} places among them."), &[*unit])
        }
        Reason::LastCell { cage, .. } => within(format!("What is missing from {cage}?"), &[]),
        Reason::Combinations { ways, .. } => within(format!("Which digits can make up {}?", ways.cage), &[]),
        Reason::CageDigit { ways, .. } => within(format!("Which digit must be somewhere in {}?", ways.cage), &[]),
        Reason::AreaSum { fact, .. } => {
            let question = if fact.are_outies { "What sticks out?" } else { "What is left over?" };
            within(format!("Add up the cages in {}. {question}", area_name(&fact.area)), &fact.area.units)
        }
        Reason::Fish(fish) => {
            within(format!("Compare the places for {} in {}.", fish.digit, lines(&fish.bases)), &fish.bases)
        }
        Reason::Leftovers(Leftovers { lines: band, .. }) => within(
            format!("Compare {} with the regions that nearly fill them. Which cells are left over?", lines(band)),
            band,
        ),
        Reason::Wing { pivot, pivot_has_digit: false, .. } => {
            near("a cell with two candidates that sees a partner for each of them", CellSet::only(*pivot))
        }
        Reason::Wing { pivot, .. } => {
            near("a cell with three candidates that sees two cells with two of them each", CellSet::only(*pivot))
        }
        Reason::Chain { nodes, .. } => {
            let (digit, start) = (nodes[0].digit, nodes[0].cells);
            match step.technique {
                Technique::Skyscraper | Technique::TwoStringKite | Technique::TurbotFish => {
                    let pairs = nodes.chunks_exact(2).map(|pair| pair[0].cells | pair[1].cells);
                    let units: Vec<Unit> = pairs.filter_map(|cells| layout.common_units(cells).next()).collect();
                    within(format!("Compare the places for {digit} in {}.", and(&units)), &units)
                }
                Technique::EmptyRectangle => {
                    near(&format!("a row and a column that hold all its places for {digit}"), start)
                }
                Technique::WWing => near("two cells with the same two candidates", start | nodes[5].cells),
                _ => near(&format!("a chain that starts on the candidate {digit}"), start),
            }
        }
        Reason::RemotePair { digits, .. } => {
            within(format!("Follow the cells whose only candidates are {}.", and(digits.iter())), &[])
        }
        Reason::Coloring { digit, .. } => {
            within(format!("Follow each {} that has only two places for {digit}.", any_unit(layout)), &[])
        }
        Reason::Rectangle { corners, .. } => {
            near(&format!("a rectangle whose corners must not all be {}", or(corners.digits.iter())), corners.cells)
        }
        Reason::BugPlusOne { mark } => near("the one cell with three candidates", CellSet::only(mark.cell)),
        Reason::AlsXz { sets: [set, _], .. } | Reason::AlsXyWing { hinge: set, .. } => {
            near("a set of cells with just one digit more than it has cells", set.cells)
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
