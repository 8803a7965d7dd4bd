//! Joining a class, returning to it on another device, and the teacher's changes to its pupils.

use std::sync::Arc;

use super::attempt_limiter::AttemptLimiter;
use super::class_events::ClassEvents;
use super::handovers::link_expiry;
use super::roster::AWAY_MS;
use crate::clock;
use crate::store::Store;
use crate::store::classes::Class;
use crate::store::pupil_progress::PupilProgress;
use crate::store::pupils::Enrollment;
use crate::sudoku::generate::disguised;
use crate::sudoku::puzzle::Puzzle;
use crate::sudoku::random::Random;
use crate::web::config::Config;
use crate::web::error::{Error, Result};
use crate::web::http::client_ip::ClientIp;
use crate::web::http::cookies::random_token;
use crate::web::input::generate_params::random_seed;
use crate::web::input::pupil_sessions::PupilSessions;
use crate::web::input::{class_code, text};

const MAX_PUPILS: usize = 200;
/// Enough for a whole school's typing slips.
const WRONG_CODES_A_MINUTE: u32 = 200;

pub struct Pupils {
    store: Store,
    events: Arc<ClassEvents>,
    code_attempts: AttemptLimiter,
}

impl Pupils {
    pub fn new(config: &Config, store: Store, events: Arc<ClassEvents>) -> Self {
        Self { store, events, code_attempts: AttemptLimiter::new(config, WRONG_CODES_A_MINUTE) }
    }

    /// Who this browser is in the class, if it has joined.
    pub async fn enrollment(&self, sessions: &PupilSessions, code: &str) -> Result<Option<Enrollment>> {
        let Some(token) = sessions.token_for(code) else { return Ok(None) };
        Ok(self.store.enrollment(token).await?.filter(|pupil| pupil.class.code == code))
    }

    /// The most recently active class first.
    pub async fn enrollments(&self, sessions: &PupilSessions) -> Result<Vec<Enrollment>> {
        Ok(self.store.enrollments(&sessions.tokens()).await?)
    }

    pub async fn class_to_join(&self, client: ClientIp, code: &str) -> Result<Class> {
        let lookup = async { Ok(self.store.class_by_code(code).await?) };
        let class = self.code_attempts.attempt(client, lookup).await?;
        class.ok_or_else(|| Error::not_found("There is no class with this code. Check it with your teacher."))
    }

    /// Returns the new pupil's token, or none if this browser is that pupil already, as after the Back button.
    pub async fn join(&self, class: &Class, current: Option<&Enrollment>, typed: &str) -> Result<Option<String>> {
        let name = &text::nickname(typed)?;
        if current.is_some_and(|pupil| pupil.name == *name || pupil.name.starts_with(&format!("{name} ("))) {
            return Ok(None);
        }
        if class.closed {
            return Err(class_is_closed());
        }
        if class.locked {
            return Err(Error::forbidden("Your teacher has locked joining."));
        }
        let (token, puzzles) = (random_token(), self.puzzles_for_new_pupil(class).await?);
        let choose_name = |taken: &[String]| (taken.len() < MAX_PUPILS).then(|| unique_name(name, taken));
        if !self.store.add_pupil(class.id, &token, &puzzles, choose_name).await? {
            return Err(Error::forbidden(format!("This class is full: it takes {MAX_PUPILS} pupils.")));
        }
        self.events.notify(class.id);
        Ok(Some(token))
    }

    /// Moves the teacher's card to the puzzle that the pupil has just opened.
    pub async fn note_opened(&self, pupil: &Enrollment, number: u32) -> Result<()> {
        if self.store.set_open_puzzle(pupil.pupil_id, number, clock::now_ms() - AWAY_MS).await? {
            self.events.notify(pupil.class.id);
        }
        Ok(())
    }

    /// One entry for each of the pupil's puzzles.
    pub async fn progress(&self, class: &Class, pupil_id: i64) -> Result<Vec<PupilProgress>> {
        let progress = self.store.pupil_progress(class.id, pupil_id).await?;
        if progress.is_empty() { Err(no_such_pupil()) } else { Ok(progress) }
    }

    pub async fn rename(&self, class: &Class, pupil_id: i64, name: &str) -> Result<()> {
        self.store.rename_pupil(class.id, pupil_id, |taken| unique_name(name, taken)).await?;
        self.events.notify(class.id);
        Ok(())
    }

    pub async fn remove(&self, class: &Class, pupil_id: i64) -> Result<()> {
        self.store.remove_pupil(class.id, pupil_id).await?;
        self.events.notify(class.id);
        Ok(())
    }

    /// A code that signs the pupil in on one more device.
    pub async fn new_return_code(&self, class: &Class, pupil_id: i64) -> Result<String> {
        let code = class_code::random();
        let is_set = self.store.set_return_code(class.id, pupil_id, &code, link_expiry()).await?;
        if is_set { Ok(code) } else { Err(no_such_pupil()) }
    }

    /// Returns the pupil's token, unless the code is wrong, used or too old.
    pub async fn redeem_return_code(&self, client: ClientIp, class: &Class, typed: &str) -> Result<Option<String>> {
        let lookup = async { Ok(self.store.redeem_return_code(class.id, &class_code::normalize(typed)).await?) };
        self.code_attempts.attempt(client, lookup).await
    }

    async fn puzzles_for_new_pupil(&self, class: &Class) -> Result<Vec<Puzzle>> {
        let puzzles = self.store.class_puzzles(class.id).await?.into_iter().map(|rated| rated.puzzle);
        if !class.varied {
            return Ok(puzzles.collect());
        }
        let mut random = Random::new(random_seed());
        let mut own: Vec<Puzzle> = Vec::new();
        for puzzle in puzzles {
            // Two small puzzles may be disguises of each other, and a pupil has one game of each.
            let mut disguises = std::iter::repeat_with(|| disguised(&puzzle, &mut random));
            own.extend(disguises.find(|disguise| !own.contains(disguise)));
        }
        Ok(own)
    }
}

pub(super) fn class_is_closed() -> Error {
    Error::forbidden("Your teacher has closed this class.")
}

fn no_such_pupil() -> Error {
    Error::not_found("This class has no such pupil.")
}

/// The second Mia becomes `Mia (2)`, in whatever case she typed it.
fn unique_name(name: &str, taken: &[String]) -> String {
    let taken: Vec<String> = taken.iter().map(|name| name.to_lowercase()).collect();
    let numbered = (2..).map(|number: u32| format!("{name} ({number})"));
    let mut choices = std::iter::once(name.to_owned()).chain(numbered);
    choices.find(|choice| !taken.contains(&choice.to_lowercase())).expect("there are more numbers than pupils")
}
