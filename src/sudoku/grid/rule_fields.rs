use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{Givens, RegionsError, Rules};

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
}

impl RuleFields {
    pub fn of(rules: &Rules) -> Self {
        Self { diagonals: rules.has_diagonals(), regions: rules.regions_text() }
    }

    /// The givens with these rules added to their own.
    pub fn added_to(&self, Givens { grid, rules }: Givens) -> Result<Givens, RegionsError> {
        let rules = rules.with_diagonals(self.diagonals || rules.has_diagonals());
        let rules = self.regions.as_ref().map_or(Ok(rules), |regions| rules.with_regions_text(regions))?;
        Ok(Givens { grid, rules })
    }
}
