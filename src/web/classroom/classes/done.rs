//! What a teacher has just done. The address of the next page names it, and that page confirms it.

use serde::Deserialize;

use crate::web::base::urls;

#[derive(Clone, Copy, Deserialize, strum::IntoStaticStr)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Done {
    PupilRenamed,
    PupilRemoved,
    PupilsMoved,
    CardReplaced,
    Merged,
    MergeUndone,
    GroupRenamed,
    SettingsSaved,
    AssignmentSaved,
    AssignmentDeleted,
    LinkReplaced,
    LinkForgotten,
    ClassDeleted,
}

#[derive(Deserialize)]
pub struct DoneQuery {
    pub done: Option<Done>,
}

impl Done {
    /// The address of a page, which then confirms this.
    pub fn on(self, path: &str) -> String {
        urls::with_parameter(path, "done", self.into())
    }

    pub const fn message(self) -> &'static str {
        match self {
            Self::PupilRenamed => "The pupil has been renamed.",
            Self::PupilRemoved => "The pupil and their work have been removed.",
            Self::PupilsMoved => "The pupils have been moved. They keep the work that they were given.",
            Self::CardReplaced => "The old card no longer works. This is the new one.",
            Self::Merged => "The two entries have been merged, and all their attempts are kept.",
            Self::MergeUndone => "The two entries are separate again.",
            Self::GroupRenamed => "The group has been renamed, and keeps its work.",
            Self::SettingsSaved => "The settings have been saved.",
            Self::AssignmentSaved => "The assignment has been saved.",
            Self::AssignmentDeleted => "The assignment and all its work have been deleted.",
            Self::LinkReplaced => "The old teacher link no longer works, and other browsers are signed out.",
            Self::LinkForgotten => "This browser has forgotten the class. Your teacher link opens it again.",
            Self::ClassDeleted => "The class and all its work have been deleted.",
        }
    }
}
