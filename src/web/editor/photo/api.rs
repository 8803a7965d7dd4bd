//! What a photo was read as.

use crate::text::Message;
use serde::Serialize;
use utoipa::ToSchema;

use super::service::PhotoReading;
use crate::sudoku::grid::{Cell, CellSet};

#[derive(Serialize, ToSchema)]
pub struct PhotoResponse {
    /// The likeliest reading, as a grid. Unless it is sure, it may have no solution or many.
    pub puzzle: String,
    /// No cell is doubtful, and the grid has one solution.
    pub sure: bool,
    #[schema(value_type = Vec<Cell>)]
    pub doubtful: CellSet,
    #[schema(value_type = String)]
    pub message: Message,
    /// The grid in the photo, straightened, as the `data:` address of a JPEG.
    pub picture: String,
}

impl From<PhotoReading> for PhotoResponse {
    fn from(reading: PhotoReading) -> Self {
        let message = reading.message();
        let PhotoReading { givens, doubtful, is_sure, picture } = reading;
        Self { puzzle: givens.to_string(), sure: is_sure, doubtful, message, picture }
    }
}
