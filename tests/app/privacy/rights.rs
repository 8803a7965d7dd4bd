//! Replacing links, and exporting and erasing what is stored about someone.

use serde_json::json;

use crate::support::{PUZZLE, Server, board, eventually, save};

#[test]
fn the_teacher_and_the_admin_can_replace_a_teacher_link() {
    let server = Server::start();
    let (teacher, (join, first)) = (server.visitor(), server.class(json!({})));
    let second = {
        teacher.form(&first, &[("action", "replace")]);
        teacher.teacher_link(&join.replace("/c/", "/class/"))
    };
    assert_eq!([&first, &second].map(|path| teacher.get(path).status), [404, 200]);

    let page = server.admin().form(&format!("/admin/classes/{}/link", &join[3..]), &[]);
    let third = page.between("data-copy=\"", "\"").replace(&server.origin, "");
    assert_eq!([&second, &third].map(|path| teacher.get(path).status), [404, 200]);
}

#[test]
fn the_admin_finds_exports_and_erases_one_pupil() {
    let server = Server::start();
    let (admin, (join, _)) = (server.admin(), server.class(json!({"pupils": ["Zoë Quillfeather", "Leo"]})));
    let (pupil, _) = server.pupil(&join, "Zoe Bramblewick");
    pupil.win(&format!("{join}/1"), 90);
    admin.get("/admin/pupils?name=ZOE").assert_has("Quillfeather").assert_has("Bramblewick").assert_lacks("Leo");

    let export = admin.get("/admin/pupils/3");
    export.assert_lacks(&pupil.cookies.lock().unwrap()[&format!("saga_pupil_{}", &join[3..])]);
    assert_eq!(export.json()["wins"][0]["elapsed_ms"], 90_000);
    admin.form("/admin/pupils/3", &[]);
    eventually(|| !server.files_hold("Bramblewick"));
    assert!(server.files_hold("Quillfeather"));
}

#[test]
fn the_admin_erases_only_a_deleted_puzzle() {
    let server = Server::start();
    let (admin, visitor) = (server.admin(), server.visitor());
    let id = visitor.save_puzzle(PUZZLE, "Quillfeather's birthday");
    let mut moved = save("tab", 1, 0, &board(&[(0, '4')]));
    moved["id"] = id.clone().into();
    visitor.post("/api/games", &moved);
    let act = |action| admin.form(&format!("/admin/puzzles/{id}"), &[("action", action)]);
    act("erase");
    assert_eq!(visitor.get(&format!("/p/{id}")).status, 200);
    act("delete");
    act("erase");
    eventually(|| !server.files_hold("Quillfeather"));
    assert_eq!(server.sql("SELECT live + deleted FROM puzzle_totals"), Some(0));
    visitor.get("/games").assert_has("/play?puzzle=");
}

#[test]
fn a_visitor_downloads_and_erases_all_that_is_theirs() {
    let server = Server::start_with(&["--class-days", "45"]);
    let (join, _) = server.class(json!({}));
    let (visitor, other) = (server.visitor(), server.visitor());
    visitor.save_puzzle(PUZZLE, "Quillfeather");
    visitor.form(&join, &[("name", "Bramblewick")]);
    for browser in [&visitor, &other] {
        browser.post("/api/games", &save("tab", 1, 0, &board(&[(0, '4')])));
    }
    let cookie = visitor.cookies.lock().unwrap()["saga_visitor"].clone();
    visitor.get("/privacy").assert_has("45 days").assert_has("Bramblewick");

    let data = visitor.get("/privacy/my-data").json();
    assert_eq!(data["visitor"]["games"][0]["board"], board(&[(0, '4')]));
    assert_eq!(data["visitor"]["saved_puzzles"][0]["title"], "Quillfeather");
    assert_eq!(data["classes"][0]["name"], "Bramblewick");

    visitor.form("/privacy/my-data", &[]).assert_has("is erased");
    eventually(|| ["Quillfeather", "Bramblewick", &cookie].iter().all(|text| !server.files_hold(text)));
    assert_eq!(server.sql("SELECT count(*) FROM games"), Some(1));
}
