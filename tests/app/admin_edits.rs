//! The admin's list: what its edits, searches and imports say and keep.

use crate::admin::distinct_puzzles;
use crate::support::{ADMIN_TOKEN, Answer, Browser, PUZZLE, Server};

fn act(admin: &Browser, id: &str, action: &str) -> Answer {
    admin.form(&format!("/admin/puzzles/{id}"), &[("action", action)])
}

#[test]
fn an_import_restores_a_deleted_puzzle_so_that_undo_does_not_double_it() {
    let server = Server::start();
    let admin = server.admin();
    let id = server.browser().save_puzzle(PUZZLE, "A title that was never approved");
    act(&admin, &id, "delete");
    admin.upload("/admin/import", PUZZLE).assert_has("Added 0").assert_has("Restored after being deleted: 1");
    admin.follow(&act(&admin, &id, "restore")).assert_has("1 in this list").assert_lacks("never approved");
}

#[test]
fn a_puzzle_that_was_saved_again_is_not_restored() {
    let server = Server::start();
    let (admin, visitor) = (server.admin(), server.visitor());
    let id = visitor.save_puzzle(PUZZLE, "");
    act(&admin, &id, "delete");
    let again = visitor.save_puzzle(PUZZLE, "");
    act(&admin, &id, "restore").assert_has(&format!("saved again as {again}")).assert_has("1 in this list");
}

#[test]
fn a_full_menu_is_never_passed_over_in_silence() {
    let server = Server::start();
    let admin = server.admin();
    let ids: Vec<String> = distinct_puzzles(31).iter().map(|puzzle| admin.save_puzzle(puzzle, "")).collect();
    for id in &ids[1..] {
        assert_eq!(act(&admin, id, "feature").status, 303);
    }
    let refused = admin.form(&format!("/admin/puzzles/{}", ids[0]), &[("action", "feature"), ("title", "Typed")]);
    assert_eq!(refused.assert_has("room for 30 featured").assert_has(r#"value="Typed""#).status, 400);
    assert_eq!(act(&admin, &ids[1], "feature").status, 303);

    for id in &ids[1..3] {
        act(&admin, id, "delete");
    }
    admin.follow(&act(&admin, &ids[1], "restore")).assert_lacks("no longer featured");
    act(&admin, &ids[0], "feature");
    admin.follow(&act(&admin, &ids[2], "restore")).assert_has("no longer featured");

    act(&admin, &ids[3], "delete");
    act(&admin, &ids[2], "feature");
    admin.upload("/admin/import", &distinct_puzzles(4)[3]).assert_has("without their featured mark: 1");
    admin.get("/admin?show=featured").assert_has("30 in this list");
}

#[test]
fn a_search_finds_the_shown_label_whatever_its_accents() {
    let server = Server::start();
    let admin = server.admin();
    for title in ["", "Élan", "cafe", "Ёж 数独"] {
        admin.save_puzzle(PUZZLE, title);
    }
    let found = |search: &str| {
        let search: String = form_urlencoded::byte_serialize(search.as_bytes()).collect();
        let list = admin.get(&format!("/api/admin/puzzles?q={search}")).json();
        let titles =
            list["puzzles"].as_array().unwrap().iter().map(|puzzle| puzzle["title"].as_str().unwrap_or("untitled"));
        titles.collect::<Vec<_>>().join(", ")
    };
    assert_eq!(["Live-Custom", "li"].map(found), ["untitled"; 2]);
    assert_eq!(["elan", "ÉLAN", "el", "Él", "n"].map(found), ["Élan"; 5]);
    assert_eq!(["café", "fé"].map(found), ["cafe"; 2]);
    assert_eq!(["ёж", "独"].map(found), ["Ёж 数独"; 2]);
}

#[test]
fn an_edited_puzzle_stays_in_sight_and_keeps_its_typed_title() {
    let server = Server::start();
    let admin = server.admin();
    let path = format!("/admin/puzzles/{}?q=old", admin.save_puzzle(PUZZLE, "Old"));
    let list = admin.follow(&admin.form(&path, &[("action", "rename"), ("title", "New")]));
    list.assert_has(">New</a>").assert_has("Your change is saved").assert_lacks("No puzzle");
    admin.follow(&admin.form(&path, &[("action", "feature"), ("title", "Newer")])).assert_has(">Newer</a>");
    admin.get("/admin?page=2").assert_has(">Newer</a>");

    let title = "x".repeat(81);
    let refused = admin.form(&path, &[("action", "rename"), ("title", &title)]);
    refused.assert_has("The title has 81 characters").assert_has(&format!(r#"value="{title}""#));
    assert_eq!(admin.get(&path).header("location"), "/admin?q=old&page=1");
}

#[test]
fn a_refused_import_or_search_comes_back_as_its_form() {
    let server = Server::start();
    let admin = server.admin();
    assert_eq!(admin.upload("/admin/import", "").assert_has("notice-bad").assert_has("Collection file").status, 400);
    let search = "x".repeat(201);
    admin.get(&format!("/admin?q={search}")).assert_has("201 characters").assert_has(&format!(r#"value="{search}""#));
}

#[test]
fn signing_in_goes_on_only_to_an_admin_page() {
    let server = Server::start();
    let sign_in_from = |page: Answer| {
        server.browser().form(page.between(r#"method="post" action=""#, "\""), &[("token", ADMIN_TOKEN)])
    };
    for path in ["/admin?q=a&sort=title", "/admin/classes", "/admin/export?format=csv"] {
        assert_eq!(sign_in_from(server.browser().get(path)).header("location"), path);
    }
    let upload = server.browser().upload("/admin/import", PUZZLE);
    upload.assert_has("nothing was imported");
    assert_eq!(sign_in_from(upload).header("location"), "/admin/import");

    for next in ["//elsewhere.example/admin", "/play", "/admin%0A"] {
        let answer =
            server.browser().form(&format!("/admin/sign-in?next={next}"), &[("token", ADMIN_TOKEN), ("a", "b")]);
        assert_eq!((answer.status, answer.header("location")), (303, "/admin"));
    }
}

#[test]
fn an_export_brings_the_featured_mark_to_another_site() {
    let server = Server::start();
    let admin = server.admin();
    act(&admin, &admin.save_puzzle(PUZZLE, "Quiz"), "feature");
    admin.save_puzzle(&distinct_puzzles(1)[0], "#1");
    for format in ["csv", "json"] {
        let other = Server::start();
        other
            .admin()
            .upload("/admin/import", &admin.get(&format!("/admin/export?format={format}")).text)
            .assert_has("Added 2");
        other.browser().get("/play").assert_has("Quiz").assert_lacks(">#1");
    }
}
