//! The progress of a worksheet.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::form::WorksheetForm;

#[derive(Deserialize, ToSchema)]
pub struct PrepareWorksheetRequest {
    /// The parameters of `/worksheet.pdf`.
    #[schema(value_type = HashMap<String, String>)]
    pub form: WorksheetForm,
    /// From the last answer.
    #[serde(default)]
    pub ready: usize,
}

#[derive(Serialize, ToSchema)]
pub struct PrepareWorksheetResponse {
    /// How many of the puzzles are made. Once all are, `/worksheet.pdf` has only to print them.
    pub ready: usize,
    pub total: usize,
    /// To put in the form from now on, if it had none.
    pub seed: u64,
}
