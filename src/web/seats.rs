//! The classes that a browser sits in as a pupil, and the help that they allow.

use std::convert::Infallible;

use axum::extract::FromRequestParts;
use axum::http::request::Parts;
use axum_extra::extract::cookie::Cookie;
use time::Duration;

use super::app::App;
use super::cookies;
use super::error::{Error, Result};
use crate::store::classes::Help;
use crate::store::pupils::Seat;
use crate::sudoku::grid::Grid;

/// A class's code ends the name, and the pupil's token is the value.
const COOKIE_PREFIX: &str = "saga_pupil_";
const LIFETIME: Duration = Duration::days(120);
const MOST_SEATS: usize = 40;

pub struct Seats {
    tokens: Vec<(String, String)>,
}

#[derive(Clone, Copy)]
pub enum Aid {
    Hints,
    Check,
    Solver,
}

impl Aid {
    const fn is_in(self, help: Help) -> bool {
        match self {
            Self::Hints => help.hints,
            Self::Check => help.check,
            Self::Solver => help.solver,
        }
    }
}

impl Seats {
    pub fn cookie(code: &str, token: &str) -> Cookie<'static> {
        cookies::private(format!("{COOKIE_PREFIX}{code}"), token, LIFETIME)
    }

    pub async fn in_class(&self, app: &App, code: &str) -> Result<Option<Seat>> {
        let Some((_, token)) = self.tokens.iter().find(|(seated, _)| seated == code) else { return Ok(None) };
        Ok(app.store.seat(token).await?.filter(|seat| seat.class.code == code))
    }

    pub async fn all(&self, app: &App) -> Result<Vec<Seat>> {
        let mut seats = Vec::new();
        for (_, token) in &self.tokens {
            seats.extend(app.store.seat(token).await?);
        }
        Ok(seats)
    }

    /// Refuses help with a class's puzzle that its teacher has turned off, on whichever page it is asked for.
    /// A puzzle is known by any digits that fit its solution, so that changing a given does not disguise it.
    pub async fn allow(&self, app: &App, aid: Aid, digits: &Grid) -> Result<()> {
        for seat in self.all(app).await?.iter().filter(|seat| !seat.class.closed && !aid.is_in(seat.class.help)) {
            if app.store.assignments(seat).await?.iter().any(|given| digits.differences(&given.solution).is_empty()) {
                let what = ["hints", "Check", "the AI solver"][aid as usize];
                return Err(Error::forbidden(format!("Your teacher has turned off {what} for this puzzle.")));
            }
        }
        Ok(())
    }
}

impl<S: Sync> FromRequestParts<S> for Seats {
    type Rejection = Infallible;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> std::result::Result<Self, Infallible> {
        let tokens = cookies::starting(&parts.headers, COOKIE_PREFIX).take(MOST_SEATS);
        Ok(Self { tokens: tokens.map(|(code, token)| (code.to_owned(), token.to_owned())).collect() })
    }
}
