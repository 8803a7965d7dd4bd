//! The teacher's list of pupils: adding names, making groups, and how pupils sign in.

use super::groups_sql::group_names;
use super::name_list::{self, MAX_PUPILS};
use super::service::Pupils;
use super::sql::Pupil;
use crate::dates::Zone;
use crate::web::base::ListForm;
use crate::web::base::prelude::*;
use crate::web::classroom::classes::confirmation::Confirmation;
use crate::web::classroom::classes::sql::ClassEdit;
use crate::web::classroom::classes::teacher::Teacher;

pub fn routes() -> RouteTable {
    RouteTable::default().route(Policy::PRIVATE_PAGE, "/class/{code}/pupils", get(show).post(change))
}

#[derive(Template, WebTemplate)]
#[template(path = "classroom/pupils/list.html")]
struct PupilListPage {
    page: PageContext,
    teacher: Teacher,
    pupils: Vec<Pupil>,
    added: Option<usize>,
    form: ChangeForm,
    refusal: Option<Message>,
}

#[derive(Default, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Action {
    #[default]
    Names,
    Animals,
    Group,
    Rename,
    Settings,
    Zone,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct ChangeForm {
    action: Action,
    names: String,
    count: String,
    #[serde(rename = "pupil")]
    ticked: Vec<i64>,
    group: String,
    /// These two are for renaming a group.
    old_name: String,
    new_name: String,
    zone: String,
    allow: Vec<String>,
}

#[derive(Deserialize)]
struct AddedQuery {
    added: Option<usize>,
}

async fn show(
    State(pupils): State<Arc<Pupils>>,
    page: PageContext,
    teacher: Teacher,
    Query(AddedQuery { added }): Query<AddedQuery>,
) -> Result<PupilListPage> {
    let pupils = pupils.list(teacher.class.id).await?;
    Ok(PupilListPage { page, teacher, pupils, added, form: ChangeForm::default(), refusal: None })
}

async fn change(
    State(store): State<Store>,
    State(pupils): State<Arc<Pupils>>,
    page: PageContext,
    teacher: Teacher,
    ListForm(form): ListForm<ChangeForm>,
) -> Result<Response> {
    match apply(&store, &pupils, &teacher, &form).await {
        Ok(path) => Ok(Redirect::to(&path).into_response()),
        Err(error) => {
            let pupils = pupils.list(teacher.class.id).await?;
            Ok(error.on_page(|refusal| PupilListPage { page, teacher, pupils, added: None, form, refusal }))
        }
    }
}

/// Returns the page to go on at.
async fn apply(store: &Store, pupils: &Pupils, teacher: &Teacher, form: &ChangeForm) -> Result<String> {
    let class_id = teacher.class.id;
    let added = match form.action {
        Action::Names => match name_list::parse(&form.names)?.as_slice() {
            [] => return Err(Error::bad_request(t!("pupils-no-names"))),
            listed => pupils.add_listed(class_id, listed).await?,
        },
        Action::Animals => {
            let unreadable = |_| Error::bad_request(t!("pupils-bad-animal-count"));
            pupils.add_animals(class_id, form.count.trim().parse().map_err(unreadable)?).await?
        }
        Action::Group => {
            pupils.set_group(class_id, &form.ticked, &form.group).await?;
            return Ok(Confirmation::PupilsMoved.on(&teacher.page("pupils")));
        }
        Action::Rename => {
            pupils.rename_group(class_id, &form.old_name, &form.new_name).await?;
            return Ok(Confirmation::GroupRenamed.on(&teacher.page("pupils")));
        }
        Action::Zone => {
            let zone = Zone::named(&form.zone).ok_or_else(|| Error::bad_request(t!("class-zone-unknown")))?;
            store.edit_class(class_id, &ClassEdit { zone: Some(zone), ..ClassEdit::default() }).await?;
            return Ok(Confirmation::SettingsSaved.on(&teacher.page("pupils")));
        }
        Action::Settings => {
            let [shared_devices, hides_clock, locked] =
                ["tap", "no-clock", "lock"].map(|name| Some(form.allow.iter().any(|ticked| ticked == name)));
            store
                .edit_class(class_id, &ClassEdit { shared_devices, hides_clock, locked, ..ClassEdit::default() })
                .await?;
            return Ok(Confirmation::SettingsSaved.on(&teacher.page("pupils")));
        }
    };
    Ok(urls::teacher_pupils_after_adding(&teacher.class.code, added))
}
