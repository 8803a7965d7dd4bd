//! One pupil in the teacher's view.

use askama::Template;

use super::roster::{PupilState, PupilStatus};
use crate::text::{self, Message};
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

    fn state_name(&self) -> Message {
        let slug = self.state_slug();
        t!("live-card-state-{slug}")
    }

    fn wrong_digits(&self) -> Message {
        const SHOWN: usize = 3;
        let wrong = self.pupil.progress.wrong();
        let marks = self.pupil.progress.board.marks().filter(|mark| wrong.contains(mark.cell)).take(SHOWN);
        let more = (wrong.len() > SHOWN).then(|| t!("live-card-more-wrong", count = wrong.len() - SHOWN));
        text::and(marks.map(|mark| t!("live-card-wrong-digit", digit = mark.digit, cell = mark.cell)).chain(more))
    }
}

pub fn roster_summary(pupils: &[PupilStatus]) -> Message {
    if pupils.is_empty() {
        return t!("live-summary-empty");
    }
    let stuck = pupils.iter().filter(|pupil| pupil.state.is_stuck()).count();
    let done = pupils.iter().filter(|pupil| pupil.state == PupilState::Done).count();
    // A pupil from the teacher's list has no time until they first come.
    let joined = pupils.iter().filter(|pupil| pupil.progress.updated_at > 0).count();
    let joined = if joined < pupils.len() {
        t!("live-summary-some-joined", count = joined, total = pupils.len())
    } else {
        t!("live-summary-all-joined", count = joined)
    };
    let (stuck, done) = (t!("live-summary-stuck", count = stuck), t!("live-summary-done", count = done));
    t!("live-summary", joined = joined, stuck = stuck, done = done)
}
