//! The languages on offer, and the one that the work at hand is for.

use strum::{EnumCount, EnumString, IntoStaticStr, VariantArray};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, EnumCount, EnumString, IntoStaticStr, VariantArray)]
#[strum(ascii_case_insensitive)]
pub enum Language {
    #[default]
    #[strum(serialize = "en")]
    English,
    /// English with every letter accented, so that text from outside the catalog stands out.
    #[strum(serialize = "en-XA")]
    Pseudo,
}

tokio::task_local! {
    static CURRENT: Language;
}

impl Language {
    pub fn tag(self) -> &'static str {
        self.into()
    }

    /// The value of HTML's `dir`.
    pub const fn direction(self) -> &'static str {
        match self {
            Self::English | Self::Pseudo => "ltr",
        }
    }

    /// The language with this tag, or else with its first part: `en-GB` is English.
    pub fn closest_to(tag: &str) -> Option<Self> {
        let base = |tag| str::split(tag, '-').next().unwrap_or_default();
        let mut related = Self::VARIANTS.iter().filter(|language| base(language.tag()).eq_ignore_ascii_case(base(tag)));
        tag.parse().ok().or_else(|| related.next().copied())
    }

    /// The language of the request that this task or job serves. The command line and the log are English.
    pub fn current() -> Self {
        CURRENT.try_get().unwrap_or_default()
    }

    pub fn scope<F: Future>(self, work: F) -> impl Future<Output = F::Output> {
        CURRENT.scope(self, work)
    }

    pub fn sync_scope<T>(self, work: impl FnOnce() -> T) -> T {
        CURRENT.sync_scope(self, work)
    }
}
