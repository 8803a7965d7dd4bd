//! What is left of a game that its player deletes.
//!
//! Tabs, outboxes and linked devices may still hold the game. So the row stays, blank, and says that it has seen all
//! their edits. To a browser that is an attempt that is over, and it drops its copy as it does after Play again.

use std::collections::BTreeMap;

use serde::de::IgnoredAny;
use serde_json::json;

use crate::clock;
use crate::store::games::{Game, Progress, UnmergedCopies};
use crate::sudoku::grid::Givens;

/// No tab has this name, so every tab finds that it is behind.
const WRITER: &str = "deletion";

pub(super) fn after_deletion(old: &Game, givens: &Givens) -> Game {
    Game {
        progress: Progress { facts: Some(without_facts(old)), ..Progress::untouched(givens) },
        unmerged: UnmergedCopies::default(),
        mistakes: 0,
        revision: old.revision.wrapping_add(1),
        writer: WRITER.to_owned(),
        serial: 0,
        updated_at: clock::now_ms(),
        is_deleted: true,
        ..old.clone()
    }
}

/// A `facts` column that has each writer's count of edits and nothing else.
fn without_facts(game: &Game) -> String {
    let unmerged = game.unmerged.0.iter().map(|copy| (&copy.progress, &copy.plain_saves));
    let mut counts: BTreeMap<String, u32> = BTreeMap::new();
    for (progress, plain_saves) in unmerged.chain([(&game.progress, &game.plain_saves)]) {
        // Browsers too read damaged facts as none.
        let writers: Vec<(String, u32, IgnoredAny, IgnoredAny)> =
            progress.facts.as_deref().and_then(|facts| serde_json::from_str(facts).ok()).unwrap_or_default();
        let writers = writers.into_iter().map(|(writer, count, ..)| (writer, count));
        for (writer, count) in writers.chain([(plain_saves.writer.clone(), plain_saves.count)]) {
            let highest = counts.entry(writer).or_default();
            *highest = count.max(*highest);
        }
    }
    json!(counts.iter().map(|(writer, count)| json!([writer, count, 0, {}])).collect::<Vec<_>>()).to_string()
}
