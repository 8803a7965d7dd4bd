use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{Cage, Givens, ParseGivensError, Rules};

/// What a puzzle demands beside rows, columns and boxes. Its size follows from its number of cells.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = Rules)]
pub struct RuleFields {
    /// Each main diagonal holds every digit once.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    diagonals: bool,
    /// A character for each cell. Cells with the same one form a region, in place of the boxes.
    #[serde(skip_serializing_if = "Option::is_none")]
    regions: Option<String>,
    /// A killer's cages. Cells may be in none.
    #[serde(skip_serializing_if = "Option::is_none")]
    cages: Option<Vec<CageFields>>,
}

/// Its digits differ, and add up to its sum.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[schema(as = Cage)]
struct CageFields {
    sum: usize,
    #[schema(inline)]
    cells: Vec<Place>,
}

/// Rows and columns count from 1.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
struct Place {
    row: usize,
    col: usize,
}

impl RuleFields {
    pub fn of(rules: &Rules) -> Self {
        let fields = |Cage { cells, sum }| CageFields {
            sum,
            cells: cells.iter().map(|cell| Place { row: cell.row() + 1, col: cell.col() + 1 }).collect(),
        };
        let cages = rules.is_killer().then(|| rules.cages().into_iter().map(fields).collect());
        Self { diagonals: rules.has_diagonals(), regions: rules.regions_text(), cages }
    }

    /// The givens with these rules added to their own.
    pub fn added_to(&self, Givens { grid, rules }: Givens) -> Result<Givens, ParseGivensError> {
        let rules = rules.with_diagonals(self.diagonals || rules.has_diagonals());
        let rules = self.regions.as_ref().map_or(Ok(rules), |regions| rules.with_regions_text(regions))?;
        let Some(cages) = &self.cages else { return Ok(Givens { grid, rules }) };
        let cage = |CageFields { sum, cells }: &CageFields| {
            Cage::at_places(rules.size(), *sum, &cells.iter().map(|place| (place.row, place.col)).collect::<Vec<_>>())
        };
        let cages: Vec<Cage> = cages.iter().map(cage).collect::<Result<_, _>>()?;
        Ok(Givens { grid, rules: rules.with_cages(&cages)? })
    }
}
