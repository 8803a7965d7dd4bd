//! One game for each owner and puzzle.

use serde::{Deserialize, Serialize};
use sqlx::{FromRow, SqliteExecutor};
use utoipa::ToSchema;

use super::connections::Store;
use super::error::Result;
use super::visitors::visitor_of;
use super::wins::{self, Win};
use crate::sudoku::grid::{Givens, Grid};
use crate::sudoku::rated::Difficulty;

#[derive(Clone, Debug)]
pub enum Owner {
    Visitor(String),
    Pupil { id: i64, class_id: i64 },
}

impl Owner {
    const fn pupil_id(&self) -> Option<i64> {
        if let Self::Pupil { id, .. } = self { Some(*id) } else { None }
    }

    fn key(&self) -> String {
        match self {
            Self::Visitor(id) => id.clone(),
            Self::Pupil { id, .. } => format!("pupil:{id}"),
        }
    }
}

/// A game as the browser sends it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, FromRow, ToSchema)]
pub struct Progress {
    /// The givens and the player's digits.
    #[schema(value_type = String)]
    pub board: Grid,
    /// Marks and colors. Only the browser reads them.
    pub notes: String,
    /// Moves to undo and redo. Only the browser reads them.
    pub history: String,
    /// The digits ever placed in each cell, between commas.
    pub tried: String,
    pub elapsed_ms: u32,
    pub hints: u32,
    /// The same game in the form that browsers merge. Only they read it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub facts: Option<String>,
}

impl Progress {
    pub const fn untouched(givens: &Givens) -> Self {
        Self {
            board: givens.grid,
            notes: String::new(),
            history: String::new(),
            tried: String::new(),
            elapsed_ms: 0,
            hints: 0,
            facts: None,
        }
    }
}

/// The saves that came without `facts`. A browser takes each for one edit by this writer.
#[derive(Clone, Debug, Serialize, Deserialize, FromRow, ToSchema)]
pub struct PlainSaves {
    #[sqlx(rename = "plain_writer")]
    pub writer: String,
    #[sqlx(rename = "plain_saves")]
    pub count: u32,
    /// When the game was last saved, in milliseconds since the Unix epoch.
    #[sqlx(rename = "updated_at")]
    pub at: i64,
}

/// All that a browser needs to merge a game with another of the same puzzle.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub struct GameCopy {
    pub progress: Progress,
    pub plain_saves: PlainSaves,
}

/// The games of the same puzzle that linked devices brought along. The column holds them as JSON.
#[derive(Clone, Debug, Default)]
pub struct UnmergedCopies(pub Vec<GameCopy>);

impl TryFrom<String> for UnmergedCopies {
    type Error = serde_json::Error;

    fn try_from(json: String) -> serde_json::Result<Self> {
        serde_json::from_str(&json).map(Self)
    }
}

#[derive(Clone, Debug, FromRow)]
pub struct Game {
    #[sqlx(flatten)]
    pub progress: Progress,
    #[sqlx(flatten)]
    pub plain_saves: PlainSaves,
    #[sqlx(try_from = "String")]
    pub unmerged: UnmergedCopies,
    pub mistakes: u32,
    pub revision: u32,
    pub writer: String,
    pub serial: u32,
    pub updated_at: i64,
    /// When a right digit was last added, and what the game's clock said then.
    pub advanced_at: i64,
    pub advanced_ms: u32,
    /// It follows from the game's wins, and is ignored in a write.
    pub best_ms: Option<u32>,
    /// The player's own name for it. It is ignored in a write.
    pub title: Option<String>,
    /// The player has deleted it, and has made no move since.
    pub is_deleted: bool,
}

/// A game's next state, and the wins that came with it.
pub struct GameChange {
    pub game: Game,
    pub wins: Vec<Win>,
}

/// Which game, and what its list entry should say about the puzzle.
pub struct GameKey<'a> {
    pub owner: &'a Owner,
    pub givens: &'a Givens,
    pub puzzle_id: Option<&'a str>,
    /// Only a game without a name takes it.
    pub title: Option<&'a str>,
    pub difficulty: Option<Difficulty>,
}

impl Store {
    pub async fn game(&self, owner: &Owner, givens: &Givens) -> Result<Option<Game>> {
        Ok(read(&self.reader, owner, givens).await?)
    }

    /// Writes what `decide` makes of the stored game, if anything, and returns the game as it then stands.
    ///
    /// Holding the one writer while deciding would make every player wait. So if another save gets in between,
    /// `decide` is asked again.
    pub async fn change_game(
        &self,
        key: &GameKey<'_>,
        mut decide: impl FnMut(Option<&Game>) -> Option<GameChange>,
    ) -> Result<Option<Game>> {
        loop {
            let old = self.game(key.owner, key.givens).await?;
            let Some(GameChange { game, wins }) = decide(old.as_ref()) else { return Ok(old) };
            let old_revision = old.map(|old| old.revision);
            // Nearly every save has no win, and is one statement.
            if wins.is_empty() {
                if write(&self.writer, key, &game, old_revision).await? {
                    return Ok(Some(game));
                }
                continue;
            }
            let mut transaction = self.begin().await?;
            if write(&mut *transaction, key, &game, old_revision).await? {
                wins::add(&mut transaction, &key.owner.key(), key.givens, &wins).await?;
                let game = read(&mut *transaction, key.owner, key.givens).await?;
                transaction.commit().await?;
                return Ok(game);
            }
        }
    }
}

pub(super) async fn read(
    executor: impl SqliteExecutor<'_>,
    owner: &Owner,
    givens: &Givens,
) -> sqlx::Result<Option<Game>> {
    let query = sqlx::query_as(concat!(
        "SELECT board, notes, history, tried, elapsed_ms, hints, facts, plain_writer, plain_saves, unmerged,
                mistakes, revision, writer, serial, updated_at, advanced_at, advanced_ms, best_ms, title, is_deleted
         FROM games WHERE givens = ?2 AND owner = ",
        visitor_of!("?1")
    ));
    query.bind(owner.key()).bind(givens).fetch_optional(executor).await
}

/// Returns false if the stored game is no longer the one with `old_revision`.
pub(super) async fn write(
    executor: impl SqliteExecutor<'_>,
    key: &GameKey<'_>,
    game: &Game,
    old_revision: Option<u32>,
) -> sqlx::Result<bool> {
    let progress = &game.progress;
    sqlx::query(concat!(
        "INSERT INTO games (owner, givens, puzzle_id, grade, seconds, board, notes, tried, history, elapsed_ms, hints,
                            mistakes, revision, writer, serial, updated_at, advanced_at,
                            facts, plain_writer, plain_saves, unmerged, pupil_id, title, advanced_ms)
         VALUES (",
        visitor_of!("?1"),
        ", ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12, ?13, ?14, ?15, ?16, ?17, ?18, ?19, ?20, ?21, ?22, ?25, ?26)
         ON CONFLICT DO UPDATE SET
             puzzle_id = coalesce(?3, puzzle_id), grade = coalesce(?4, grade), seconds = coalesce(?5, seconds),
             board = ?6, notes = ?7, tried = ?8, history = ?9, elapsed_ms = ?10, hints = ?11, mistakes = ?12,
             revision = ?13, writer = ?14, serial = ?15, updated_at = ?16, advanced_at = ?17,
             facts = ?18, plain_writer = ?19, plain_saves = ?20, unmerged = ?21, advanced_ms = ?26,
             is_deleted = ?24, title = iif(?24, NULL, coalesce(title, ?25))
         WHERE revision = ?23"
    ))
    .bind(key.owner.key())
    .bind(key.givens)
    .bind(key.puzzle_id)
    .bind(key.difficulty.map(|difficulty| difficulty.grade))
    .bind(key.difficulty.and_then(|difficulty| difficulty.seconds))
    .bind(progress.board)
    .bind(&progress.notes)
    .bind(&progress.tried)
    .bind(&progress.history)
    .bind(progress.elapsed_ms)
    .bind(progress.hints)
    .bind(game.mistakes)
    .bind(game.revision)
    .bind(&game.writer)
    .bind(game.serial)
    .bind(game.updated_at)
    .bind(game.advanced_at)
    .bind(&progress.facts)
    .bind(&game.plain_saves.writer)
    .bind(game.plain_saves.count)
    .bind(serde_json::to_string(&game.unmerged.0).expect("a game holds only texts and numbers"))
    .bind(key.owner.pupil_id())
    .bind(old_revision)
    .bind(game.is_deleted)
    .bind(key.title)
    .bind(game.advanced_ms)
    .execute(executor)
    .await
    .map(|written| written.rows_affected() > 0)
}
