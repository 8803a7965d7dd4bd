//! Where Next puzzle leads.

use crate::sudoku::generate::grades_of;
use crate::sudoku::grid::{Givens, Kind};
use crate::sudoku::rated::Difficulty;
use crate::web::base::urls;
use crate::web::generate::TOUGH_RATINGS;

/// Where to get a new puzzle of the same kind, at the nearest grade or rating that is on offer.
pub fn another_like(givens: &Givens, difficulty: Option<Difficulty>) -> String {
    let kind = givens.kind();
    let goes_by_rating = kind == Kind::CLASSIC;
    let Some(known) = difficulty.filter(|known| !(goes_by_rating && known.lacks_rating())) else {
        return urls::new_like(givens);
    };
    if let Some(least) = TOUGH_RATINGS.into_iter().rfind(|&least| goes_by_rating && Some(least) <= known.rating) {
        return urls::new_rated_from(least);
    }
    let nearest = grades_of(kind).take_while(|&offered| offered <= known.grade).last();
    nearest.map_or_else(|| "/new".to_owned(), |grade| urls::new_of_kind(&kind, grade))
}
