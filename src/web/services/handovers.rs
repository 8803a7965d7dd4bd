//! "Continue on another device": a link that makes a second browser the same visitor.

use std::sync::Arc;

use super::menus::Menus;
use crate::clock;
use crate::store::Store;
use crate::store::handovers::Handover;
use crate::web::error::{Error, Result};
use crate::web::http::cookies::random_token;
use crate::web::input::visitor::Visitor;

/// How long a private link works. A pupil's return code has the same life.
pub const LINK_MINUTES: i64 = 30;
const MAX_PATH: usize = 200;

pub fn link_expiry() -> i64 {
    clock::now_ms() + LINK_MINUTES * 60_000
}

pub struct Handovers {
    store: Store,
    menus: Arc<Menus>,
}

impl Handovers {
    pub const fn new(store: Store, menus: Arc<Menus>) -> Self {
        Self { store, menus }
    }

    /// Returns the link's token. `path` is the page that the other device goes on at.
    pub async fn offer(&self, visitor: Visitor, path: String) -> Result<String> {
        if visitor.is_new {
            return Err(Error::unauthorized("This browser sends no cookies, so it has no games to carry over."));
        }
        if !is_on_this_site(&path) {
            return Err(Error::bad_request("The path must be that of a page on this site."));
        }
        let token = random_token();
        self.store.add_handover(&token, &Handover { visitor: visitor.id, path }, link_expiry()).await?;
        Ok(token)
    }

    /// Refuses a link that no longer works, and leaves one that does unused.
    pub async fn check(&self, token: &str) -> Result<()> {
        self.store.handover(token).await?.ok_or_else(link_is_used)?;
        Ok(())
    }

    pub async fn accept(&self, token: &str, newcomer: &Visitor) -> Result<Handover> {
        let handover = self.store.redeem_handover(token, &newcomer.id).await?.ok_or_else(link_is_used)?;
        self.menus.invalidate();
        Ok(handover)
    }

    pub async fn delete_expired(&self) -> Result<()> {
        Ok(self.store.delete_expired_handovers().await?)
    }
}

fn is_on_this_site(path: &str) -> bool {
    let is_plain = path.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"/?=&.-".contains(&byte));
    is_plain && path.starts_with('/') && !path.starts_with("//") && path.len() <= MAX_PATH
}

fn link_is_used() -> Error {
    Error::not_found(format!(
        "This link has been used or is too old. It works once, within {LINK_MINUTES} minutes. \
         Make a new one on the first device."
    ))
}
