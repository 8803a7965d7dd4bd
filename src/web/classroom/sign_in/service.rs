//! Telling which pupil a browser is: by card, return code or a tap on a name.

use crate::web::base::prelude::*;
use crate::web::base::{AttemptLimiter, ClientIp, Config, Guesser};
use crate::web::classroom::pupils::service::no_such_pupil;
use crate::web::enrollment::{Class, Enrollment, class_code};
use crate::web::play::link_expiry;

/// Enough for a whole school's typing slips.
const WRONG_CODES_AN_ADDRESS: u32 = 200;
/// One child who keeps guessing is stopped long before the school is.
const WRONG_CODES_A_DEVICE: u32 = 15;

pub struct PupilSignIn {
    store: Store,
    /// Guesses at a class's cards and return codes count apart from those at other classes, and at class codes.
    by_address: AttemptLimiter<(ClientIp, Option<i64>)>,
    by_device: AttemptLimiter<String>,
}

impl Service for PupilSignIn {
    fn new(app: &AppState) -> Self {
        let config: Arc<Config> = app.get();
        Self {
            store: app.get(),
            by_address: AttemptLimiter::new(&config, WRONG_CODES_AN_ADDRESS),
            by_device: AttemptLimiter::new(&config, WRONG_CODES_A_DEVICE),
        }
    }
}

impl PupilSignIn {
    pub async fn class_to_join(&self, guesser: Guesser, code: &str) -> Result<Class> {
        let class = self.guess(guesser, None, async { Ok(self.store.class_by_code(code).await?) }).await?;
        class.ok_or_else(|| Error::not_found(t!("join-no-class")))
    }

    /// A card's QR code is too long to guess, so it works whatever others have typed. Returns the pupil and their token.
    pub async fn by_card_key(&self, class_code: &str, key: &str) -> Result<(Enrollment, String)> {
        let outdated = || Error::not_found(t!("join-old-card"));
        let token = self.store.token_of_card(class_code, key).await?.ok_or_else(outdated)?;
        Ok((self.store.enrollment(&token).await?.ok_or_else(outdated)?, token))
    }

    /// Takes a card's code or a return code, and returns the pupil's token. None if it is wrong, used or too old.
    pub async fn by_code(&self, guesser: Guesser, class: &Class, typed: &str) -> Result<Option<String>> {
        let code = class_code::normalize(typed);
        let lookup = async {
            let pupils = self.store.pupils(class.id).await?;
            match pupils.into_iter().find(|pupil| class_code::of_card(&pupil.card_key) == code) {
                Some(pupil) => Ok(Some(pupil.token)),
                None => Ok(self.store.redeem_return_code(class.id, &code).await?),
            }
        };
        self.guess(guesser, Some(class.id), lookup).await
    }

    /// Returns the pupil's token.
    pub async fn by_tap(&self, class: &Class, pupil_id: i64) -> Result<String> {
        if !class.shared_devices {
            return Err(Error::forbidden(t!("join-no-tapping")));
        }
        let pupil = self.store.pupils(class.id).await?.into_iter().find(|pupil| pupil.id == pupil_id);
        Ok(pupil.ok_or_else(no_such_pupil)?.token)
    }

    /// A code that signs the pupil in on one more device.
    pub async fn new_return_code(&self, class: &Class, pupil_id: i64) -> Result<String> {
        let code = class_code::random();
        let is_set = self.store.set_return_code(class.id, pupil_id, &code, link_expiry()).await?;
        if is_set { Ok(code) } else { Err(no_such_pupil()) }
    }

    async fn guess<T>(
        &self,
        Guesser { address, device }: Guesser,
        class_id: Option<i64>,
        lookup: impl Future<Output = Result<Option<T>>>,
    ) -> Result<Option<T>> {
        let attempt = self.by_address.attempt((address, class_id), lookup);
        match device {
            Some(device) => self.by_device.attempt(device, attempt).await,
            None => attempt.await,
        }
    }
}
