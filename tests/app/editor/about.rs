//! A puzzle's author and rules text, on each way in and out.

use serde_json::{Value, json};

use super::form::{follow_link, paste, submit};
use crate::support::{Answer, Browser, PUZZLE, Server, board, eventually};

const AUTHOR: &str = "Zoë <Quill>";
const NOTE: &str = "Normal rules & no more.\n\n<b>Mind r1c1</b>";

fn described(puzzle: &str) -> Value {
    json!({"puzzle": puzzle, "title": "Lantern", "author": AUTHOR, "note": NOTE})
}

fn save(browser: &Browser) -> String {
    browser.post("/api/puzzles", &described(PUZZLE)).json()["id"].as_str().unwrap().to_owned()
}

#[track_caller]
fn assert_shown(page: &Answer) {
    page.assert_has("By Zoë &#60;Quill&#62;").assert_has("rules &#38; no more.<br><br>&#60;b&#62;Mind r1c1");
}

/// As a browser sends it back.
fn about_field(page: &Answer) -> String {
    let escaped = page.between("name=\"about\" value=\"", "\"");
    escaped.replace("&#60;", "<").replace("&#62;", ">").replace("&#38;", "&").replace('\n', "\r\n")
}

#[test]
fn they_are_saved_by_the_api_and_shown_as_text() {
    let server = Server::start();
    let browser = server.visitor();
    let id = save(&browser);
    let again = browser.post("/api/puzzles", &json!({"puzzle": PUZZLE, "reuse": true})).json();
    let saved = browser.get(&format!("/api/puzzles/{id}")).json();
    assert_eq!([&again["id"], &saved["author"], &saved["note"]], [&json!(id), &json!(AUTHOR), &json!(NOTE)]);
    assert_shown(&server.browser().get(&format!("/p/{id}")));
    assert_shown(&browser.get("/custom"));

    let plain = browser.save_puzzle(&board(&[(0, '4')]), "");
    assert_eq!(browser.get(&format!("/api/puzzles/{plain}")).json()["note"], Value::Null);
    browser.get(&format!("/p/{plain}")).assert_lacks("data-about");
}

#[test]
fn they_go_from_a_paste_to_play_the_editor_and_a_saved_puzzle() {
    let server = Server::start();
    let browser = server.visitor();
    let preview = paste(&browser, "/import/preview", &json!([described(PUZZLE)]).to_string());
    assert_shown(&follow_link(&browser, &preview, "Play"));
    follow_link(&browser, &preview, "Edit").assert_has("about-fields\" open").assert_has("Mind r1c1");
    let (about, entry) = (about_field(&preview), format!("{PUZZLE} Lantern"));
    let refused = browser.form("/import/save", &[("listed", &entry), ("about", &about)]);
    assert_eq!(about_field(&refused), about);
    browser.form("/import/save", &[("chosen", &entry), ("about", &about)]);
    assert_shown(&browser.get("/custom"));

    let unsound = paste(&browser, "/import/preview", &described(&board(&[(0, '2')])).to_string());
    follow_link(&browser, &unsound, "Mend it in the editor").assert_has("Lantern").assert_has("Mind r1c1");
    for action in ["play", "save"] {
        let other = server.visitor();
        assert_shown(&other.follow(&submit(&other, PUZZLE, &[("author", AUTHOR), ("note", NOTE), ("action", action)])));
    }
}

#[test]
fn a_text_that_is_too_long_is_refused_and_never_cut() {
    let server = Server::start();
    let (browser, long) = (server.browser(), "x".repeat(2001));
    let cause = "The rules text has 2,001 characters";
    let request = json!({"puzzle": PUZZLE, "note": long});
    assert_eq!(browser.post("/api/puzzles", &request).assert_has(cause).status, 400);
    browser.post("/api/puzzles", &json!({"puzzle": PUZZLE, "author": &long[..81]})).assert_has("has 81 characters");
    paste(&browser, "/import/preview", &request.to_string()).assert_has(cause).assert_has("Mend it in the editor");
    submit(&browser, PUZZLE, &[("note", &long), ("action", "save")]).assert_has(cause).assert_has(&long);
    assert_eq!(server.sql("SELECT count(*) FROM puzzles"), Some(0));
}

#[test]
fn an_admins_json_export_brings_them_to_another_site() {
    let (server, other) = (Server::start(), Server::start());
    save(&server.browser());
    let file = server.admin().get("/admin/export?format=json").text;
    other.admin().upload("/admin/import", &file).assert_has("Added 1");
    assert_eq!(other.admin().get("/admin/export?format=json").json(), json!({"puzzles": [described(PUZZLE)]}));
    other.admin().upload("/admin/import", &file.replace("Quill", "Pen")).assert_has("Left as they are");
}

#[test]
fn they_are_in_the_visitors_download_and_go_with_the_puzzle() {
    let server = Server::start();
    let browser = server.visitor();
    let id = save(&browser);
    let saved = &browser.get("/privacy/my-data").json()["visitor"]["saved_puzzles"][0];
    assert_eq!([&saved["author"], &saved["note"]], [AUTHOR, NOTE]);
    assert!(server.files_hold("Quill"));
    browser.form(&format!("/games/saved/{id}"), &[("action", "delete")]);
    eventually(|| !server.files_hold("Quill") && !server.files_hold("Mind r1c1"));
}

#[test]
fn pupils_see_them_however_the_teacher_brought_the_puzzle() {
    let server = Server::start();
    let teacher = server.visitor();
    let id = save(&teacher);
    let board_in = |join: &str| server.pupil(join, "Mia").0.get(&format!("{join}/1"));
    let class = |varied: bool| {
        let class = teacher.post("/api/classes", &json!({"title": "Club", "puzzles": [id], "varied": varied}));
        format!("/c/{}", class.json()["code"].as_str().unwrap())
    };
    assert_shown(&board_in(&class(false)));
    // A disguise moves the cells that a note may name.
    board_in(&class(true)).assert_has("By Zoë").assert_lacks("Mind r1c1");

    let draft = teacher.form("/class/draft", &[("chosen", PUZZLE), ("author", AUTHOR), ("note", NOTE)]);
    let (about, file) = (about_field(&draft), described(PUZZLE).to_string());
    for brought in [&[("saved", PUZZLE)][..], &[("pasted", &file)], &[("pasted", PUZZLE), ("about", &about)]] {
        let created = teacher.form("/class", &[&[("title", "Club")], brought].concat());
        assert_shown(&board_in(&format!("/c/{}", teacher.follow(&created).between(r#"class="code">"#, "<"))));
    }
}
