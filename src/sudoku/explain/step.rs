//! A step with its text and its picture. Each kind of reason goes to the file that words it.

use serde::Serialize;
use utoipa::ToSchema;

use super::eureka::eureka;
use super::{Picture, chains, coloring, forcing, patterns, search, sets, singles, sums, uniqueness, words};
use crate::sudoku::grid::{Cell, Layout, Mark};
use crate::sudoku::logic::{Reason, Step, Technique};
use crate::text::{self, Message};

/// A step as the API sends it and the pages draw it. An empty list is left out.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, ToSchema)]
#[schema(as = Step)]
pub struct ExplainedStep {
    pub technique: Technique,
    /// Plain text: what to notice, why it follows and what changes.
    #[schema(value_type = String)]
    pub text: Message,
    /// A placement also takes its digit from the candidates of the cells that see it.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub placements: Vec<Mark>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub eliminations: Vec<Mark>,
    /// What a `backtrack` empties: the latest open trial and every cell filled since.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub clears: Vec<Cell>,
    /// A chain in Eureka notation.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub eureka: Option<String>,
    #[serde(flatten)]
    #[schema(inline)]
    pub picture: Picture,
}

/// Puts a step into words, and lists what to highlight.
pub fn explain(step: &Step, layout: &Layout) -> ExplainedStep {
    let mut picture = Picture::default();
    let text = text::verbatim(describe(step, layout, &mut picture));
    ExplainedStep {
        technique: step.technique,
        text,
        placements: step.placements.clone(),
        eliminations: step.eliminations.clone(),
        clears: step.clears.iter().collect(),
        eureka: eureka(step),
        picture,
    }
}

fn describe(step: &Step, layout: &Layout, picture: &mut Picture) -> String {
    let removed = &step.eliminations;
    let argument = match &step.reason {
        &Reason::FullHouse { mark, unit } => return singles::full_house(mark, unit, picture),
        Reason::NakedSingle { mark, blockers } => return singles::naked(*mark, blockers, layout, picture),
        &Reason::HiddenSingle { mark, unit, blockers, struck } => {
            return singles::hidden(mark, unit, blockers, struck, layout, picture);
        }
        &Reason::LastCell { cage, placed, mark } => return sums::last_cell(cage, placed, mark, picture),
        Reason::Combinations { ways, is_by_cell } => {
            return sums::cage_combinations(ways, *is_by_cell, removed, layout, picture);
        }
        &Reason::Trial { mark, options, failed, choice } => {
            return search::trial(mark, options, failed, choice, picture);
        }
        &Reason::LastResort { mark, options } => return search::last_resort(mark, options, picture),
        &Reason::Backtrack { trial, dead_end } => return search::backtrack(trial, dead_end, step.clears, picture),

        &Reason::Intersection { places, source, target } => patterns::intersection(places, source, target, picture),
        &Reason::NakedSubset { unit, set } => patterns::naked_subset(unit, set, picture),
        &Reason::HiddenSubset { unit, set } => patterns::hidden_subset(unit, set, picture),
        Reason::CageDigit { ways, places, unit } => sums::cage_digit(ways, *places, *unit, layout, picture),
        Reason::AreaSum { fact, placed } => sums::area_sum(fact, placed, removed, layout, picture),
        Reason::Fish(fish) => patterns::fish(fish, removed, picture),
        Reason::Leftovers(leftovers) => sets::leftovers(leftovers, picture),
        &Reason::Wing { pivot, pivot_has_digit, pincers, digit } => {
            patterns::wing(pivot, pivot_has_digit, pincers, digit, removed, picture)
        }
        Reason::Chain { nodes, closed } => chains::chain(step, nodes, *closed, layout, picture),
        Reason::RemotePair { path, digits } => coloring::remote_pair(path, *digits, removed, picture),
        Reason::Coloring { digit, colors, links, clash } => {
            coloring::simple(*digit, *colors, links, *clash, removed, layout, picture)
        }
        Reason::Forcing { supposed, forced, dead_end, culprits } => {
            forcing::refutation(*supposed, forced, *dead_end, culprits, picture)
        }
        &Reason::Rectangle { corners, escape } => uniqueness::rectangle(corners, escape, removed, layout, picture),
        &Reason::BugPlusOne { mark } => uniqueness::bug_plus_one(mark, layout, picture),
        &Reason::AlsXz { sets, links } => sets::als_xz(sets, links, removed, picture),
        &Reason::AlsXyWing { hinge, wings, links } => sets::als_xy_wing(hinge, wings, links, removed, picture),
        &Reason::SueDeCoq { core, units, partners } => sets::sue_de_coq(core, units, partners, picture),
    };
    format!("{argument} {}", words::conclusion(&step.placements, removed))
}
