//! A visitor's right to see and erase what is stored about them.

use super::export_sql::Export;
use crate::dates::Zone;
use crate::web::base::Visitor;
use crate::web::base::prelude::*;
use crate::web::enrollment::Enrollment;

pub struct PersonalData {
    store: Store,
}

/// Where anyone can tap a child's name, being signed in proves nothing. There the teacher erases the pupil.
pub const fn may_erase(pupil: &Enrollment) -> bool {
    !pupil.class.shared_devices
}

service!(PersonalData { store });

impl PersonalData {
    pub async fn export(&self, visitor: &Visitor, enrollments: &[Enrollment], zone: Zone) -> Result<Export> {
        let pupil_ids: Vec<i64> = enrollments.iter().map(|pupil| pupil.pupil_id).collect();
        Ok(self.store.export_visitor(&visitor.id, &pupil_ids, zone).await?)
    }

    pub async fn erase(&self, visitor: &Visitor, enrollments: &[Enrollment]) -> Result<()> {
        for pupil in enrollments.iter().filter(|pupil| may_erase(pupil)) {
            self.store.remove_pupil(pupil.class.id, pupil.pupil_id).await?;
        }
        Ok(self.store.erase_visitor(&visitor.id).await?)
    }
}
