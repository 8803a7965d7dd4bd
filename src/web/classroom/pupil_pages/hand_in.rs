//! Takes the moves that a pupil left unsent on a device where they are no longer signed in.
//!
//! A board gives its pupil a pass, which waits with their moves. It is good for that one puzzle, and reads nothing.

use sha2::{Digest, Sha256};
use subtle::ConstantTimeEq;

use crate::db::Store;
use crate::sudoku::grid::Givens;
use crate::web::base::{Error, Result};
use crate::web::enrollment::Classwork;
use crate::web::play::{Detail, Game, GameChange, GameCopy, GameSession, Games, PlainSaves, Progress, SaveRequest};

/// No tab has this name, so every tab finds that it is behind.
const WRITER: &str = "hand-in";
/// More than the devices on which one child may have left one puzzle.
const MAX_UNMERGED: usize = 8;

/// The token cannot be worked out from it. A new card ends it.
pub fn pass_for(token: &str, givens: &Givens) -> String {
    Sha256::digest(format!("{givens} {token}"))[..16].iter().map(|byte| format!("{byte:02x}")).collect()
}

pub async fn hand_in(store: &Store, games: &Games, pupil_id: i64, pass: &str, save: &SaveRequest) -> Result<()> {
    let progress = save.progress.as_ref().ok_or_else(|| Error::bad_request(t!("pupil-unsent-empty")))?;
    let session = GameSession::of_pupil(work_of_pass(store, pupil_id, pass, &save.givens()?).await?);
    if games.save(&session, save).await?.is_behind {
        games.change(&session, Detail::Whole, |old| Some(beside(&session, old?, progress, save))).await?;
    }
    Ok(())
}

async fn work_of_pass(store: &Store, pupil_id: i64, pass: &str, givens: &Givens) -> Result<Classwork> {
    let gone = || Error::not_found(t!("pupil-unsent-pupil-gone"));
    let tokens = store.tokens_of_pupil(pupil_id).await?;
    if tokens.is_empty() {
        return Err(gone());
    }
    let token = tokens.iter().find(|token| pass_for(token, givens).as_bytes().ct_eq(pass.as_bytes()).into());
    let token = token.ok_or_else(|| Error::forbidden(t!("pupil-unsent-new-card")))?;
    let pupil = store.enrollment(token).await?.ok_or_else(gone)?;
    let puzzle = store.pupil_puzzle(pupil.pupil_id, pupil_id, givens).await?.ok_or_else(taken_back)?;
    Ok(Classwork { pupil, puzzle })
}

pub fn taken_back() -> Error {
    Error::not_found(t!("pupil-board-taken-back"))
}

/// The pupil has played on elsewhere, and merging here would show that game to the next child. So the wins count now,
/// and the moves wait beside the game until the pupil opens it.
fn beside(session: &GameSession, old: &Game, progress: &Progress, save: &SaveRequest) -> GameChange {
    let GameChange { game: replaced, wins } = session.after_save(Some(old), progress, save);
    let (revision, updated_at) = (replaced.revision, replaced.updated_at);
    let mut game = Game { revision, updated_at, writer: WRITER.to_owned(), serial: 0, ..old.clone() };
    let copies = &mut game.unmerged.0;
    copies.retain(|copy| copy.progress != *progress);
    copies.truncate(MAX_UNMERGED - 1);
    let plain_saves = PlainSaves { count: 0, ..replaced.plain_saves };
    copies.insert(0, GameCopy { progress: progress.clone(), plain_saves });
    GameChange { game, wins }
}
