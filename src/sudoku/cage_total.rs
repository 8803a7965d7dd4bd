//! Cages whose sums cannot make the total of their grid.

use super::grid::{Cage, CellSet, Givens};
use super::search::{Budget, Solutions, solutions_within};
use crate::text::{self, Message};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct WrongTotal {
    found: usize,
    wanted: usize,
    /// How many cells are in no cage.
    uncaged: usize,
    /// Each cage that would leave a solution if it had this other sum.
    fixes: Vec<(Cage, usize)>,
}

impl WrongTotal {
    /// It takes no search.
    pub fn of(givens: &Givens) -> Option<Self> {
        let (cages, side) = (givens.rules.cages(), givens.size().side());
        let uncaged = side * side - cages.iter().map(|cage| cage.cells.len()).sum::<usize>();
        let (found, wanted) = (cages.iter().map(|cage| cage.sum).sum(), side * givens.size().digits().sum());
        let least: usize = (0..uncaged).map(|cell| 1 + cell / side).sum();
        let most = uncaged * (side + 1) - least;
        let is_possible = (found + least..=found + most).contains(&wanted);
        (!is_possible).then_some(Self { found, wanted, uncaged, fixes: Vec::new() })
    }

    /// Tries each cage as the one wrong sum, which takes a quick search for each.
    #[must_use]
    pub fn with_suggested_fixes(self, givens: &Givens) -> Self {
        let cages = givens.rules.cages();
        let mend = |index: usize| {
            let mut mended = cages.clone();
            mended[index].sum = (cages[index].sum + self.wanted).checked_sub(self.found)?;
            let rules = givens.rules.with_cages(&mended).ok()?;
            let solutions = solutions_within(&Givens { rules, ..*givens }, Budget::Quick);
            let rank = match solutions {
                Ok(Solutions::None) => return None,
                Ok(Solutions::One(_)) => 0,
                Ok(Solutions::Many(..)) => 1,
                Err(_) => 2,
            };
            Some((rank, cages[index], mended[index].sum))
        };
        let ranked: Vec<_> = (0..cages.len()).filter(|_| self.uncaged == 0).filter_map(mend).collect();
        let best = ranked.iter().map(|&(rank, ..)| rank).min();
        let fixes = ranked.into_iter().filter(|&(rank, ..)| Some(rank) == best).map(|(_, cage, sum)| (cage, sum));
        Self { fixes: fixes.collect(), ..self }
    }

    pub fn cells(&self) -> CellSet {
        self.fixes.iter().flat_map(|(cage, _)| cage.cells.iter()).collect()
    }

    pub fn message(&self) -> Message {
        const MAX_NAMED: usize = 3;
        let mut sentences = vec![t!("cages-wrong-total", found = self.found, wanted = self.wanted)];
        match &self.fixes[..] {
            [] if self.uncaged > 0 => sentences.push(t!("cages-wrong-total-uncaged", count = self.uncaged)),
            [] => sentences.push(t!("cages-wrong-total-several")),
            [(cage, sum), others @ ..] => {
                sentences.push(t!("cages-first-fix", cage = cage, sum = sum));
                let others = others.iter().take(MAX_NAMED - 1);
                sentences.extend(others.map(|(cage, sum)| t!("cages-other-fix", cage = cage, sum = sum)));
            }
        }
        text::sentences(sentences)
    }
}

worded_by_message!(WrongTotal);
