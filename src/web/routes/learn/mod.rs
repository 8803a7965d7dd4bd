//! Rules & Strategies, and a lesson for each technique.

mod exercise;
mod texts;

use askama::Template;
use askama_web::WebTemplate;
use axum::Router;
use axum::extract::{Path, Query, State};
use axum::response::Redirect;
use axum::routing::get;
use serde::Deserialize;

pub use self::exercise::Exercises;
use self::exercise::{Diagram, Exercise, Feedback, PRACTICE_COUNT, classic_diagrams};
use self::texts::{GLOSSARY, lesson};
use crate::sudoku::grid::{Cell, Digit, Mark};
use crate::sudoku::logic::{Grade, Technique};
use crate::web::app::App;
use crate::web::board::Board;
use crate::web::error::{Error, Result};
use crate::web::frame::Frame;
use crate::web::wish::is_on;

pub fn routes() -> Router<App> {
    Router::new()
        .route("/rules", get(rules))
        .route("/learn", get(Redirect::permanent("/rules#lessons")))
        .route("/learn/{technique}", get(page))
}

#[derive(Template, WebTemplate)]
#[template(path = "rules.html")]
struct RulesPage {
    frame: Frame,
    /// A naked single, a hidden single and a trial.
    diagrams: Vec<Diagram>,
}

async fn rules(State(app): State<App>, frame: Frame) -> Result<RulesPage> {
    Ok(RulesPage { frame, diagrams: app.work.checks.run(classic_diagrams).await? })
}

impl RulesPage {
    fn techniques_of(&self, grade: &Grade) -> impl Iterator<Item = Technique> {
        Technique::all().filter(move |technique| technique.grade() == *grade)
    }
}

#[derive(Deserialize)]
struct Attempt {
    /// Which practice position, from 1.
    practice: Option<u8>,
    row: Option<u8>,
    col: Option<u8>,
    digit: Option<u8>,
    #[serde(default)]
    reveal: String,
}

impl Attempt {
    fn mark(&self) -> Result<Option<Mark>> {
        match (self.row, self.col, self.digit.map(Digit::new)) {
            (None, None, None) => Ok(None),
            (Some(row @ 1..=9), Some(col @ 1..=9), Some(Some(digit))) => {
                Ok(Some(Mark::new(Cell::at(usize::from(row - 1), usize::from(col - 1)), digit)))
            }
            _ => Err(Error::bad_request("An answer needs a row, a column and a digit, each from 1 to 9.")),
        }
    }
}

#[derive(Template, WebTemplate)]
#[template(path = "lesson.html")]
struct LessonPage {
    frame: Frame,
    technique: Technique,
    example: Diagram,
    number: u8,
    practice: std::sync::Arc<Exercise>,
    answer: Option<Mark>,
    feedback: Option<Feedback>,
    /// The practice position's step, once it has been found or asked for.
    shown: Option<Diagram>,
}

async fn page(
    State(app): State<App>,
    frame: Frame,
    Path(slug): Path<String>,
    Query(attempt): Query<Attempt>,
) -> Result<LessonPage> {
    let technique: Technique = slug
        .parse()
        .map_err(|_| Error::not_found("There is no lesson with this name. Rules & Strategies lists them all."))?;
    let (number, answer) = (attempt.practice.unwrap_or(1), attempt.mark()?);
    if !(1..=PRACTICE_COUNT).contains(&number) {
        return Err(Error::not_found(format!("The practice positions are numbered 1 to {PRACTICE_COUNT}.")));
    }
    let example = app.exercise(technique, 0).await?.diagram(None);
    let practice = app.exercise(technique, number).await?;
    let feedback = answer.map(|mark| practice.judge(mark));
    let is_found = feedback.as_ref().is_some_and(|feedback| feedback.is_right);
    let shown = (is_found || is_on(&attempt.reveal)).then(|| practice.diagram(answer));
    Ok(LessonPage { frame, technique, example, number, practice, answer, feedback, shown })
}

impl LessonPage {
    fn practice_board(&self) -> Board {
        self.practice.board(Board::grid)
    }

    fn previous(&self) -> Option<Technique> {
        Technique::all().rev().find(|&other| other < self.technique)
    }

    fn next(&self) -> Option<Technique> {
        Technique::all().find(|&other| other > self.technique)
    }

    /// The answer's row, column and digit: each field's name, label and value so far.
    fn fields(&self) -> [(&'static str, &'static str, Option<usize>); 3] {
        [
            ("row", "Row", self.answer.map(|mark| mark.cell.row() + 1)),
            ("col", "Column", self.answer.map(|mark| mark.cell.col() + 1)),
            ("digit", "Digit", self.answer.map(|mark| mark.digit.index() + 1)),
        ]
    }
}
