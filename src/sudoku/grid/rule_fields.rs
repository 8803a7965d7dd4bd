use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{Cage, CellSet, Constraint, Givens, ParseGivensError, Rules};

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
    /// Further rules. They may overlap each other and the cages.
    #[serde(skip_serializing_if = "Option::is_none")]
    constraints: Option<Vec<ConstraintFields>>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(tag = "kind", rename_all = "kebab-case", deny_unknown_fields)]
#[schema(as = Constraint)]
enum ConstraintFields {
    /// The digits differ: a cage with no sum, or an extra region.
    Distinct {
        #[schema(inline)]
        cells: Vec<Place>,
    },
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

impl Place {
    fn all_of(cells: CellSet) -> Vec<Self> {
        cells.iter().map(|cell| Self { row: cell.row() + 1, col: cell.col() + 1 }).collect()
    }

    fn pairs(places: &[Self]) -> Vec<(usize, usize)> {
        places.iter().map(|place| (place.row, place.col)).collect()
    }
}

impl RuleFields {
    pub fn of(rules: &Rules) -> Self {
        let cage = |Cage { cells, sum }| CageFields { sum, cells: Place::all_of(cells) };
        let constraint = |Constraint::Distinct(cells)| ConstraintFields::Distinct { cells: Place::all_of(cells) };
        Self {
            diagonals: rules.has_diagonals(),
            regions: rules.regions_text(),
            cages: rules.is_killer().then(|| rules.cages().into_iter().map(cage).collect()),
            constraints: rules.has_constraints().then(|| rules.constraints().into_iter().map(constraint).collect()),
        }
    }

    /// The givens with these rules added to their own.
    pub fn added_to(&self, Givens { grid, rules }: Givens) -> Result<Givens, ParseGivensError> {
        let (size, rules) = (rules.size(), rules.with_diagonals(self.diagonals || rules.has_diagonals()));
        let mut rules = self.regions.as_ref().map_or(Ok(rules), |regions| rules.with_regions_text(regions))?;
        if let Some(cages) = &self.cages {
            let cage = |CageFields { sum, cells }: &CageFields| Cage::at_places(size, *sum, &Place::pairs(cells));
            rules = rules.with_cages(&cages.iter().map(cage).collect::<Result<Vec<_>, _>>()?)?;
        }
        let mut constraints = rules.constraints();
        for ConstraintFields::Distinct { cells } in self.constraints.iter().flatten() {
            constraints.push(Constraint::distinct_at(size, &Place::pairs(cells))?);
        }
        Ok(Givens { grid, rules: rules.with_constraints(&constraints)? })
    }
}
