//! Setting classes up, changing them and deleting them.

use std::sync::Arc;

use super::analyzer::Analyzer;
use super::class_events::ClassEvents;
use super::generator::Generator;
use super::help_rules::{HelpKind, HelpRules};
use super::uploads::Uploads;
use crate::clock;
use crate::store::Store;
use crate::store::classes::{AllowedHelp, ClassEdit, NewClass};
use crate::sudoku::puzzle::Puzzle;
use crate::sudoku::rated::RatedPuzzle;
use crate::web::error::Result;
use crate::web::http::cookies::random_token;
use crate::web::input::class_code;
use crate::web::input::class_form::{ClassForm, MAX_CLASS_PUZZLES, check_puzzle_count, class_title};
use crate::web::input::generate_params::{GenerateParams, random_seed};
use crate::web::input::pupil_sessions::PupilSessions;

pub struct Classes {
    store: Store,
    analyzer: Arc<Analyzer>,
    generator: Arc<Generator>,
    help_rules: Arc<HelpRules>,
    uploads: Arc<Uploads>,
    events: Arc<ClassEvents>,
}

pub struct ClassSettings {
    pub title: String,
    pub help: AllowedHelp,
    pub varied: bool,
}

pub struct ClassKeys {
    /// Lets pupils join.
    pub code: String,
    /// Ends the teacher link.
    pub secret: String,
}

impl Classes {
    pub const fn new(
        store: Store,
        analyzer: Arc<Analyzer>,
        generator: Arc<Generator>,
        help_rules: Arc<HelpRules>,
        uploads: Arc<Uploads>,
        events: Arc<ClassEvents>,
    ) -> Self {
        Self { store, analyzer, generator, help_rules, uploads, events }
    }

    /// A puzzle that is named twice is set once, since a pupil has one game of each.
    pub async fn create(
        &self,
        asker: &PupilSessions,
        settings: ClassSettings,
        puzzles: &[Puzzle],
    ) -> Result<ClassKeys> {
        let limits = self.help_rules.limits(asker).await?;
        puzzles.iter().try_for_each(|puzzle| limits.check_puzzle(HelpKind::Answers, puzzle))?;
        let mut rated: Vec<RatedPuzzle> = Vec::new();
        for &puzzle in puzzles {
            if rated.iter().all(|earlier| earlier.puzzle != puzzle) {
                rated.push(RatedPuzzle { puzzle, difficulty: self.analyzer.assess(puzzle).await?.into() });
            }
        }
        let ClassSettings { title, help, varied } = settings;
        let new = NewClass { title, help, varied, puzzles: rated };
        let secret = random_token();
        let code = self.store.create_class(&new, &secret, class_code::random).await?;
        Ok(ClassKeys { code, secret })
    }

    /// The new puzzles come first, then the saved ones, then the pasted ones.
    pub async fn create_from_form(&self, asker: &PupilSessions, form: &ClassForm) -> Result<ClassKeys> {
        let title = class_title(&form.title)?;
        let specs = form.specs()?;
        let pasted = self.uploads.read_pasted(asker, &form.pasted, MAX_CLASS_PUZZLES).await?.all_or_none()?;
        check_puzzle_count(specs.len() + form.saved.len() + pasted.len())?;

        let mut puzzles = Vec::new();
        for spec in specs {
            puzzles.push(self.generator.puzzle(GenerateParams { spec, seed: random_seed() }).await?);
        }
        for grid in &form.saved {
            puzzles.push(self.analyzer.prove(asker, grid.parse()?).await?);
        }
        puzzles.extend(pasted);
        self.create(asker, ClassSettings { title, help: form.allow.help(), varied: form.allow.has("varied") }, &puzzles)
            .await
    }

    pub async fn edit(&self, class_id: i64, edit: &ClassEdit) -> Result<()> {
        self.store.edit_class(class_id, edit).await?;
        self.events.notify(class_id);
        Ok(())
    }

    pub async fn delete(&self, class_id: i64) -> Result<()> {
        self.store.delete_class(class_id).await?;
        self.events.notify(class_id);
        Ok(())
    }

    pub async fn delete_idle(&self, days: u16) -> Result<()> {
        let idle_since = clock::now_ms() - i64::from(days) * clock::DAY_MS;
        for class_id in self.store.classes_idle_since(idle_since).await? {
            self.delete(class_id).await?;
        }
        Ok(())
    }
}
