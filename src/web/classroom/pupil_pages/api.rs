//! What a pupil's pages send and get, beside their games.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::web::play::{SaveRequest, SaveResponse};

/// All three are in the data of the page that asks.
#[derive(Deserialize, ToSchema)]
pub struct ClassStateRequest {
    pub class_id: i64,
    /// Absent on a page where nobody has signed in.
    pub pupil_id: Option<i64>,
    pub version: Option<u64>,
}

#[derive(Serialize, ToSchema)]
pub struct PupilSaveResponse {
    #[serde(flatten)]
    pub save: SaveResponse,
    /// The `version` of the class's state. While it stays the same, a board need not ask for that.
    pub class_version: u64,
    /// A merge has made another attempt at this puzzle the pupil's.
    pub set_aside: bool,
}

#[derive(Deserialize, ToSchema)]
pub struct HandInRequest {
    /// From the data of the pupil's board.
    pub pass: String,
    pub save: SaveRequest,
}

#[derive(Serialize, ToSchema)]
pub struct HandInResponse {
    pub saved: bool,
}
