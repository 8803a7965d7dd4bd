//! What a photo was read as.

use base64::prelude::{BASE64_STANDARD, Engine};
use serde::Serialize;
use utoipa::ToSchema;

use crate::formats::photo::Reading;
use crate::sudoku::grid::{Cell, CellSet};
use crate::text::{self, Message};

#[derive(Serialize, ToSchema)]
pub struct PhotoResponse {
    /// The printed givens, as a grid. Unless it is sure, it may have no solution or many.
    pub puzzle: String,
    /// The player's digits alone, as a grid.
    pub own: String,
    /// No cell is doubtful, and the grid has one solution.
    pub sure: bool,
    /// The cells to compare with the picture, whichever kind of digit they hold.
    #[schema(value_type = Vec<Cell>)]
    pub doubtful: CellSet,
    #[schema(value_type = String)]
    pub message: Message,
    /// The grid in the photo, straightened, as the `data:` address of a JPEG.
    pub picture: String,
}

impl PhotoResponse {
    pub fn of(reading: &Reading) -> Self {
        let (sure, doubtful) = (reading.is_sure(), reading.doubtful);
        let message = match doubtful.len() {
            0 if sure => t!("photo-reading-sure"),
            0 => t!("photo-reading-unsound"),
            count => t!("photo-reading-doubtful", count = count),
        };
        let own_count = reading.own.filled_count();
        let own_message = (own_count > 0).then(|| t!("photo-reading-own", count = own_count));
        let message = text::sentences([message].into_iter().chain(own_message));
        let picture = format!("data:image/jpeg;base64,{}", BASE64_STANDARD.encode(reading.straightened_jpeg()));
        Self { puzzle: reading.grid.to_string(), own: reading.own.to_string(), sure, doubtful, message, picture }
    }
}
