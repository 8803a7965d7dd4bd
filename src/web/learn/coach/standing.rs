//! How a player stands on each technique, and what they should practice next.

use std::collections::BTreeMap;

use super::sql::{FirstWin, Practice};
use crate::sudoku::logic::Technique;
use crate::text::Message;
use crate::web::base::urls;
use crate::web::learn::lessons::exercises::PRACTICE_COUNT;

/// Each `last_` is when it last happened.
#[derive(Clone, Default)]
pub struct Standing {
    /// These two count games.
    pub unaided: u32,
    pub hinted: u32,
    /// The numbers of the lesson's positions that were answered rightly.
    pub practiced: Vec<u8>,
    last_unaided: Option<i64>,
    last_hinted: Option<i64>,
    last_practiced: Option<i64>,
    /// A hint links to its lesson, so practice during that game counts as after the hint.
    hinted_game_began: Option<i64>,
}

impl Standing {
    /// The last game that called for it took a hint.
    pub fn needs_work(&self) -> bool {
        self.last_hinted > self.last_unaided
    }

    /// It earns a tick on the path of lessons.
    pub fn is_known(&self) -> bool {
        self.last_unaided > self.last_hinted || self.last_practiced > self.hinted_game_began
    }

    pub const fn is_met(&self) -> bool {
        self.unaided + self.hinted > 0 || !self.practiced.is_empty()
    }
}

pub struct NextPractice {
    pub reason: Message,
    pub path: String,
}

/// It has every technique, simplest first.
pub struct Standings(pub BTreeMap<Technique, Standing>);

impl Standings {
    /// The wins must come oldest first.
    pub fn of(wins: &[FirstWin], practice: &[Practice]) -> Self {
        let mut all: BTreeMap<_, _> = Technique::all().map(|technique| (technique, Standing::default())).collect();
        for (win, skills) in wins.iter().filter_map(|win| Some((win, win.skills.as_ref()?))) {
            for &technique in &skills.unaided {
                let standing = all.entry(technique).or_default();
                (standing.unaided, standing.last_unaided) = (standing.unaided + 1, Some(win.finished_at));
            }
            for &technique in &skills.hinted {
                let standing = all.entry(technique).or_default();
                (standing.hinted, standing.last_hinted) = (standing.hinted + 1, Some(win.finished_at));
                standing.hinted_game_began = Some(win.began_at);
            }
        }
        for done in practice {
            let standing = all.entry(done.technique).or_default();
            standing.practiced.push(done.number);
            standing.last_practiced = standing.last_practiced.max(Some(done.practiced_at));
        }
        Self(all)
    }

    pub fn on(&self, technique: &Technique) -> &Standing {
        &self.0[technique]
    }

    pub fn known_count(&self) -> usize {
        self.0.values().filter(|standing| standing.is_known()).count()
    }

    /// A technique that took a hint comes first: its lesson, and then a puzzle. Otherwise the path goes on.
    pub fn next_practice(&self) -> NextPractice {
        let in_order = || Technique::in_lesson_order().filter_map(|technique| self.0.get_key_value(&technique));
        let first = |test: fn(&Standing) -> bool| in_order().find(|(_, standing)| test(standing));
        let lesson = |(&technique, standing): (&Technique, &Standing), reason| {
            let number = (1..=PRACTICE_COUNT).find(|number| !standing.practiced.contains(number)).unwrap_or(1);
            let path = if number == 1 { urls::lesson(technique) } else { urls::lesson_practice(technique, number) };
            NextPractice { reason, path }
        };
        let puzzle = |technique, reason| NextPractice { reason, path: urls::new_by_technique(technique) };

        if let Some(found @ (technique, standing)) = first(Standing::needs_work) {
            return if standing.is_known() {
                puzzle(*technique, t!("coach-try-puzzle", technique = technique))
            } else {
                lesson(found, t!("coach-took-hint", technique = technique))
            };
        }
        if let Some(found @ (technique, _)) = first(|standing| !standing.is_known()) {
            return lesson(found, t!("coach-next-lesson", technique = technique));
        }
        let (&rarest, _) = in_order().min_by_key(|(_, standing)| standing.unaided).expect("there are techniques");
        puzzle(rarest, t!("coach-all-ticked", technique = rarest))
    }
}
