//! One pupil in the teacher's view.

use askama::Template;

use super::roster::{PupilState, PupilStatus};
use crate::text::and;
use crate::web::base::{clock_text, urls};

#[derive(Template)]
#[template(path = "classroom/live/card.html")]
pub struct PupilCard<'a> {
    pupil: &'a PupilStatus,
    class_code: &'a str,
}

impl askama::filters::HtmlSafe for PupilCard<'_> {}

impl<'a> PupilCard<'a> {
    pub const fn new(pupil: &'a PupilStatus, class_code: &'a str) -> Self {
        Self { pupil, class_code }
    }

    const fn state_slug(&self) -> &'static str {
        match self.pupil.state {
            PupilState::WrongDigit | PupilState::Stalled => "stuck",
            PupilState::Working => "working",
            PupilState::Between => "between",
            PupilState::Away => "away",
            PupilState::Done => "done",
        }
    }

    fn wrong_digits(&self) -> String {
        const SHOWN: usize = 3;
        let wrong = self.pupil.progress.wrong();
        let marks = self.pupil.progress.board.marks().filter(|mark| wrong.contains(mark.cell)).take(SHOWN);
        let more = (wrong.len() > SHOWN).then(|| format!("{} more", wrong.len() - SHOWN));
        and(marks.map(|mark| format!("{} in {}", mark.digit, mark.cell)).chain(more)).to_string()
    }
}

pub fn roster_summary(pupils: &[PupilStatus]) -> String {
    if pupils.is_empty() {
        return "Nobody has joined yet".to_owned();
    }
    let stuck = pupils.iter().filter(|pupil| pupil.state.is_stuck()).count();
    let done = pupils.iter().filter(|pupil| pupil.state == PupilState::Done).count();
    // A pupil from the teacher's list has no time until they first come.
    let joined = pupils.iter().filter(|pupil| pupil.progress.updated_at > 0).count();
    let of_all = if joined < pupils.len() { format!(" of {}", pupils.len()) } else { String::new() };
    format!("{joined}{of_all} joined · {stuck} stuck · {done} done")
}
