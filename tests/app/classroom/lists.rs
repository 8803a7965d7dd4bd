//! A teacher's list of pupils: its preview, accepting it, and giving it again.

use std::process::Command;

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::support::{Answer, BINARY, Browser, PUZZLE, Server, logging};

struct Class {
    teacher: Browser,
    join: String,
    teach: String,
}

impl Class {
    fn on(server: &Server) -> Self {
        let (join, teach) = server.class(json!({}));
        Self { teacher: server.browser(), join, teach }
    }

    fn post(&self, list: &str) -> Answer {
        self.teacher.post(&format!("{}/pupils", self.teach), &json!({"list": list}))
    }

    /// Returns the names of those who were added.
    fn add(&self, list: &str) -> Vec<String> {
        let added = self.post(list).assert_has("added").json()["added"].take();
        added.as_array().unwrap().iter().map(|pupil| pupil["name"].as_str().unwrap().to_owned()).collect()
    }

    fn preview(&self, list: &str) -> Answer {
        self.teacher.upload(&format!("{}/list", self.teach), list)
    }

    /// Sends the preview's form with its hidden fields, these rows ticked, and more fields.
    fn send(&self, preview: &Answer, rows: &[&str], more: &[(&str, &str)]) -> Answer {
        let hidden = |name| (name, preview.between(&format!(r#"name="{name}" value=""#), "\""));
        let mut fields = ["text", "proposed", "digest", "newest"].map(hidden).to_vec();
        fields.extend(rows.iter().map(|row| ("row", *row)).chain(more.iter().copied()));
        self.form("/preview", &fields)
    }

    fn form(&self, page: &str, fields: &[(&str, &str)]) -> Answer {
        self.teacher.form(&format!("{}{page}", self.teach), fields)
    }
}

const ACCEPT: (&str, &str) = ("accept", "true");
const NOBODY: [&str; 0] = [];

fn pupil_count(server: &Server) -> i64 {
    server.sql("SELECT count(*) FROM pupils").unwrap()
}

fn pupil(name: &str, group: &str) -> Value {
    json!({"name": name, "group": group})
}

#[test]
fn a_preview_saves_nothing_and_accepting_it_again_adds_nobody() {
    let server = Server::launch(&mut logging(), TempDir::new().unwrap());
    let class = Class::on(&server);
    let list =
        "Name,Role,Group\nAmina Kestner,student,Comets\nEdda Tolliver,teacher,\nLeo Marchetti,student,\nSam Duff,,";
    let preview = class.preview(list);
    preview.assert_has("Amina K<").assert_has("3 new, 1 skipped").assert_has("the role is “teacher”");
    assert_eq!(pupil_count(&server), 0);

    let (path, cookies) = (class.join.replace("/c/", "/class/"), class.teacher.cookies.lock().unwrap().clone());
    let tap = || {
        let tab = Class { teacher: server.browser(), join: String::new(), teach: path.clone() };
        tab.teacher.cookies.lock().unwrap().clone_from(&cookies);
        tab.send(&preview, &["0", "2"], &[ACCEPT])
    };
    for answer in std::thread::scope(|scope| [(); 3].map(|()| scope.spawn(tap)).map(|sent| sent.join().unwrap())) {
        class.teacher.follow(&answer).assert_has("2 pupils added").assert_has("Leo M<").assert_lacks("Sam D");
    }
    assert_eq!(pupil_count(&server), 2);
    assert_eq!(server.sql("SELECT count(*) FROM pupil_puzzles"), Some(2));
    assert!(server.files_hold("Amina K"));
    // The log is among the files.
    assert!(!["Kestner", "Marchetti", "Edda", "Duff"].iter().any(|text| server.files_hold(text)));
    server.admin().get("/admin/pupils/1").assert_has(r#""fingerprint":""#);
}

#[test]
fn other_columns_or_a_changed_class_are_shown_before_they_are_accepted() {
    let server = Server::start();
    let class = Class::on(&server);
    let choices = [("column", "0:surname"), ("column", "1:first-name"), ("keep_surnames", "true"), ACCEPT];
    let again = class.send(class.preview("Forename,Surname\nKestner,Tavi").assert_has("Kestner T<"), &["0"], &choices);
    assert_eq!((again.assert_has("Tavi Kestner<").status, pupil_count(&server)), (400, 0));
    class.teacher.follow(&class.send(&again, &["0"], &choices)).assert_has("Tavi Kestner");

    let old_tab = class.preview("Mia\nLeo");
    class.add("Mia");
    class.send(&old_tab, &["0", "1"], &[ACCEPT]).assert_has("1 new, 1 already here");
    assert_eq!(pupil_count(&server), 2);
}

#[test]
fn a_list_that_is_given_again_moves_pupils_and_keeps_their_records() {
    let server = Server::start();
    let class = Class::on(&server);
    class.add("Name,Group\nAmina Kestner,Comets\nLeo Marchetti,Moons\nMia Orr,Comets\nSam Duff,Suns");
    let puzzles = [class.teacher.save_puzzle(PUZZLE, "")];
    let work = json!({"title": "Craters", "puzzles": puzzles, "group": "Moons"});
    assert_eq!(class.teacher.post(&format!("{}/assignments", class.teach), &work).status, 201);

    let again = "Name,Group\nMia Orr,\nSam Duff,Suns\nAmina Kestner,moons\nLeo Marchetti,Moons";
    class.preview(again).assert_has("Moves from Comets to Moons");
    let answer = class.post(again).json();
    assert_eq!([&answer["added"], &answer["moved"]], [&json!([]), &json!([pupil("Amina K", "Moons")])]);
    assert_eq!(answer["unchanged"][0], pupil("Mia O", "Comets"));
    let groups =
        "SELECT group_concat(group_name ORDER BY assignment_id) = 'Comets,Moons' FROM given_work WHERE pupil_id = 1";
    assert_eq!(server.sql(groups), Some(1));

    class.add("Name,Group\nAmina Kestner,Planets\nLeo Marchetti,Planets");
    assert_eq!(server.sql("SELECT count(*) FROM assignments WHERE group_name = 'Planets'"), Some(1));
}

#[test]
fn namesakes_are_told_apart_in_any_order() {
    let server = Server::start();
    let class = Class::on(&server);
    assert_eq!(class.add("Mia Kestner"), ["Mia K"]);
    assert_eq!(class.add("Mia Kowal"), ["Mia Ko"]);
    assert_eq!(class.add("Sam Duff\nSam Dunne\nMei Li\nMei Lu"), ["Sam Duf", "Sam Dun", "Mei L", "Mei L (2)"]);
    let moved =
        class.post("Name,Group\nMei Lu,Red\nMia Kowal,Red\nMei Li,Blue\nMia Kestner,Blue").json()["moved"].take();
    let expected = [("Mei L (2)", "Red"), ("Mia Ko", "Red"), ("Mei L", "Blue"), ("Mia K", "Blue")];
    assert_eq!(moved, json!(expected.map(|(name, group)| pupil(name, group))));

    assert_eq!(class.add("Leo\nleo"), ["Leo", "leo (2)"]);
    assert_eq!(class.add("Leo\nLeo\nLeo\nLéo"), ["Leo (3)", "Léo"]);
}

#[test]
fn an_ambiguous_list_needs_an_answer_or_a_header() {
    let server = Server::start();
    let class = Class::on(&server);
    let list = "Amina,Parsons\nLeo,Stubbs";
    assert_eq!(class.post(list).assert_has("Amina Parsons").assert_has("under a header").status, 400);
    class.preview(list).assert_has(r#"name="answer" value="1""#).assert_lacks(r#"name="accept""#);
    class.form("/preview", &[("text", list), ACCEPT]).assert_has(r#"name="answer" value="1""#);
    assert_eq!(pupil_count(&server), 0);

    let answer = ("answer", "0");
    let preview = class.form("/preview", &[("text", list), answer]);
    class.teacher.follow(&class.send(&preview, &["0", "1"], &[answer, ACCEPT])).assert_has("Amina P<");
    assert!(!server.files_hold("Parsons"));
}

#[test]
fn a_group_is_renamed_only_if_its_name_is_given_up_and_the_teacher_agrees() {
    let server = Server::start();
    let class = Class::on(&server);
    class.add("Name,Group\nAmina Kestner,Support");
    let work = json!({"title": "Easy", "puzzles": [class.teacher.save_puzzle(PUZZLE, "")], "group": "Support"});
    assert_eq!(class.teacher.post(&format!("{}/assignments", class.teach), &work).status, 201);
    let work_of_support = || server.sql("SELECT count(*) FROM assignments WHERE group_name = 'Support'");
    class.add("Name,Group\nAmina Kestner,Stretch\nSam Duff,Support");
    assert_eq!(work_of_support(), Some(1));

    let preview = class.preview("Name,Group\nSam Duff,Lower\nMia Orr,Lower");
    let keep = ("kept_group", "Support");
    let kept = class.send(preview.assert_has("Rename it to Lower"), &["0", "1"], &[keep]);
    class.teacher.follow(&class.send(&kept, &["0", "1"], &[keep, ACCEPT])).assert_has("Mia O").assert_lacks("Lower");
    assert_eq!(work_of_support(), Some(1));

    let preview = class.preview("Name,Group\nSam Duff,Lower\nMia Orr,Lower");
    let renamed = class.teacher.follow(&class.send(&preview, &["0", "1"], &[("kept_group", ""), ACCEPT]));
    renamed.assert_has("2 pupils changed group").assert_lacks("pupils added");
    assert_eq!(work_of_support(), Some(0));
}

#[test]
fn rows_that_fit_a_pupil_equally_well_wait_for_the_teacher() {
    let server = Server::start();
    let class = Class::on(&server);
    class.add("Mia K\nLeo");
    let list = "Mia Kahn\nMia Kestner\nLeo Duff";
    let answer = class.post(list).assert_has("unclear which pupil Mia Kahn is").json();
    assert_eq!([&answer["added"], &answer["unchanged"]], [&json!([]), &json!([pupil("Leo", "")])]);
    assert_eq!(answer["skipped"][1]["text"], "Mia Kestner");

    let (preview, rows, choice) = (class.preview(list), ["0", "1", "2"], ("identity", "1:1"));
    assert_eq!(class.send(preview.assert_has("2 to choose"), &rows, &[ACCEPT]).status, 400);
    let chosen = class.send(&preview, &rows, &[choice]);
    class.teacher.follow(&class.send(&chosen, &rows, &[choice, ACCEPT])).assert_has("Mia Ka<");
    assert_eq!(class.post("Mia Kestner").json()["unchanged"], json!([pupil("Mia K", "")]));

    assert_eq!(class.add("Sam Ng\nSam Nguyen\nJo\nJo"), ["Sam N", "Sam Ngu", "Jo", "Jo (2)"]);
    assert_eq!(class.post("Name,Group\nJo,Red").json()["skipped"][0]["text"], "Jo");
}

#[test]
fn the_teacher_says_who_a_row_is() {
    let server = Server::start();
    let class = Class::on(&server);
    server.pupil(&class.join, "Speedy");
    class.add("Mia");
    let choices = [("identity", "0:new"), ("identity", "1:1")];
    let first = class.preview("Mia\nLeo Marchetti");
    let chosen = class.send(first.assert_has(r#"value="0:new""#).assert_has(r#"value="1:1""#), &["0", "1"], &choices);
    for _ in 0..2 {
        let accepted = class.send(&chosen, &["0", "1"], &[choices[0], choices[1], ACCEPT]);
        class.teacher.follow(&accepted).assert_has("Mia (2)").assert_lacks("Leo M");
    }
    assert_eq!(class.add("Leo Marchetti\nMia\nMia"), NOBODY);
    assert_eq!(pupil_count(&server), 3);
}

#[test]
fn pupils_who_joined_or_were_renamed_merged_or_removed() {
    let mut server = Server::start();
    let (join, teach) = server.class(json!({"pupils": ["Duff Sam", "Anna v"]}));
    let mut class = Class { teacher: server.browser(), join, teach };
    server.pupil(&class.join, "zoe");
    let list = "Zoë Orr\nSam Duff\nAnna van Dam\nAmina Kestner\nLeo Marchetti\nLeopold Marchetti\nMia Kowal";
    assert_eq!(class.add(list), ["Amina K", "Leo M", "Leopold M", "Mia K"]);
    class.form("/pupils/4", &[("action", "rename"), ("name", "Otter")]);
    class.form("/pupils/5/merge?other=6", &[]);
    class.form("/pupils/7", &[("action", "remove")]);
    server.restart_as(&mut Command::new(BINARY));
    class.teacher = server.browser();
    assert_eq!(class.add(list), ["Mia K"]);

    class.form("", &[("action", "replace")]);
    class.teach = class.teacher.teacher_link(&class.join.replace("/c/", "/class/"));
    assert_eq!(class.add("Leo Marchetti\nMia Kowal"), NOBODY);
    assert_eq!(class.add("Mia Kestner"), ["Mia Ke"]);
}

#[test]
fn a_refused_list_changes_nothing_and_stays_on_the_page() {
    let server = Server::start();
    let class = Class::on(&server);
    let numbered =
        |count: usize| (0..count).map(|number| format!("\nPupil {number}\tG{}", number % 11)).collect::<String>();
    for (list, cause) in [
        (format!("Name\tGroup{}", numbered(11)), "10 groups at most"),
        (format!("Name\tHouse{}", numbered(201)), "That makes 201 pupils"),
        (numbered(1001), "1,000 rows at most"),
        (format!("Leo\n{}", "x".repeat(31)), "limit is 30"),
        ("Amina, Leo, Mia\nSam, Jo".into(), "which column"),
        (" \n".into(), "No name was found"),
    ] {
        assert_eq!(class.post(&list).assert_has(cause).refusal(), (400, "bad_request".into()));
        class.preview(&list).assert_has(cause).assert_has(&format!("{list}</textarea>"));
    }
    assert_eq!(class.post(&"x".repeat(2 << 20)).assert_has("1 MB at most").status, 400);
    class.preview("%PDF-1.7").assert_has("cannot be read as a list");
    class.preview("<i>Mia</i>").assert_lacks("<i>Mia");
    assert_eq!(pupil_count(&server), 0);
}

#[test]
fn the_address_for_lists_is_still_a_link_to_the_page() {
    let server = Server::start();
    let class = Class::on(&server);
    class.teacher.get(&format!("{}/pupils", class.teach)).assert_has("0 pupils");
    assert_eq!(class.teacher.get("/t/lost/pupils").assert_has("mainNav").status, 404);
    assert_eq!(class.teacher.post("/t/lost/pupils", &json!({"list": "Mia"})).refusal(), (404, "not_found".into()));
}
